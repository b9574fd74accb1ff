package quint.net.internal;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.regex.Pattern;
import quint.effects.Deck;
import quint.effects.GameSetup;
import quint.effects.Pack;
import quint.engine.Event;
import quint.engine.Rules;
import quint.engine.Transcript;
import quint.net.internal.discovery.Address;
import quint.saves.internal.DeckJson;
import quint.saves.internal.EventJson;
import quint.saves.internal.PackJson;
import quint.saves.internal.TableJson;

/**
 * Plays one side of a recording with today's code, against a socket that says what the other side
 * said. All that today's code sends must be what was recorded, though it may add keys and types.
 */
final class ExchangeReplay implements AutoCloseable {
  private static final int WAIT_MILLIS = 60_000;
  private static final Pattern FIRST_TYPES =
      Pattern.compile(
          "hello|challenge|proof|welcome|refuse|pack|commit|share|reveal|chosen"
              + "|sync|moves|end|rematch|chat|stop|bye");

  private final Exchange exchange;
  private final String role;
  private final TestPeer side;
  private final ServerSocket server = new ServerSocket(0, 1, InetAddress.getLoopbackAddress());
  private Socket socket = new Socket();
  private final List<String> received = new ArrayList<>();

  private ExchangeReplay(Exchange exchange, String role) throws IOException {
    this.exchange = exchange;
    this.role = role;
    String greeting = role.equals(Exchange.HOST) ? "challenge" : "hello";
    this.side = new TestPeer(exchange.first(greeting).orElseThrow().path("name").asText());
    server.setSoTimeout(WAIT_MILLIS);
  }

  /** Fails at the first message that differs. Gives the side, to ask what it made of it all. */
  static TestPeer play(Exchange exchange, String role) throws IOException {
    try (ExchangeReplay replay = new ExchangeReplay(exchange, role)) {
      replay.start();
      for (Exchange.Line line : exchange.lines()) {
        replay.follow(line);
      }
      assertThat(replay.socket.getInputStream().read())
          .as("the connection is closed")
          .isEqualTo(-1);
      return replay.side;
    }
  }

  private void start() throws IOException {
    side.answering(0).with(exchange.secrets(role));
    if (role.equals(Exchange.HOST)) {
      side.host(offer());
    } else {
      side.picker = pack -> CompletableFuture.completedFuture(pickedDeck());
      side.join(
          Address.of(server.getInetAddress(), server.getLocalPort()), exchange.password(role));
    }
    connect();
  }

  /** The pack is the recording's own, so that later edits of the bundled ones change nothing. */
  private NewGameOffer offer() {
    Pack pack = exchange.first("pack").map(ExchangeReplay::packIn).orElseGet(TestPeer::abbey);
    Optional<Transcript> chosen =
        exchange.first("chosen").map(sent -> chosenIn(sent, pack.rules()));
    return new NewGameOffer(pack, chosen, exchange.password(role), false);
  }

  private static Pack packIn(JsonNode sent) {
    Map<String, String> options = new HashMap<>();
    sent.path("options").forEachEntry((name, value) -> options.put(name, value.asText()));
    Pack pack = TestPeer.PACKS.compile(PackJson.read(sent.get("layers")));
    return options.isEmpty() ? pack : pack.with(new GameSetup(2, options));
  }

  private static Transcript chosenIn(JsonNode sent, Rules rules) {
    return Transcript.from(
            rules, TableJson.read(sent.get("start"), rules), sent.get("seed").asLong())
        .followedBy(sent.get("events").valueStream().map(EventJson::read).toList());
  }

  private Deck pickedDeck() {
    JsonNode decks = exchange.first("share").orElseThrow().get("decks");
    return DeckJson.read(decks.valueStream().toList()).get(0);
  }

  private void connect() throws IOException {
    socket.close();
    socket =
        role.equals(Exchange.HOST)
            ? new Socket(server.getInetAddress(), side.address().port())
            : server.accept();
    socket.setSoTimeout(WAIT_MILLIS);
    socket.setTcpNoDelay(true);
  }

  private void follow(Exchange.Line line) throws IOException {
    if (line.equals(Exchange.Line.CUT)) {
      connect();
    } else if (line.from().equals(role)) {
      actAsThePlayerDid(line);
      expect(line);
    } else {
      received.add(line.type());
      socket.getOutputStream().write(Proxy.frame(Exchange.JSON.writeValueAsBytes(line.message())));
    }
  }

  private void actAsThePlayerDid(Exchange.Line line) {
    JsonNode cause = line.message().at("/moves/0/events/0");
    if (!cause.isMissingNode() && EventJson.read(cause) instanceof Event.Choose choice) {
      side.answer(choice.answer());
    } else if (!cause.isMissingNode()) {
      // Every recorded resignation is made at an open prompt.
      TestPeer.until(side::isThinking);
      side.session.resign();
    } else if (line.type().equals("chat")) {
      side.session.say(line.message().get("text").asText());
    } else if (line.type().equals("rematch")) {
      side.session.rematch();
    } else if (line.type().equals("bye") && !received.contains("bye")) {
      TestPeer.until(() -> side.agreed.size() == Collections.frequency(received, "end"));
      side.session.close();
    }
  }

  private void expect(Exchange.Line line) throws IOException {
    JsonNode sent;
    do {
      sent = Exchange.JSON.readTree(Proxy.readFrame(socket.getInputStream()));
    } while (!FIRST_TYPES.matcher(sent.path("type").asText()).matches());
    for (Map.Entry<String, JsonNode> key : line.message().properties()) {
      boolean mayBeReworded = line.type().equals("refuse") && key.getKey().equals("text");
      assertThat(sent.get(key.getKey())).as("%s in %s", key.getKey(), sent).isNotNull();
      if (!mayBeReworded) {
        assertThat(sent.get(key.getKey()))
            .as("%s in %s", key.getKey(), sent)
            .isEqualTo(key.getValue());
      }
    }
  }

  @Override
  public void close() throws IOException {
    side.close();
    socket.close();
    server.close();
  }
}
