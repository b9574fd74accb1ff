package quint.effects.internal.sheet;

import java.math.BigDecimal;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;
import quint.effects.internal.yaml.Names;
import quint.effects.internal.yaml.Node;
import quint.effects.internal.yaml.Typography;
import quint.effects.internal.yaml.Yaml;

/** What people type into a cell, as the YAML that it stands for. */
public final class Cells {
  /** Takes the place of a formula that its workbook has no result for. */
  static final String NO_RESULT = "#NO-RESULT!";

  /** What to say of a sentence in a column of scripts. */
  public static final String NOT_A_SCRIPT =
      "a script is needed here, not a sentence. Your own wording goes in a column \"text\", and docs/sheets.md has scripts to copy.";

  private static final int LONGEST_WORD = 200;
  private static final Pattern FAULT =
      Pattern.compile("#N/A|#NAME\\?|#[\\p{Lu}/0-]{3,12}!|Err:[0-9]{3}");
  private static final Pattern NUMBER =
      Pattern.compile("[+-]?[0-9]{1,40}([.,][0-9]{1,40})?([eE][+-]?[0-9]{1,2})?");
  private static final Pattern THOUSANDS = Pattern.compile("[+-]?[1-9][0-9]{0,2}[.,][0-9]{3}");

  /** Text that a spreadsheet would take for a formula or an error, or that would be no text. */
  private static final Pattern NEEDS_MARK = Pattern.compile("(?s)'*+\\s*+([=+@#-].*)?");

  /** "#1 Fan" is a name. A list that is copied from a chat may still have its Markdown fence. */
  private static final Pattern COMMENT = Pattern.compile("#(?![0-9])|```");

  private static final Pattern APOSTROPHES = Pattern.compile("['\u2019]");
  private static final Pattern NOT_A_WORD = Pattern.compile("[^\\p{L}\\p{M}\\p{N}]+");
  private static final Pattern ITEM_END = Pattern.compile("[,;|\\n]");
  private static final Pattern SAME_STEP = Pattern.compile("(?i)[ \\t]|(then|else|do) *:");

  private Cells() {}

  /** A heading or a name as an id: "Ship's Cat" gives {@code ships-cat}. A comment gives none. */
  public static String word(String typed) {
    if (typed.length() > LONGEST_WORD || isComment(typed)) {
      return "";
    }
    String joined = APOSTROPHES.matcher(typed).replaceAll("");
    return Names.normal(NOT_A_WORD.matcher(joined).replaceAll(" "));
  }

  public static boolean isComment(String typed) {
    return COMMENT.matcher(typed).lookingAt() && !FAULT.matcher(typed).matches();
  }

  /** Whether a cell has only a dash, which is how people write that there is nothing. */
  public static boolean isDash(Node.Scalar cell) {
    return cell.typed().length() == 1 && Typography.withHyphens(cell.typed()).equals("-");
  }

  /** Whether a cell has a number, or a formula that has failed to give one. */
  public static boolean isNumeric(Node.Scalar cell) {
    return NUMBER.matcher(digits(cell)).matches()
        || cell.typed().startsWith("=")
        || FAULT.matcher(cell.typed()).matches();
  }

  /** Whether a cell has a number that is surely not whole. */
  public static boolean isFraction(Node.Scalar cell) {
    String digits = digits(cell);
    return NUMBER.matcher(digits).matches()
        && !THOUSANDS.matcher(digits).matches()
        && number(cell).typed().contains(".");
  }

  /** Throws if a cell has a spreadsheet's error in it. */
  public static void refuseFault(Node.Scalar cell) {
    if (cell.typed().equals(NO_RESULT)) {
      throw cell.error(
          "this formula has no stored result. Open the file in a spreadsheet program, and save it.");
    } else if (FAULT.matcher(cell.typed()).matches()) {
      throw cell.error("this cell shows the error " + cell.typed());
    }
  }

  /** A number in its plainest spelling, so that 3.0 and 3,0 are 3. Anything else stays as it is. */
  public static Node.Scalar number(Node.Scalar cell) {
    String digits = digits(cell);
    if (THOUSANDS.matcher(digits).matches()) {
      throw cell.error(
          digits + " may be thousands or a fraction. Write a whole number, in digits alone.");
    }
    return NUMBER.matcher(digits).matches()
        ? with(cell, new BigDecimal(digits.replace(',', '.')).stripTrailingZeros().toPlainString())
        : cell;
  }

