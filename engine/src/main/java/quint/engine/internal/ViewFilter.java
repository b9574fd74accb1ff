package quint.engine.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import quint.engine.Answer;
import quint.engine.CardKind;
import quint.engine.Event;
import quint.engine.Place;
import quint.engine.PlayerId;
import quint.engine.internal.program.Catalog;
import quint.engine.internal.program.ReadOnlyTable;

/** The one filter that hides from a viewer what they have not seen. */
public final class ViewFilter {
  /** What the others are told of an answer that is given in secret. */
  public static final Answer SECRET_ANSWER = new Answer.Option(CardKind.HIDDEN.id());

  private ViewFilter() {}

  /** A table in which unknown cards have no face, and numbers tell nothing but the place. */
  public static TableState hide(TableState table, PlayerId viewer) {
    return table.seenBy(viewer.ordinal(), new int[table.numbered()]);
  }

  /**
   * Makes the paused sequences of a viewer's copy name the cards of that copy.
   *
   * @param numbers each card's number in the copy, or none if it has left the game
   * @param mayFollow whether they may go on naming the places of cards that the viewer doesn't know
   */
  static void hide(
      Interpreter copy, TableState whole, int viewer, int[] numbers, boolean mayFollow) {
    TableState seen = copy.table();
    IntPredicate isSecret = card -> !whole.isKnown(card, viewer);
    int inGame = seen.numbered();
    int self = copy.self();
    IntUnaryOperator renumber =
        card -> {
          if (numbers[card] == ReadOnlyTable.NONE
              || (!mayFollow && numbers[card] < inGame && isSecret.test(card))) {
            numbers[card] = standIn(whole, card, seen, card == self || !isSecret.test(card));
          }
          return numbers[card];
        };
    copy.redact(renumber, isSecret);
    // An effect that has ended with its host may have a trigger still to run.
    for (int card = 0; card < numbers.length && seen.numbered() > inGame; card++) {
      if (numbers[card] >= inGame && whole.host(card) != ReadOnlyTable.NONE) {
        seen.setHost(numbers[card], renumber.applyAsInt(whole.host(card)));
      }
    }
  }

  /** Gives a viewer's table a card outside the game, for a paused sequence to name instead. */
  private static int standIn(TableState table, int card, TableState hidden, boolean known) {
    int copy = hidden.number();
    hidden.setFace(copy, known ? table.kind(card) : Catalog.HIDDEN, known ? table.value(card) : 0);
    hidden.setFlags(copy, known ? table.catalog.everyone() | CardFlags.SEEN : 0);
    hidden.setHost(copy, ReadOnlyTable.NONE);
    return copy;
  }

  /**
   * Events as a bot is told them: each {@linkplain #hide(Event, TableState, PlayerId) hidden}, and
   * with no sign of when another player had only one answer.
   *
   * @param table the one before them, to which they are applied
   */
  public static List<Event> hide(List<Event> events, TableState table, PlayerId viewer) {
    List<Event> seen = new ArrayList<>(events.size());
    for (Event event : events) {
      Event hidden = hide(event, table, viewer);
      seen.add(
          hidden instanceof Event.Choose choice
                  && choice.by() != viewer
                  && choice.manner() == Event.Manner.FORCED
              ? new Event.Choose(choice.by(), Event.Manner.ASKED, choice.answer(), choice.shownTo())
              : hidden);
      table.apply(event);
    }
    return seen;
  }

  /** An event without what the viewer neither knows nor is shown by it. */
  public static Event hide(Event event, TableState before, PlayerId viewer) {
    if (event instanceof Event.MoveCard move && move.from() != null && move.to() != null) {
      return hideMove(move, move.from(), move.to(), before, 1 << viewer.ordinal());
    } else if (event instanceof Event.ChangeValue change
        && !before.isKnown(before.cardAt(change.at()), viewer.ordinal())) {
      return hideChange(change, before, viewer.ordinal());
    } else if (event instanceof Event.Choose choice && !choice.shownTo().includes(viewer)) {
      return new Event.Choose(
          choice.by(), choice.manner(), hideAnswer(choice, before, viewer), choice.shownTo());
    }
    return event;
  }

  private static Event hideChange(Event.ChangeValue change, TableState before, int viewer) {
    String number = change.number();
    boolean seen =
        change.other() != null
            || (number != null
                && before.showsNumber(
                    before.cardAt(change.at()), before.catalog.indexOfNumber(number), viewer));
    return new Event.ChangeValue(
        CardKind.HIDDEN.id(),
        change.at(),
        seen ? change.from() : 0,
        seen ? change.to() : 0,
        change.cause(),
        seen ? number : null,
        change.other(),
        change.told());
  }

  private static Event hideMove(
      Event.MoveCard move, Place from, Place to, TableState before, int viewer) {
    int card = before.cardAt(from);
    int target = before.catalog.idOf(to.pile());
    boolean shuffled = move.reason() == Event.Reason.SHUFFLE;
    boolean arrivesInSight = (before.viewers(target, move.faceDown()) & viewer) != 0;
    boolean secret =
        !shuffled
            && (before.witnesses(card) & viewer) == 0
            && before.isSecret(card, target, move.faceDown());
    boolean known = arrivesInSight || (!secret && (before.flags(card) & viewer) != 0);
    return new Event.MoveCard(
        known ? move.card() : CardKind.HIDDEN.id(),
        secret ? before.place(before.lookalikes(card)[0]) : from,
        shuffled && !arrivesInSight ? to.pile().at(0) : to,
        move.reason(),
        move.cause(),
        move.host(),
        move.faceDown(),
        move.told());
  }

  private static Answer hideAnswer(Event.Choose choice, TableState before, PlayerId viewer) {
    if (choice.isSecret()) {
      return SECRET_ANSWER;
    }
    if (!(choice.answer() instanceof Answer.Pick pick)) {
      return choice.answer();
    }
    int card = before.cardAt(pick.place());
    boolean chosen =
        choice.manner() != Event.Manner.SHOWN && !pick.card().equals(CardKind.HIDDEN.id());
    if (chosen && choice.by() == viewer) {
      return pick;
    } else if (chosen && (before.catalog.viewers(before.pile(card)) >> viewer.ordinal() & 1) == 0) {
      // Where it lay is told only if that says nothing, as it is among backs that are all alike.
      boolean harmless =
          before.catalog.isBasic() && before.areAlikeTo(viewer.ordinal(), before.pile(card));
      return new Answer.Pick(
          harmless ? pick.place() : pick.place().pile().at(0), CardKind.HIDDEN.id());
    }
    return before.isKnown(card, viewer.ordinal())
        ? pick
        : new Answer.Pick(pick.place(), CardKind.HIDDEN.id());
  }
}
