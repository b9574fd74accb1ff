package quint.effects.internal.sheet;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.dhatim.fastexcel.reader.CellAddress;
import quint.effects.BadInput;
import quint.effects.Problem;
import quint.effects.internal.yaml.Node;
import quint.effects.internal.yaml.SourcePosition;
import quint.effects.internal.yaml.TextFiles;
import quint.effects.internal.yaml.Typography;
import quint.effects.internal.yaml.Yaml;

/**
 * A sheet's headings, and the rows below them that have anything in them.
 *
 * @param headings one for each column, and empty for a column that has none
 * @param rows the cells that aren't empty, by their column's index
 */
public record Grid(List<Node.Scalar> headings, List<Map<Integer, Node.Scalar>> rows) {
  /** How far down the headings are looked for. */
  static final int TOP_ROWS = 50;

  private static final int MOST_COLUMNS = 1_000;
  private static final int MOST_CELLS = 1_000_000;
  private static final List<String> USUAL_HEADINGS =
      List.of("id", "name", "value", "copies", "tags", "text");

  /** A row that may be the headings, if the cells are separated in this way. */
  private record Guess(char separator, CSVRecord row) {
    long likelihood() {
      return row.stream().map(Cells::word).distinct().filter(USUAL_HEADINGS::contains).count();
    }
  }

  /**
   * Reads text with commas, semicolons or tabs: whichever gives it headings.
   *
   * @param ragged whether a row may be longer than the headings. In a text file that means that a
   *     cell has been cut at a comma.
   */
  public static Grid read(String file, String typed, boolean ragged, Yaml yaml) {
    String text = withoutEmptyEnd(TextFiles.tidy(typed));
    Guess top =
        (file.endsWith(".tsv") ? Stream.of('\t', ',', ';') : Stream.of(',', ';', '\t'))
            .flatMap(separator -> guesses(file, text, separator).stream())
            .reduce((best, next) -> next.likelihood() > best.likelihood() ? next : best)
            .orElseThrow(
                () ->
                    new BadInput(
                        Problem.in(
                            file,
                            "no row near the top has the heading \"id\" or \"name\". Give one of them to the column of the cards' names.")));
    List<Node.Scalar> headings = new ArrayList<>();
    List<Map<Integer, Node.Scalar>> rows = new ArrayList<>();
    top.row.stream()
        .limit(MOST_COLUMNS)
        .forEach(heading -> headings.add(heading(file, top.row, headings.size(), heading)));
    long reached = 0;
    try (CSVParser parser = parser(file, text, top.separator)) {
      for (CSVRecord row : parser) {
        reached = row.getRecordNumber();
        if (reached >= top.row.getRecordNumber()) {
          Map<Integer, Node.Scalar> cells = cells(file, row, headings, ragged, yaml);
          // Long lists often repeat their headings.
          if (!cells.isEmpty() && !row.toList().equals(top.row.toList())) {
            rows.add(cells);
          }
        }
      }
    } catch (IOException | UncheckedIOException unclosed) {
      throw new SourcePosition(file, (int) reached + 1, 0, "")
          .error(
              "row "
                  + (reached + 1)
                  + " opens a quote that is never closed. Inside quotes, write a quote twice.");
    }
    return new Grid(headings, rows);
  }

  static boolean namesCards(String heading) {
    return List.of("id", "name").contains(Cells.word(heading));
  }

  /** The cells of one column, from the top. */
  public List<Node.Scalar> column(int index) {
    return rows.stream().map(row -> row.get(index)).filter(Objects::nonNull).toList();
  }

  /** The index of the first column that has this heading, or -1. */
  public int indexOf(String word) {
    return headings.stream().map(heading -> Cells.word(heading.typed())).toList().indexOf(word);
  }

  /** Some programs write out every row that has ever had a colour. */
  private static String withoutEmptyEnd(String text) {
    int end = text.length();
    while (end > 0 && ",; \t\n".indexOf(text.charAt(end - 1)) >= 0) {
      end--;
    }
    int lineEnd = text.indexOf('\n', end);
    return lineEnd < 0 ? text : text.substring(0, lineEnd);
  }

  private static List<Guess> guesses(String file, String text, char separator) {
    List<Guess> guesses = new ArrayList<>();
    try (CSVParser parser = parser(file, text, separator)) {
      parser.stream()
          .limit(TOP_ROWS)
          .filter(row -> row.stream().anyMatch(Grid::namesCards))
          .forEach(row -> guesses.add(new Guess(separator, row)));
    } catch (IOException | UncheckedIOException unclosed) {
      // With the right separator, this is met again and reported.
    }
    return guesses;
  }

  private static CSVParser parser(String file, String text, char separator) throws IOException {
    if (text.chars().filter(c -> c == separator || c == '\n').count() >= MOST_CELLS) {
      throw new BadInput(
          Problem.in(
              file, "this sheet has too many cells: the limit is a million, with the empty ones"));
    }
    return CSVParser.parse(
        text,
        CSVFormat.RFC4180
            .builder()
            .setDelimiter(separator)
            .setIgnoreSurroundingSpaces(true)
            .setTrailingData(true)
            .get());
  }

  private static Node.Scalar heading(String file, CSVRecord row, int index, String typed) {
    return new Node.Scalar(plain(typed), true, spot(file, row, index, typed));
  }

  private static Map<Integer, Node.Scalar> cells(
      String file, CSVRecord row, List<Node.Scalar> headings, boolean ragged, Yaml yaml) {
    Map<Integer, Node.Scalar> cells = new TreeMap<>();
    for (int index = 0; index < row.size(); index++) {
      String typed = plain(row.get(index));
      if (typed.isEmpty()) {
        continue;
      }
      boolean headed = index < headings.size();
      SourcePosition spot =
          spot(file, row, Math.min(index, MOST_COLUMNS), headed ? headings.get(index).typed() : "");
      if (index >= MOST_COLUMNS) {
        throw spot.error("this sheet has too many columns: the limit is 1,000");
      } else if (headed) {
        cells.put(index, yaml.counted(new Node.Scalar(typed, true, spot)));
      } else if (!ragged) {
        throw spot.error(
            "this row has more cells than there are headings. If a cell has a comma or a semicolon in it, put it in quotes.");
      }
    }
    return cells;
  }

  private static String plain(String cell) {
    return Typography.withPlainSpaces(TextFiles.composed(cell)).strip();
  }

  private static SourcePosition spot(String file, CSVRecord row, int index, String heading) {
    String word = Cells.word(heading);
    String column =
        CellAddress.convertNumToColString(index) + (word.isEmpty() ? "" : " (" + word + ")");
    return new SourcePosition(file, (int) row.getRecordNumber(), index + 1, "", column);
  }
}
