package quint.client.internal.game;

import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import quint.art.internal.pixel.PixelFont;
import quint.art.internal.pixel.Shade;
import quint.client.internal.ui.Pen;
import quint.client.internal.ui.Rect;
import quint.client.internal.ui.Widget;
import quint.engine.Card;
import quint.engine.Zone;
import quint.presenter.internal.view.GameView;
import quint.presenter.internal.view.PuzzleStatus;
import quint.puzzles.internal.PuzzleInfo;

/** A puzzle's panel in the sidebar: its task, the mode's score, and the next draws. */
final class TaskPanel extends Widget {
  private static final int LINE = 10;
  private static final int TASK = 16;
  private static final int DRAWS_A_LINE = 2;
  private static final int MOST_DRAW_LINES = 5;

  private final Supplier<GameView> view;
  private final int drawLines;

  /** Make it when the view has the puzzle's first table, which decides its height. */
  TaskPanel(Supplier<GameView> view) {
    this.view = view;
    int draws = draws().size();
    this.drawLines = draws == 0 ? 0 : Math.min(MOST_DRAW_LINES, 1 + (draws + 1) / DRAWS_A_LINE);
  }

  int height() {
    return TASK + 2 + (2 + drawLines) * LINE + (drawLines > 0 ? 3 : 0);
  }

  @Override
  public String name() {
    return String.join(". ", task(), standing(), about(), "Next draws: " + drawn());
  }

  @Override
  protected void paint(Pen pen) {
    pen.round(box().takeTop(TASK), Shade.PAPER);
    pen.centered(PixelFont.BOLD, task(), box().takeTop(TASK), Shade.INK);
    Rect rest = box().dropTop(TASK + 2).inset(1, 0);
    pen.left(PixelFont.TEXT, standing(), rest.takeTop(LINE), Shade.PAPER);
    pen.left(PixelFont.TEXT, about(), rest.dropTop(LINE).takeTop(LINE), Shade.LIGHT);
    if (drawLines > 0) {
      rest = rest.dropTop(2 * LINE + 3);
      pen.left(PixelFont.BOLD, "Next draws", rest.takeTop(LINE), Shade.LIGHT);
      pen.paragraph(PixelFont.TEXT, drawn(), rest.dropTop(LINE), Shade.PAPER);
    }
  }

  private PuzzleStatus puzzle() {
    return Objects.requireNonNull(view.get().puzzle());
  }

  private String task() {
    return (puzzle().task() + "   " + puzzle().clock()).strip();
  }

  private String standing() {
    return puzzle().standing().isEmpty() ? puzzle().mode() : puzzle().standing();
  }

  private String about() {
    PuzzleInfo info = puzzle().info();
    return info.code().isEmpty() ? info.title() : info.title() + " • " + info.code();
  }

  private String drawn() {
    List<Card> draws = draws();
    return draws.isEmpty()
        ? "none that matter"
        : draws.stream()
            .map(card -> card.kind().name() + "\u00a0" + card.value())
            .collect(Collectors.joining(", "));
  }

  private List<Card> draws() {
    return view.get().table().cards(view.get().side(), Zone.DECK).stream()
        .takeWhile(card -> !card.isHidden())
        .toList();
  }
}
