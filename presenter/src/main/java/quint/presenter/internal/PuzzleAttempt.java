package quint.presenter.internal;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import quint.engine.Seat;
import quint.engine.Transcript;
import quint.presenter.internal.view.Command;
import quint.presenter.internal.view.GameResult;
import quint.presenter.internal.view.GameView;
import quint.puzzles.internal.Puzzle;
import quint.puzzles.internal.modes.PuzzleHint;
import quint.puzzles.internal.modes.PuzzleMode;
import quint.puzzles.internal.modes.PuzzleRound;

/** One puzzle before the player, through all their tries at it. */
final class PuzzleAttempt implements PuzzleGameMode {
  private final PuzzleSession session;
  private final PuzzleRound round;
  private final PuzzleMode mode;
  private final Puzzle puzzle;
  private final GamePresenter game;

  PuzzleAttempt(PuzzleSession session, PuzzleRound round) {
    this.session = session;
    this.round = round;
    mode = round.mode();
    puzzle = round.puzzle();
    game =
        session.present(puzzle, Seating.against(Puzzle.SOLVER, "Opponent", GameView.Role.COMPUTER));
  }

  void start() {
    Transcript opening = puzzle.opening();
    StandardCommands.allowUndo(game, opening.events().size());
    if (!mode.isContest()) {
      StandardCommands.allowHints(game, now -> PuzzleHint.graded(puzzle, now), this::gentlestNew);
    }
    game.commands.allow(
        CommandHandler.attempt(Command.RESTART, () -> game.rewindTo(Optional.of(opening))));
    game.commands.allow(
        missing(Command.SOLUTION, () -> new SolutionPlayback(session, round).start()));
    game.commands.allow(missing(Command.SKIP, session::next));
    game.setBanner((mode.lesson() + " " + puzzle.info().note()).strip());
    Seat opponent = Seat.of(view -> puzzle.opponentsAnswer(game.match().transcript()));
    game.play(opening, List.of(game.mirror.seat(), opponent), this);
  }

  @Override
  public PuzzleRound round() {
    return round;
  }

  @Override
  public void ended(GameResult usual) {
    String how =
        round.isCounted()
            ? "Just for practice"
            : round.hadHints() ? "With a little help" : "All by yourself";
    PuzzleRound.Ending ending = round.ended(game.transcript());
    if (ending != PuzzleRound.Ending.SOLVED) {
      game.conclude(
          ending == PuzzleRound.Ending.LOST
              ? new GameResult(usual.outcome(), "They won", "", "Your opponent has won.")
              : new GameResult(usual.outcome(), "Out of turns", "", "You are out of turns."),
          mode.isContest()
              ? List.of(session.onward(), game.commands.get(Command.SOLUTION))
              : Stream.of(Command.RESTART, Command.UNDO, Command.SOLUTION, Command.SKIP)
                  .map(game.commands::get)
                  .toList());
      return;
    }
    boolean racing = mode.timeLeft().isPresent();
    game.conclude(
        new GameResult(usual.outcome(), "Solved!", how, usual.sentence()),
        racing ? List.of() : List.of(session.onward()));
    if (racing) {
      session.next();
    }
  }

  /** A command that gives the puzzle up. */
  private CommandHandler missing(Command command, Runnable then) {
    return CommandHandler.of(
        command,
        () -> {
          round.miss();
          then.run();
        });
  }

  private Hints.Tip gentlestNew(List<PuzzleHint> hints) {
    int index = round.nextHint(game.transcript(), hints);
    PuzzleHint hint = hints.get(index);
    return new Hints.Tip(hint.text(), hint.answers(), index + 1, hints.size());
  }
}
