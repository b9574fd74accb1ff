package quint.presenter.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import quint.effects.Pack;
import quint.engine.Result;
import quint.engine.Winner;
import quint.presenter.internal.view.Action;
import quint.presenter.internal.view.Command;
import quint.presenter.internal.view.GameView;
import quint.presenter.internal.view.Intent;
import quint.puzzles.internal.Constraints;
import quint.puzzles.internal.Generator;
import quint.puzzles.internal.Puzzle;
import quint.puzzles.internal.modes.PuzzleProgress;
import quint.puzzles.internal.modes.PuzzleSupply;
import quint.puzzles.internal.modes.Race;
import quint.puzzles.internal.modes.SinglePuzzle;
import quint.saves.internal.GameFiles;

/** A puzzle, played through the presenter alone. */
class PuzzleSessionTest {
  private static final String IN_TWO =
      """
      player1: {board: [gardener, bellringer, cellarer], hand: [almoner, abbot, prior], deck: [pilgrim, scribe]}
      puzzle: {note: Leave a gap.}
      """;

  @TempDir Path home;
  private FakeFrontEnd screen;

  private GameView start(String yaml) throws IOException {
    screen = new FakeFrontEnd(home);
    Puzzle puzzle =
        Puzzle.of(
            new GameFiles(FakeFrontEnd.PACKS)
                .open(Files.writeString(home.resolve("p.yaml"), yaml)));
    new PuzzleSession(screen, () -> SinglePuzzle.of(puzzle)).start();
    return screen.settle();
  }

  @Test
  void itCanBeFailedRestartedAndSolvedWithHints() throws IOException {
    GameView view = start(IN_TWO);
    assertThat(view.banner()).isEqualTo("Leave a gap.");
    assertThat(view.puzzle().task()).isEqualTo("Win in 2 turns");
    assertThat(screen.choose(0, 0).puzzle().task()).isEqualTo("Last turn");

    view = screen.choose(2, 0);
    assertThat(view.result().headline()).isEqualTo("Out of turns");
    assertThat(view.offer().buttons())
        .map(Action::label)
        .containsExactly("Restart", "Undo", "Solution", "Skip");

    screen.run(Command.RESTART);
    assertThat(screen.run(Command.HINT).advice().text()).isEqualTo("Aim for 2 3 4 5 6.");
    assertThat(screen.run(Command.HINT).advice().step()).isEqualTo(2);
    view = screen.choose(0, 3, 2, 3);
    assertThat(view.offer().headline() + " " + view.offer().text())
        .isEqualTo("Solved! With a little help");

    screen.game.handle(new Intent.Run(Command.DONE));
    assertThat(screen.said).containsExactly("finished: ");
  }

  @Test
  void theSolutionIsPlayedATurnAtATimeAndCanThenBeTried() throws IOException {
    start(IN_TWO);
    assertThat(screen.run(Command.SOLUTION).banner()).endsWith("Play Almoner right of Cellarer.");
    assertThat(screen.run(Command.STEP).offer().text()).isEqualTo("Turn 2 of 2");
    assertThat(screen.run(Command.STEP).table().result()).isEqualTo(Result.of(Winner.PLAYER1));

    screen.run(Command.RESTART);
    assertThat(screen.choose(0, 3, 2, 3).result().detail()).isEqualTo("Just for practice");
  }

  @Test
  void aRaceSaysWhenASolveWontCountAndCountsOneThatJustBeatsTheBell() {
    screen = new FakeFrontEnd(home);
    Pack pack = FakeFrontEnd.PACKS.load("abbey");
    AtomicLong now = new AtomicLong();
    try (PuzzleSupply supply = new PuzzleSupply(pack, 1, Constraints.NONE)) {
      Race race =
          new Race(supply, new PuzzleProgress(home, pack, Runnable::run, screen::warn), now::get);
      new PuzzleSession(screen, () -> race).start();
      while (screen.settle().result() == null) {
        screen.choose(0);
      }
      assertThat(screen.run(Command.RESTART).banner()).endsWith("that won't count.");
      screen.choose(solution(pack));
      assertThat(screen.said)
          .containsExactly("Solved, but it doesn't count: that one was already a miss.");

      int[] answers = solution(pack);
      GameView view = screen.choose(Arrays.copyOf(answers, answers.length - 1));
      screen.game.handle(new Intent.Choose(view.question().id(), answers[answers.length - 1]));
      now.set(Race.LENGTH.toNanos());
      screen.until(any -> screen.said.size() == 2);
      assertThat(screen.said.get(1))
          .startsWith("finished: Time is up. You solved 1, a new best!\nYou missed:\nPuzzle 1");
    }
  }

  private int[] solution(Pack pack) {
    Puzzle puzzle =
        new Generator(pack, 0).withCode(screen.game.view().puzzle().info().code()).orElseThrow();
    return puzzle.solution().answers().stream().mapToInt(answer -> answer).toArray();
  }

  @Test
  void theAnswersThatSetAPuzzleUpCannotBeTakenBack() throws IOException {
    GameView view = start(IN_TWO + "answers: [almoner]");

    assertThat(view.allows(Command.UNDO)).isFalse();
    assertThat(screen.game.handle(new Intent.Run(Command.TAKE_BACK))).isFalse();
  }
}
