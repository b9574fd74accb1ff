package quint.client.internal.lan;

import java.awt.EventQueue;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import quint.art.internal.pixel.Icon;
import quint.art.internal.pixel.PixelFont;
import quint.art.internal.pixel.Shade;
import quint.client.internal.app.App;
import quint.client.internal.app.PackChooser;
import quint.client.internal.app.SettingKey;
import quint.client.internal.decks.DeckPicker;
import quint.client.internal.ui.Button;
import quint.client.internal.ui.Menu;
import quint.client.internal.ui.Page;
import quint.client.internal.ui.Pen;
import quint.client.internal.ui.Rect;
import quint.client.internal.ui.Row;
import quint.client.internal.ui.ScrollList;
import quint.client.internal.ui.TextField;
import quint.client.internal.ui.Widget;
import quint.effects.Pack;
import quint.engine.PlayerId;
import quint.net.internal.LocalSide;
import quint.net.internal.NewGameOffer;
import quint.net.internal.SavedRound;
import quint.net.internal.discovery.Address;
import quint.net.internal.discovery.Announcement;
import quint.net.internal.discovery.FoundHost;
import quint.net.internal.discovery.Network;
import quint.net.internal.protocol.PlainText;

/** Hosting on the left, joining on the right. It looks for hosts for as long as it is open. */
final class LanScreen extends Page {
  private static final int HEADING = 18;
  private static final int GAP = 4;
  private static final int HOST_HEIGHT = 24;
  private static final int LONGEST_TEXT = 100;

  private final App app;
  private final LocalSide local;
  private final ScrollList<FoundHost> hosts =
      add(new ScrollList<>("Hosts nearby", LanScreen::describe));
  private final TextField address = add(new TextField("or type an address", LONGEST_TEXT));
  private final Button go = add(new Button("Join", this::joinTyped));
  private final TextField name = add(new TextField("Your name", PlainText.NAME_LENGTH));
  private final Menu menu = add(new Menu());
  private final TextField password = new TextField("Password, if you like", LONGEST_TEXT).secret();
  private final Row host;
  private final Row resume;
  private final Row options;
  private final Row deck;
  private final PackChooser packs;
  private final Network.Activity browsing;

  private Optional<SavedRound> unfinished = Optional.empty();
  private Rect room = Rect.EMPTY;

  LanScreen(App app, LocalSide local, String typedPassword) {
    super("LAN");
    this.app = app;
    this.local = local;
    packs = new PackChooser(app, this::show);
    host = menu.item("Host a game", this::host).help("Your friend then picks you from their list.");
    menu.item("Invite phones", this::invite)
        .help("Any number of friends join from their browsers, with nothing to install.");
    menu.add(packs.row()).help("Your friend needs no copy: the pack is sent to them.");
    deck = menu.add(DeckPicker.row(app, packs, PlayerId.PLAYER1, "Your deck…"));
    deck.help("Your friend picks theirs when they join.").setVisible(false);
    options = menu.add(packs.optionsRow());
    options.setVisible(false);
    menu.add(password).onEnter(typed -> host()).setText(typedPassword);
    resume =
        menu.item("Continue", () -> unfinished.ifPresent(saved -> Lan.resume(app, me(), saved)));
    resume.detail(() -> unfinished.map(saved -> "with " + saved.opponent()).orElse(""));
    resume.help("Go on with the unfinished game. Both of you choose this.").setVisible(false);
    name.onChange(typed -> app.settings().set(SettingKey.LAN_NAME, typed))
        .onEnter(typed -> host.focus());
    name.setText(local.name());
    address.onEnter(typed -> joinTyped()).setText(app.settings().get(SettingKey.LAN_ADDRESS));
    address.selectAll();
    go.enabledWhen(() -> !address.text().isBlank() || hosts.selected().isPresent());
    hosts.paintedBy(HOST_HEIGHT, LanScreen::paintHost).onChoose(found -> join(found.address()));
    hosts.whenEmpty("Looking for hosts…");
    Network network = local.network();
    browsing =
        network.browse(network.everywhere(), found -> EventQueue.invokeLater(() -> list(found)));
  }

  @Override
  protected Optional<Widget> firstFocus() {
    return Optional.of(host);
  }

  @Override
  protected String help() {
    if (hosts.hasFocus()) {
      return "Pick a host to join their game.";
    } else if (address.hasFocus() || go.hasFocus()) {
      return "For a host who isn't listed: the address on their screen.";
    } else if (name.hasFocus()) {
      return "What the other player sees.";
    }
    return password.hasFocus() ? "Only a guest who knows it can join." : super.help();
  }

  @Override
  protected void shown() {
    // On the disk's thread, this comes after a game that was just left has let go of its file.
    app.readFromDisk(
        () -> local.autosaves().flatMap(SavedRound::unfinished),
        found -> {
          unfinished = found;
          resume.setVisible(found.isPresent());
          layout(body());
        });
  }

