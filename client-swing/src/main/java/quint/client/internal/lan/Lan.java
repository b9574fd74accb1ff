package quint.client.internal.lan;

import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import quint.client.internal.app.App;
import quint.client.internal.app.PackChooser;
import quint.client.internal.app.SettingKey;
import quint.client.internal.game.GameSlot;
import quint.client.internal.ui.Screen;
import quint.effects.GameSetup;
import quint.effects.Pack;
import quint.net.internal.ExpoPairing;
import quint.net.internal.LocalSide;
import quint.net.internal.Offer;
import quint.net.internal.SavedRound;
import quint.net.internal.Session;
import quint.net.internal.discovery.Address;
import quint.net.internal.discovery.Network;
import quint.net.internal.transport.Timing;
import quint.presenter.internal.NetworkGame;
import quint.saves.SavedSeat;
import quint.saves.internal.GameFile;

/** Opens the screens for network play. Call them on Swing's thread. */
public final class Lan {

  private static final Timing BOOTH_TIMING = Timing.waiting(Duration.ofSeconds(60));

  private Lan() {}

  /** Opens the screen for hosting or joining. */
  public static void open(App app) {
    app.push(new LanScreen(app, local(app, Timing.PATIENT), ""));
  }

  /** Opens that screen for this machine, with a password already typed. */
  public static void open(App app, LocalSide local, String password) {
    app.push(new LanScreen(app, local, password));
  }

  /** Waits for a guest. {@code listening} is told, on any thread, where the port has opened. */
  public static void host(
      App app,
      LocalSide local,
      InetSocketAddress bind,
      Offer offer,
      Consumer<InetSocketAddress> listening) {
    app.push(new HostScreen(app, local, bind, offer, listening));
  }

  /** Connects to a host, and asks for the password if this one is not it. */
  public static void join(App app, LocalSide local, Address address, String password) {
    app.push(
        new JoinDialog(
            app,
            "Connecting to " + address + "…",
            listener -> Session.join(local, address, password, listener),
            typed -> join(app, local, address, typed)));
  }

  /** Connects to the host of a saved game, whenever it is back. */
  public static void join(App app, LocalSide local, Address address, SavedRound saved) {
    String text =
        "Waiting for %s to host your game again at %s.".formatted(saved.opponent(), address)
            + " If their address has changed, cancel and join them from the LAN screen.";
    app.push(
        new JoinDialog(app, text, game -> Session.join(local, address, saved, game), typed -> {}));
  }

  /** Takes up an unfinished network game again. */
  public static void resume(App app, GameFile save) {
    SavedRound.of(save)
        .ifPresentOrElse(
            saved -> resume(app, local(app, Timing.PATIENT), saved),
            () ->
                app.message(
                    "Can't go on", "This save has lost the data that finds the other player."));
  }

  /** Opens the table for browsers again at which a game was being played. */
  public static void resumeTable(App app, GameFile save) {
    TableHost.open(app, save.pack(), save, local(app, Timing.PATIENT).name());
  }

  static void resume(App app, LocalSide local, SavedRound saved) {
    if (saved.isHost()) {
      InetSocketAddress bind =
          new InetSocketAddress(local.network().everywhere(), saved.address().port());
      host(app, local, bind, saved, bound -> {});
    } else {
      join(app, local, saved.address(), saved);
    }
  }

  /** Starts the booth mode with the pack that was last played. */
  public static void expo(App app) {
    InetSocketAddress bind = defaultSocket(app.network());
    Duration idle = Duration.ofSeconds(ExpoPairing.USUAL_IDLE_SECONDS);
    Consumer<Pack> start = pack -> expo(app, local(app, BOOTH_TIMING), bind, pack, idle);
    app.withLastPack(pack -> forTwo(app, "Can't start the expo", pack, start));
  }

  /** Starts the booth mode. A game in which nobody moves for the {@code idle} time is left. */
  public static void expo(
      App app, LocalSide local, InetSocketAddress bind, Pack pack, Duration idle) {
    app.switchTo(new ExpoScreen(app, new ExpoPairing(local, bind, pack, idle), pack));
  }

  static Optional<String> whyNotForTwo(Pack pack) {
    return pack.playerCounts().contains(2)
        ? Optional.empty()
        : Optional.of(
            "%s is for %s, and a network game seats exactly two. Invite phones, or choose another game."
                .formatted(pack.presentation().title(), PackChooser.playerCounts(pack)));
  }

  /** Uses the pack as it is for two players, or else says under a title why it can't be. */
  static void forTwo(App app, String failure, Pack pack, Consumer<Pack> use) {
    whyNotForTwo(pack)
        .ifPresentOrElse(
            reason -> app.message(failure, reason),
            () -> app.prepare(() -> pack.with(new GameSetup(2, Map.of())), use));
  }

  /** A game whose first round will take the place of the screen that waits for it. */
  static NetworkGame inPlaceOf(App app, Screen waiting) {
    return new NetworkGame(new GameSlot(app, table -> app.stage().replace(waiting, table)));
  }

  static InetSocketAddress defaultSocket(Network network) {
    return new InetSocketAddress(network.everywhere(), Address.DEFAULT_PORT);
  }

  private static LocalSide local(App app, Timing timing) {
    String name = app.settings().get(SettingKey.LAN_NAME);
    return new LocalSide(
        SavedSeat.human(name.isBlank() ? LocalSide.usualName() : name),
        app.packs(),
        Optional.of(app.autosaves()),
        Optional.empty(),
        app.network(),
        timing);
  }
}
