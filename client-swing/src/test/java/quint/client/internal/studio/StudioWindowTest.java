package quint.client.internal.studio;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.awt.Component;
import java.awt.Container;
import java.awt.EventQueue;
import java.awt.Frame;
import java.awt.event.WindowEvent;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JLabel;
import javax.swing.JOptionPane;
import javax.swing.JProgressBar;
import javax.swing.JSpinner;
import org.fife.ui.rsyntaxtextarea.RSyntaxTextArea;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import quint.bots.Roster;
import quint.client.internal.Client;
import quint.client.internal.DisplayLock;
import quint.effects.Packs;

class StudioWindowTest {
  private final DisplayLock display = new DisplayLock();
  private StudioWindow window;

  @AfterEach
  void freeTheDisplay() {
    display.close();
  }

  @Test
  void theWindowFollowsAnotherEditorAndSavesItsOwnTyping(@TempDir Path folder) throws IOException {
    assumeTrue(Client.hasDisplay());
    Path file = Files.writeString(folder.resolve("pack.yaml"), PackWorkspaceTest.PACK);
    window = onSwing(() -> Studio.show(new Packs(), new Roster(), folder));
    awaitLabel("Player 1: Play a card from your hand");

    Files.writeString(file, PackWorkspaceTest.PACK + "colour: red\n");
    awaitLabel("1 problem. The table shows the last version that loaded.");

    EventQueue.invokeLater(
        () ->
            parts(RSyntaxTextArea.class)
                .forEach(text -> text.setText(text.getText().replace("colour", "title"))));
    awaitLabel("The pack loads.");
    EventQueue.invokeLater(
        () -> {
          press("Save");
          window.close();
        });
    await().atMost(Duration.ofMinutes(1)).until(window.closed()::isDone);
    assertThat(file).content().endsWith("title: red\n");
  }

  @Test
  void closingAsksAboutUnsavedEdits(@TempDir Path folder) throws IOException {
    assumeTrue(Client.hasDisplay());
    Path file = Files.writeString(folder.resolve("pack.yaml"), PackWorkspaceTest.PACK);
    window = onSwing(() -> Studio.show(new Packs(), new Roster(), folder));
    awaitLabel("The pack loads.");

    EventQueue.invokeLater(
        () -> {
          parts(RSyntaxTextArea.class).forEach(text -> text.append("# mine\n"));
          // This is also what Cmd+Q sends.
          window.frame().dispatchEvent(new WindowEvent(window.frame(), WindowEvent.WINDOW_CLOSING));
        });
    EventQueue.invokeLater(
        () ->
            Arrays.stream(window.frame().getOwnedWindows())
                .flatMap(StudioWindowTest::within)
                .filter(JOptionPane.class::isInstance)
                .forEach(question -> ((JOptionPane) question).setValue(JOptionPane.YES_OPTION)));

    await().atMost(Duration.ofMinutes(1)).until(window.closed()::isDone);
    assertThat(file).content().endsWith("# mine\n");
  }

  @Test
  void aSweepIsChartedAndCanBeStopped(@TempDir Path folder) throws IOException {
    assumeTrue(Client.hasDisplay());
    Files.writeString(folder.resolve("pack.yaml"), PackWorkspaceTest.PACK);
    window = onSwing(() -> Studio.show(new Packs(), new Roster(), folder));
    awaitLabel("The pack loads.");

    EventQueue.invokeLater(
        () -> {
          press("Sweep…");
          parts(JSpinner.class).forEach(games -> games.setValue(100));
          press("Play");
        });
    await()
        .atMost(Duration.ofMinutes(1))
        .until(() -> onSwing(() -> parts(JProgressBar.class).anyMatch(bar -> bar.getValue() > 0)));
    EventQueue.invokeLater(() -> press("Stop"));
    await()
        .atMost(Duration.ofMinutes(1))
        .until(() -> Files.exists(folder.resolve("balance/sweep.html")));

    assertThat(
            onSwing(
                () ->
                    parts(SweepChart.class)
                        .map(chart -> chart.getAccessibleContext().getAccessibleName())
                        .toList()))
        .contains("Novice: played when held", "Turns a game");
    assertThat(folder.resolve("balance/sweep.html"))
        .content()
        .contains("Novice's value", "stopped after");
    EventQueue.invokeLater(window::close);
    await().atMost(Duration.ofMinutes(1)).until(window.closed()::isDone);
  }

  private void press(String label) {
    parts(JButton.class).filter(button -> button.getText().equals(label)).forEach(JButton::doClick);
  }

  private void awaitLabel(String text) {
    await()
        .atMost(Duration.ofMinutes(1))
        .untilAsserted(
            () ->
                assertThat(onSwing(() -> parts(JLabel.class).map(JLabel::getText).toList()))
                    .contains(text));
  }

  private <T> Stream<T> parts(Class<T> type) {
    return Arrays.stream(Frame.getFrames())
        .filter(frame -> frame.isDisplayable())
        .flatMap(StudioWindowTest::within)
        .filter(type::isInstance)
        .map(type::cast);
  }

  private static Stream<Component> within(Component part) {
    return part instanceof Container container
        ? Stream.concat(
            Stream.of(part),
            Arrays.stream(container.getComponents()).flatMap(StudioWindowTest::within))
        : Stream.of(part);
  }

  private static <T> T onSwing(Supplier<T> work) {
    return CompletableFuture.supplyAsync(work, EventQueue::invokeLater).join();
  }
}
