package quint.client.internal.lan;

import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Consumer;
import quint.client.internal.shell.Setting;
import quint.client.internal.shell.Shell;
import quint.effects.Pack;
import quint.net.internal.Address;
import quint.net.internal.Booth;
import quint.net.internal.Machine;
import quint.net.internal.Network;
import quint.net.internal.Offer;
import quint.net.internal.SavedRound;
import quint.net.internal.Session;
import quint.net.internal.Timing;
import quint.saves.SavedSeat;
import quint.saves.internal.GameFile;

/** The ways into network play. Call them on Swing's thread. */
public final class Lan {
  static final Setting<String> NAME = Setting.text("lan-name", "");

  private static final Duration BOOTH_IDLE = Duration.ofSeconds(90);
  private static final Timing BOOTH_TIMING = Timing.waiting(Duration.ofSeconds(60));

  private Lan() {}

  /** Opens the screen for hosting or joining. */
  public static void open(Shell shell) {
    shell.push(new LanScreen(shell, machine(shell, Timing.PATIENT), ""));
  }

  /** Opens that screen for this machine, with a password already typed. */
  public static void open(Shell shell, Machine machine, String password) {
    shell.push(new LanScreen(shell, machine, password));
  }

  /** Waits for a guest. {@code listening} is told, on any thread, where the port has opened. */
  public static void host(
      Shell shell,
      Machine machine,
      InetSocketAddress bind,
      Offer offer,
      Consumer<InetSocketAddress> listening) {
    shell.push(new HostScreen(shell, machine, bind, offer, listening));
  }

  /** Connects to a host, and asks for the password if this one is not it. */
  public static void join(Shell shell, Machine machine, Address address, String password) {
    shell.push(
        new Connecting(
            shell,
            "Connecting to " + address + "…",
            listener -> Session.join(machine, address, password, listener),
            typed -> join(shell, machine, address, typed)));
  }

  /** Connects to the host of a saved game, whenever it is back. */
  public static void join(Shell shell, Machine machine, Address address, SavedRound saved) {
    shell.push(
        new Connecting(
            shell,
            "Waiting for "
                + saved.opponent()
                + " to host your game again at "
                + address
                + ". If their address has changed, cancel and join them from the LAN screen.",
            listener -> Session.join(machine, address, saved, listener),
            typed -> {}));
  }

  /** Takes up an unfinished network game again. */
  public static void resume(Shell shell, GameFile save) {
    SavedRound.of(save)
        .ifPresentOrElse(
            saved -> resume(shell, machine(shell, Timing.PATIENT), saved),
            () ->
                shell.message(
                    "Can't go on", "This save has lost the data that finds the other player."));
  }

  static void resume(Shell shell, Machine machine, SavedRound saved) {
    if (saved.isHost()) {
      InetSocketAddress bind =
          new InetSocketAddress(machine.network().everywhere(), saved.address().port());
      host(shell, machine, bind, saved, bound -> {});
    } else {
      join(shell, machine, saved.address(), saved);
    }
  }

  /** Starts the booth mode with the pack that was last played. */
  public static void expo(Shell shell) {
    String source = shell.settings().get(Setting.PACK);
    InetSocketAddress bind = usualSocket(shell.network());
    var unused =
        shell.inBackground(
            "Can't load the pack",
            () -> shell.packs().load(source),
            pack -> expo(shell, machine(shell, BOOTH_TIMING), bind, pack, BOOTH_IDLE));
  }

  /** Starts the booth mode. A game in which nobody moves for the {@code idle} time is left. */
  public static void expo(
      Shell shell, Machine machine, InetSocketAddress bind, Pack pack, Duration idle) {
    shell.switchTo(new Expo(shell, new Booth(machine, bind, pack), pack, idle));
  }

  static InetSocketAddress usualSocket(Network network) {
    return new InetSocketAddress(network.everywhere(), Address.DEFAULT_PORT);
  }

  private static Machine machine(Shell shell, Timing timing) {
    String name = shell.settings().get(NAME);
    return new Machine(
        name.isBlank() ? Machine.usualName() : name,
        SavedSeat.HUMAN,
        shell.packs(),
        Optional.of(shell.autosaves()),
        Optional.empty(),
        shell.network(),
        timing);
  }
}
