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
import quint.engine.internal.program.Catalog;
import quint.engine.internal.program.PileId;

/** The one filter that hides from a viewer what they have not seen. */
public final class ViewFilter {
  private ViewFilter() {}

  /** A table in which unknown cards have no face, and numbers tell nothing but the place. */
  public static TableState hide(TableState table, Player viewer) {
    return hide(table, viewer, new int[table.numbered()]);
  }

  /** Also fills in each card's new number, or {@link CardStorage#NONE} if it has left the game. */
  static TableState hide(TableState table, Player viewer, int[] numbers) {
    Arrays.fill(numbers, CardStorage.NONE);
    TableState hidden =
        new TableState(
            table.catalog, table.numbered(), table.turn(), table.active(), table.winner());
    hidden.mirror(table, viewer.ordinal(), numbers);
    return hidden;
  }

  /**
   * Makes the paused sequences of a viewer's copy name the cards of that copy.
   *
   * @param mayFollow whether they may go on naming the places of cards that the viewer doesn't know
   */
  static void hide(
      Interpreter seen, TableState whole, Player viewer, int[] numbers, boolean mayFollow) {
    IntPredicate isSecret = card -> !whole.isKnown(card, viewer.ordinal());
    int inGame = seen.table().numbered();
    int self = seen.self();
    IntUnaryOperator renumber =
        card -> {
          if (numbers[card] == CardStorage.NONE
              || (!mayFollow && numbers[card] < inGame && isSecret.test(card))) {
            numbers[card] =
                standIn(whole, card, seen.table(), card == self || !isSecret.test(card));
          }
          return numbers[card];
        };
    seen.redact(renumber, isSecret);
    // An effect that has ended with its host may have a trigger still to run.
    for (int card = 0; card < numbers.length && seen.table().numbered() > inGame; card++) {
      if (numbers[card] >= inGame && whole.host(card) != CardStorage.NONE) {
        seen.table().setHost(numbers[card], renumber.applyAsInt(whole.host(card)));
      }
    }
  }

  /** Gives a viewer's table a card outside the game, for a paused sequence to name instead. */
  private static int standIn(TableState table, int card, TableState hidden, boolean known) {
    int copy = hidden.number();
    hidden.setFace(copy, known ? table.kind(card) : Catalog.HIDDEN, known ? table.value(card) : 0);
    hidden.setSeenBy(copy, (known ? Audience.BOTH : Audience.NOBODY).ordinal());
    hidden.setHost(copy, CardStorage.NONE);
    return copy;
  }

  /** An event without the cards that the viewer neither knows nor is shown by it. */
  public static Event hide(Event event, TableState before, Player viewer) {
    String hidden = CardKind.HIDDEN.id();
    if (event instanceof Event.MoveCard move && move.from() != null) {
      Place to = move.to();
      boolean arrivesInSight =
          to == null
              || (before.catalog.viewers(PileId.of(to.player(), to.zone())) >> viewer.ordinal() & 1)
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

  private static boolean knows(TableState table, Place place, Player viewer) {
    return table.isKnown(table.cardAt(place), viewer.ordinal());
  }
}
