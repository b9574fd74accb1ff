package quint.cli.internal.play;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import quint.cli.internal.Line;
import quint.cli.internal.Style;

/** Prints numbered answers, and reads which one was typed. */
public final class Menu {
  private static final int MOST_IN_ONE_COLUMN = 12;
  private static final int SHORTEST_REMARK = 12;

  private Menu() {}

  /** A question and its answers. A long list with no remarks is set in columns. */
  public static List<Line> lines(
      String question, List<String> answers, List<String> remarks, int columns) {
    List<Line> lines = new ArrayList<>(List.of(Line.EMPTY));
    lines.addAll(Line.EMPTY.thenWrapped(question, Style.STRONG, columns));
    int digits = Integer.toString(answers.size()).length();
    List<Line> cells = new ArrayList<>();
    for (String answer : answers) {
      Line number = Line.of(Integer.toString(cells.size() + 1), Style.WARNING);
      cells.add(number.rightAligned(digits + 2).then("  " + answer));
    }
    int width = cells.stream().mapToInt(Line::width).max().orElse(0) + 2;
    boolean remarked = remarks.stream().anyMatch(remark -> !remark.isEmpty());
    int across = remarked || cells.size() <= MOST_IN_ONE_COLUMN ? 1 : Math.max(1, columns / width);
    for (int first = 0; first < cells.size(); first += across) {
      Line row = cells.get(first);
      for (int next = 1; next < across && first + next < cells.size(); next++) {
        row = row.padded(next * width).then(cells.get(first + next));
      }
      if (remarks.get(first).isEmpty() || columns - width < SHORTEST_REMARK) {
        lines.add(row);
      } else {
        lines.addAll(row.padded(width).thenWrapped(remarks.get(first), Style.FAINT, columns));
      }
    }
    return lines;
  }

  /** The index for a number from 1, or for the start of just one answer. */
  static OptionalInt read(String typed, List<String> answers) {
    if (answers.isEmpty()) {
      return OptionalInt.of(0);
    } else if (typed.matches("[0-9]+[.)]?")) {
      String digits = typed.replaceAll("^0+(?=[0-9])|[.)]", "");
      int number = digits.length() > 9 ? 0 : Integer.parseInt(digits);
      return 1 <= number && number <= answers.size()
          ? OptionalInt.of(number - 1)
          : OptionalInt.empty();
    }
    List<String> fitting =
        answers.stream()
            .filter(answer -> answer.regionMatches(true, 0, typed, 0, typed.length()))
            .distinct()
            .toList();
    return fitting.size() == 1 && !typed.isEmpty() && Character.isLetter(typed.codePointAt(0))
        ? OptionalInt.of(answers.indexOf(fitting.get(0)))
        : OptionalInt.empty();
  }
}
