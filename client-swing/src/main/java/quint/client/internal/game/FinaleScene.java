package quint.client.internal.game;

import java.awt.Graphics2D;
import java.awt.geom.Arc2D;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import quint.art.internal.pixel.Art;
import quint.art.internal.pixel.PixelFont;
import quint.art.internal.pixel.Shade;
import quint.art.internal.pixel.Sprite;
import quint.client.internal.table.CardPainter;
import quint.client.internal.ui.Pen;
import quint.client.internal.ui.Rect;
import quint.client.internal.ui.Widget;
import quint.engine.Card;
import quint.presenter.internal.view.GameResult;
import quint.presenter.internal.view.GameResult.Outcome;

/**
 * A finale's picture. After a win, rays open and the cards leap up; after anything else, they are
 * only laid out.
 */
final class FinaleScene extends Widget {
  /**
   * When everything is in its place, in seconds. Only a win moves on after that, up to {@link
   * #END}.
   */
  private static final double ARRIVAL = 1.5;

  private static final double END = 3.6;
  private static final int RAYS = 14;
  private static final int SUN = 42;
  private static final int EMBLEM = 32;
  private static final int HEADLINE = 28;
  private static final int DETAIL = 14;
  private static final int ARCH = 8;

  private final GameResult result;
  private final List<Card> cards;
  private final CardPainter painter;
  private final boolean won;
  private Rect room = Rect.EMPTY;
  private double age;

  FinaleScene(GameResult result, CardPainter painter) {
    this.result = result;
    this.cards = Objects.requireNonNull(result.payoff()).cards();
    this.painter = painter;
    this.won = result.outcome() == Outcome.WIN;
  }

  /** The height that it takes of so much. The emblem grows or goes to suit. */
  int height(int most) {
    return fixedHeight() + EMBLEM * emblemZoom(most);
  }

  /** The backdrop covers the whole box, and the rest stands in the room. */
  void place(Rect whole, Rect foreground) {
    room = foreground;
    place(whole);
  }

  boolean hasArrived() {
    return age >= ARRIVAL;
  }

  void finish() {
    age = END;
  }

  @Override
  public String name() {
    return caption()
        + cards.stream()
            .map(painter::describe)
            .collect(Collectors.joining("; ", cards.isEmpty() ? "" : "\nThe winning cards: ", ""));
  }

  @Override
  protected boolean advance(double seconds) {
    age = Math.min(END, age + seconds);
    return age < (won ? END : ARRIVAL);
  }

  @Override
  protected void paint(Pen pen) {
    pen.dither(box(), Shade.INK);
    pen.fill(
        box()
            .centered(
                box().width(), (int) Math.ceil(box().height() * progress(0, won ? 0.3 : 0.6))),
        Shade.INK);
    int zoom = emblemZoom(room.height());
    Rect words = room.dropTop(EMBLEM * zoom);
    if (won) {
      paintRays(pen, words.y() + HEADLINE / 2);
    }
    if (age > (won ? 0.15 : 0.5)) {
      int drop = won ? (int) (words.bottom() / 2.0 * (spring(progress(0.15, 0.6)) - 1)) : 0;
      paintEmblem(pen, words.y() + drop, zoom);
      paintHeadline(pen, words.takeTop(HEADLINE).moved(0, drop));
    }
    if (age > 0.7) {
      outlined(pen, PixelFont.BOLD, caption(), words.dropTop(HEADLINE).takeTop(DETAIL - 4));
    }
    for (int at = 0; at < cards.size(); at++) {
      paintCard(pen, at);
    }
  }

  /** The cards of a lost game need their owner's name, which its detail may leave out. */
  private String caption() {
    return !won && !cards.isEmpty() && result.standings().size() <= 2
        ? result.sentence()
        : result.detail();
  }

