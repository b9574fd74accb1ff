package quint.effects.internal.sheet;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.Deflater;
import javax.xml.stream.XMLStreamException;
import org.apache.commons.csv.CSVFormat;
import org.dhatim.fastexcel.reader.Cell;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.ReadingOptions;
import org.dhatim.fastexcel.reader.Row;
import org.dhatim.fastexcel.reader.Sheet;
import org.dhatim.fastexcel.reader.SheetVisibility;
import quint.effects.BadInput;
import quint.effects.Problem;
import quint.effects.internal.words.English;
import quint.effects.internal.yaml.Names;
import quint.effects.internal.yaml.TextFiles;
import quint.effects.internal.zip.Archive;
import quint.effects.internal.zip.ByteBudget;

/**
 * An .xlsx file, whose tabs it turns into CSV with the same rows and columns. A pack keeps only
 * that text, so no other tab travels in a save, and no workbook ever comes from a peer.
 */
public final class Workbook {
  private static final int MOST_TABS = 50;
  private static final int MOST_ROWS = 50_000;
  private static final int MOST_CELLS = 20_000_000;

  /** Pictures and the like are not unpacked. */
  private static final Pattern NEEDED =
      Pattern.compile(
          "(?i)\\[Content_Types]\\.xml|xl/(_rels/|worksheets/|chartsheets/)?(?!calcChain)[^/]+\\.(xml|rels)");

  private static final Pattern NOT_A_CODE = Pattern.compile("\"[^\"]*+\"|\\[[^\\[\\]]*+]|\\\\.");

  /** How the format writes a character that XML has no room for. */
  private static final Pattern ESCAPE = Pattern.compile("_x(\\p{XDigit}{4})_");

  private final String label;
  private final List<Sheet> tabs;

  /**
   * @param unpacked limits the XML in it
   */
  public Workbook(String label, byte[] bytes, ByteBudget unpacked) {
    this.label = label;
    Archive zip =
        new Archive(
            label,
            bytes,
            "this is no .xlsx workbook: it may be cut short, in the older .xls format, or locked with a password. Save it again as .xlsx.");
    Map<String, byte[]> parts = new TreeMap<>();
    zip.paths().stream()
        .filter(NEEDED.asMatchPredicate())
        .forEach(path -> parts.put(path, zip.read(path, unpacked)));
    tabs = guarded(() -> tabsIn(parts));
    if (tabs.size() > MOST_TABS) {
      throw error("this workbook has too many tabs: the limit is " + MOST_TABS);
    }
  }

  /**
   * One tab as CSV.
   *
   * @param name the tab's, or empty for the one that has the cards
   */
  public String csv(String name, ByteBudget budget) {
    return guarded(() -> csv(name.isEmpty() ? withCards() : named(name), budget));
  }

  private static List<Sheet> tabsIn(Map<String, byte[]> parts)
      throws IOException, XMLStreamException {
    for (Map.Entry<String, byte[]> part : parts.entrySet()) {
      part.setValue(WorkbookXml.safe(part.getValue()));
    }
    return new ReadableWorkbook(
            new ByteArrayInputStream(Archive.write(parts, Deflater.NO_COMPRESSION)),
            new ReadingOptions(parts.containsKey("xl/styles.xml"), true))
        .getSheets()
        .toList();
  }

  private Sheet named(String name) {
    return find(name)
        .orElseThrow(
            () -> error(Names.unknown("tab", name, tabs.stream().map(Sheet::getName).toList())));
  }

  private Optional<Sheet> find(String name) {
    return tabs.stream()
        .filter(tab -> Names.normal(tab.getName()).equals(Names.normal(name)))
        .findFirst();
  }

