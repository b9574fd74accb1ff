package quint.presenter.internal;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import quint.engine.Seat;
import quint.presenter.internal.view.Command;
import quint.presenter.internal.view.GameResult;
import quint.presenter.internal.view.GameView;
import quint.puzzles.internal.Puzzle;
import quint.puzzles.internal.modes.PuzzleRound;

/** Plays a puzzle's solution before the player, a turn at a time. */
final class SolutionPlayback implements PuzzleGameMode {
  private final PuzzleSession session;
  private final PuzzleRound round;
  private final Puzzle puzzle;
  private final GamePresenter game;
  private final Iterator<Integer> answers;
  private int announcedTurn;

  SolutionPlayback(PuzzleSession session, PuzzleRound round) {
    this.session = session;
    this.round = round;
    puzzle = round.puzzle();
    answers = puzzle.solution().answers().iterator();
    game =
        session.present(
            puzzle,
            Seating.of(
                new GameView.PlayerView("Solver", GameView.Role.SOLVER, false),
                new GameView.PlayerView("Opponent", GameView.Role.COMPUTER, false)));
  }

  void start() {
    Seat both =
        view -> {
          CompletableFuture<Integer> answer = new CompletableFuture<>();
          game.whenShown(() -> asked(view.turn(), () -> answer.complete(answers.next())));
          return answer;
        };
    game.play(puzzle.opening(), List.of(both, both), this);
  }

  @Override
  public PuzzleRound round() {
    return round;
  }

  @Override
  public void ended(GameResult result) {
    List<CommandHandler> buttons = new ArrayList<>(List.of(session.onward()));
    if (session.frontEnd().isAttended()) {
      buttons.add(
          CommandHandler.of(
              Command.WATCH_AGAIN, () -> new SolutionPlayback(session, round).start()));
      if (!round.mode().isContest()) {
        buttons.add(
            CommandHandler.of(Command.RESTART, () -> new PuzzleAttempt(session, round).start())
                .labelled("Try it"));
      }
    }
    game.offer("", "That is the solution", buttons);
  }

  /** The first answer of each turn waits until the player has read what is coming. */
  private void asked(int turn, Runnable answer) {
    if (turn <= announcedTurn) {
      answer.run();
      return;
    }
    announcedTurn = turn;
    List<String> moves = puzzle.solution().moves();
    int index = Math.min(moves.size() - 1, turn - puzzle.table().turn());
    game.setBanner("The solution: " + moves.get(index) + ".");
    Runnable play =
        () -> {
          game.withdrawOffer();
          answer.run();
        };
    if (session.frontEnd().isAttended()) {
      game.offer(
          "Solution",
          "Turn " + (index + 1) + " of " + moves.size(),
          List.of(CommandHandler.of(Command.STEP, play), session.onward()));
    } else {
      play.run();
    }
  }
}
