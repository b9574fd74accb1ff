package quint.presenter.internal;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import quint.engine.Card;
import quint.engine.Event;
import quint.engine.Match;
import quint.engine.Seat;
import quint.engine.Table;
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

  /** Whether the attempt that has just ended was the one that counts. */
  private boolean counts;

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
    game.commands.allow(CommandHandler.attempt(Command.RESTART, () -> restart(opening)));
    game.commands.allow(
        missing(Command.SOLUTION, () -> new SolutionPlayback(session, round).start()));
    game.commands.allow(missing(Command.SKIP, session::next));
    game.setBanner(
        round.isCounted()
            ? "You have seen the solution, so solving it now won't count."
            : (mode.lesson() + " " + puzzle.info().note()).strip());
    game.mirror.listen(
        new Match.Listener() {
          @Override
          public void happened(Table before, List<Event> events) {
            if (events.stream().anyMatch(Event.EndGame.class::isInstance)) {
              judge();
            }
          }
        });
    Seat opponent = Seat.of(view -> puzzle.opponentsAnswer(game.match().transcript()));
    game.play(opening, List.of(game.mirror.seat(), opponent), this);
  }

  @Override
  public PuzzleRound round() {
    return round;
  }

  @Override
  public void ended(GameResult usual) {
    boolean counted = counts;
    counts = false;
    String how =
        !counted
            ? "Just for practice"
            : round.hadHints() ? "With a little help" : "All by yourself";
    PuzzleRound.Ending ending = round.ended(game.transcript());
    if (ending != PuzzleRound.Ending.SOLVED) {
      if (mode.isContest()) {
        game.setBanner("This one is a miss. You can undo and solve it, but that won't count.");
      }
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
    GameResult solved = new GameResult(usual.outcome(), "Solved!", how, usual.sentence());
    List<Card> cards = Objects.requireNonNull(usual.payoff()).cards();
    game.conclude(
        mode.reward(round)
            .filter(any -> counted)
            .map(
                reward -> solved.with(new GameResult.Payoff(cards, reward.notes(), reward.share())))
            .orElse(solved),
        racing ? List.of() : List.of(session.onward()));
    if (racing && !counted) {
      session.frontEnd().notice("Solved, but it doesn't count: that one was already a miss.");
    }
    if (racing) {
      session.next();
    }
  }

  /** Counts a move as it is made, since a race may end while it is being shown. */
  private void judge() {
    counts = !round.isCounted();
    if (round.ended(game.transcript()) != PuzzleRound.Ending.SOLVED) {
      round.tryAgain();
    }
  }

  private boolean restart(Transcript opening) {
    Transcript now = game.transcript();
    if (now.table().result() == null && now.events().size() > opening.events().size()) {
      round.tryAgain();
    }
    return game.rewindTo(Optional.of(opening));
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
