package quint.client.internal.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.awt.event.KeyEvent;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import quint.bots.Roster;
import quint.client.internal.WindowDriver;
import quint.client.internal.app.SettingKey;
import quint.engine.BotNote;
import quint.presenter.internal.view.Command;
import quint.presenter.internal.view.Intent;

class BotWindowTest {
  private static final String NOTE = "First: “the first will do”";

  @TempDir Path home;

  @BeforeEach
  void needsPython() {
    assumeTrue(
        Stream.of(System.getenv("PATH").split(File.pathSeparator, -1))
            .anyMatch(folder -> new File(folder, "python3").canExecute()));
  }

  @Test
  void aTypedCommandPlaysAndItsNotesAreShownAndKept() throws IOException {
    try (WindowDriver at = new WindowDriver(home);
        Roster roster = at.app().roster()) {
      start(at, "python3 ../examples/bots/first.py");
      at.awaitText(NOTE);
      at.settle();
      Map<Integer, BotNote> notes = at.transcript().notes();
      while (at.transcript().notes().equals(notes)) {
        WindowDriver.run(
            () -> at.game().game().handle(new Intent.Choose(at.game().view().question().id(), 0)));
        at.settle();
      }
      while (WindowDriver.get(() -> at.game().game().handle(new Intent.Run(Command.UNDO)))) {
        at.settle();
      }
      assertThat(at.transcript().notes()).isNotEmpty().isEqualTo(notes);

      at.press(KeyEvent.VK_T);
      at.awaitText("Timeline: ");
      at.press(KeyEvent.VK_I);
      at.awaitText("First's own answers");
      assertThat(at.text()).contains("“the first will do”");
    }
    assertThat(Files.readString(home.resolve("settings.yaml")))
        .contains("human first")
        .doesNotContain("python3");
  }

  @Test
  void aCrashIsToldWithItsErrorOutput() {
    try (WindowDriver at = new WindowDriver(home);
        Roster roster = at.app().roster()) {
      start(at, "python3 -c 1/0");
      at.awaitText("ZeroDivisionError");
      at.click("OK");
      at.awaitText("It is saved up to here.");
    }
  }

  private static void start(WindowDriver at, String command) {
    at.set(SettingKey.STARTER, SettingKey.Starter.COMPUTER);
    at.click("Play");
    at.click("Your own bot");
    at.type(command);
    at.press(KeyEvent.VK_ENTER);
    at.click("Start");
  }
}
