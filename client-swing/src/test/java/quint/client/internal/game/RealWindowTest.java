package quint.client.internal.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.awt.Point;
import java.awt.event.KeyEvent;
import java.awt.event.MouseEvent;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.IntConsumer;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import quint.ai.Level;
import quint.client.internal.Client;
import quint.client.internal.WindowDriver;
import quint.client.internal.app.Scores;
import quint.client.internal.app.SettingKey;
import quint.client.internal.app.SettingsScreen;
import quint.client.internal.app.Speed;
import quint.client.internal.ui.Screen;
import quint.client.internal.ui.Stage;
import quint.effects.Pack;
import quint.effects.Packs;
import quint.engine.PlayerId;
import quint.engine.Result;
import quint.engine.Transcript;
import quint.presenter.internal.LocalGame;
import quint.presenter.internal.view.GameResult.Outcome;
import quint.saves.SaveHeader;
import quint.saves.SavedSeat;

/** The game in a real window. Skipped without a display. */
class RealWindowTest {
  private static final int BURST = 10;
  private static final int[] KEYS = {
    KeyEvent.VK_LEFT,
    KeyEvent.VK_RIGHT,
    KeyEvent.VK_UP,
    KeyEvent.VK_DOWN,
    KeyEvent.VK_TAB,
    KeyEvent.VK_ENTER,
    KeyEvent.VK_ENTER,
    KeyEvent.VK_SPACE,
    KeyEvent.VK_1,
    KeyEvent.VK_2,
    KeyEvent.VK_3,
    KeyEvent.VK_ESCAPE,
    KeyEvent.VK_BACK_SPACE,
    KeyEvent.VK_Z,
    KeyEvent.VK_Y,
    KeyEvent.VK_D,
    KeyEvent.VK_N,
    KeyEvent.VK_G,
    KeyEvent.VK_H,
    KeyEvent.VK_PAGE_UP,
    KeyEvent.VK_END
  };

  private WindowDriver at;
  private AnswerDriver answering;

  @BeforeEach
  void openAWindow(@TempDir Path home) throws java.awt.AWTException {
    assumeTrue(Client.hasDisplay(), "needs a display");
    at = new WindowDriver(home).inAWindow();
    answering = new AnswerDriver(at);
  }

  @AfterEach
  void closeIt() {
    if (at != null) {
      at.close();
    }
  }

  @Test
  void aWholeGameByMouse() {
    at.click("Play");
    at.click("Start");
    at.settle();
    finishAndCount(answering::byMouse);
    at.click("Leave");
    assertThat(at.top().name()).isEqualTo("Quint");
  }

  @Test
  void aWholeGameByKeyboard() {
    at.press(KeyEvent.VK_TAB);
    at.press(KeyEvent.VK_ENTER);
    at.find("Start");
    at.press(KeyEvent.VK_ENTER);
    at.settle();
    finishAndCount(answering::byKeyboard);
    at.press(KeyEvent.VK_ENTER);
    at.awaitText("Play a card");
  }

  @Test
  void randomInputDuringAnimationsLeavesTheGamePlayable() {
    giveRandomInput(400);
  }

  @Test
  @Tag("slow")
  void soDoesMuchMoreOfIt() {
    giveRandomInput(5000);
  }

