package quint.cli.internal.lan;

import java.net.InetSocketAddress;
import java.net.UnknownHostException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import quint.bots.internal.Seats;
import quint.cli.internal.Failure;
import quint.cli.internal.ForceOption;
import quint.cli.internal.SeatKind;
import quint.cli.internal.Subcommand;
import quint.cli.internal.ThinkOption;
import quint.net.internal.LocalSide;
import quint.net.internal.discovery.Network;
import quint.net.internal.transport.CannotListen;
import quint.net.internal.transport.Timing;
import quint.saves.SavedSeat;
import quint.saves.internal.Autosaves;
import quint.saves.internal.FileKind;

/** The options that host, join and expo share, and what they make of them. */
abstract class LanCommand extends Subcommand {
  private static final int USUAL_WAIT = 60;

  @Option(
      names = "--as",
      paramLabel = "SEAT",
      completionCandidates = SeatKind.Names.class,
      description =
          "Who plays here: "
              + SeatKind.CHOICES
              + ". A computer plays one game and exits."
              + " Default: human.")
  private SeatKind seat = SeatKind.HUMAN;

  @Mixin private ThinkOption thinking = new ThinkOption();

  @Option(names = "--tui", description = "Play in the terminal, not in a window.")
  private boolean tui;

  @Option(names = "--save", paramLabel = "FILE", description = "Save the game here as it goes.")
  private @Nullable Path save;

  @Mixin private final ForceOption force = new ForceOption();

  @Option(
      names = "--name",
      paramLabel = "NAME",
      description = "What the other side calls you. Default: your user name.")
  private @Nullable String name;

  @Option(
      names = "--wait",
      paramLabel = "SECONDS",
      description =
          "Give up when the connection has been down for this long. Default: "
              + USUAL_WAIT
              + ", unless a person is there to decide.")
  private @Nullable Integer waitSeconds;

  private @Nullable Network network;

  /** Hosts, joins or pairs, once the file to save to has been checked. */
  abstract void play() throws InterruptedException;

  @Override
  protected final int run() throws InterruptedException {
    if (save != null) {
      force.guard(shell()).check(save, FileKind.SAVE);
    }
    play();
    return DONE;
  }

  final Network network() {
    if (network == null) {
      network = Network.chosenBy(shell().environment());
    }
    return network;
  }

  /** Whether a person is typing at this terminal. */
  final boolean isAttended() {
    return seat.isHuman() && shell().isInteractive();
  }

  final boolean opensWindow() {
    return !tui && seat.isHuman() && canOpenWindow();
  }

  /** This end of the game; {@code patient} if somebody is there to say when to stop waiting. */
  final LocalSide local(boolean patient) {
    int seconds = waitSeconds == null ? USUAL_WAIT : waitSeconds;
    requireRange("--wait", seconds, 1, Timing.PATIENT.patience().toSeconds());
    SavedSeat seated = seated(seat, 0, thinking.or(1));
    String usual = seat.isHuman() ? LocalSide.usualName() : Seats.idIn(seated);
    return new LocalSide(
            seated,
            packs(),
            Optional.of(new Autosaves(shell().home())),
            Optional.ofNullable(save),
            network(),
            patient && waitSeconds == null
                ? Timing.PATIENT
                : Timing.waiting(Duration.ofSeconds(seconds)))
        .named(name == null ? usual : name);
  }

  /** The environment keeps a password out of the list of processes and the shell's history. */
  final String password(@Nullable String given) {
    return given != null ? given : shell().environment().getOrDefault("QUINT_PASSWORD", "");
  }

  final InetSocketAddress socketAt(@Nullable String bind, int port) {
    requireRange("--port", port, 0, 65_535);
    return socketAt(network(), bind, port);
  }

  static Failure cannotListen(CannotListen failure) {
    String advice =
        failure.freePort().stream()
            .mapToObj(free -> " Add --port " + free + ", or --port 0 for any.")
            .findAny()
            .orElse("");
    return new Failure(failure.getMessage() + advice, failure);
  }

  static InetSocketAddress socketAt(Network network, @Nullable String bind, int port) {
    if (bind == null) {
      return new InetSocketAddress(network.everywhere(), port);
    }
    try {
      return new InetSocketAddress(network.resolve(bind).get(0), port);
    } catch (UnknownHostException unknown) {
      throw new Failure(
          "--bind needs an address of this machine, and \"" + bind + "\" is not one.");
    }
  }
}
