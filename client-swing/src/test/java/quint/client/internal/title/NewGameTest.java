package quint.client.internal.title;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.event.KeyEvent;
import java.awt.event.MouseEvent;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import quint.client.internal.WindowDriver;
import quint.client.internal.app.PackChooser;
import quint.client.internal.app.SettingKey;
import quint.client.internal.ui.Rect;
import quint.client.internal.ui.ScrollList;
import quint.client.internal.ui.Widget;
import quint.effects.PackFiles;
import quint.engine.Transcript;
import quint.presenter.internal.view.Intent;
import quint.saves.SaveHeader;
import quint.saves.SavedSeat;

/** Choosing a game, its seats and its options, by mouse and keyboard. */
class NewGameTest {
  @TempDir Path home;

  @Test
  void heartsIsThreeClicksAway() {
    try (WindowDriver at = new WindowDriver(home)) {
      at.click("Play");
      choose(at, "Hearts");
      assertThat(kinds(start(at))).containsExactly("human", "easy", "easy", "easy");
    }
  }

  @Test
  void playersAndSeatsAreRememberedForEachGame() {
    try (WindowDriver at = new WindowDriver(home)) {
      at.click("Play");
      choose(at, "Crazy Eights");
      at.point(at.find("Players: 2"));
      at.press(KeyEvent.VK_LEFT);
      at.point(at.find("Seat 5: Easy"));
      at.press(KeyEvent.VK_RIGHT);
      choose(at, "Spades");
      assertThat(at.text()).contains("Seat 3 (partner): Easy", "Seat 4: Easy");
      choose(at, "Crazy Eights");
    }
    try (WindowDriver at = new WindowDriver(home)) {
      at.click("Play");
      at.awaitText("All computers: Mixed");
      assertThat(kinds(start(at))).containsExactly("human", "easy", "easy", "easy", "classic");
    }
  }

  @Test
  void anOptionIsExplainedCheckedAndPlayedWith() {
    try (WindowDriver at = new WindowDriver(home)) {
      at.click("Play");
      choose(at, "Hearts");
      at.click("Options");
      at.awaitText("Target: 100. The game ends after the deal");
      setTarget(at, "0");
      at.awaitText("1000");
      at.click("OK");
      setTarget(at, "50");
      at.click("Done");
      at.click("How to play");
      at.awaitText("Target: 50.");
      at.press(KeyEvent.VK_ESCAPE);
      assertThat(start(at).pack().setup().options()).containsEntry("target", "50");
    }
  }

  @Test
  void theFirstReleasesSettingsStillSayWhoStartsAndOutdatedChoicesAreDropped() throws IOException {
    Files.writeString(
        home.resolve("settings.yaml"),
        "level: classic\nwho-starts: computer\ngame.abbey.players: 5\ngame.abbey.seats: human sage\n");
    try (WindowDriver at = new WindowDriver(home)) {
      at.click("Play");
      assertThat(kinds(start(at))).containsExactly("classic", "human");
    }
  }

  @Test
  void aGameForOneCanBeContinued() {
    try (WindowDriver at = new WindowDriver(home)) {
      at.click("Play");
      choose(at, "Golf");
      assertThat(kinds(start(at))).containsExactly("human");
      WindowDriver.run(
          () -> at.game().game().handle(new Intent.Choose(at.game().view().question().id(), 0)));
      at.settle();
      Transcript played = at.transcript();
      WindowDriver.run(at.app()::toTitle);
      at.click("Continue");
      at.settle();
      assertThat(at.transcript().table()).isEqualTo(played.table());
    }
  }

  @ParameterizedTest
  @CsvSource({"LAN, Host a game", "Expo, OK"})
  void aGameThatIsNotForTwoSaysWhyItCannotBeHosted(String entry, String button) {
    try (WindowDriver at = new WindowDriver(home)) {
      at.set(SettingKey.PACK, "hearts");
      at.click(entry);
      Widget found = at.find(button);
      if (!button.equals("OK")) {
        at.click(found);
      }
      at.awaitText("Hearts is for 4, and a network game seats exactly two.");
    }
  }

  @Test
  void aPuzzleOfAGameWithSharedPilesSaysWhyItCannotBePlayed() throws IOException {
    Path file = Files.writeString(home.resolve("task.yaml"), "pack: golf\npuzzle: {turns: 1}\n");
    try (WindowDriver at = new WindowDriver(home)) {
      WindowDriver.run(() -> at.app().navigator().open(file));
      at.awaitText("Golf can't have puzzles.");
    }
  }

  private static void setTarget(WindowDriver at, String typed) {
    at.click("Option: Target");
    at.type(typed);
    at.press(KeyEvent.VK_ENTER);
  }

  private static void choose(WindowDriver at, String title) {
    ScrollList<?> list = (ScrollList<?>) at.find("Game: ");
    at.until("the games are listed", () -> list.items().size() > 1);
    int index =
        WindowDriver.get(
            () ->
                list.items().stream()
                    .map(entry -> ((PackChooser.Entry) entry).title())
                    .toList()
                    .indexOf(title));
    Rect row = WindowDriver.get(() -> list.boxOf(index));
    at.click(at.app().stage().toComponent(row.centerX(), row.centerY()), MouseEvent.BUTTON1);
  }

  private static SaveHeader start(WindowDriver at) {
    at.click("Start");
    at.settle();
    return WindowDriver.get(() -> at.game().game().save().orElseThrow().header());
  }

  private static List<String> kinds(SaveHeader header) {
    return header.seats().stream().map(SavedSeat::kind).toList();
  }

  @Test
  void numbersOfPlayersWithAGapAreNotCalledARange() {
    assertThat(
            Stream.of("4", "[2, 4]", "[2, 4]\nteams: 2")
                .map(players -> "format: 2\ncards: {pip: {}}\nturn: [win]\nplayers: " + players)
                .map(
                    yaml ->
                        WindowDriver.PACKS.compile(
                            new PackFiles.Layer("gaps", Map.of(PackFiles.MAIN, yaml))))
                .map(PackChooser::playerCounts))
        .containsExactly("4", "2-4", "2 or 4");
  }
}
