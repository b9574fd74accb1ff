package quint.cli.internal.inspect;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import quint.cli.internal.TextLine;
import quint.engine.Refusal;
import quint.engine.Transcript;
import quint.presenter.internal.Lineup;
import quint.saves.SaveHeader;
import quint.saves.internal.OutputGuard;
import quint.studio.internal.inspect.Inspection;

/** The last move that a computer player made in a game, which is what "why?" usually means. */
public record LastMove(SaveHeader seats, Transcript before) {
  private static final int SHOWN = 5;

  /** Empty if no computer has answered yet. */
  public static Optional<LastMove> of(SaveHeader seats, Transcript game) {
    Transcript.Decision first = null;
    for (Transcript.Decision decision : game.decisions()) {
      boolean goesOn =
          first != null && first.turn() == decision.turn() && first.chooser() == decision.chooser();
      if (!goesOn && seats.seat(decision.chooser()).isComputer()) {
        first = decision;
      }
    }
    return Optional.ofNullable(first).map(found -> new LastMove(seats, game.upTo(found.at())));
  }

  /** The number of events before it. */
  int at() {
    return before.events().size();
  }

  /** The best few moves that it weighed, and its pick. */
  public List<TextLine> reasons(int columns) {
    return new ExplanationText(seats.pack(), Optional.of(seats), inspect(), columns)
        .lines(SHOWN, false);
  }

  /**
   * Adds a scenario that forbids the move to a file, and says how to run it.
   *
   * @throws Refusal if the file can't be written, or holds something else
   */
  public String forbid(Path file, OutputGuard guard) {
    Inspection inspection = inspect();
    SaveAsTest.append(
        file, inspection.scenario(seats.pack(), inspection.explanation().pick(), false), guard);
    return SaveAsTest.howToRun(file);
  }

  private Inspection inspect() {
    return Inspection.of(
        before,
        player -> Lineup.computerIn(seats.seat(player)),
        UnaryOperator.identity(),
        Lineup.of(seats).narrator());
  }
}
