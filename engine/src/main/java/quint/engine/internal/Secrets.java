package quint.engine.internal;

import java.util.Arrays;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import quint.engine.Answer;
import quint.engine.Audience;
import quint.engine.CardKind;
import quint.engine.Event;
import quint.engine.Place;
import quint.engine.Player;

/** The one filter that hides from a viewer what they have not seen. */
public final class Secrets {
  private Secrets() {}

  /** A table in which unknown cards have no face, and numbers tell nothing but the place. */
  public static Piles hide(Piles piles, Player viewer) {
    return hide(piles, viewer, new int[piles.numbered()]);
  }

  /** Also fills in each card's new number, or {@link Cells#NONE} if it has left the game. */
  static Piles hide(Piles piles, Player viewer, int[] numbers) {
    Arrays.fill(numbers, Cells.NONE);
    Piles hidden =
        new Piles(piles.catalog, piles.numbered(), piles.turn(), piles.active(), piles.winner());
    hidden.mirror(piles, viewer.ordinal(), numbers);
    return hidden;
  }

  /**
   * Makes the paused sequences of a viewer's copy name the cards of that copy.
   *
   * @param mayFollow whether they may go on naming the places of cards that the viewer doesn't know
   */
  static void hide(Run seen, Piles whole, Player viewer, int[] numbers, boolean mayFollow) {
    IntPredicate isSecret = card -> !whole.isKnown(card, viewer.ordinal());
    int inGame = seen.piles().numbered();
    int self = seen.self();
    IntUnaryOperator renumber =
        card -> {
          if (numbers[card] == Cells.NONE
              || (!mayFollow && numbers[card] < inGame && isSecret.test(card))) {
            numbers[card] =
                standIn(whole, card, seen.piles(), card == self || !isSecret.test(card));
          }
          return numbers[card];
        };
    seen.redact(renumber, isSecret);
    // An effect that has ended with its host may have a trigger still to run.
    for (int card = 0; card < numbers.length && seen.piles().numbered() > inGame; card++) {
      if (numbers[card] >= inGame && whole.host(card) != Cells.NONE) {
        seen.piles().setHost(numbers[card], renumber.applyAsInt(whole.host(card)));
      }
    }
  }

  /** Gives a viewer's table a card outside the game, for a paused sequence to name instead. */
  private static int standIn(Piles piles, int card, Piles hidden, boolean known) {
    int copy = hidden.number();
    hidden.setFace(copy, known ? piles.kind(card) : Catalog.HIDDEN, known ? piles.value(card) : 0);
    hidden.setSeenBy(copy, (known ? Audience.BOTH : Audience.NOBODY).ordinal());
    hidden.setHost(copy, Cells.NONE);
    return copy;
  }

  /** An event without the cards that the viewer neither knows nor is shown by it. */
  public static Event hide(Event event, Piles before, Player viewer) {
    String hidden = CardKind.HIDDEN.id();
    if (event instanceof Event.MoveCard move && move.from() != null) {
      Place to = move.to();
      boolean arrivesInSight =
          to == null
              || (before.catalog.viewers(Segment.of(to.player(), to.zone())) >> viewer.ordinal()
                      & 1)
                  != 0;
      if (to != null && move.reason() == Event.Reason.SHUFFLE && !arrivesInSight) {
        to = new Place(to.player(), to.zone(), 0);
      }
      String card = arrivesInSight || knows(before, move.from(), viewer) ? move.card() : hidden;
      return new Event.MoveCard(card, move.from(), to, move.reason(), move.cause(), move.host());
    } else if (event instanceof Event.ChangeValue change && !knows(before, change.at(), viewer)) {
      return new Event.ChangeValue(hidden, change.at(), 0, 0, change.cause());
    } else if (event instanceof Event.Choose choice
        && choice.answer() instanceof Answer.Pick pick
        && !choice.audience().includes(viewer)
        && !knows(before, pick.place(), viewer)) {
      return new Event.Choose(
          choice.player(),
          choice.manner(),
          new Answer.Pick(pick.place(), hidden),
          choice.audience());
    }
    return event;
  }

  private static boolean knows(Piles piles, Place place, Player viewer) {
    return piles.isKnown(piles.cardAt(place), viewer.ordinal());
  }
}