  private void giveRandomInput(int inputs) {

    Random random = new Random(7);
    // The game that is played out at the end is the last, so a short one comes there.
    List<String> packs = new ArrayList<>(Packs.bundled());
    Collections.rotate(packs, -1);
    int perGame = (inputs / BURST + packs.size() - 1) / packs.size() * BURST;
    int duringAnimation = 0;
    for (int input = 0; input < perGame * packs.size(); input += BURST) {
      if (input % perGame == 0 || !WindowDriver.get(this::isInAGame)) {
        Pack pack = WindowDriver.PACKS.load(packs.get(input / perGame % packs.size()));
        SavedSeat opponent =
            input / perGame == 3 ? SavedSeat.human("") : SavedSeat.computer("random", 1, 1);
        at.set(SettingKey.ISOMETRIC, input / perGame == 2);
        List<SavedSeat> seats =
            new ArrayList<>(
                Collections.nCopies(pack.rules().components().players().size(), opponent));
        seats.set(0, SavedSeat.human(""));
        // No input is given during the deal, so it need not be watched.
        at.set(SettingKey.SPEED, Speed.NONE);
        at.play(new SaveHeader(pack, seats, null), Transcript.newGame(pack.rules(), input));
        at.set(SettingKey.SPEED, Speed.VERY_FAST);
      }
      duringAnimation += WindowDriver.get(() -> burst(random));
    }
    assertThat(duringAnimation).isGreaterThan(inputs / 100);
    if (!WindowDriver.get(this::isInAGame)) {
      WindowDriver.run(at.app()::toTitle);
      at.click("Continue");
      at.until("the game is back", this::isInAGame);
    }
    at.set(SettingKey.SPEED, Speed.NONE);
    WindowDriver.run(() -> at.app().stage().closeDownTo(2));
    assertThat(answering.playOut(Level.CLASSIC.strategy(1), answering::byMouse).table().result())
        .isNotNull();
  }

  private void finishAndCount(IntConsumer hands) {
    Result winner = answering.playOut(Level.CLASSIC.strategy(1), hands).table().result();
    Outcome result =
        Result.isWin(winner, PlayerId.PLAYER1)
            ? Outcome.WIN
            : Result.isWin(winner, PlayerId.PLAYER2) ? Outcome.LOSS : Outcome.DRAW;
    assertThat(winner).isNotNull();
    assertThat(new Scores(at.app().settings()).overall(Level.EASY).won())
        .isEqualTo(result == Outcome.WIN ? 1 : 0);
    assertThat(new Scores(at.app().settings()).overall(Level.EASY).isEmpty()).isFalse();
  }

  /**
   * Hands events straight to the stage, which is faster than a robot. Counts those in
   * mid-animation.
   */
  private int burst(Random random) {
    Stage stage = at.app().stage();
    int duringAnimation = 0;
    for (int i = 0; i < BURST; i++) {
      assertThat(stage.top().name()).as(at::text).isNotEqualTo("Something went wrong");
      // Other parts have tests of their own, and the file picker would wander over this machine.
      if (!stage.top().getClass().getPackageName().matches(".*\\.(game|ui)")
          && !(stage.top() instanceof SettingsScreen)
          && isInAGame()) {
        stage.closeDownTo(2);
      }
      if (!isInAGame()) {
        stage.closeDownTo(1);
        at.app()
            .navigator()
            .play(
                LocalGame.deal(
                    new SaveHeader(
                        WindowDriver.PACKS.load("abbey"),
                        SavedSeat.human(""),
                        LocalGame.computer(Level.RANDOM))));
      }
      duringAnimation += at.game().table().isPlaying() ? 1 : 0;
      if (random.nextBoolean()) {
        int code = KEYS[random.nextInt(KEYS.length)];
        stage.getKeyListeners()[0].keyPressed(
            new KeyEvent(stage, KeyEvent.KEY_PRESSED, 0, 0, code, KeyEvent.CHAR_UNDEFINED));
      } else {
        int button = random.nextInt(12) == 0 ? MouseEvent.BUTTON3 : MouseEvent.BUTTON1;
        Point from = new Point(random.nextInt(stage.getWidth()), random.nextInt(stage.getHeight()));
        Point to =
            random.nextInt(4) > 0
                ? from
                : new Point(random.nextInt(stage.getWidth()), random.nextInt(stage.getHeight()));
        send(stage, MouseEvent.MOUSE_MOVED, from, 0);
        send(stage, MouseEvent.MOUSE_PRESSED, from, button);
        send(stage, MouseEvent.MOUSE_DRAGGED, to, 0);
        send(stage, MouseEvent.MOUSE_RELEASED, to, button);
      }
    }
    return duringAnimation;
  }

  private boolean isInAGame() {
    List<Screen> screens = at.app().stage().screens();
    return screens.size() > 1 && screens.get(1) instanceof GameScreen;
  }

  private static void send(Stage stage, int id, Point at, int button) {
    stage.dispatchEvent(new MouseEvent(stage, id, 0, 0, at.x, at.y, at.x, at.y, 1, false, button));
  }
}
