package quint.client.internal.table;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Supplier;
import quint.engine.Event;
import quint.engine.Place;
import quint.engine.Player;
import quint.engine.Table;
import quint.engine.Zone;

/** Something for each card of a table, kept in step with it as cards move. */
public final class Rows<T> {
  private final Map<Place, List<T>> lists = new HashMap<>();

  /** Starts with {@code initial}'s value for each place of a table. */
  public Rows(Table table, Function<Place, T> initial) {
    for (Player player : Player.values()) {
      for (Zone zone : Zone.values()) {
        int count = table.cards(player, zone).size();
        for (int index = 0; index < count; index++) {
          list(player, zone).add(initial.apply(new Place(player, zone, index)));
        }
      }
    }
  }

  public T at(Place place) {
    return list(place.player(), place.zone()).get(place.index());
  }

  /** Follows a move, and returns what moved. */
  public T move(Event.MoveCard move, Supplier<T> created) {
    Place from = move.from();
    Place to = move.to();
    T moved = from == null ? created.get() : list(from.player(), from.zone()).remove(from.index());
    if (to != null) {
      list(to.player(), to.zone()).add(to.index(), moved);
    }
    return moved;
  }

  public void forEach(BiConsumer<Place, T> action) {
    for (Player player : Player.values()) {
      for (Zone zone : Zone.values()) {
        List<T> list = list(player, zone);
        for (int index = 0; index < list.size(); index++) {
          action.accept(new Place(player, zone, index), list.get(index));
        }
      }
    }
  }

  List<T> list(Player player, Zone zone) {
    return lists.computeIfAbsent(new Place(player, zone, 0), key -> new ArrayList<>());
  }
}
