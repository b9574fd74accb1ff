package quint.presenter.internal;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import quint.engine.Pile;
import quint.engine.Place;
import quint.engine.PlayerId;
import quint.engine.Zone;
import quint.presenter.internal.view.TableSnapshot;

/** Something for each card of a table, kept in step with it as cards move. */
public final class CardTracker<T> {
  private final Map<Place, List<T>> lists = new HashMap<>();

  /** Starts with {@code initial}'s value for each place of a table. */
  public CardTracker(TableSnapshot table, Function<Place, T> initial) {
    for (TableSnapshot.Pile pile : table.piles()) {
      List<T> list = list(pile.holder(), pile.zone());
      while (list.size() < pile.cards().size() + pile.markers().size()) {
        list.add(initial.apply(new Place(Pile.of(pile.holder(), pile.zone()), list.size())));
      }
    }
  }

  public T at(Place place) {
    return list(place.holder(), place.zone()).get(place.index());
  }

  /** Follows a move, and returns what moved. Either place is null outside the game. */
  public T move(@Nullable Place from, @Nullable Place to, Supplier<T> created) {
    T moved = from == null ? created.get() : list(from.holder(), from.zone()).remove(from.index());
    if (to != null) {
      list(to.holder(), to.zone()).add(to.index(), moved);
    }
    return moved;
  }

  public void forEach(BiConsumer<Place, T> action) {
    for (PlayerId player : PlayerId.first(2)) {
      for (Zone zone : Zone.values()) {
        List<T> list = list(player, zone);
        for (int index = 0; index < list.size(); index++) {
          action.accept(new Place(Pile.of(player, zone), index), list.get(index));
        }
      }
    }
  }

  public List<T> list(PlayerId player, Zone zone) {
    return lists.computeIfAbsent(new Place(Pile.of(player, zone), 0), key -> new ArrayList<>());
  }
}
