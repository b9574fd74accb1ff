package quint.cli.internal.lan;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import quint.bots.internal.CommandWords;
import quint.cli.internal.Failure;
import quint.client.internal.Client;
import quint.client.internal.app.App;
import quint.client.internal.lan.Lan;
import quint.effects.Deck;
import quint.effects.Pack;
import quint.net.internal.LocalSide;
import quint.net.internal.SavedRound;
import quint.net.internal.Session;
import quint.net.internal.discovery.Address;
import quint.presenter.internal.NetworkGame;
import quint.saves.internal.DeckFolder;

/** Joins a game on the local network. */
@Command(
    name = "join",
    description = "Joins a game on the local network.",
    footer = {
      "  quint join                                choose among the hosts nearby",
      "  quint join 192.168.1.20",
      "  quint join 192.168.1.20 --decks mine.txt",
      "  quint join attic:4000 --tui --password sesame",
      "  quint join \"[::1]:4000\" --as classic --save game.jsonl"
    })
public final class JoinCommand extends LanCommand {
  @Parameters(
      arity = "0..1",
      paramLabel = "ADDRESS",
      description = "NAME, NAME:PORT, an IPv4 address or [IPv6]:PORT. Default: look for hosts.")
  private @Nullable String typed;

  @Option(
      names = "--password",
      paramLabel = "TEXT",
      description = "The host's password. Default: $QUINT_PASSWORD, or none.")
  private @Nullable String password;

  @Option(
      names = "--load",
      paramLabel = "FILE",
      description = "Go on with this save of a network game, and wait for its host.")
  private @Nullable Path load;

  @Option(
      names = {"--decks", "--deck"},
      paramLabel = "DECK",
      description =
          "Your deck, if the host's game has decks: a name from its pack, a deck file, or a deck that you have saved. Default: you are asked.")
  private @Nullable String deck;

  @Override
  void play() throws InterruptedException {
    if (deck != null && load != null) {
      throw wrongUsage("a loaded game has its own decks, so leave out --decks");
    }
    Address address = typed == null ? null : parse(typed);
    SavedRound saved = load == null ? null : savedRound(load);
    if (opensWindow()) {
      Client.open(packs(), roster(), window -> open(window, address, saved));
      return;
    }
    LocalSide local = guest(isAttended());
    try (LanTerminal terminal = new LanTerminal(shell(), roster(), local)) {
      Consumer<Address> join =
          host -> {
            terminal.notice("Connecting to " + host + "...");
            NetworkGame game =
                new NetworkGame(terminal).pickingDecks(pack -> pickDeck(terminal, pack));
            terminal.play(
                game,
                saved == null
                    ? Session.join(local, host, password(password), game)
                    : Session.join(local, host, saved, game));
          };
      if (address != null) {
        join.accept(address);
      } else if (saved != null) {
        join.accept(saved.address());
      } else {
        new HostList(terminal, join).search(network());
      }
      terminal.run();
    }
  }

  private CompletableFuture<Deck> pickDeck(LanTerminal terminal, Pack pack) {

    return terminal.isAttended()
        ? terminal.pickDeck(new DeckFolder(shell().home(), pack).playable())
        : CompletableFuture.completedFuture(pack.setup().decks().get(1));
  }

  private LocalSide guest(boolean patient) {
    String named = deck;
    return named == null
        ? local(patient)
        : local(patient)
            .bringing(pack -> new DeckFolder(shell().home(), pack).find(List.of(named)).get(0));
  }

  private void open(App window, @Nullable Address address, @Nullable SavedRound saved) {
    LocalSide local = guest(true);
    if (saved != null) {
      Lan.join(window, local, address == null ? saved.address() : address, saved);
    } else if (address != null) {
      Lan.join(window, local, address, password(password));
    } else {
      Lan.open(window, local, password(password));
    }
  }

  private Address parse(String text) {
    try {
      return Address.parse(text);
    } catch (IllegalArgumentException malformed) {
      throw wrongUsage(String.valueOf(malformed.getMessage()));
    }
  }

  private SavedRound savedRound(Path file) {
    return SavedRound.of(open(file, null))
        .filter(saved -> !saved.isHost())
        .orElseThrow(
            () ->
                new Failure(
                    "that is not a guest's save of a network game. To play it over the network:"
                        + " quint host --load "
                        + CommandWords.quoted(file)));
  }
}
