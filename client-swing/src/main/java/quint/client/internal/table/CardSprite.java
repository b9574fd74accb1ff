package quint.client.internal.table;

import java.util.List;
import quint.art.internal.CardNumbers;
import quint.client.internal.ui.Pointer;
import quint.client.internal.ui.Rect;
import quint.engine.Card;
import quint.engine.CardKind;

/** One card as it is drawn: where it is on its way to, and how far it has turned over. */
final class CardSprite {
  private static final double GLIDE = 0.14;
  private static final double FLIGHT = 0.38;
  private static final double POP = 0.7;
  private static final double TILT = 0.15;
  private static final double LUNGE = 0.45;

  /** With its bonuses, and hidden if the viewer may not see it. */
  Card card = Card.of(CardKind.HIDDEN);

  /** The lasting effects that are attached to it. */
  List<Card> effects = List.of();

  /** Where it comes to rest, before any lift. */
  Rect home = Rect.EMPTY;

  /** Whether it is part of the row that won. */
  boolean lit;

  /** Whether its coming was the last change to its pile. */
  boolean fresh;

  private Card turningFrom = card;
  private double fromX;
  private double fromY;
  private double toX;
  private double toY;
  private double hop;
  private double seconds = GLIDE;
  private double travelled = 1;
  private double turned = 1;
  private double popped = 1;
  private List<CardNumbers.Change> changes = List.of();
  private double tilt;
  private double lunged = 1;
  private double lungeX;
  private double lungeY;
  private double fromWidth;
  private double delay;

  double x() {
    return fromX + (toX - fromX) * eased() + lungeX * reach();
  }

  double y() {
    return fromY
        + (toY - fromY) * eased()
        - hop * Math.sin(Math.PI * travelled)
        - bounce()
        + lungeY * reach();
  }

  /**
   * How wide it is drawn now. It grows or shrinks on its way between small cards and whole ones.
   */
  double width() {
    return isFlying() && fromWidth > 0
        ? fromWidth + (home.width() - fromWidth) * eased()
        : home.width();
  }

  /** Where it is drawn now. */
  Rect box() {
    return new Rect((int) Math.round(x()), (int) Math.round(y()), home.width(), home.height());
  }

  boolean isUnder(Pointer pointer) {
    Rect drawn = box();
    // What lies behind shows through its rounded corners.
    return pointer.isIn(drawn.inset(1, 0)) || pointer.isIn(drawn.inset(0, 1));
  }

  /** The side that shows now. */
  Card face() {
    return turned < 0.5 ? turningFrom : card;
  }

  /** From 1 when it faces the viewer to 0 when it is edge on. */
  double flipScale() {
    return Math.abs(Math.cos(Math.PI * turned));
  }

  boolean isFlying() {
    return travelled < 1 && seconds == FLIGHT;
  }

  /** How far the last change of value has risen, from 0 to 1 when it has gone. */
  double popped() {
    return popped;
  }

  List<CardNumbers.Change> changes() {
    return changes;
  }

  /** From 0 when it stands straight to 1 when it is turned aside, as an exhausted card is. */
  double tilt() {
    return tilt;
  }

  /** From 0 at the start of its way to 1 at the end. */
  double travelled() {
    return travelled;
  }

  /** Cancels the pop-up of a change, as for a value that is reset on leaving the board. */
  void forgetChange() {
    popped = 1;
  }

  void jumpTo(double x, double y) {
    toX = x;
    toY = y;
    travelled = 1;
    delay = 0;
  }

  /** Slides there, or bends a flight that is under way. */
  void glideTo(double x, double y) {
    if (!isFlying() && (x != toX || y != toY)) {
      leave(0, GLIDE);
    }
    toX = x;
    toY = y;
  }

  /** Takes off on an arc this high, after some seconds. The next {@link #glideTo} says where to. */
  void fly(double height, double after) {
    fromWidth = width();
    delay = after;
    leave(height, FLIGHT);
  }

  /** Shows another face, turning over if it is another card. */
  void setFace(Card next, boolean animated) {
    if (!animated) {
      turned = 1;
      popped = 1;
      tilt = CardNumbers.isExhausted(next) ? 1 : 0;
    } else if (!next.id().equals(card.id())) {
      turningFrom = card;
      turned = 0;
    }
    card = next;
  }

  /** Lets some changes of its numbers rise from it. */
  void pop(List<CardNumbers.Change> changed) {
    if (!changed.isEmpty()) {
      changes = changed;
      popped = 0;
    }
  }

  /** Darts some of the way towards a box, and back. */
  void lunge(Rect target) {
    lungeX = (target.centerX() - home.centerX()) * 0.6;
    lungeY = (target.centerY() - home.centerY()) * 0.6;
    lunged = 0;
  }

  boolean isLunging() {
    return lunged < 1;
  }

  /** Makes it hop where it stands. */
  void nudge() {
    changes = List.of();
    popped = 0;
  }

  boolean advance(double time) {
    double passed = Math.max(0, time - delay);
    delay = Math.max(0, delay - time);
    travelled = Math.min(1, travelled + passed / seconds);
    turned = Math.min(1, turned + passed / FLIGHT);
    popped = Math.min(1, popped + passed / POP);
    lunged = Math.min(1, lunged + passed / LUNGE);
    boolean exhausted = CardNumbers.isExhausted(card);
    tilt = exhausted ? Math.min(1, tilt + passed / TILT) : Math.max(0, tilt - passed / TILT);
    return travelled < 1 || turned < 1 || popped < 1 || lunged < 1 || tilt != (exhausted ? 1 : 0);
  }

  private void leave(double height, double duration) {
    double x = x() - lungeX * reach();
    fromY = y() + bounce() - lungeY * reach();
    fromX = x;
    hop = height;
    seconds = duration;
    travelled = 0;
  }

  private double eased() {
    return seconds == FLIGHT
        ? travelled * travelled * (3 - 2 * travelled)
        : 1 - Math.pow(1 - travelled, 3);
  }

  private double reach() {
    return lunged < 1 ? Math.pow(Math.sin(Math.PI * lunged), 3) : 0;
  }

  private double bounce() {
    return popped < 0.4 ? 5 * Math.sin(Math.PI * popped / 0.4) : 0;
  }
}
