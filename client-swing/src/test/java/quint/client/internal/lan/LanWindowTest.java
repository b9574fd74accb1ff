package quint.client.internal.lan;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import quint.client.internal.WindowDriver;
import quint.client.internal.app.SettingKey;
import quint.client.internal.game.GameScreen;
import quint.effects.Pack;
import quint.effects.Packs;
import quint.engine.PlayerId;
import quint.engine.Result;
import quint.engine.Transcript;
import quint.engine.Winner;
import quint.net.internal.LocalSide;
import quint.net.internal.NewGameOffer;
import quint.net.internal.Offer;
import quint.net.internal.SavedRound;
import quint.net.internal.discovery.Announcement;
import quint.net.internal.discovery.Network;
import quint.net.internal.transport.Timing;
import quint.presenter.internal.view.Question;
import quint.saves.SavedSeat;
import quint.saves.internal.Autosaves;

/** Two windows on one loopback network, used by mouse and keyboard. */
@Timeout(240)
final class LanWindowTest {
  private static final InetSocketAddress ANY_PORT =
      new InetSocketAddress(InetAddress.getLoopbackAddress(), 0);

  private final Network network = Network.loopback();
  private final Pack abbey = WindowDriver.PACKS.load(Packs.DEFAULT);
  private WindowDriver ann;
  private WindowDriver bob;

  @BeforeEach
  void openWindows(@TempDir Path home) {
    ann = new WindowDriver(home.resolve("ann"));
    bob = new WindowDriver(home.resolve("bob"));
    WindowDriver.run(() -> bob.app().connectTo(network));
    bob.set(SettingKey.LAN_NAME, "Bob");
  }

  @AfterEach
  void closeWindows() {
    bob.close();
    ann.close();
  }

  private LocalSide local(WindowDriver at, String name) {
    Optional<Autosaves> autosaves = Optional.of(at.app().autosaves());
    return new LocalSide(
        SavedSeat.human(name),
        WindowDriver.PACKS,
        autosaves,
        Optional.empty(),
        network,
        Timing.PATIENT);
  }

  private CompletableFuture<InetSocketAddress> host(InetSocketAddress bind, Offer offer) {
    CompletableFuture<InetSocketAddress> bound = new CompletableFuture<>();
    WindowDriver.run(() -> Lan.host(ann.app(), local(ann, "Ann"), bind, offer, bound::complete));
    return bound.orTimeout(60, TimeUnit.SECONDS);
  }

  private InetSocketAddress host(String password) {
    Transcript deal = Transcript.newGame(abbey.rules(), 7);
    return host(ANY_PORT, new NewGameOffer(abbey, Optional.of(deal), password, false)).join();
  }

  private void typeAddress(String address) {
    bob.click("LAN");
    bob.click("or type an address");
    bob.type(address);
    bob.press(KeyEvent.VK_ENTER);
  }

  private void awaitTables() {
    for (WindowDriver window : List.of(ann, bob)) {
      window.until(
          "a game begins",
          () -> window.top() instanceof GameScreen && window.text().contains("Chat"));
    }
  }

  private void connect() {
    typeAddress("localhost:" + host("").getPort());
    awaitTables();
  }

  /** Gives first answers at whichever window is asked, until the condition holds. */
  private void playUntil(BooleanSupplier done) {
    // Each answer has a wait of its own, since a whole game takes a busy machine longer than one.
    while (!WindowDriver.get(done::getAsBoolean)) {
      ann.until("a window is asked", () -> done.getAsBoolean() || answers(ann) || answers(bob));
    }
  }

  private static boolean answers(WindowDriver window) {
    window.app().stage().advance(Double.POSITIVE_INFINITY);
    Question question = window.game().view().question();
    if (question != null) {
      window.press(question.choices().size() < 10 ? KeyEvent.VK_1 : KeyEvent.VK_ENTER);
    }
    return question != null;
  }

  @Test
  void aListedHostIsJoinedAndTheGameIsPlayedToARematch() {
    network.announce(new Announcement("1", "Ann", "abbey", false, false), host(""));
    ann.awaitText("127.0.0.1:");
    bob.click("LAN");
    WindowDriver.run(bob.find("Hosts nearby")::focus);
    bob.awaitText("Ann, abbey");
    bob.press(KeyEvent.VK_ENTER);
    awaitTables();
    assertThat(bob.text()).doesNotContain("Hint", "Undo");
    bob.press(KeyEvent.VK_T);
    bob.press(KeyEvent.VK_S, InputEvent.CTRL_DOWN_MASK);
    bob.press(KeyEvent.VK_F10);
    assertThat(bob.text())
        .contains("Resign")
        .doesNotContain("Save", "Timeline", "position", "editor");
    bob.click("Resume");

    playUntil(() -> ann.text().contains("Rematch") && bob.text().contains("Rematch"));
    assertThat(bob.transcript().events()).isEqualTo(ann.transcript().events());

    bob.click("Rematch");
    ann.awaitText("Bob would like a rematch");
    ann.click("Rematch");
    bob.until("Bob starts", () -> bob.game().table().side() == PlayerId.PLAYER1);
  }

  @Test
  void theGuestPicksADeckFromAPackThatOnlyTheHostHas() {
    int port =
        host(ANY_PORT, NewGameOffer.open(WindowDriver.PACKS.load("../examples/tug")))
            .join()
            .getPort();
    typeAddress("localhost:" + port);
    bob.awaitText("Decks: Farmers");
    bob.press(KeyEvent.VK_ESCAPE);
    ann.until("Bob has given up", () -> ann.app().stage().notice().contains("Still waiting"));
    bob.click("Join");
    bob.awaitText("Decks: Farmers");
    bob.press(KeyEvent.VK_END);
    bob.click("Play this deck");
    awaitTables();
    ann.awaitText("Decks: Farmers (You) and Village (Bob).");
  }

