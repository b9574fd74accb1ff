package quint.client.internal.decks;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.event.KeyEvent;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import quint.client.internal.RandomInput;
import quint.client.internal.WindowDriver;
import quint.client.internal.app.SettingKey;
import quint.client.internal.ui.Dialog;
import quint.client.internal.ui.Widget;
import quint.effects.Deck;
import quint.presenter.internal.GamePresenter;
import quint.presenter.internal.view.Command;
import quint.presenter.internal.view.Intent;

class DeckScreensTest {
  private static final String TUG = Path.of("../examples/tug").toAbsolutePath().toString();

  @TempDir Path home;

  private WindowDriver atThePicker() {
    WindowDriver at = new WindowDriver(home);
    at.set(SettingKey.PACK, TUG);
    at.click("Play");
    at.click("Deck… Farmers");
    at.awaitText("Decks: Farmers");
    return at;
  }

  private static void add(WindowDriver at, String words, int copies) {
    retype(at, "Search", words);
    at.press(KeyEvent.VK_ENTER);
    for (int copy = 0; copy < copies; copy++) {
      at.press(KeyEvent.VK_ENTER);
    }
  }

  private static void retype(WindowDriver at, String field, String text) {
    at.click(field);
    at.press(KeyEvent.VK_A, KeyEvent.CTRL_DOWN_MASK);
    at.type(text);
  }

  private static List<String> decksDealt(WindowDriver at) {
    at.click("Start");
    at.settle();
    return WindowDriver.get(
        () -> at.game().game().pack().setup().decks().stream().map(Deck::name).toList());
  }

  private Path saved(String name) {
    return home.resolve("decks/tug").resolve(name);
  }

  @Test
  void aDeckIsBuiltSavedPlayedAndRemembered() {
    try (WindowDriver at = atThePicker()) {
      at.click("New");
      add(at, "goose", 4);
      add(at, "BOSUN", 1);
      assertThat(at.text())
          .contains("It has 4 cards and needs 8: add 4.", "take out Bosun", "3 at 1");
      at.press(KeyEvent.VK_DELETE);
      add(at, "ox farm", 3);
      add(at, "smith", 2);
      at.awaitText("Ready to play");
      retype(at, "Name", "Geese");
      at.click("Save");
      at.awaitText("Decks: Geese");
      at.click("Play this deck");
      at.find("Deck… Geese");
    }
    assertThat(saved("geese.txt")).hasContent("name: Geese\n\n2 Smith\n3 Ox\n3 Goose\n");
    try (WindowDriver at = new WindowDriver(home)) {
      at.set(SettingKey.STARTER, SettingKey.Starter.COMPUTER);
      at.click("Play");
      at.find("Deck… Geese");
      assertThat(decksDealt(at)).containsExactly("The Sailors", "Geese");
    }
  }

  @Test
  void aRematchTakesEachDeckToItsPlayersNewSeat() {
    try (WindowDriver at = atThePicker()) {
      at.press(KeyEvent.VK_ESCAPE);
      assertThat(decksDealt(at)).containsExactly("Farmers", "The Sailors");
      GamePresenter first = WindowDriver.get(() -> at.game().game());
      WindowDriver.run(() -> first.handle(new Intent.Run(Command.RESIGN)));
      at.until(
          "a rematch begins",
          () -> {
            at.app().stage().advance(Double.POSITIVE_INFINITY);
            return first.handle(new Intent.Run(Command.REMATCH));
          });
      at.awaitText("Decks: The Sailors (Easy) and Farmers (You).");
    }
  }

  @Test
  void aSeatKeepsARenamedDeckAndLosesADeletedOne() {
    try (WindowDriver at = atThePicker()) {
      at.click("Copy");
      at.click("Save");
      at.awaitText("Decks: My Farmers");
      at.click("Play this deck");
      at.click("Deck… My Farmers");
      at.awaitText("Decks: My Farmers");
      at.click("Edit");
      retype(at, "Name", "village");
      at.click("Save");
      at.until("the name is refused", () -> at.app().stage().notice().contains("already a deck"));
      at.type("Plough");
      at.click("Save");
      at.awaitText("Decks: Plough");
      at.press(KeyEvent.VK_ESCAPE);
      at.click("Deck… Plough");
      at.click("Delete");
      at.click("Delete it");
      at.awaitText("Decks: Farmers, 1 of 3");
      at.press(KeyEvent.VK_ESCAPE);
      at.find("Deck… Farmers");
    }
    assertThat(saved("old/my-farmers.txt")).exists();
    assertThat(saved("old/plough.txt")).content().contains("3 Mule");
  }

  @Test
  void anIllegalFileIsListedWithItsReasonsAndCannotBePlayed() throws IOException {
    Files.createDirectories(saved(""));
    Files.writeString(saved("odd.txt"), "3 ox\n4 mul\n");
    try (WindowDriver at = atThePicker()) {
      at.press(KeyEvent.VK_END);
      at.awaitText("Line 2: unknown card \"mul\". Did you mean \"Mule\"?");
      assertThat(at.top().descendants().filter(Widget::isFocusable).map(Widget::name))
          .contains("Edit")
          .doesNotContain("Play this deck");
    }
  }

  @Test
  void unsavedWorkIsAskedAboutAndOutlivesTheWindow() {
    try (WindowDriver at = atThePicker()) {
      at.click("New");
      add(at, "ox", 1);
      at.press(KeyEvent.VK_ESCAPE);
      at.click("Don't save");
      at.click("New");
      add(at, "mule", 2);
    }
    assertThat(saved("").toFile().list()).containsExactly("my-deck.txt");
    assertThat(saved("my-deck.txt")).content().contains("2 Mule").doesNotContain("Ox");
  }

  @Test
  void aDeckThatCannotBeWrittenStaysInTheBuilder() throws IOException {
    Files.writeString(home.resolve("decks"), "in the way");
    try (WindowDriver at = atThePicker()) {
      at.click("Copy");
      at.click("Save");
      at.awaitText("Can't save the deck");
      at.click("OK");
      Files.delete(home.resolve("decks"));
      at.click("Save");
      at.awaitText("Decks: My Farmers");
    }
  }

  @Test
  void randomInputRaisesNoError() {
    Random random = new Random(1);
    int building = 0;
    try (WindowDriver at = atThePicker()) {
      for (int input = 0; input < 400; input++) {
        if (!(at.top() instanceof DeckBuilder || at.top() instanceof Dialog)) {
          WindowDriver.run(at.app()::toTitle);
          at.click("Play");
          at.click("Deck…");
          at.click("Copy");
        }
        building += at.top() instanceof DeckBuilder ? 1 : 0;
        RandomInput.once(at, random);
        if (input % 20 == 0) {
          at.picture();
        }
      }
    }
    assertThat(building).isGreaterThan(100);
  }
}