  /** They are drawn in the stage's own large pixels, like everything else. */
  private void paintRays(Pen pen, int y) {
    BufferedImage rays =
        new BufferedImage(box().width(), box().height(), BufferedImage.TYPE_INT_ARGB);
    Graphics2D graphics = rays.createGraphics();
    graphics.setColor(pen.palette().color(Shade.DARK));
    double reach = box().width() * progress(0.2, 1.2);
    for (int ray = 0; ray < RAYS; ray++) {
      double angle = 360.0 * (ray + 0.25) / RAYS + 50 * (1 - progress(0, END));
      graphics.fill(
          new Arc2D.Double(
              box().centerX() - reach,
              y - reach,
              2 * reach,
              2 * reach,
              angle,
              180.0 / RAYS,
              Arc2D.PIE));
    }
    // Where the rays meet, they would make the words hard to read.
    graphics.setColor(pen.palette().color(Shade.INK));
    graphics.fillOval(box().centerX() - SUN, y - SUN, 2 * SUN, 2 * SUN);
    graphics.dispose();
    pen.graphics()
        .drawImage(rays, 0, 0, pen.onScreen(box().width()), pen.onScreen(box().height()), null);
  }

  private void paintEmblem(Pen pen, int foot, int zoom) {
    Sprite emblem =
        (won ? Art.CUP : result.outcome() == Outcome.LOSS ? Art.CANDLE : Art.SCALES).sprite();
    if (zoom > 0) {
      pen.sprite(
          emblem,
          room.centerX() - emblem.width() * zoom / 2,
          foot - emblem.height() * zoom - 2,
          zoom);
    }
  }

  /** In double size, unless it has long names in it. */
  private void paintHeadline(Pen pen, Rect line) {
    int zoom = 2 * PixelFont.DISPLAY.width(result.headline()) <= line.width() ? 2 : 1;
    pen.at(
        line.x(),
        line.y(),
        pen.scale() * zoom,
        large ->
            outlined(
                large,
                PixelFont.DISPLAY,
                result.headline(),
                new Rect(0, 0, line.width() / zoom, line.height() / zoom)));
  }

  private static void outlined(Pen pen, PixelFont font, String text, Rect line) {
    for (int around = 0; around < 9; around++) {
      pen.centered(font, text, line.moved(around % 3 - 1, around / 3 - 1), Shade.INK);
    }
    pen.centered(font, text, line, Shade.PAPER);
  }

  /** A winner's cards rise into an arch, and a wave then runs through them twice. */
  private void paintCard(Pen pen, int at) {
    Rect size = painter.size();
    double along = (double) at / cards.size();
    double risen = progress(0.5 + 0.5 * along, 0.45);
    if (risen == 0) {
      return;
    }
    double fromMiddle = at - (cards.size() - 1) / 2.0;
    double y = room.bottom() - size.height() - 2;
    if (won) {
      y -= Math.round(ARCH * Math.cos(Math.PI * fromMiddle / Math.max(2, cards.size() - 1)));
      y += (box().bottom() - y) * (1 - spring(risen));
      y -= ARCH * (hop(ARRIVAL + 0.1 + 0.5 * along) + hop(ARRIVAL + 1.1 + 0.5 * along));
    } else {
      y += ARCH * (1 - risen) - ARCH / 2.0;
    }
    int step = Math.min(size.width() + 6, (room.width() - size.width() / 2) / cards.size());
    double x = Math.round(room.centerX() + fromMiddle * step - size.width() / 2.0);
    pen.at(
        x,
        y,
        pen.scale(),
        there -> {
          there.round(size.inset(-2), Shade.INK);
          there.round(size.inset(-1), won ? Shade.PAPER : Shade.DARK);
          painter.paint(there, cards.get(at), 0, 0);
        });
  }

  private int fixedHeight() {
    return HEADLINE + DETAIL + (cards.isEmpty() ? 0 : painter.size().height() + ARCH + 4);
  }

  private int emblemZoom(int height) {
    return Math.max(0, Math.min(2, (height - fixedHeight()) / EMBLEM));
  }

  /** From 0 to 1 over some seconds, slowing down. */
  private double progress(double from, double seconds) {
    double left = 1 - Math.max(0, Math.min(1, (age - from) / seconds));
    return 1 - left * left;
  }

  private double hop(double from) {
    return age <= from || age >= from + 0.35 ? 0 : Math.sin(Math.PI * (age - from) / 0.35);
  }

  /** Goes a little past 1 on its way there. */
  private static double spring(double progress) {
    return progress + 0.55 * Math.sin(Math.PI * progress) * progress;
  }
}
