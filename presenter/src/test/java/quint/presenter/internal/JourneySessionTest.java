package quint.presenter.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import quint.ai.Level;
import quint.engine.PlayerId;
import quint.engine.Strategy;
import quint.journey.internal.Journey;
import quint.journey.internal.JourneyProgress;
import quint.journey.internal.Reward;
import quint.journey.internal.Run;
import quint.presenter.internal.view.Action;
import quint.presenter.internal.view.Command;
import quint.presenter.internal.view.GameResult;
import quint.presenter.internal.view.GameView;
import quint.presenter.internal.view.Intent;

/** A kill is a second session that opens a copy of the files, made while the first is open. */
class JourneySessionTest {
  private static final Journey ABBEY =
      Journey.read(FakeFrontEnd.PACKS, FakeFrontEnd.PACKS.load("abbey"));

  @TempDir Path root;
  private Path home;
  private FakeFrontEnd screen;
  private JourneySession session;

  @BeforeEach
  void meetThePorter() {
    open(root.resolve("first"));
    session.begin("5");
    session.meet(run().open().get(0));
  }

  @Test
  void aGameHasNoUndoNoHintsAndNoWayToSeeTheHiddenCards() {
    GameView view = screen.settle();

    assertThat(view.player(PlayerId.PLAYER2).name()).isEqualTo("Brother Odo");
    assertThat(view.actions())
        .map(Action::command)
        .containsExactlyInAnyOrder(Command.TAKE_BACK, Command.RESIGN, Command.LEAVE);
    assertThat(screen.game.save()).isEmpty();
  }

  @Test
  void aKillKeepsEveryCardThatWasSeenAndTheGameGoesOnAsItWouldHave() throws IOException {
    GameView before = screen.choose(0, 0, 0);
    FakeFrontEnd unbroken = screen;

    kill();
    session.resume();

    assertThat(screen.settle().table()).isEqualTo(before.table());
    assertThat(screen.settle().question().text()).isEqualTo(before.question().text());
    screen.choose(0, 0, 0, 0, 0, 0);
    unbroken.choose(0, 0, 0, 0, 0, 0);
    assertThat(screen.game.transcript().events()).isEqualTo(unbroken.game.transcript().events());
  }

  @Test
  void leavingAndComingBackKeepsTheGameToo() {
    GameView before = screen.choose(0, 0, 0);
    screen.game.handle(new Intent.Run(Command.LEAVE));

    session.resume();

    assertThat(screen.settle().table()).isEqualTo(before.table());
  }

  @Test
  void aKillBeforeALossIsShownDoesNotTakeItBack() throws IOException {
    screen.settle();
    Path playing =
        Files.copy(home.resolve("journeys/abbey/run.yaml"), root.resolve("playing.yaml"));
    screen.run(Command.RESIGN);
    Files.copy(
        playing, home.resolve("journeys/abbey/run.yaml"), StandardCopyOption.REPLACE_EXISTING);

    kill();
    assertThat(run().lives()).isEqualTo(3);
    session.resume();

    assertThat(screen.settle().result().outcome()).isEqualTo(GameResult.Outcome.LOSS);
    kill();
    assertThat(run().lives()).isEqualTo(2);
    session.meet(run().open().get(0));
    assertThat(screen.settle().result()).isNull();
  }

  @Test
  void aWinCountsAtOnceAndItsRewardIsStillThereAfterAKill() throws IOException {
    Strategy player = Level.CLASSIC.strategy(1);
    while (screen.settle().result() == null) {
      screen.choose(player.choose(screen.game.transcript().game().view(PlayerId.PLAYER1)));
    }
    List<Reward> offered = run().rewards();
    screen.run(Command.DONE);
    assertThat(screen.said).containsExactly("between games");

    kill();
    assertThat(session.progress()).isEqualTo(new JourneyProgress(1, 0, 1, 0, Set.of("porter")));
    assertThat(run().rewards()).isNotEmpty().isEqualTo(offered);
    session.take(offered.get(0));
    kill();
    assertThat(run().deck().size()).isEqualTo(13);
  }

  private void kill() throws IOException {
    Path next = Files.createTempDirectory(root, "home");
    Path folder = Files.createDirectories(next.resolve("journeys/abbey"));
    for (String file : List.of("run.yaml", "progress.yaml", "game.jsonl")) {
      Files.copy(home.resolve("journeys/abbey").resolve(file), folder.resolve(file));
    }
    open(next);
  }

  private void open(Path folder) {
    home = folder;
    screen = new FakeFrontEnd(home);
    session =
        new JourneySession(
            screen, FakeFrontEnd.PACKS, ABBEY, home, () -> screen.said.add("between games"));
  }

  private Run run() {
    return session.run().orElseThrow();
  }
}
