package quint.cli.internal.lan;

import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import quint.cli.internal.Style;
import quint.cli.internal.TextLine;
import quint.cli.internal.play.GameCommand;
import quint.cli.internal.play.TerminalFrontEnd;
import quint.net.internal.discovery.Adapter;
import quint.net.internal.discovery.Network;
import quint.net.internal.transport.CannotListen;
import quint.presenter.internal.Lineup;
import quint.saves.SaveHeader;
import quint.web.internal.WebTable;
import quint.web.internal.http.Site;
import quint.web.internal.room.Chair;
import quint.web.internal.room.RoomPlan;
import quint.web.internal.wire.Invitation;

/** Opens a table for browsers. */
@Command(
    name = "serve",
    description = {
      "Opens a table that friends join from any browser.",
      "Each human seat is a browser's. People may also take the seats that are left out. Run it again after a crash, and the game goes on."
    },
    footer = {
      "  quint serve --pack hearts                 people, and computers for the rest",
      "  quint serve --player2 human --clock 60    two people, a minute a turn",
      "  quint serve --bind 127.0.0.1 --public-url https://example.org/cards/"
    })
public final class ServeCommand extends GameCommand {
  @Option(
      names = "--port",
      paramLabel = "N",
      description = "The TCP port; 0 picks a free one. Default: " + WebTable.DEFAULT_PORT + ".")
  private int port = WebTable.DEFAULT_PORT;

  @Option(names = "--bind", paramLabel = "ADDRESS", description = "Listen on this address alone.")
  private @Nullable String bind;

  @Option(
      names = "--public-url",
      paramLabel = "URL",
      description = "The address that a proxy or a tunnel gives the table.")
  private @Nullable String publicUrl;

  @Option(
      names = "--clock",
      paramLabel = "SECONDS",
      description = "The time for a turn, after which a computer finishes it.")
  private int clock;

  @Option(
      names = "--fresh",
      description = "Open a new table even if the last one here could go on.")
  private boolean fresh;

  @Option(names = "--tui", hidden = true)
  @SuppressWarnings("UnusedVariable") // It is an option of play, and serve has no window anyway.
  private boolean tui;

  @Override
  protected int run() throws InterruptedException {
    requireRange("--port", port, 0, 65_535);
    if (clock != 0) {
      requireRange("--clock", clock, RoomPlan.SHORTEST_CLOCK, RoomPlan.LONGEST_CLOCK);
    }
    URI outside = publicUrl == null ? null : Site.publicAddress(publicUrl);
    Network network = Network.chosenBy(shell().environment());
    WebTable.Listening where =
        new WebTable.Listening(
            LanCommand.socketAt(network, bind, port), port == 0, network, outside, fresh);
    RoomPlan plan = plan();
    try (TerminalFrontEnd terminal = new TerminalFrontEnd(shell(), roster(), false);
        WebTable table = new WebTable(plan, where, packs(), terminal, terminal::notice)) {
      table.start();
      describe(table, outside == null);
      terminal.run();
    } catch (CannotListen failure) {
      throw LanCommand.cannotListen(failure);
    }
    return DONE;
  }

  private RoomPlan plan() {
    Wanted wanted = wanted();
    SaveHeader seats = wanted.seats();
    List<Chair> chairs =
        Lineup.of(seats).players().stream()
            .map(
                player ->
                    wanted.named().contains(player)
                        ? Chair.of(seats.seat(player))
                        : Chair.of(seats.seat(player)).opened())
            .toList();
    return new RoomPlan(
        seats.pack(), chairs, List.of(), wanted.seed(), wanted.loaded(), wanted.saveTo(), clock);
  }

  private void describe(WebTable table, boolean direct) {
    Invitation invitation = table.invitation();
    List<TextLine> lines = new ArrayList<>(drawing(invitation));
    lines.add(TextLine.of("Open ").then(invitation.url(), Style.STRONG));
    lines.add(
        TextLine.of("or scan the square, or go to " + invitation.address() + " and type ")
            .then(invitation.code(), Style.STRONG));
    List<Adapter> adapters = table.adapters();
    if (direct && adapters.get(0).address().isLoopbackAddress()) {
      lines.add(TextLine.of("Only this machine can reach this table."));
    } else if (direct && adapters.size() > 1) {
      adapters.forEach(
          adapter ->
              lines.add(TextLine.of("  " + adapter.name() + ": " + table.addressAt(adapter))));
    }
    lines.add(
        TextLine.of("For the host alone, to set seats, options and the clock: " + table.hostUrl()));
    if (table.isResumed()) {
      lines.add(
          TextLine.of(
              "The last game here goes on, with the same guests. For a new table, add --fresh."));
    }
    lines.add(TextLine.of("Ctrl-C stops the table."));
    err().lines(lines);
  }

  /**
   * A character is two modules, one over the other. The light ones are drawn, so it also scans on a
   * dark terminal without colour.
   */
  static List<TextLine> drawing(Invitation invitation) {
    int end = invitation.qr().size() + Invitation.QUIET_ZONE;
    List<TextLine> lines = new ArrayList<>();
    for (int y = -Invitation.QUIET_ZONE; y < end; y += 2) {
      StringBuilder row = new StringBuilder();
      for (int x = -Invitation.QUIET_ZONE; x < end; x++) {
        row.append(
            "█▄▀ "
                .charAt((invitation.isDark(x, y) ? 1 : 0) + (invitation.isDark(x, y + 1) ? 2 : 0)));
      }
      lines.add(TextLine.of(row.toString(), Style.WHITE_ON_BLACK));
    }
    return lines;
  }
}