  private Sheet withCards() throws IOException {
    List<Sheet> lists = new ArrayList<>();
    for (Sheet tab : tabs) {
      if (tab.getVisibility() == SheetVisibility.VISIBLE && hasHeadings(tab)) {
        lists.add(tab);
      }
    }
    if (lists.size() < 2) {
      return lists.isEmpty() ? tabs.get(0) : lists.get(0);
    }
    return find("cards")
        .orElseThrow(
            () ->
                error(
                    "the tabs %s could each be the cards. Include those that are by name, as in \"%s#%s\"."
                        .formatted(
                            English.list(
                                lists.stream().map(tab -> Names.quote(tab.getName())).toList(), ""),
                            label.replaceFirst(".*[/\\\\]", ""),
                            lists.get(0).getName())));
  }

  private static boolean hasHeadings(Sheet tab) throws IOException {
    try (Stream<Row> rows = tab.openStream()) {
      return rows.limit(Grid.TOP_ROWS)
          .flatMap(Row::stream)
          .filter(Objects::nonNull)
          .anyMatch(cell -> Grid.namesCards(cell.getText()));
    }
  }

  private String csv(Sheet tab, ByteBudget budget) throws IOException {
    StringBuilder csv = new StringBuilder();
    int written = 0;
    int spanned = 0;
    try (Stream<Row> stream = tab.openStream()) {
      Iterator<Row> rows = stream.iterator();
      for (int seen = 1; rows.hasNext(); seen++) {
        Row row = rows.next();
        spanned += row.getCellCount();
        List<Cell> cells = row.stream().filter(cell -> cell != null && isFilled(cell)).toList();
        int number = cells.isEmpty() ? 0 : cells.get(0).getAddress().getRow() + 1;
        if (Math.max(seen, number) > MOST_ROWS || spanned > MOST_CELLS) {
          throw error(
              "this tab is too big: the limit is 50,000 rows and 20 million cells, with the empty ones");
        } else if (number > 0) {
          csv.append("\n".repeat(Math.max(1, number - written) - 1));
          written = Math.max(number, written + 1);
          append(cells, csv, budget);
        }
      }
    }
    return TextFiles.tidy(csv.toString());
  }

  private void append(List<Cell> row, StringBuilder csv, ByteBudget budget) throws IOException {
    int column = 0;
    for (Cell cell : row) {
      int before = csv.length();
      csv.append(",".repeat(cell.getColumnIndex() - column));
      column = cell.getColumnIndex();
      CSVFormat.DEFAULT.print(shown(cell), csv, true);
      budget.take(label, csv.length() - before + 1);
    }
    csv.append('\n');
  }

  private static boolean isFilled(Cell cell) {
    return cell.getRawValue() != null && !cell.getRawValue().isEmpty();
  }

  private static String shown(Cell cell) {
    if (cell.getValue() instanceof BigDecimal number) {
      // Spreadsheets show 15 digits, which hides the rounding errors of their arithmetic.
      return isDate(cell)
          ? cell.asDate().toLocalDate().toString()
          : BigDecimal.valueOf(Double.parseDouble(number.toString()))
              .round(new MathContext(15))
              .stripTrailingZeros()
              .toPlainString();
    } else if (cell.getValue() instanceof Boolean truth) {
      return truth ? "TRUE" : "FALSE";
    }
    return ESCAPE
        .matcher(cell.getRawValue())
        .replaceAll(
            code ->
                Matcher.quoteReplacement(Character.toString(Integer.parseInt(code.group(1), 16))));
  }

  /** A date is stored as a number, and would pass for a constant. */
  private static boolean isDate(Cell cell) {
    String format = Objects.toString(cell.getDataFormatString(), "");
    return format.length() < 256
        && NOT_A_CODE.matcher(format).replaceAll("").matches("(?is).*[dy].*");
  }

  private interface Reading<T> {
    T get() throws IOException, XMLStreamException;
  }

  /** On a damaged file, the library throws whatever its code happens to. */
  private <T> T guarded(Reading<T> reading) {
    try {
      return reading.get();
    } catch (BadInput explained) {
      throw explained;
    } catch (IOException | XMLStreamException | RuntimeException damaged) {
      throw error(
          "this workbook is damaged, or is in another format. Save it again as .xlsx, or as CSV.");
    }
  }

  private BadInput error(String message) {
    return new BadInput(Problem.in(label, message));
  }
}
