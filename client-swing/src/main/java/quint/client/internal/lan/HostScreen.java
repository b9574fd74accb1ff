package quint.client.internal.lan;

import java.awt.EventQueue;
import java.net.InetSocketAddress;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import quint.art.internal.pixel.Icon;
import quint.art.internal.pixel.PixelFont;
import quint.art.internal.pixel.Shade;
import quint.client.internal.app.App;
import quint.client.internal.ui.Button;
import quint.client.internal.ui.Clipboard;
import quint.client.internal.ui.Dialog;
import quint.client.internal.ui.Label;
import quint.client.internal.ui.Page;
import quint.client.internal.ui.Pen;
import quint.client.internal.ui.Rect;
import quint.client.internal.ui.TextPane;
import quint.client.internal.ui.TextPane.Paragraph;
import quint.client.internal.ui.Widget;
import quint.effects.BadInput;
import quint.net.internal.LocalSide;
import quint.net.internal.Offer;
import quint.net.internal.SavedRound;
import quint.net.internal.Session;
import quint.net.internal.discovery.Adapter;
import quint.net.internal.discovery.Address;
import quint.net.internal.discovery.FoundHost;
import quint.net.internal.discovery.Network;
import quint.net.internal.transport.CannotListen;
import quint.presenter.internal.NetworkGame;

/** Waits for a guest, and shows how this machine can be reached. */
final class HostScreen extends Page {
  private static final int ART_HEIGHT = 34;
  private static final int ZOOM = 3;
  private static final int DOTS = 7;

  private final App app;
  private final LocalSide local;
  private final Offer offer;
  private final Consumer<InetSocketAddress> listening;
  private final NetworkGame game;
  private final Label status =
      add(new Label(this::status).style(PixelFont.BOLD, Shade.INK).centered());
  private final Label likely =
      add(new Label(this::likely).style(PixelFont.DISPLAY, Shade.INK).centered());
  private final TextPane details = add(new TextPane("Other addresses"));
  private final Button copy = add(new Button("Copy address", this::copy));
  private final Button cancel = add(new Button("Cancel", this::back));
  private final Network.Activity browsing;
  private List<FoundHost> hosts = List.of();
  private List<Adapter> adapters = List.of();
  private int port;
  private double clock;
  private Rect panel = Rect.EMPTY;

  HostScreen(
      App app,
      LocalSide local,
      InetSocketAddress bind,
      Offer offer,
      Consumer<InetSocketAddress> listening) {
    super("Hosting");
    this.app = app;
    this.local = local;
    this.offer = offer;
    this.listening = listening;
    this.game = Lan.inPlaceOf(app, this);
    copy.enabledWhen(() -> !adapters.isEmpty());
    listenLater(bind);
    // A host on loopback keeps off the network altogether.
    browsing =
        bind.getAddress().isLoopbackAddress()
            ? () -> {}
            : local.network().browse(bind.getAddress(), found -> heard(found, bind));
  }

  @Override
  protected Optional<Widget> firstFocus() {
    return Optional.of(cancel);
  }

  @Override
  protected String help() {
    return "If a firewall asks about Java, allow it on private networks.";
  }

  @Override
  protected void closed() {
    browsing.stop();
    game.stopWaiting();
  }

  @Override
  protected boolean advance(double seconds) {
    clock = Double.isFinite(seconds) ? clock + seconds : 0;
    return app.pace() > 0;
  }

  @Override
  protected void layout(Rect body) {
    panel = body.centered(340, 230);
    Rect inside = panel.inset(Pen.PADDING + 2).dropTop(ART_HEIGHT);
    status.place(inside.takeTop(22));
    likely.place(inside.dropTop(52).takeTop(22));
    details.place(inside.dropTop(81).dropBottom(Button.HEIGHT + 3));
    Button.row(List.of(copy, cancel), inside.takeBottom(Button.HEIGHT));
  }