  /** What a tick box or a person says with a cell, if that is yes or no. */
  public static Optional<Boolean> truth(Node.Scalar cell) {
    return switch (cell.name()) {
      case "yes", "y", "true", "x", "\u2713", "\u2714" -> Optional.of(true);
      case "no", "n", "false" -> Optional.of(false);
      default -> Optional.empty();
    };
  }

  /** Without the apostrophe that {@link #marked} puts before it. */
  public static Node.Scalar text(Node.Scalar cell) {
    String typed = cell.typed();
    return typed.startsWith("'") && NEEDS_MARK.matcher(typed).matches()
        ? with(cell, typed.substring(1))
        : cell;
  }

  /** Text that a spreadsheet leaves as it is: one that starts like a formula gets an apostrophe. */
  public static String marked(String text) {
    return NEEDS_MARK.matcher(text).matches() ? "'" + text : text;
  }

  /** A whole file of these rows, as spreadsheets open it best. */
  public static String csv(List<List<String>> rows) {
    StringBuilder text = new StringBuilder();
    rows.forEach(row -> text.append(CSVFormat.RFC4180.format(row.toArray())).append("\r\n"));
    // Without this mark, Excel reads the file in the system's own code page.
    return text.chars().allMatch(letter -> letter < 128) ? text.toString() : "\uFEFF" + text;
  }

  /** Words with commas, semicolons or line breaks between them. */
  public static List<Node> words(Node.Scalar cell, Yaml yaml) {
    return ITEM_END
        .splitAsStream(cell.typed().replaceAll("^\\[|[\\].]$", ""))
        .map(String::strip)
        .filter(word -> !word.isEmpty())
        .<Node>map(word -> yaml.counted(with(cell, word)))
        .toList();
  }

  /**
   * YAML, in which a list may do with semicolons, and keys on one line may do without their braces.
   *
   * @param steps whether a new line begins a new item too
   */
  public static Node script(Node.Scalar cell, boolean steps, Yaml yaml) {
    String text = text(cell).typed();
    if (!steps && Names.isSentence(text)) {
      throw cell.error(NOT_A_SCRIPT);
    }
    List<Node> items =
        (text.startsWith("-") ? List.of(text) : items(text, steps))
            .stream()
                .map(String::strip)
                .filter(item -> !item.isEmpty())
                .map(
                    item -> yaml.readCell(lacksBraces(item) ? "{" + item + "}" : item, cell.spot()))
                .toList();
    return items.size() == 1 && (!steps || items.get(0) instanceof Node.Sequence)
        ? items.get(0)
        : new Node.Sequence(items, cell.spot());
  }

  private static boolean lacksBraces(String item) {
    return item.contains(":") && !item.contains("\n") && "[{-\"".indexOf(item.charAt(0)) < 0;
  }

  /** Cuts only outside brackets and quotes. */
  private static List<String> items(String text, boolean atLines) {
    List<String> items = new ArrayList<>();
    int depth = 0;
    int from = 0;
    boolean quoted = false;
    for (int at = 0; at < text.length(); at++) {
      char c = text.charAt(at);
      if (quoted) {
        at += c == '\\' ? 1 : 0;
        quoted = c != '"';
      } else if (c == '"') {
        quoted = true;
      } else if (c == '[' || c == '{' || c == ']' || c == '}') {
        depth += c == '[' || c == '{' ? 1 : -1;
      } else if (depth == 0 && (c == ';' || (c == '\n' && atLines && !goesOn(text, at + 1)))) {
        items.add(text.substring(from, at));
        from = at + 1;
      }
    }
    items.add(text.substring(from));
    return items;
  }

  private static boolean goesOn(String text, int line) {
    return SAME_STEP.matcher(text).region(line, text.length()).lookingAt();
  }

  private static String digits(Node.Scalar cell) {
    return Typography.withHyphens(Normalizer.normalize(cell.typed(), Normalizer.Form.NFKC));
  }

  /** Other text at the same spot. */
  public static Node.Scalar with(Node cell, String text) {
    return new Node.Scalar(text, true, cell.spot());
  }
}
