package quint.client.internal.lan;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.event.KeyEvent;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.nio.file.Path;
import java.util.concurrent.CompletionStage;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import quint.client.internal.WindowDriver;
import quint.client.internal.app.SettingKey;
import quint.client.internal.game.GameScreen;
import quint.engine.Card;
import quint.engine.PlayerId;
import quint.engine.Zone;
import quint.presenter.internal.view.GameView;

/** The window as the host of a table, with a phone that speaks the page's protocol. */
@Timeout(240)
final class InvitePhonesTest {
  private volatile String heard = "";
  private WindowDriver host;
  private Path home;

  @BeforeEach
  void openTheWindow(@TempDir Path folder) {
    home = folder;
    host = new WindowDriver(home);
  }

  @AfterEach
  void closeTheWindow() {
    host.close();
  }

  private void invite(String pack) {
    host.set(SettingKey.PACK, pack);
    host.set(SettingKey.LAN_NAME, "Ann");
    host.click("LAN");
    host.click("Invite phones");
  }

  private WebSocket join(String name) {
    host.awaitText("Scan the QR code");
    Matcher shown =
        Pattern.compile("go to (127\\.0\\.0\\.1:\\d+) and type (\\w+)").matcher(host.text());
    assertThat(shown.find()).isTrue();
    WebSocket phone =
        HttpClient.newBuilder()
            .proxy(HttpClient.Builder.NO_PROXY)
            .build()
            .newWebSocketBuilder()
            .header("Origin", "http://" + shown.group(1))
            .buildAsync(
                URI.create("ws://" + shown.group(1) + "/socket"),
                new WebSocket.Listener() {
                  @Override
                  public CompletionStage<?> onText(
                      WebSocket from, CharSequence part, boolean last) {
                    synchronized (this) {
                      heard += part;
                    }
                    from.request(1);
                    return null;
                  }
                })
            .join();
    phone
        .sendText(
            "{\"type\":\"join\",\"code\":\"%s\",\"name\":\"%s\"}".formatted(shown.group(2), name),
            true)
        .join();
    hear("\"lobby\"");
    return phone;
  }

  private void hear(String words) {
    host.until("the phone is sent " + words, () -> heard.contains(words));
  }

  /** Goes down the focused list to an item, and chooses it. */
  private void choose(String list, String item) {
    WindowDriver.run(host.find(list)::focus);
    host.press(KeyEvent.VK_HOME);
    for (int steps = 0; steps < 20 && !host.text().contains(item); steps++) {
      host.press(KeyEvent.VK_DOWN);
    }
    assertThat(host.text()).contains(item);
    host.press(KeyEvent.VK_ENTER);
  }

  private void awaitGame() {
    host.until(
        "a game is shown",
        () -> host.top() instanceof GameScreen game && game.view().table().turn() > 0);
  }

  @Test
  void theHostPlaysInTheWindowAndGivesAnAbsentGuestsSeatToAComputer() {
    invite("abbey");
    WebSocket bo = join("Bo");
    host.click("Deal");
    awaitGame();
    host.settle();
    assertThat(host.game().view().players())
        .map(GameView.PlayerView::name)
        .containsExactly("You", "Bo");
    bo.sendText("{\"type\":\"say\",\"text\":\"<html>hello\"}", true).join();
    host.until("the chat is shown", () -> host.game().view().chat().contains("Bo: <html>hello"));
    host.press(KeyEvent.VK_F10);
    assertThat(host.text())
        .contains("Resign")
        .doesNotContain("Save", "Timeline", "position", "editor");

    bo.abort();
    host.until("Bo is missed", () -> host.app().stage().notice().startsWith("Bo is away"));
    host.click("Lobby");
    choose("Seat", "2. Bo, away");
    choose("Choice", "Give it to a computer: Easy");
    awaitGame();
    assertThat(host.game().view().players())
        .map(GameView.PlayerView::name)
        .containsExactly("You", "Easy");

    host.press(KeyEvent.VK_F10);
    host.click("Resign");
    host.click("Resign");
    host.until(
        "the score is logged",
        () ->
            host.game().view().log().stream()
                .anyMatch(line -> line.text().equals("Games won: Ann 0, Easy 1.")));
    host.click("Rematch");
    host.until("the seats have changed", () -> host.game().view().side() == PlayerId.PLAYER2);
  }

  @Test
  void aSharedScreenShowsNoHandAndTheTableOutlivesTheWindow() {
    invite("hearts");
    host.click("This window");
    host.awaitText("1. Free");
    join("Bo");
    host.click("Deal");
    awaitGame();
    GameView shown = host.game().view();
    assertThat(shown.viewer()).isNull();
    assertThat(shown.table().cards(PlayerId.PLAYER1, Zone.HAND))
        .hasSize(13)
        .allMatch(Card::isHidden);

    host.close();
    host = new WindowDriver(home);
    host.point(host.find("Continue"));
    assertThat(host.text()).contains("A network table for Bo.");
    host.click("Continue");
    awaitGame();
    assertThat(host.game().view().table()).isEqualTo(shown.table());
    assertThat(host.game().view().banner()).startsWith("To watch, go to").isEqualTo(shown.banner());
    assertThat(heard).doesNotContain("bye");
  }

  @Test
  void leavingTheLobbySendsTheGuestsAway() {
    invite("skirmish");
    join("Bo");
    WindowDriver.run(host.find("Turn clock")::focus);
    host.press(KeyEvent.VK_RIGHT);
    hear("\"clock\":15");
    host.press(KeyEvent.VK_ESCAPE);
    host.click("Close it");
    hear("\"reason\":\"CLOSED\"");
    host.awaitText("Invite phones");
  }
}
