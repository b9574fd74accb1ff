package quint.cli.internal.drawing;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import quint.cli.internal.Style;
import quint.cli.internal.TextLine;

/** A question and its numbered answers. With no answers, any line answers it. */
public record NumberedMenu(String question, List<Item> items) {
  private static final int MOST_IN_ONE_COLUMN = 12;
  private static final int SHORTEST_REMARK = 20;

  /** An answer, and a remark to print after it, which may be empty. */
  public record Item(String label, String remark) {}

  /** A menu with no remarks. */
  public static NumberedMenu of(String question, List<String> labels) {
    return new NumberedMenu(question, labels.stream().map(label -> new Item(label, "")).toList());
  }

  /** The question and its answers. A long list with no remarks is set in columns. */
  public List<TextLine> lines(int columns) {
    List<TextLine> lines = new ArrayList<>(List.of(TextLine.EMPTY));
    lines.addAll(TextLine.EMPTY.thenWrapped(question, Style.STRONG, columns));
    int digits = Integer.toString(items.size()).length();
    List<TextLine> cells = new ArrayList<>();
    for (Item item : items) {
      TextLine number = TextLine.of(Integer.toString(cells.size() + 1), Style.WARNING);
      cells.add(number.rightAligned(digits + 2).then("  " + item.label()));
    }
    int width = cells.stream().mapToInt(TextLine::width).max().orElse(0) + 2;
    boolean remarked = items.stream().anyMatch(item -> !item.remark().isEmpty());
    int across = remarked || cells.size() <= MOST_IN_ONE_COLUMN ? 1 : Math.max(1, columns / width);
    for (int first = 0; first < cells.size(); first += across) {
      TextLine row = cells.get(first);
      for (int next = 1; next < across && first + next < cells.size(); next++) {
        row = row.padded(next * width).then(cells.get(first + next));
      }
      String remark = items.get(first).remark();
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

  /** The index for a number from 1, or for the start of just one answer. */
  public OptionalInt read(String typed) {
    if (items.isEmpty()) {
      return OptionalInt.of(0);
    } else if (typed.matches("[0-9]+[.)]?")) {
      String digits = typed.replaceAll("^0+(?=[0-9])|[.)]", "");
      int number = digits.length() > 9 ? 0 : Integer.parseInt(digits);
      return 1 <= number && number <= items.size()
          ? OptionalInt.of(number - 1)
          : OptionalInt.empty();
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
}
