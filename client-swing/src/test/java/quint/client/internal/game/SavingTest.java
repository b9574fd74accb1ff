package quint.client.internal.game;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.EventQueue;
import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import quint.ai.Level;
import quint.client.internal.WindowDriver;
import quint.client.internal.app.Scores;
import quint.client.internal.app.SettingKey;
import quint.client.internal.ui.Screen;
import quint.effects.Pack;
import quint.engine.Event;
import quint.engine.Match;
import quint.engine.PlayerId;
import quint.engine.Transcript;
import quint.saves.SaveHeader;
import quint.saves.SavedSeat;
import quint.saves.Saves;
import quint.saves.internal.SaveText;

/** Autosave, Continue, named saves and the record. */
class SavingTest {
  private static final String TABLE = "player1: {board: [novice], hand: [gardener, prior, abbot]}";
  private static final SavedSeat CLASSIC = SavedSeat.computer("classic", 1, 1);

  @TempDir Path home;

  @Test
  void continueTakesAGameUpInTheMiddleOfAnAbility() {
    try (WindowDriver at = new WindowDriver(home)) {
      at.play(TABLE, CLASSIC);
      at.click("Gardener");
      at.click("Slot 2");
    }
    try (WindowDriver at = new WindowDriver(home)) {
      at.click("Continue");
      at.awaitText("Gardener: Choose one");
      assertThat(at.app().autosaves().files()).hasSize(1);
    }
  }

  @Test
  void aNamedSaveIsListedAndLoads() {
    try (WindowDriver at = new WindowDriver(home)) {
      at.play(TABLE, CLASSIC);
      at.click("Prior");
      at.press(KeyEvent.VK_S, InputEvent.CTRL_DOWN_MASK);
      at.type("\"Vêpres\"");
      at.press(KeyEvent.VK_ENTER);
      at.until("it is saved", () -> at.app().stage().notice().startsWith("Saved as"));
      WindowDriver.run(at.app()::toTitle);
      at.click("Load");
      at.find("Saves: Vêpres");
      at.press(KeyEvent.VK_ENTER);
      at.awaitText("Choose a slot for Prior");
    }
  }

  @Test
  void aDamagedSaveIsOfferedUpToTheDamage() throws IOException {
    Pack pack = WindowDriver.PACKS.load("abbey");
    Transcript game =
        Match.play(
            Transcript.newGame(pack.rules(), 1), Level.EASY.strategy(1), Level.EASY.strategy(2));
    List<String> lines =
        new ArrayList<>(
            SaveText.of(new SaveHeader(pack, SavedSeat.human(""), CLASSIC), game).lines().toList());
    lines.set(60, "junk");
    Path file = Files.write(home.resolve("damaged.jsonl"), lines);
    try (WindowDriver at = new WindowDriver(home)) {
      WindowDriver.run(() -> at.app().navigator().open(file));
      at.awaitText("damaged.jsonl:61");
      at.click("Open up to there");
      at.settle();
      assertThat(at.transcript().events()).startsWith(game.upTo(59).events().toArray(Event[]::new));
    }
    assertThat(Files.readAllLines(file)).isEqualTo(lines);
  }

  @Test
  void aSaveWithAnUnknownComputerSaysSoAndOffersOtherPlayers() throws IOException {
    Pack pack = WindowDriver.PACKS.load("abbey");
    SaveHeader seats =
        new SaveHeader(pack, SavedSeat.human(""), SavedSeat.computer("wizard", 1, 1));
    Path file = home.resolve("wizard.jsonl");
    Saves.write(file, seats, Transcript.newGame(pack.rules(), 1).settled());
    try (WindowDriver at = new WindowDriver(home)) {
      WindowDriver.run(() -> at.app().navigator().open(file));
      at.awaitText("played by \"wizard\"");
      at.click("Choose players");
      at.click("Play");
      at.awaitText("Play a card");
    }
  }

  @Test
  void aResultIsRecordedOnceEvenIfItIsUndoneAndPlayAgainSwapsSeats() {
    Pack pack = WindowDriver.PACKS.load("abbey");
    try (WindowDriver at = new WindowDriver(home)) {
      at.play(
          new SaveHeader(pack, SavedSeat.human(""), CLASSIC), Transcript.newGame(pack.rules(), 1));
      resign(at);
      at.press(KeyEvent.VK_Z);
      at.awaitText("Play a card");
      resign(at);
      assertThat(new Scores(at.app().settings()).overall(Level.CLASSIC).summary())
          .isEqualTo("0 won, 1 lost");
      at.click("Play again");
      at.settle();
      assertThat(WindowDriver.get(at.game()::view).question().player()).isEqualTo(PlayerId.PLAYER2);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"frame", "input", "worker", "disk"})
  void anUnexpectedErrorKeepsTheAutosaveAndSaysWhereItIs(String where) {
    try (WindowDriver at = new WindowDriver(home)) {
      at.play(TABLE, CLASSIC);
      at.click("Prior");
      Thread.setDefaultUncaughtExceptionHandler(at.app().errorHandler());
      Runnable bug =
          () -> {
            throw new IllegalStateException("on purpose");
          };
      switch (where) {
        case "frame" -> WindowDriver.run(() -> at.app().push(onEachFrame(bug)));
        case "input" -> EventQueue.invokeLater(bug);
        case "worker" -> at.app().workers().execute(bug);
        default -> at.app().onDisk(bug);
      }
      at.awaitText("Something went wrong");
      AtomicBoolean drawn = new AtomicBoolean();
      WindowDriver.run(() -> at.top().add(onEachFrame(() -> drawn.set(true))));
      WindowDriver.run(at.top()::repaint);
      at.until("frames go on", drawn::get);
      assertThat(at.text())
          .contains(at.app().autosaves().folder().toString(), "quint.log", "on purpose");
      at.press(KeyEvent.VK_ENTER);
      at.click("Continue");
      at.awaitText("Choose a slot for Prior");
    }
  }

  @Test
  void aWinAfterAHintIsMarkedInTheRecordAndOffersTheNextLevel() {
    Pack pack = WindowDriver.PACKS.load("abbey");
    try (WindowDriver at = new WindowDriver(home)) {
      at.play(
          new SaveHeader(pack, SavedSeat.human(""), SavedSeat.computer("random", 1, 1)),
          Transcript.newGame(pack.rules(), 1));
      at.set(SettingKey.LEVEL, Level.RANDOM);
      at.press(KeyEvent.VK_H);
      AnswerDriver answering = new AnswerDriver(at);
      answering.playOut(Level.CLASSIC.strategy(1), answering::byMouse);
      assertThat(at.text())
          .contains("You win!", "Abbey against Random: 1 won (1 with hints), 0 lost");
      at.click("Next: Easy");
      at.awaitText("Easy's deck");
      assertThat(at.app().settings().get(SettingKey.LEVEL)).isEqualTo(Level.EASY);
    }
  }

  private static Screen onEachFrame(Runnable task) {
    return new Screen() {
      @Override
      protected boolean advance(double seconds) {
        task.run();
        return false;
      }
    };
  }

  private static void resign(WindowDriver at) {
    at.press(KeyEvent.VK_F10);
    at.click("Resign");
    at.click("Resign");
    at.awaitText("You lose");
  }
}
