package quint.cli.internal.inspect;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import quint.cli.internal.TextLine;
import quint.engine.Refusal;
import quint.engine.Transcript;
import quint.presenter.internal.Lineup;
import quint.saves.SaveHeader;
import quint.saves.internal.OutputGuard;
import quint.studio.internal.inspect.BotMove;
import quint.studio.internal.inspect.Inspection;

/**
 * The last move that a computer player made in a game, which is what "why?" usually means.
 *
 * @param at the number of events before it
 */
public record LastMove(SaveHeader seats, Transcript game, int at) {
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
    return Optional.ofNullable(first).map(found -> new LastMove(seats, game, found.at()));
  }

  /** The best few moves that it weighed, its pick, and the reasons for that. */
  public List<TextLine> reasons(int columns) {
    Inspection inspection = inspect();
    ExplanationText text =
        new ExplanationText(seats.pack(), Optional.of(seats), inspection, columns);
    text.addMoves(SHOWN, false);
    MoveReport.of(inspection, inspection.explanation().pick(), null)
        .ifPresent(report -> text.addReasons(report, false));
    List<TextLine> lines = new ArrayList<>(text.lines());
    BotMove.recorded(game, at, player -> seats.seat(player).isBot(), Lineup.of(seats).narrator())
        .ifPresent(move -> lines.addAll(BotMoveOutput.lines(move, SHOWN, columns)));
    return lines;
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
        game.upTo(at),
        player -> Lineup.computerIn(seats.seat(player)),
        UnaryOperator.identity(),
        Lineup.of(seats).narrator());
  }
}
