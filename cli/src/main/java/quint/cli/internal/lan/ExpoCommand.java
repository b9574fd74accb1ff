package quint.cli.internal.lan;

import java.net.InetSocketAddress;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import quint.cli.internal.PackOption;
import quint.client.internal.Client;
import quint.client.internal.lan.Lan;
import quint.effects.Pack;
import quint.net.internal.ExpoPairing;
import quint.net.internal.LocalSide;
import quint.net.internal.discovery.Address;

/** Pairs two machines at a booth. */
@Command(
    name = "expo",
    description = "Pairs two machines at a booth, with nothing to type.",
    footer = {
      "  quint expo                                on each of the two machines",
      "  quint expo --name Left --idle 120",
      "  quint expo --as classic --save game.jsonl"
    })
public final class ExpoCommand extends LanCommand {
  @Option(names = "--bind", paramLabel = "ADDRESS", description = "Use only this adapter.")
  private @Nullable String bind;

  @Option(
      names = "--port",
      paramLabel = "N",
      description = "The TCP port to use while it is free. Default: " + Address.DEFAULT_PORT + ".")
  private int port = Address.DEFAULT_PORT;

  @Mixin private final PackOption pack = new PackOption();

  @Option(
      names = "--idle",
      paramLabel = "SECONDS",
      description =
          "Go back to the title after this long without a move. Default: "
              + ExpoPairing.USUAL_IDLE_SECONDS
              + ".")
  private int idle = ExpoPairing.USUAL_IDLE_SECONDS;

  @Override
  void play() throws InterruptedException {
    requireRange("--idle", idle, 1, 86_400);
    InetSocketAddress socket = socketAt(bind, port);
    Pack played = pack.loadForTwo(packs(), shell().home());
    LocalSide local = local(false);
    if (opensWindow()) {
      Client.open(
          packs(),
          roster(),
          window -> Lan.expo(window, local, socket, played, Duration.ofSeconds(idle)));
      return;
    }
    try (ExpoPairing booth = new ExpoPairing(local, socket, played, Duration.ofSeconds(idle));
        ExpoTerminal terminal = new ExpoTerminal(shell(), roster(), local, booth, played)) {
      terminal.start();
      terminal.run();
    }
  }
}