  @Test
  void chatAndAResignationCross() {
    connect();
    // A screen starts its log afresh when its match begins, a moment after it opens.
    ann.awaitText("Bob draws 3 cards");
    bob.awaitText("Ann draws 3 cards");

    bob.press(KeyEvent.VK_C);
    bob.type("<html>good luck");
    bob.press(KeyEvent.VK_ENTER);
    ann.awaitText("Bob: <html>good luck");
    ann.press(KeyEvent.VK_C);
    ann.type("you too");
    ann.press(KeyEvent.VK_ENTER);
    bob.awaitText("Chat so far: Bob: <html>good luck\nAnn: you too");
    assertThat(bob.find("Say something").box().x()).isGreaterThan(bob.game().table().box().right());
    assertThat(bob.app().stage().notice()).doesNotContain("you too");
    ann.press(KeyEvent.VK_ESCAPE);
    bob.press(KeyEvent.VK_ESCAPE);
    bob.press(KeyEvent.VK_F10);
    bob.click("Resign");
    bob.click("Resign");

    ann.find("Rematch");
    assertThat(ann.transcript().table().result()).isEqualTo(Result.of(Winner.PLAYER1));
  }

  @Test
  void aGameThatWasLeftIsContinuedByBoth() {
    connect();
    playUntil(() -> bob.game().table().table().turn() >= 3);
    bob.press(KeyEvent.VK_F10);
    bob.click("Leave");
    bob.click("Leave");
    ann.awaitText("Bob has left");
    ann.click("OK");
    ann.click("Leave");

    SavedRound saved = SavedRound.unfinished(ann.app().autosaves()).orElseThrow();
    WindowDriver.run(ann.app()::toTitle);
    ann.point(ann.find("Continue"));
    assertThat(ann.text()).containsPattern("Abbey, turn \\d+\\. A network game with Bob\\.");
    bob.click("Continue");
    bob.awaitText("Waiting for Ann");
    host(new InetSocketAddress(ANY_PORT.getAddress(), saved.address().port()), saved).join();

    awaitTables();
    bob.until("the game is where it was", () -> bob.game().table().table().turn() >= 3);
  }

  @Test
  void aLostConnectionIsNotTakenForThinking() throws IOException {
    InetSocketAddress host = host("");
    try (ServerSocket cable = new ServerSocket(0, 50, ANY_PORT.getAddress())) {
      typeAddress("127.0.0.1:" + cable.getLocalPort());
      try (Socket toBob = cable.accept();
          Socket toAnn = new Socket(host.getAddress(), host.getPort())) {
        relay(toBob, toAnn);
        relay(toAnn, toBob);
        bob.awaitText("Ann is thinking");
      }

      bob.awaitText("Reconnecting");
      assertThat(bob.text()).doesNotContain("is thinking");
    }
  }

  private static void relay(Socket from, Socket to) {
    new Thread(new FutureTask<>(() -> from.getInputStream().transferTo(to.getOutputStream())))
        .start();
  }

  @Test
  void aPasswordIsAskedForUntilItIsRight() {
    typeAddress("127.0.0.1:" + host("sesame").getPort());

    bob.awaitText("needs a password");
    bob.type("barley");
    bob.press(KeyEvent.VK_ENTER);
    bob.awaitText("Wrong password");
    bob.type("sesame");
    bob.press(KeyEvent.VK_ENTER);

    awaitTables();
  }

  @ParameterizedTest
  @CsvSource({"attic, Unknown name", "my attic, is not an address"})
  void aBadAddressIsExplained(String typed, String words) {
    typeAddress(typed);

    bob.awaitText(words);
  }

  @Test
  void joiningASilentServerCanBeCancelled() throws IOException {
    try (ServerSocket silent = new ServerSocket(0, 1, ANY_PORT.getAddress())) {
      typeAddress("localhost:" + silent.getLocalPort());
      try (Socket joined = silent.accept()) {
        bob.click("Cancel");

        assertThat(joined.getInputStream().readAllBytes().length).isLessThan(4096);
        assertThat(bob.top()).isInstanceOf(LanScreen.class);
      }
    }
  }

  @Test
  void aBusyPortOffersAnother() throws IOException {
    try (ServerSocket taken = new ServerSocket(0, 1, ANY_PORT.getAddress())) {
      var bound = host((InetSocketAddress) taken.getLocalSocketAddress(), NewGameOffer.open(abbey));

      ann.awaitText("is busy");
      ann.click("Use port");

      ann.awaitText("127.0.0.1:" + bound.join().getPort());
    }
  }

  @Test
  @Tag("slow")
  void boothsPairByThemselvesRestWhenIdleAndPairAgainAtAKey() {
    Duration idle = Duration.ofMillis(700);
    WindowDriver.run(() -> Lan.expo(ann.app(), local(ann, "Left"), ANY_PORT, abbey, idle));
    ann.awaitText("Finding the other machine");
    WindowDriver.run(() -> Lan.expo(bob.app(), local(bob, "Right"), ANY_PORT, abbey, idle));

    ann.awaitText("Press any key");
    bob.awaitText("Press any key");
    assertThat(ann.app().autosaves().ofBooth().files()).hasSize(1);
    bob.press(KeyEvent.VK_X);

    ann.until("a second game is dealt", () -> ann.app().autosaves().ofBooth().files().size() == 2);
    // Neither may still be saving when its folder is removed.
    bob.awaitText("Press any key");
    ann.awaitText("Press any key");
  }
}
