package quint.cli.internal.drawing;

import java.util.List;
import quint.cli.internal.Style;
import quint.cli.internal.TextLine;
import quint.engine.PlayerId;
import quint.engine.text.Narrator;

/** Turns events into lines as they come, with a heading for each turn. */
public final class Commentary {
  private static final int RULE = 62;

  private final Narrator narrator;
  private final int columns;
  private int turn;

  public Commentary(Narrator narrator, int columns) {
    this.narrator = narrator;
    this.columns = columns;
  }

  public List<TextLine> sentence(TextLine margin, String text) {
    return margin.thenWrapped(text + ".", Style.PLAIN, columns);
  }

  /** The heading of a turn, unless that was the last one given. Set-up has none. */
  public List<TextLine> heading(int number, PlayerId active) {
    if (number == turn || number == 0) {
      return List.of();
    }
    turn = number;
    TextLine title =
        TextLine.of("── Turn " + number + ": " + narrator.name(active) + " ", Style.ACCENT);
    int rest = Math.max(0, Math.min(RULE, columns) - title.width());
    return List.of(TextLine.EMPTY, title.then("─".repeat(rest), Style.ACCENT));
  }
}
