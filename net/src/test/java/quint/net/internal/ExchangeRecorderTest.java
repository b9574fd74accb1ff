package quint.net.internal;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;
import quint.effects.Deck;
import quint.effects.GameSetup;
import quint.effects.Pack;
import quint.effects.PackFiles;
import quint.effects.Packs;
import quint.engine.Transcript;

/**
 * Records today's protocol into {@code net/target/network}, and plays each recording back. To keep
 * a release's, copy that folder into a new one under {@code fixtures}.
 */
final class ExchangeRecorderTest extends TwoPeersTestBase {
  private static final Pack PACK = shortGame();

  private final ObjectNode sides = Exchange.JSON.createObjectNode();
  private final List<Exchange.Line> lines = new CopyOnWriteArrayList<>();

  /** The default game without its art, and over soon. */
  private static Pack shortGame() {
    String rules = TestPeer.PACKS.load(Packs.DEFAULT).files().own().files().get(PackFiles.MAIN);
    return TestPeer.PACKS.compile(
        new PackFiles(
            List.of(
                new PackFiles.Layer("base", Map.of(PackFiles.MAIN, rules)),
                new PackFiles.Layer(
                    "short", Map.of(PackFiles.MAIN, "extends: base\nturn-limit: 16\n")))));
  }

  private Proxy record(Optional<Transcript> chosen, String password, String typed)
      throws IOException {
    return record(new NewGameOffer(PACK, chosen, password, false), typed);
  }

  private Proxy record(NewGameOffer offer, String typed) throws IOException {
    sides.putObject(Exchange.HOST).put("secrets", "left").put("password", offer.password());
    sides.putObject(Exchange.GUEST).put("secrets", "right").put("password", typed);
    Exchange exchange = new Exchange(sides, lines);
    host.with(exchange.secrets(Exchange.HOST)).host(offer);
    Proxy.Editor listener =
        (toHost, message) -> {
          lines.add(new Exchange.Line(toHost ? Exchange.GUEST : Exchange.HOST, message));
          return message;
        };
    Proxy proxy = closing(Proxy.editing(host.address(), listener));
    guest.with(exchange.secrets(Exchange.GUEST)).join(proxy.address(), typed);
    return proxy;
  }

  private void keep(String name) throws IOException {
    Path file = Path.of("target/network", name + ".jsonl");
    new Exchange(sides, lines).write(file);
    ExchangeReplay.play(Exchange.read(file), Exchange.HOST);
    ExchangeReplay.play(Exchange.read(file), Exchange.GUEST);
  }

  /** Waits until the host is asked and the guest has heard all, so that nothing is on its way. */
  private void awaitTheHostsPrompt() {
    TestPeer.until(host::isThinking);
    awaitPause(host, guest);
  }

  private void leave() {
    host.session.close();
    host.disconnectReason();
    guest.disconnectReason();
  }

  private long count(Predicate<Exchange.Line> sort) {
    return lines.stream().filter(sort).count();
  }

  @Test
  void sharedDeal() throws IOException {
    host.answering(4);
    Proxy proxy = record(Optional.empty(), "", "");
    awaitTheHostsPrompt();
    guest.session.say("good luck, Zo\u00eb");
    TestPeer.until(() -> !host.heard.isEmpty());

    lines.add(Exchange.Line.CUT);
    proxy.cut();
    TestPeer.until(
        () ->
            count(line -> line.type().equals("moves") && line.message().get("moves").isEmpty())
                == 4);
    host.playOn();
    assertSameGame(host, guest, 1);

    host.answering(1);
    guest.session.rematch();
    TestPeer.until(() -> host.heard.contains("rematch?"));
    host.session.rematch();
    awaitTheHostsPrompt();
    host.session.resign();
    assertSameGame(host, guest, 2);
    leave();

    keep("shared-deal");
  }

  @Test
  void chosenDeal() throws IOException {
    Transcript begun = Transcript.newGame(PACK.rules(), -7).answered(0).answered(1).answered(0);
    host.answering(2);
    record(Optional.of(begun), "caf\u00e9 sesame", "cafe\u0301 sesame");
    awaitTheHostsPrompt();
    leave();

    keep("chosen-deal");
  }

  @Test
  void decksAndOptions() throws IOException {
    Pack market =
        TestPeer.PACKS
            .load("../fixtures/2/pack/market")
            .with(new GameSetup(2, Map.of("purse", "7")));
    Deck own = new Deck("Own", "", Map.of("goat", 3, "hay-cart", 2));
    guest.picker = pack -> CompletableFuture.completedFuture(own);
    record(NewGameOffer.open(market), "");
    assertSameGame(host, guest, 1);
    leave();
    keep("decks-and-options");
  }

  @Test
  void refused() throws IOException {
    record(Optional.empty(), "sesame", "barley");
    guest.disconnectReason();

    keep("refused");
  }
}