  @Override
  protected void paintBody(Pen pen) {
    pen.panel(panel);
    Rect art = panel.inset(Pen.PADDING + 2).takeTop(ART_HEIGHT).centered(150, Icon.SIZE * ZOOM);
    pen.sprite(Icon.PERSON.sprite(Shade.INK), art.x(), art.y(), ZOOM);
    pen.sprite(Icon.PERSON.sprite(Shade.LIGHT), art.right() - Icon.SIZE * ZOOM, art.y(), ZOOM);
    Rect wire = art.inset(Icon.SIZE * ZOOM + 8, 0).centered(art.width(), 4);
    int lit = (int) (clock * 5) % DOTS;
    for (int dot = 0; dot < DOTS; dot++) {
      pen.round(wire.column(dot, DOTS, 0).centered(4, 4), dot == lit ? Shade.INK : Shade.LIGHT);
    }
    if (!adapters.isEmpty()) {
      Rect advice = status.box().moved(0, 24).takeTop(12);
      boolean alone = adapters.get(0).address().isLoopbackAddress();
      String first =
          alone
              ? "Only this machine can reach this game."
              : "They choose LAN, and then \"" + local.name() + "\".";
      pen.centered(PixelFont.TEXT, first, advice, Shade.DARK);
      String second = alone ? "Its address is:" : "If you aren't listed, they can type:";
      pen.centered(PixelFont.TEXT, second, advice.moved(0, 11), Shade.DARK);
      pen.plate(likely.box(), Shade.LIGHT, Shade.INK);
    }
  }

  private String status() {
    return offer instanceof SavedRound saved
        ? "Waiting for " + saved.opponent() + " to come back…"
        : "Waiting for a friend…";
  }

  private String likely() {
    return adapters.isEmpty() ? "" : adapters.get(0).at(port).toString();
  }

  private void copy() {
    app.notice(Clipboard.copy(likely()) ? "Copied." : "The clipboard is not available.");
  }

  private void listenLater(InetSocketAddress bind) {
    app.workers().execute(() -> listen(bind));
  }

  private void listen(InetSocketAddress bind) {
    try {
      Session session = Session.host(local, bind, offer, game);
      game.follow(session, reason -> fail(reason.message()));
      InetSocketAddress bound = session.bound().orElseThrow();
      listening.accept(bound);
      List<Adapter> found = local.network().adaptersOf(bound.getAddress());
      later(() -> show(found, bound.getPort()));
    } catch (CannotListen failure) {
      later(() -> offerAnother(bind, failure));
    } catch (BadInput unreadable) {
      later(() -> fail(String.valueOf(unreadable.getMessage())));
    }
  }

  private void later(Runnable task) {
    EventQueue.invokeLater(() -> stage().ifPresent(stillOpen -> task.run()));
  }

  /** A host hears itself on a network that it has just joined, so the adapters may be new too. */
  private void heard(List<FoundHost> found, InetSocketAddress bind) {
    List<Adapter> present = local.network().adaptersOf(bind.getAddress());
    later(
        () -> {
          hosts = found;
          if (port != 0) {
            show(present, port);
          }
        });
  }

  private void show(List<Adapter> found, int boundPort) {
    adapters = found;
    port = boundPort;
    List<Paragraph> lines = new ArrayList<>();
    // Two friends who have both chosen to host would otherwise wait for each other for ever.
    List<Address> own = adapters.stream().map(adapter -> adapter.at(port)).toList();
    for (FoundHost host : hosts) {
      if (lines.isEmpty() && !host.announcement().expo() && !own.contains(host.address())) {
        lines.add(Paragraph.heading(host.announcement().player() + " is hosting too"));
        lines.add(Paragraph.plain("To play them, one of you cancels and picks the other's name."));
      }
    }
    List<Adapter> offered = Adapter.forGuests(adapters);
    if (offered.size() > 1) {
      lines.add(Paragraph.heading("By network adapter"));
      offered.forEach(
          adapter -> lines.add(Paragraph.plain(adapter.name() + ":  " + adapter.at(port))));
    }
    details.set(lines);
    repaint();
  }

  private void offerAnother(InetSocketAddress bind, CannotListen failure) {
    String trouble = String.valueOf(failure.getMessage());
    if (failure.freePort().isEmpty()) {
      fail(trouble);
      return;
    }
    InetSocketAddress free =
        new InetSocketAddress(bind.getAddress(), failure.freePort().orElseThrow());
    app.push(
        new Dialog("Port busy", trouble)
            .button("Use port " + free.getPort(), () -> listenLater(free))
            .button("Cancel", this::close)
            .onCancel(this::close));
  }

  private void fail(String why) {
    close();
    app.message("Can't host", why);
  }
}
