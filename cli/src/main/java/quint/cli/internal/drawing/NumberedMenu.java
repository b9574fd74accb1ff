package quint.cli.internal.drawing;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import quint.cli.internal.Style;
import quint.cli.internal.TextLine;
import quint.effects.internal.words.English;

/**
 * A question and its numbered answers. With no answers, any line answers it.
 *
 * @param numbers what is typed for each answer
 * @param compact whether even a short list is set in columns
 */
public record NumberedMenu(
    String question, List<Item> items, List<Integer> numbers, boolean compact) {
  private static final int MOST_IN_ONE_COLUMN = 12;
  private static final int MOST_IN_ONE_COMPACT_COLUMN = 4;
  private static final int SHORTEST_REMARK = 20;
  private static final int SHORTEST_SPAN = 5;

  /**
   * An answer.
   *
   * @param remark is printed after it, and may be empty
   * @param spellings what else may be typed for it, whatever the letter case and the spaces
   */
  public record Item(String label, String remark, List<String> spellings) {
    public Item(String label, String remark) {
      this(label, remark, List.of());
    }
  }

  /** A menu that counts from 1. */
  public NumberedMenu(String question, List<Item> items) {
    this(question, items, IntStream.rangeClosed(1, items.size()).boxed().toList(), false);
  }

  /** A menu with no remarks. */
  public static NumberedMenu of(String question, List<String> labels) {
    return new NumberedMenu(question, labels.stream().map(label -> new Item(label, "")).toList());
  }

  /** The question and its answers. A long list with no remarks is set in columns. */
  public List<TextLine> lines(int columns) {
    List<TextLine> lines = new ArrayList<>(List.of(TextLine.EMPTY));
    lines.addAll(TextLine.EMPTY.thenWrapped(question, Style.STRONG, columns));
    if (compact
        && IntStream.range(0, items.size())
            .allMatch(at -> items.get(at).label().equals(String.valueOf(numbers.get(at))))) {
      lines.addAll(TextLine.indent(2).thenWrapped("Type " + range() + ".", Style.FAINT, columns));
      return lines;
    }
    int digits = numbers.stream().mapToInt(number -> number.toString().length()).max().orElse(1);
    List<TextLine> cells = new ArrayList<>();
    for (Item item : items) {
      TextLine number = TextLine.of(numbers.get(cells.size()).toString(), Style.WARNING);
      cells.add(number.rightAligned(digits + 2).then("  " + item.label()));
    }
    int width = cells.stream().mapToInt(TextLine::width).max().orElse(0) + 2;
    boolean remarked = items.stream().anyMatch(item -> !item.remark().isEmpty());
    int most = compact ? MOST_IN_ONE_COMPACT_COLUMN : MOST_IN_ONE_COLUMN;
    int across = remarked || cells.size() <= most ? 1 : Math.max(1, columns / width);
    for (int start = 0; start < cells.size(); start += across) {
      TextLine row = cells.get(start);
      for (int next = 1; next < across && start + next < cells.size(); next++) {
        row = row.padded(next * width).then(cells.get(start + next));
      }
      String remark = items.get(start).remark();
      if (remark.isEmpty()) {
        lines.add(row);
      } else if (columns - width < SHORTEST_REMARK) {
        lines.add(row);
        lines.addAll(TextLine.indent(digits + 6).thenWrapped(remark, Style.FAINT, columns));
      } else {
        lines.addAll(row.padded(width).thenWrapped(remark, Style.FAINT, columns));
      }
    }
    return lines;
  }

  /** Such as "a number from 1 to 5", or with gaps "0, 1 or 3" and "0 to 5 or 7 to 13". */
  public String range() {
    List<Integer> sorted = numbers.stream().sorted().toList();
    List<String> parts = new ArrayList<>();
    int start = 0;
    for (int end = 1; end <= sorted.size(); end++) {
      if (end < sorted.size() && sorted.get(end) == sorted.get(end - 1) + 1) {
        continue;
      }
      String span = sorted.get(start) + " to " + sorted.get(end - 1);
      if (end - start == sorted.size()) {
        return "a number from " + span;
      } else if (end - start >= SHORTEST_SPAN) {
        parts.add(span);
      } else {
        sorted.subList(start, end).forEach(number -> parts.add(number.toString()));
      }
      start = end;
    }
    return parts.isEmpty() ? "anything" : English.either(parts);
  }

  /**
   * The index for an answer's number or one of its spellings, or for the start of just one answer.
   */
  public OptionalInt read(String typed) {
    if (items.isEmpty()) {
      return OptionalInt.of(0);
    } else if (typed.matches("-?[0-9]+[.)]?")) {
      String digits = typed.replaceAll("^0+(?=[0-9])|[.)]", "");
      int index = digits.length() > 9 ? -1 : numbers.indexOf(Integer.parseInt(digits));
      return index >= 0 ? OptionalInt.of(index) : OptionalInt.empty();
    }
    List<Item> spelt =
        items.stream()
            .filter(
                item -> item.spellings().stream().anyMatch(spelling -> isSpelt(spelling, typed)))
            .distinct()
            .toList();
    if (spelt.size() == 1) {
      return OptionalInt.of(items.indexOf(spelt.get(0)));
    }
    List<String> labels = items.stream().map(Item::label).toList();
    List<String> fitting =
        labels.stream()
            .filter(label -> label.regionMatches(true, 0, typed, 0, typed.length()))
            .distinct()
            .toList();
    return fitting.size() == 1 && !typed.isEmpty() && Character.isLetter(typed.codePointAt(0))
        ? OptionalInt.of(labels.indexOf(fitting.get(0)))
        : OptionalInt.empty();
  }

  private static boolean isSpelt(String spelling, String typed) {
    return spelling.replaceAll("[ -]", "").equalsIgnoreCase(typed.replaceAll("[ -]", ""));
  }
}
