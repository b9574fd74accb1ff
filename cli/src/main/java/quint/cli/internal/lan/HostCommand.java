package quint.cli.internal.lan;

import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import quint.bots.internal.CommandWords;
import quint.cli.internal.Failure;
import quint.cli.internal.PackOption;
import quint.client.internal.Client;
import quint.client.internal.lan.Lan;
import quint.effects.Pack;
import quint.engine.Transcript;
import quint.net.internal.LocalSide;
import quint.net.internal.NewGameOffer;
import quint.net.internal.Offer;
import quint.net.internal.SavedRound;
import quint.net.internal.Session;
import quint.net.internal.discovery.Adapter;
import quint.net.internal.discovery.Address;
import quint.net.internal.transport.CannotListen;
import quint.presenter.internal.NetworkGame;
import quint.saves.internal.GameFile;

/** Hosts a game on the local network. */
@Command(
    name = "host",
    description = "Hosts a game on the local network. The host is player 1.",
    footer = {
      "  quint host                                a friend then runs: quint join",
      "  quint host --tui --pack my-cards --password sesame",
      "  quint host --pack gin-rummy --set target=50",
      "  quint host --load game.jsonl              go on from a save or a position",
      "  quint host --port 0 --bind 127.0.0.1 --as classic --save game.jsonl"
    })
public final class HostCommand extends LanCommand {
  @Option(
      names = "--port",
      paramLabel = "N",
      description = "The TCP port; 0 picks a free one. Default: " + Address.DEFAULT_PORT + ".")
  private @Nullable Integer port;

  @Option(
      names = "--bind",
      paramLabel = "ADDRESS",
      description = "Listen on this address alone. On loopback, nothing is announced.")
  private @Nullable String bind;

  @Mixin private final PackOption pack = new PackOption();

  @Option(names = "--seed", paramLabel = "N", description = "Fix the deal. The guest is told.")
  private @Nullable Long seed;

  @Option(
      names = "--load",
      paramLabel = "FILE",
      description = "Go on from a position or a save. A network game's save waits for its guest.")
  private @Nullable Path load;

  @Option(
      names = "--password",
      paramLabel = "TEXT",
      description = "Let in only a guest who knows this. Default: $QUINT_PASSWORD, or none.")
  private @Nullable String password;

  @Option(
      names = "--fresh",
      description = "Deal anew even if the guest left a game unfinished here.")
  private boolean fresh;

  @Override
  void play() throws InterruptedException {
    if (load != null && (pack.isGiven() || seed != null)) {
      throw wrongUsage(
          "a loaded game has its own pack and seed, so leave out --pack, --players, --set, --decks and --seed");
    }
    GameFile loaded = load == null ? null : open(load, null);
    SavedRound saved = loaded == null ? null : SavedRound.of(loaded).orElse(null);
    if (load != null && saved != null && !saved.isHost()) {
      throw new Failure(
          "you were the guest in that game. Go on with it: quint join --load "
              + CommandWords.quoted(load));
    }
    int usualPort = saved == null ? Address.DEFAULT_PORT : saved.address().port();
    InetSocketAddress socket = socketAt(bind, port == null ? usualPort : port);
    Offer offer = saved == null ? newGame(loaded) : saved;

    if (opensWindow()) {
      Client.open(
          packs(),
          roster(),
          window -> Lan.host(window, local(true), socket, offer, this::describe));
      return;
    }
    LocalSide local = local(isAttended());
    try (LanTerminal terminal = new LanTerminal(shell(), roster(), local)) {
      listen(terminal, local, offer, socket);
      terminal.run();
    }
  }

  /** Opens the port, or offers another. */
  private void listen(
      LanTerminal terminal, LocalSide local, Offer offer, InetSocketAddress socket) {
    try {
      NetworkGame game = new NetworkGame(terminal);
      Session session = Session.host(local, socket, offer, game);
      terminal.play(game, session);
      describe(session.bound().orElseThrow());
    } catch (CannotListen failure) {
      if (failure.freePort().isEmpty() || !terminal.isAttended()) {
        throw cannotListen(failure);
      }
      InetSocketAddress other =
          new InetSocketAddress(socket.getAddress(), failure.freePort().orElseThrow());
      terminal.confirm(
          failure.getMessage() + " Use it?", () -> listen(terminal, local, offer, other));
    }
  }

  private void describe(InetSocketAddress bound) {
    List<Adapter> adapters = Adapter.forGuests(network().adaptersOf(bound.getAddress()));
    Address likely = adapters.get(0).at(bound.getPort());
    err().text("Listening on " + likely);
    if (adapters.size() > 1) {
      adapters.forEach(
          adapter -> err().text("  " + adapter.name() + ": " + adapter.at(bound.getPort())));
    }
    // Some shells take square brackets for a pattern.
    String typed = likely.host().contains(":") ? "\"" + likely + "\"" : likely.toString();
    err().text("Waiting for a guest, who can run: quint join " + typed);
  }

  private NewGameOffer newGame(@Nullable GameFile loaded) {
    Pack played = loaded != null ? loaded.pack() : pack.loadForTwo(packs(), shell().home());
    Optional<Transcript> chosen =
        loaded != null
            ? Optional.of(loaded.transcript())
            : Optional.ofNullable(seed).map(fixed -> Transcript.newGame(played.rules(), fixed));
    return new NewGameOffer(played, chosen, password(password), !fresh);
  }
}
