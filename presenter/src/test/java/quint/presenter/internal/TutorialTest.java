package quint.presenter.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import quint.engine.PlayerId;
import quint.presenter.internal.view.Action;
import quint.presenter.internal.view.Command;
import quint.presenter.internal.view.GameView;
import quint.presenter.internal.view.Intent;

/** The bundled lessons, played through the presenter alone. */
class TutorialTest {
  private FakeFrontEnd screen;

  @BeforeEach
  void start(@TempDir Path home) {
    screen = new FakeFrontEnd(home);
    new Tutorial(FakeFrontEnd.PACKS, FakeFrontEnd.PACKS.load("abbey")).start(screen);
  }

  @Test
  void aLessonAcceptsOnlyWhatItTeaches() {
    GameView view = screen.settle();
    assertThat(view.banner()).startsWith("1/4 Lay a quint");
    assertThat(view.question().text()).contains("Choose the Pilgrim");
    assertThat(screen.game.handle(new Intent.Choose(view.question().id(), 0))).isFalse();
    assertThat(view.actions())
        .map(Action::command)
        .containsExactly(Command.TAKE_BACK, Command.LEAVE);

    view = followTheLesson();
    assertThat(view.offer().headline()).isEqualTo("Well done!");
    assertThat(view.banner()).startsWith("3 4 5 6 7 is a quint.");
  }

  @Test
  void theLastLessonCanBeFailedAndTriedAgainAndLeadsToAGame() {
    for (int lesson = 0; lesson < 3; lesson++) {
      followTheLesson();
      screen.run(Command.NEXT);
    }
    GameView view = screen.settle();
    while (view.question() != null) {
      view = screen.choose(0);
    }
    assertThat(view.offer().headline()).isEqualTo("Not quite");

    screen.run(Command.RESTART);
    view = screen.run(Command.HINT);
    while (view.question() != null) {
      view = screen.choose(view.advice().answer());
    }
    assertThat(view.offer().headline()).isEqualTo("You are ready");
    assertThat(screen.run(Command.NEXT).player(PlayerId.PLAYER2).name()).isEqualTo("Easy");
    screen.game.close();
  }

  @ParameterizedTest
  @CsvSource({"feast, 3", "broadside, 3", "skirmish, 4"})
  void theOtherGamesLessonsCanBeFollowedThroughTheTutorsTurn(String pack, int guided) {
    new Tutorial(FakeFrontEnd.PACKS, FakeFrontEnd.PACKS.load(pack)).start(screen);
    for (int lesson = 0; lesson < guided; lesson++) {
      assertThat(followTheLesson().offer().headline()).isEqualTo("Well done!");
      screen.run(Command.NEXT);
    }
    GameView view = screen.settle();
    while (view.question() != null) {
      view = screen.choose(screen.run(Command.HINT).advice().answer());
    }
    assertThat(view.offer().headline()).isEqualTo("You are ready");
  }

  private GameView followTheLesson() {
    GameView view = screen.settle();
    while (view.question() != null) {
      view = screen.choose(view.question().required());
    }
    return view;
  }
}
