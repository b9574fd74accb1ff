package quint.presenter.internal;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import quint.engine.Pile;
import quint.engine.Place;
import quint.presenter.internal.view.PileView;
import quint.presenter.internal.view.TableSnapshot;

/** Something for each card of a table, kept in step with it as cards move. */
public final class CardTracker<T> {
  private final Map<Pile, List<T>> lists = new LinkedHashMap<>();

  /** Starts with {@code initial}'s value for each place of a table. */
  public CardTracker(TableSnapshot table, Function<Place, T> initial) {
    for (PileView pile : table.piles()) {
      List<T> list = list(pile.id());
      while (list.size() < pile.cards().size() + pile.markers().size()) {
        list.add(initial.apply(pile.id().at(list.size())));
      }
    }
  }

  public T at(Place place) {
    return list(place.pile()).get(place.index());
  }

  /** Follows a move, and returns what moved. Either place is null outside the game. */
  public T move(@Nullable Place from, @Nullable Place to, Supplier<T> created) {
    T moved = from == null ? created.get() : list(from.pile()).remove(from.index());
    if (to != null) {
      list(to.pile()).add(to.index(), moved);
    }
    return moved;
  }

  public void forEach(BiConsumer<Place, T> action) {
    lists.forEach(
        (pile, list) -> {
          for (int index = 0; index < list.size(); index++) {
            action.accept(pile.at(index), list.get(index));
          }
        });
  }

  public List<T> list(Pile pile) {
    return lists.computeIfAbsent(pile, key -> new ArrayList<>());
  }
}
