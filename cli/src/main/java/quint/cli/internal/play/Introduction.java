package quint.cli.internal.play;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import quint.cli.internal.Style;
import quint.cli.internal.TextLine;
import quint.cli.internal.drawing.CardLabels;
import quint.effects.Pack;
import quint.effects.Presentation;
import quint.engine.Card;
import quint.presenter.internal.view.Command;
import quint.presenter.internal.view.GameView;
import quint.presenter.internal.view.PuzzleStatus;
import quint.puzzles.internal.PuzzleInfo;

/** What is printed before a game or a puzzle begins. */
public final class Introduction {
  private Introduction() {}

  /** {@code first} if no game came before it in this terminal. */
  static List<TextLine> of(Pack pack, GameView view, boolean first, int columns) {
    Presentation words = pack.presentation();
    PuzzleStatus puzzle = view.puzzle();
    List<TextLine> lines = new ArrayList<>();
    if (puzzle == null) {
      lines.add(TextLine.of(words.title(), Style.GOOD));
    }
    if (puzzle == null || first) {
      lines.addAll(TextLine.EMPTY.thenWrapped(words.goal(), Style.PLAIN, columns));
      if (view.players().stream().anyMatch(GameView.PlayerView::here)) {
        lines.addAll(TextLine.EMPTY.thenWrapped(howToAnswer(pack, view), Style.FAINT, columns));
      }
    }
    if (puzzle != null && view.action(Command.SOLUTION).isPresent()) {
      String status = joined(puzzle.mode(), puzzle.standing(), puzzle.clock());
      lines.addAll(
          List.of(
              TextLine.EMPTY,
              TextLine.of(status, Style.STRONG),
              heading(puzzle.task(), puzzle.info())));
    }
    return lines;
  }

  /** Such as "Win in 2 turns Tier 3: Room · difficulty 52 · code 6K2-M9X-4QD". */
  public static TextLine heading(String task, PuzzleInfo info) {
    String about =
        joined(
            info.tier() > 0 ? "Tier " + info.tier() + ": " + info.title() : info.title(),
            info.difficulty() > 0 ? "difficulty " + info.difficulty() : "",
            info.code().isEmpty() ? "" : "code " + info.code());
    return TextLine.of(task, Style.GOOD).then("   " + about, Style.FAINT);
  }

  private static String howToAnswer(Pack pack, GameView view) {
    CardLabels faces = new CardLabels(pack, 0);
    boolean lettered =
        pack.rules().components().kinds().stream()
            .anyMatch(kind -> !faces.needsABox(Card.of(kind)));
    return view.puzzle() == null
        ? "Answer with a number"
            + (lettered ? ", or a card such as QS" : "")
            + ". You can also type rules, or help."
        : "Your opponent takes no turns, and your next draws are face up. Answer with a number, or"
            + (view.action(Command.HINT).isPresent() ? " type hint," : " type")
            + " undo, restart, solution, skip, help or quit.";
  }

  private static String joined(String... parts) {
    return Stream.of(parts).filter(part -> !part.isEmpty()).collect(Collectors.joining(" · "));
  }
}
