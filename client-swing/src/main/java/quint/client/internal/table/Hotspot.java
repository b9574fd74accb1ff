package quint.client.internal.table;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import quint.engine.Place;
import quint.engine.PlayerId;
import quint.engine.Zone;
import quint.presenter.internal.view.Question;

/** Something on a table that can be pointed at. */
public sealed interface Hotspot {
  /** A card in a hand or on a board, or a marker. */
  record At(Place place) implements Hotspot {}

  /** A gap in a row: the place that a card would have there. */
  record Gap(Place place) implements Hotspot {}

  /** A whole deck or discard pile. */
  record Pile(PlayerId player, Zone zone) implements Hotspot {
    /** The pile's cards from the top down. A deck is stored top first, and discards top last. */
    public <T> List<T> topFirst(List<T> stored) {
      List<T> cards = new ArrayList<>(stored);
      if (zone != Zone.DECK) {
        Collections.reverse(cards);
      }
      return cards;
    }
  }

  /** Where the card at a place is seen: by itself, or as part of its pile. */
  static Hotspot of(Place place) {
    return isPile(place.zone()) ? new Pile(place.holder(), place.zone()) : new At(place);
  }

  /** Where on the table a choice is made, if it is there at all. */
  static Optional<Hotspot> of(Question.Choice choice) {
    return Optional.ofNullable(choice.place())
        .map(place -> choice.kind() == Question.Kind.SLOT ? new Gap(place) : of(place));
  }

  /** Whether a collection is stacked rather than laid out in a row. */
  static boolean isPile(Zone zone) {
    return zone == Zone.DECK || zone == Zone.DISCARD;
  }

  static boolean sameRow(Place one, Place other) {
    return one.holder() == other.holder() && one.zone() == other.zone();
  }
}
