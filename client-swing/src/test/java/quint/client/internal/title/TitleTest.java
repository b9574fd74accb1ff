package quint.client.internal.title;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Point;
import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import java.awt.event.MouseEvent;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import quint.client.internal.WindowDriver;
import quint.client.internal.app.SettingKey;
import quint.effects.internal.files.PackFolder;
import quint.effects.internal.files.ZippedPacks;

class TitleTest {
  @TempDir Path home;

  @Test
  void theTutorialIsOfferedOnlyOnce() {
    try (WindowDriver at = new WindowDriver(home)) {
      // In one go, or the title could offer it in between, only to have the offer closed.
      WindowDriver.run(
          () -> {
            at.app().settings().set(SettingKey.WELCOMED, false);
            at.app().toTitle();
          });
      at.click("Not now");
      assertThat(at.app().settings().get(SettingKey.WELCOMED)).isTrue();
    }
  }

  @Test
  void theTutorialsAreThoseOfPacksWithLessonsOfTheirOwn() throws IOException {
    write("packs/heir/pack.yaml", "extends: abbey\ntitle: Heir\n");
    write("packs/mine/pack.yaml", "extends: abbey\ntitle: My abbey\n");
    write(
        "packs/mine/tutorial.yaml",
        """
      lessons:
        - title: My lesson
          intro: Win.
          position:
            player1: {board: [bellringer, cellarer, almoner, scribe], hand: [pilgrim]}
            answers: [slot 3]
          outro: Done.
      """);
    try (WindowDriver at = new WindowDriver(home)) {
      at.click("Tutorial");
      at.find("My abbey");
      assertThat(at.text())
          .contains("Abbey", "Feast Day", "Broadside")
          .doesNotContain("Heir", "Hearts");
      at.click("My abbey");
      at.awaitText("1/1 My lesson");
    }
  }

  @Test
  void aBrokenPackIsListedWithItsError() throws IOException {
    write("packs/zany/pack.yaml", "extends: abbey\ncards:\n  monk: {valu: 3}\n");
    try (WindowDriver at = new WindowDriver(home)) {
      at.click("Play");
      at.point(at.find("Game: Abbey"));
      at.press(KeyEvent.VK_END);
      assertThat(at.text()).contains("Game: ✗ zany", "pack.yaml:3:10", "value");
      assertThat(at.app().settings().get(SettingKey.PACK)).isEqualTo("abbey");
    }
  }

  @Test
  void aZipInTheUsersFolderIsListed() throws IOException {
    Path pack = write("elsewhere/mine/pack.yaml", "extends: abbey\ntitle: My abbey\n");
    Files.write(
        Files.createDirectories(home.resolve("packs")).resolve("mine.zip"),
        ZippedPacks.write(PackFolder.open(pack)));
    try (WindowDriver at = new WindowDriver(home)) {
      at.click("Play");
      at.point(at.find("Game: Abbey"));
      at.press(KeyEvent.VK_END);
      at.awaitText("Game: My abbey");
    }
  }

  @Test
  void aPackOfOnesOwnIsOpenedByItsPathAndPlayed() throws IOException {
    Path file = write("elsewhere/mine/pack.yaml", "extends: abbey\ntitle: My abbey\n");
    try (WindowDriver at = new WindowDriver(home)) {
      at.click("Play");
      at.click("Open a pack");
      at.find("Files");
      at.click("Type or paste");
      at.press(KeyEvent.VK_A, InputEvent.CTRL_DOWN_MASK);
      at.type('"' + file.toString() + '"');
      at.press(KeyEvent.VK_ENTER);
      at.awaitText("Game: My abbey");
      at.click("Start");
      at.settle();
      assertThat(at.top().name()).isEqualTo("My abbey");
    }
  }

  @Test
  void lettersInANameAreNotShortcutsAndBackspaceRemovesWholeCharacters() {
    try (WindowDriver at = new WindowDriver(home)) {
      at.click("Two players");
      at.click("Name of player 1");
      at.press(KeyEvent.VK_M);
      at.type("Mo🎲");
      at.press(KeyEvent.VK_BACK_SPACE);
      assertThat(at.text()).contains("Name of player 1: Mo\n");
      assertThat(at.app().settings().get(SettingKey.MUTED)).isTrue();
    }
  }

  @Test
  void aDoubleClickOpensAScreenOnce() {
    try (WindowDriver at = new WindowDriver(home)) {
      Point rules = at.middle(at.find("Rules"));
      WindowDriver.run(
          () -> {
            at.click(rules, MouseEvent.BUTTON1);
            at.click(rules, MouseEvent.BUTTON1);
            assertThat(at.app().stage().screens()).hasSize(2);
          });
      at.find("Cards");
      at.press(KeyEvent.VK_ESCAPE);
      assertThat(at.top().name()).isEqualTo("Quint");
    }
  }

  private Path write(String name, String text) throws IOException {
    Files.createDirectories(home.resolve(name).getParent());
    return Files.writeString(home.resolve(name), text);
  }
}
