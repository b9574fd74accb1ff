package quint.engine.internal;

import java.util.Arrays;
import quint.engine.CardKind;
import quint.engine.CardNumber;
import quint.engine.Event;
import quint.engine.Place;
import quint.engine.Refusal;
import quint.engine.internal.program.CardLink;

/** Checks and applies the changes to a card that leave it where it lies. */
final class CardChanges {
  private CardChanges() {}

  /** Applies an event to the card that it names, or refuses it and changes nothing. */
  static void apply(TableState table, int card, Event.ChangeValue change) {
    CardKind kind = table.catalog.kind(table.kind(card));
    String id = change.number();
    Place other = change.other();
    if (other != null) {
      link(table, card, table.cardAt(other), change);
    } else if (id == null) {
      check(table, card, change, table.value(card), table.catalog.ownValues(kind));
      table.setValue(card, change.to());
    } else {
      int index = table.catalog.indexOfNumber(id);
      CardNumber number = table.catalog.numbers().get(index);
      if (kind.isMarker()) {
        throw new Refusal(kind.id() + " is a marker, so it has no " + id);
      }
      check(table, card, change, table.number(card, index, number.printedOn(kind)), number.range());
      setNumber(table, card, index, change.to());
    }
  }

  static void setNumber(TableState table, int card, int index, int value) {
    int printed =
        table.catalog.numbers().get(index).printedOn(table.catalog.kind(table.kind(card)));
    table.states = table.states.withNumber(card, index, value, printed);
  }

  private static void check(
      TableState table, int card, Event.ChangeValue change, int now, CardKind.Range range) {
    String id = change.number();
    String what = id == null ? change.card() : "the " + id + " of " + change.card();
    if (now != change.from()) {
      throw new Refusal(what + " in " + change.at() + " is a " + now + ", not a " + change.from());
    } else if (!table.catalog.keepsValues(table.pile(card))) {
      throw new Refusal(
          change.card()
              + " can't have a changed "
              + (id == null ? "value" : id)
              + " in a "
              + change.at().pile().name());
    } else if (!range.contains(change.to())) {
      throw new Refusal(
          "%s can't be a %s: values go from %s to %s"
              .formatted(what, change.to(), range.min(), range.max()));
    }
  }

  private static void link(TableState table, int card, int other, Event.ChangeValue change) {
    CardLink link =
        Arrays.stream(CardLink.values())
            .filter(one -> one.id().equals(change.number()))
            .findFirst()
            .orElseThrow(() -> new Refusal(change.number() + " is no link between cards"));
    int now = (int) Arrays.stream(table.linked(card, link)).filter(each -> each == other).count();
    String what = change.card() + " in " + change.at();
    if (change.from() != now || change.to() != 1 - now) {
      throw new Refusal(
          what
              + (now == 1 ? " already has" : " lacks")
              + " the link "
              + link.id()
              + " "
              + change.other());
    } else if (now == 0 && !link.isPossible(table, card, other)) {
      throw new Refusal(what + " can't have the link " + link.id() + " " + change.other());
    } else if (now == 0 && link == CardLink.ATTACHED && table.linked(card, link).length > 0) {
      throw new Refusal(what + " is already attached to a card");
    }
    table.states = table.states.withLink(card, link, other, now == 0);
  }
}
