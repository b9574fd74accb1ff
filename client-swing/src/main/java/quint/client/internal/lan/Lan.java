package quint.client.internal.lan;

import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Consumer;
import quint.client.internal.game.GameSlot;
import quint.client.internal.shell.Setting;
import quint.client.internal.shell.Shell;
import quint.client.internal.ui.Screen;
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

/** The ways into network play. Call them on Swing's thread. */
public final class Lan {

  private static final Timing BOOTH_TIMING = Timing.waiting(Duration.ofSeconds(60));

  private Lan() {}

  /** Opens the screen for hosting or joining. */
  public static void open(Shell shell) {
    shell.push(new LanScreen(shell, local(shell, Timing.PATIENT), ""));
  }

  /** Opens that screen for this machine, with a password already typed. */
  public static void open(Shell shell, LocalSide local, String password) {
    shell.push(new LanScreen(shell, local, password));
  }

  /** Waits for a guest. {@code listening} is told, on any thread, where the port has opened. */
  public static void host(
      Shell shell,
      LocalSide local,
      InetSocketAddress bind,
      Offer offer,
      Consumer<InetSocketAddress> listening) {
    shell.push(new HostScreen(shell, local, bind, offer, listening));
  }

  /** Connects to a host, and asks for the password if this one is not it. */
  public static void join(Shell shell, LocalSide local, Address address, String password) {
    shell.push(
        new JoinDialog(
            shell,
            "Connecting to " + address + "…",
            listener -> Session.join(local, address, password, listener),
            typed -> join(shell, local, address, typed)));
  }

  /** Connects to the host of a saved game, whenever it is back. */
  public static void join(Shell shell, LocalSide local, Address address, SavedRound saved) {
    shell.push(
        new JoinDialog(
            shell,
            "Waiting for "
                + saved.opponent()
                + " to host your game again at "
                + address
                + ". If their address has changed, cancel and join them from the LAN screen.",
            listener -> Session.join(local, address, saved, listener),
            typed -> {}));
  }

  /** Takes up an unfinished network game again. */
  public static void resume(Shell shell, GameFile save) {
    SavedRound.of(save)
        .ifPresentOrElse(
            saved -> resume(shell, local(shell, Timing.PATIENT), saved),
            () ->
                shell.message(
                    "Can't go on", "This save has lost the data that finds the other player."));
  }

  static void resume(Shell shell, LocalSide local, SavedRound saved) {
    if (saved.isHost()) {
      InetSocketAddress bind =
          new InetSocketAddress(local.network().everywhere(), saved.address().port());
      host(shell, local, bind, saved, bound -> {});
    } else {
      join(shell, local, saved.address(), saved);
    }
  }

  /** Starts the booth mode with the pack that was last played. */
  public static void expo(Shell shell) {
    String source = shell.settings().get(Setting.PACK);
    InetSocketAddress bind = usualSocket(shell.network());
    Duration idle = Duration.ofSeconds(ExpoPairing.USUAL_IDLE_SECONDS);
    shell.inBackground(
        "Can't load the pack",
        () -> shell.packs().load(source),
        pack -> expo(shell, local(shell, BOOTH_TIMING), bind, pack, idle));
  }

  /** Starts the booth mode. A game in which nobody moves for the {@code idle} time is left. */
  public static void expo(
      Shell shell, LocalSide local, InetSocketAddress bind, Pack pack, Duration idle) {
    shell.switchTo(new ExpoScreen(shell, new ExpoPairing(local, bind, pack, idle), pack));
  }

  /** A game whose first round will take the place of the screen that waits for it. */
  static NetworkGame inPlaceOf(Shell shell, Screen waiting) {
    return new NetworkGame(new GameSlot(shell, table -> shell.stage().replace(waiting, table)));
  }

  static InetSocketAddress usualSocket(Network network) {
    return new InetSocketAddress(network.everywhere(), Address.DEFAULT_PORT);
  }

  private static LocalSide local(Shell shell, Timing timing) {
    String name = shell.settings().get(Setting.LAN_NAME);
    return new LocalSide(
        SavedSeat.human(name.isBlank() ? LocalSide.usualName() : name),
        shell.packs(),
        Optional.of(shell.autosaves()),
        Optional.empty(),
        shell.network(),
        timing);
  }
}
