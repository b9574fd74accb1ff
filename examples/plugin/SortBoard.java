package example;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import quint.effects.StepPlugin;
import quint.engine.Card;
import quint.engine.Event;
import quint.engine.Place;
import quint.engine.Zone;

/** The step {@code sort-board}, which puts my board in order, lowest value first. */
public final class SortBoard implements StepPlugin {
  @Override
  public String name() {
    return "sort-board";
  }

  @Override
  public String rulesText() {
    return "sort your board from low to high";
  }

  @Override
  public void run(Call call) {
    String cause = call.source().map(place -> call.table().card(place).id()).orElse(null);
    int size = call.table().row(call.me()).size();
    for (int slot = 0; slot < size; slot++) {
      // Each event changes the table, so look at it afresh.
      List<Card> row = call.table().row(call.me());
      int lowest =
          IntStream.range(slot, size)
              .boxed()
              .min(Comparator.comparing(at -> row.get(at).value()))
              .orElseThrow();
      if (lowest != slot) {
        Place from = new Place(call.me(), Zone.BOARD, lowest);
        Place to = new Place(call.me(), Zone.BOARD, slot);
        call.emit(
            new Event.MoveCard(row.get(lowest).id(), from, to, Event.Reason.MOVE, cause, null));
      }
    }
  }
}