  @Override
  protected void closed() {
    browsing.stop();
  }

  @Override
  protected void layout(Rect body) {
    room = body.centered(430, 230);
    name.place(inside(youPanel()).takeTop(TextField.HEIGHT));
    menu.place(inside(hostPanel()).takeTop(menu.height()));
    Rect right = inside(joinPanel());
    Rect foot = right.takeBottom(TextField.HEIGHT);
    hosts.place(right.dropBottom(TextField.HEIGHT + GAP));
    address.place(foot.dropRight(go.width() + GAP));
    go.place(foot.takeRight(go.width()));
  }

  @Override
  protected void paintBody(Pen pen) {
    paintPanel(pen, youPanel(), Icon.PERSON, "You");
    paintPanel(pen, hostPanel(), Icon.CROWN, "Host");
    paintPanel(pen, joinPanel(), Icon.NETWORK, "Join");
    Rect under = inside(hostPanel()).dropTop(menu.height() + GAP).inset(3, 0);
    pen.fill(under.takeTop(1), Shade.LIGHT);
    Optional<String> refusal = packs.chosen().flatMap(Lan::whyNotForTwo);
    pen.paragraph(
        PixelFont.TEXT,
        refusal.orElse(
            "One of you hosts, and the other joins. Both machines must be on the same Wi-Fi or cable."),
        under.dropTop(6),
        refusal.isPresent() ? Shade.INK : Shade.DARK);
  }

  private Rect youPanel() {
    return room.column(0, 2, 6).takeTop(HEADING + TextField.HEIGHT + 2 * Pen.PADDING + 1);
  }

  private Rect hostPanel() {
    return room.column(0, 2, 6).dropTop(youPanel().height() + 6);
  }

  private Rect joinPanel() {
    return room.column(1, 2, 6);
  }

  private static Rect inside(Rect panel) {
    return panel.inset(Pen.PADDING).dropTop(HEADING);
  }

  private static void paintPanel(Pen pen, Rect panel, Icon icon, String heading) {
    Rect head = panel.inset(Pen.PADDING + 2);
    pen.panel(panel);
    pen.icon(icon, head.x(), head.y() + 2, Shade.INK);
    pen.text(PixelFont.DISPLAY, heading, head.x() + 12, head.y(), Shade.INK);
  }

  private static void paintHost(Pen pen, FoundHost found, Rect box, Shade ink) {
    Announcement announcement = found.announcement();
    Rect words = box.inset(3, 2);
    pen.left(
        PixelFont.BOLD, announcement.player(), words.takeTop(10).dropRight(Icon.SIZE + 2), ink);
    String where = announcement.pack() + " • " + found.address().host();
    pen.left(PixelFont.TEXT, where, words.takeBottom(10), ink);
    if (announcement.locked()) {
      pen.icon(Icon.LOCK, words.right() - Icon.SIZE, words.y() + 1, ink);
    }
  }

  private static String describe(FoundHost found) {
    Announcement announcement = found.announcement();
    return announcement.player()
        + ", "
        + announcement.pack()
        + (announcement.locked() ? ", with a password" : "");
  }

  private void show(PackChooser.Entry entry) {
    deck.setVisible(entry.pack().filter(pack -> !pack.decks().isEmpty()).isPresent());
    options.setVisible(entry.pack().filter(pack -> !pack.options().isEmpty()).isPresent());
    layout(body());
  }

  private void list(List<FoundHost> found) {
    hosts.setItems(found.stream().filter(other -> !other.announcement().expo()).toList());
    repaint();
  }

  private LocalSide me() {
    return local.named(name.text().isBlank() ? LocalSide.usualName() : name.text());
  }

  private void host() {
    String secret = password.text();
    Consumer<Pack> offer =
        pack ->
            Lan.host(
                app,
                me(),
                Lan.defaultSocket(local.network()),
                new NewGameOffer(pack, Optional.empty(), secret, false),
                bound -> {});
    packs.load(this, pack -> Lan.forTwo(app, "Can't host", pack, offer));
  }

  private void invite() {
    packs.load(this, pack -> TableHost.open(app, pack, null, me().name()));
  }

  private void joinTyped() {
    if (address.text().isBlank() && hosts.selected().isPresent()) {
      join(hosts.selected().get().address());
      return;
    }
    Address parsed;
    try {
      parsed = Address.parse(address.text());
    } catch (IllegalArgumentException malformed) {
      app.message("Can't join", String.valueOf(malformed.getMessage()));
      return;
    }
    app.settings().set(SettingKey.LAN_ADDRESS, address.text());
    join(parsed);
  }

  private void join(Address where) {
    Lan.join(app, me(), where, password.text());
  }
}
