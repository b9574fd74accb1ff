package quint.client.internal.table;

import java.util.Optional;
import quint.engine.Pile;
import quint.engine.Place;
import quint.presenter.internal.view.Question;

/** Something on a table that can be pointed at. */
public sealed interface Hotspot {
  /** A card that is not in a stack, or a marker. */
  record At(Place place) implements Hotspot {}

  /** A gap in a row: the place that a card would have there. */
  record Gap(Place place) implements Hotspot {}

  /** A whole pile: one that is squared up, as a deck is, or the place of one that is empty. */
  record Stack(Pile pile) implements Hotspot {}

  /** Where on the table a choice is made, if it is there at all. */
  static Optional<Hotspot> of(Question.Choice choice) {
    return Optional.ofNullable(choice.place())
        .map(
            place ->
                switch (choice.kind()) {
                  case SLOT -> new Gap(place);
                  case STACKED_CARD, OPTION -> new Stack(place.pile());
                  default -> new At(place);
                });
  }

  /** The pile that it is in. */
  default Pile pile() {
    return (this instanceof Gap gap ? gap.place() : ((At) this).place()).pile();
  }
}
