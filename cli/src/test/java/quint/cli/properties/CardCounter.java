package quint.cli.properties;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.Map;
import java.util.stream.Collectors;
import quint.engine.Card;
import quint.engine.CardKind;
import quint.engine.Event;
import quint.engine.Pile;
import quint.engine.PlayerId;
import quint.engine.Recorder;
import quint.engine.Table;

/**
 * Works out, from one seat's events alone, the most copies of each card that each pile can hold.
 */
final class CardCounter implements Recorder {
  private final PlayerId seat;
  private final Map<Pile, Map<String, Long>> most = new HashMap<>();
  private Table table;

  CardCounter(Table unpacked, PlayerId seat) {
    this.seat = seat;
    table = unpacked;
    unpacked.components().piles().forEach(pile -> most.put(pile, copies(unpacked, pile)));
  }

  @Override
  public void event(Event event) {
    Event seen = table.redact(event, seat);
    table = table.after(event);
    if (!(seen instanceof Event.MoveCard move)) {
      return;
    }
    Map<String, Long> from = move.from() == null ? new HashMap<>() : most.get(move.from().pile());
    Map<String, Long> to = move.to() == null ? new HashMap<>() : most.get(move.to().pile());
    if (move.from() != null && move.to() != null && move.from().pile().equals(move.to().pile())) {
      return;
    } else if (move.card().equals(CardKind.HIDDEN.id())) {
      from.keySet().forEach(id -> to.merge(id, 1L, Long::sum));
    } else {
      from.computeIfPresent(move.card(), (id, copies) -> copies == 1 ? null : copies - 1);
      to.merge(move.card(), 1L, Long::sum);
    }
    if (move.from() != null && table.cards(move.from().pile()).isEmpty()) {
      from.clear();
    }
  }

  void assertPossible(Table imagined) {
    most.forEach(
        (pile, limits) ->
            copies(imagined, pile)
                .forEach(
                    (id, copies) ->
                        assertThat(copies)
                            .as("copies of %s in %s, as %s imagines it", id, pile, seat)
                            .isLessThanOrEqualTo(limits.getOrDefault(id, 0L))));
  }

  private static Map<String, Long> copies(Table table, Pile pile) {
    return table.cards(pile).stream()
        .collect(Collectors.groupingBy(Card::id, HashMap::new, Collectors.counting()));
  }
}
