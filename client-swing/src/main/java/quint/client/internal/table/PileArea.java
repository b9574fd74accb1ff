package quint.client.internal.table;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import quint.client.internal.ui.Rect;
import quint.engine.Card;
import quint.engine.Pile;
import quint.engine.PileRule;
import quint.engine.PlayerId;
import quint.presenter.internal.view.PileView;

/**
 * The room that a pile is laid out in, and where each of its cards lies there.
 *
 * @param size that of one card
 * @param pitch from one card to the next when there is room
 * @param slots how many places of a row are drawn while it has fewer cards
 * @param label words under it, or none
 * @param fronts for a trick, the place in front of each player, from the corner of the box
 */
record PileArea(
    Pile pile,
    PileRule.Look look,
    Rect box,
    Rect size,
    int pitch,
    int slots,
    String label,
    Map<PlayerId, Rect> fronts) {
  private static final int GAP = 12;
  private static final int NARROWEST_GAP = 8;
  private static final int BACK_PITCH = 5;

  PileArea(Pile pile, PileRule.Look look, Rect box, Rect size, int pitch, int slots) {
    this(pile, look, box, size, pitch, slots, "", Map.of());
  }

  /** How far a fan's second line lies below its first, so that the corners of both show. */
  static int lineDrop(Rect size) {
    return size.equals(CardPainter.SMALL) ? 20 : 26;
  }

  PileArea in(Rect room) {
    return new PileArea(pile, look, room, size, pitch, slots, label, fronts);
  }

  /** Whether it lies on the shared mat or on a player's own. */
  boolean isOnMat() {
    return pile.holder() == null || PileBlocks.isLaidOut(look);
  }

  /** The places of a trick. */
  List<Rect> frontBoxes() {
    return fronts.values().stream().map(front -> front.moved(box.x(), box.y())).toList();
  }

  boolean isStack() {
    return look == PileRule.Look.STACK;
  }

  /** Whether its cards lie along a line, so that gaps can open between them. */
  boolean isLine() {
    return look == PileRule.Look.ROW || look == PileRule.Look.FAN;
  }

  boolean isSmall() {
    return size.equals(CardPainter.SMALL);
  }

  /** Where each card of the pile lies, in the pile's own order. */
  List<Rect> homes(PileView view) {
    List<Card> cards = view.cards();
    return switch (look) {
      case STACK -> Collections.nCopies(cards.size(), card(0, 1));
      case ROW -> IntStream.range(0, cards.size()).mapToObj(at -> card(at, cards.size())).toList();
      case FAN -> fan(view);
      case CASCADE -> cascade(cards);
      case TRICK -> trick(cards);
    };
  }

  /** A card of a line of {@code count}. A row fills from the left, and a fan is centred. */
  Rect card(int index, int count) {
    int room = Math.max(count, slots);
    int free = box.width() - size.width();
    double step = Math.min(pitch, free / (double) Math.max(1, room - 1));
    double left = look == PileRule.Look.ROW && count > slots ? 0 : (free - step * (room - 1)) / 2;
    return size.moved(box.x() + (int) Math.round(left + step * index), box.y());
  }

  /** A card of a line that has spread out to show its gaps. */
  Rect spread(int index, int count) {
    Rect gap = gap(index, count);
    return size.moved(gap.right(), gap.y());
  }

  /** The gap before a card. In an empty line it is as wide as a card. */
  Rect gap(int index, int count) {
    if (count == 0) {
      return card(index, 1);
    }
    int card = size.width();
    int width = Math.max(NARROWEST_GAP, Math.min(GAP, (box.width() - count * card) / (count + 1)));
    double step =
        Math.min(card + width, (box.width() - 2 * width - card) / (double) Math.max(1, count - 1));
    int last = (int) Math.round(step * (count - 1)) + width + card;
    int left = Math.min(card(0, count + 1).x(), box.right() - width - last);
    int offset = index == count ? last : (int) Math.round(step * index);
    return new Rect(left + offset, box.y(), width, size.height());
  }

  /**
   * Backs lie closer than faces. A fan that would hide corners takes two lines if it has the
   * height.
   */
  private List<Rect> fan(PileView view) {
    List<Card> cards = view.order().stream().map(view.cards()::get).toList();
    int corner = isSmall() ? IndexedFace.CORNER - 2 : IndexedFace.CORNER;
    int needed = cards.stream().skip(1).mapToInt(card -> card.isHidden() ? 1 : corner).sum();
    boolean two =
        box.height() >= size.height() + lineDrop(size) && needed > box.width() - size.width();
    int first = two ? (cards.size() + 1) / 2 : cards.size();
    List<Rect> drawn = new ArrayList<>(line(cards.subList(0, first)));
    line(cards.subList(first, cards.size()))
        .forEach(home -> drawn.add(home.moved(0, lineDrop(size))));
    Rect[] homes = new Rect[cards.size()];
    for (int at = 0; at < homes.length; at++) {
      homes[view.order().get(at)] = drawn.get(at);
    }
    return List.of(homes);
  }

  private List<Rect> line(List<Card> cards) {
    int count = cards.size();
    int backs = (int) cards.stream().limit(Math.max(0, count - 1)).filter(Card::isHidden).count();
    if (backs == 0 || pitch > size.width()) {
      return IntStream.range(0, count).mapToObj(at -> card(at, count)).toList();
    }
    int faces = count - 1 - backs;
    int free = box.width() - size.width();
    double face =
        Math.min(
            Math.min(pitch, IndexedFace.CORNER),
            Math.max(0, free - 2 * backs) / (double) Math.max(1, faces));
    double back = Math.min(pitch / 2.0, (free - face * faces) / backs);
    double x = box.x() + (free - face * faces - back * backs) / 2;
    List<Rect> homes = new ArrayList<>();
    for (Card card : cards) {
      homes.add(size.moved((int) Math.round(x), box.y()));
      x += card.isHidden() ? back : face;
    }
    return homes;
  }

  private List<Rect> cascade(List<Card> cards) {
    int[] steps = cards.stream().mapToInt(card -> card.isHidden() ? BACK_PITCH : pitch).toArray();
    int wanted = IntStream.of(steps).limit(Math.max(0, steps.length - 1)).sum();
    double squeeze = Math.min(1, (box.height() - size.height()) / (double) Math.max(1, wanted));
    List<Rect> homes = new ArrayList<>();
    int down = 0;
    for (int step : steps) {
      homes.add(card(0, 1).moved(0, (int) (down * squeeze)));
      down += step;
    }
    return homes;
  }

  /** Several cards from one player are fanned in front of them. */
  private List<Rect> trick(List<Card> cards) {
    List<Rect> homes = new ArrayList<>();
    for (int at = 0; at < cards.size(); at++) {
      PlayerId player = cards.get(at).owner();
      int all = (int) cards.stream().filter(card -> card.owner() == player).count();
      int before = (int) cards.stream().limit(at).filter(card -> card.owner() == player).count();
      Rect front =
          fronts.containsKey(player)
              ? fronts.get(player).moved(box.x(), box.y())
              : box.centered(size.width(), size.height());
      int step = Math.min(IndexedFace.CORNER, size.width() / all);
      homes.add(front.moved(step * before - step * (all - 1) / 2, 0));
    }
    return homes;
  }
}
