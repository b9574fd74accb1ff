package quint.puzzles.internal;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import quint.engine.Answer;
import quint.engine.Event;
import quint.engine.Pile;
import quint.engine.Place;
import quint.engine.Zone;

/** Turns up the hidden cards that a puzzle depends on, so that it needs no guess. */
final class CardReveal {
  /** At least so many draws are shown for each turn, so that their number gives nothing away. */
  private static final int DRAWS_A_TURN = 2;

  private CardReveal() {}

  /**
   * Shows each deck as far down as the solution reaches, and any other collection that it touches.
   */
  static SoloGame of(SoloGame solo, int turns, Solution solution) {
    Map<Place, Integer> shown = new HashMap<>();
    Map<Place, Integer> taken = new HashMap<>();
    shown.put(new Place(Pile.of(Puzzle.SOLVER, Zone.DECK), 0), DRAWS_A_TURN * (turns - 1));
    for (Event event : solo.transcript(turns, solution.answers()).events()) {
      Place place = placeOf(event);
      if (place != null) {
        Place top = topOf(place);
        int reach = taken.getOrDefault(top, 0) + place.index() + 1;
        shown.merge(top, place.pile().is(Zone.DECK) ? reach : Integer.MAX_VALUE, Math::max);
        taken.merge(top, event instanceof Event.MoveCard ? 1 : 0, Integer::sum);
      }
    }
    return solo.showing(place -> place.index() < shown.getOrDefault(topOf(place), 0));
  }

  private static @Nullable Place placeOf(Event event) {
    if (event instanceof Event.MoveCard move) {
      return move.from();
    }
    return event instanceof Event.Choose choice && choice.answer() instanceof Answer.Pick pick
        ? pick.place()
        : null;
  }

  private static Place topOf(Place place) {
    return place.pile().at(0);
  }
}
