package quint.client.internal.game;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import quint.art.internal.pixel.PixelFont;
import quint.art.internal.pixel.Shade;
import quint.client.internal.table.CardDetail;
import quint.client.internal.table.CardPainter;
import quint.client.internal.ui.Button;
import quint.client.internal.ui.Pen;
import quint.client.internal.ui.Rect;
import quint.client.internal.ui.TextPane;
import quint.client.internal.ui.TextPane.Paragraph;
import quint.client.internal.ui.Widget;
import quint.effects.Pack;
import quint.engine.Card;
import quint.engine.CardKind;
import quint.presenter.internal.view.LogLine;

/** The column beside the table: card details, a banner, the log or a list, and tool buttons. */
final class Sidebar extends Widget {
  private static final int HEAD = 13;
  private static final int MEASURED_KINDS = 100;

  final CardDetail detail;
  final SideList sideList;
  private final TextPane log = add(new TextPane("Move log").onDark().followingTheEnd());

  private final Pack pack;
  private final CardPainter painter;
  private final TextPane banner = add(new TextPane("Note"));
  private final List<Button> tools = new ArrayList<>();
  private final Supplier<String> status;
  private List<LogLine> logged = List.of();
  private @Nullable Widget panel;
  private int panelHeight;
  private int detailHeight;
  private int measuredAt;

  Sidebar(Pack pack, CardPainter painter, Supplier<String> status) {
    this.pack = pack;
    this.painter = painter;
    this.status = status;
    detail = add(new CardDetail(painter));
    sideList = add(new SideList());
    sideList.setVisible(false);
    banner.setVisible(false);
    showGoal();
    detail.onChange(this::layout);
  }

  void showGoal() {
    detail.show("How to win", pack.presentation().goal());
  }

  /** Shows a card's text, unless it is hidden or the pack's cards have none. */
  void explain(Card card) {
    if (!card.isHidden() && !painter.isAllPlain()) {
      detail.show(card);
    }
  }

  /**
   * Shows the log, with a heading for each turn unless a turn is just a card. Only the lines that
   * are new are laid out.
   */
  void showLog(List<LogLine> lines) {
    if (lines.equals(logged)) {
      return;
    }
    logged = lines;
    List<Paragraph> paragraphs = new ArrayList<>();
    int turn = 0;
    for (LogLine line : lines) {
      boolean move = line.kind() == LogLine.Kind.MOVE;
      if (move && line.turn() != turn && !painter.isAllPlain()) {
        turn = line.turn();
        paragraphs.add(Paragraph.faint("– Turn " + turn + " –"));
      }
      paragraphs.add(
          switch (line.kind()) {
            case MOVE -> Paragraph.plain(line.text());
            case BOT_NOTE -> Paragraph.faint(line.text());
            case CHAT, NOTE -> Paragraph.heading(line.text());
          });
    }
    int same = Math.max(0, Arrays.mismatch(paragraphs.toArray(), log.paragraphs().toArray()));
    log.keepFirst(same);
    paragraphs.stream().skip(same).forEach(log::append);
  }

  void addTool(Button tool) {
    tools.add(add(tool));
  }

  void setBanner(String text) {
    banner.setText(text);
    banner.setVisible(!text.isEmpty());
    layout();
  }

  void setPanel(Widget widget, int height) {
    if (panel != null) {
      remove(panel);
    }
    panel = add(widget);
    panelHeight = height;
    layout();
  }

  void showList(List<SideList.Item> items) {
    sideList.show(items);
    layout();
  }

  void hideList() {
    sideList.setVisible(false);
    layout();
  }

  @Override
  protected void layout() {
    Rect rest = box().inset(3).dropLeft(1);
    Button.row(tools, rest.takeBottom(Button.HEIGHT), 1);
    rest = rest.dropBottom(Button.HEIGHT + 3).dropTop(HEAD);
    if (measuredAt != rest.width()) {
      measuredAt = rest.width();
      detailHeight = tallestDetail(rest.width() - 8) + 7;
    }
    if (panel != null) {
      panel.place(rest.takeBottom(panelHeight));
      rest = rest.dropBottom(panelHeight + 3);
    }
    // A long text takes room from the log, but a list stays put while its cards are pointed at.
    int height = Math.min(detailHeight, rest.height() / 2);
    if (!sideList.isVisible()) {
      int note = banner.isVisible() ? banner.height(rest.width() - 5) + 9 : 0;
      height =
          Math.max(height, Math.min(detail.height(rest.width() - 8) + 7, rest.height() - note));
    }
    detail.place(rest.takeTop(height).inset(4, 3).moved(0, 1));
    rest = rest.dropTop(height + 3);
    if (banner.isVisible()) {
      int room = rest.height() - (sideList.isVisible() ? 50 : 0);
      int tall = Math.min(room, banner.height(rest.width() - 5) + 6);
      banner.place(rest.takeTop(tall).inset(4, 3).dropRight(-3));
      rest = rest.dropTop(tall + 3);
    }
    int listHeight = sideList.isVisible() ? Math.min(rest.height(), sideList.height()) : 0;
    sideList.place(rest.takeTop(listHeight));
    log.place(rest.dropTop(listHeight == 0 ? 0 : listHeight + 3).dropLeft(1));
    log.setVisible(log.box().height() >= PixelFont.TEXT.lineHeight());
  }

  @Override
  protected void paint(Pen pen) {
    pen.fill(box(), Shade.INK);
    pen.fill(box().takeLeft(1), Shade.DARK);
    String head =
        tools.stream().filter(Widget::hasFocus).map(Widget::name).findAny().orElseGet(status);
    pen.centered(PixelFont.BOLD, head, box().takeTop(HEAD + 3).inset(3, 0), Shade.LIGHT);
    pen.round(detail.box().inset(-4, -3).moved(0, -1), Shade.PAPER);
    if (banner.isVisible()) {
      pen.plate(banner.box().inset(-4, -3).dropRight(3), Shade.LIGHT, Shade.PAPER);
    }
  }

  private int tallestDetail(int width) {
    CardDetail sample = new CardDetail(painter);
    sample.show("How to win", pack.presentation().goal());
    int tallest = sample.height(width);
    for (CardKind kind :
        pack.rules().components().kinds().stream().limit(MEASURED_KINDS).toList()) {
      sample.show(Card.of(kind));
      tallest = Math.max(tallest, sample.height(width));
    }
    return tallest;
  }
}
