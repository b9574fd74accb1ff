package quint.client.internal.table;

import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import quint.engine.Card;
import quint.engine.Pile;
import quint.engine.Place;
import quint.engine.PlayerId;
import quint.presenter.internal.view.SeatNote;

/**
 * What is drawn on a table besides its cards. Start from {@link #NONE}.
 *
 * @param targets what Tab stops at; a {@link Hotspot.Gap} among them opens in its row
 * @param highlighted whether the cards among the targets are made to stand out
 * @param selected cards that are raised and framed
 * @param pointers spots with a bold arrow over them, as for a hint
 * @param ghost the card to show in the gap that is pointed at
 * @param tags a few characters on a card, such as "→5"
 * @param notes a few words beside a player's name
 * @param aiming the card from which a line goes to the target that is pointed at
 */
public record Marks(
    Set<Hotspot> targets,
    boolean highlighted,
    Set<Place> selected,
    Set<Hotspot> pointers,
    @Nullable Card ghost,
    Map<Place, String> tags,
    Map<PlayerId, SeatNote> notes,
    @Nullable Place aiming) {
  public static final Marks NONE =
      new Marks(Set.of(), true, Set.of(), Set.of(), null, Map.of(), Map.of(), null);

  public Marks withTargets(Collection<? extends Hotspot> spots, boolean lit) {
    return new Marks(Set.copyOf(spots), lit, selected, pointers, ghost, tags, notes, aiming);
  }

  public Marks withSelected(Collection<Place> places) {
    return new Marks(
        targets, highlighted, Set.copyOf(places), pointers, ghost, tags, notes, aiming);
  }

  public Marks withPointers(Collection<? extends Hotspot> spots) {
    return new Marks(targets, highlighted, selected, Set.copyOf(spots), ghost, tags, notes, aiming);
  }

  public Marks withGhost(@Nullable Card card) {
    return new Marks(targets, highlighted, selected, pointers, card, tags, notes, aiming);
  }

  public Marks withTags(Map<Place, String> texts) {
    return new Marks(
        targets, highlighted, selected, pointers, ghost, Map.copyOf(texts), notes, aiming);
  }

  public Marks withNotes(Map<PlayerId, SeatNote> texts) {
    return new Marks(
        targets, highlighted, selected, pointers, ghost, tags, Map.copyOf(texts), aiming);
  }

  public Marks withAiming(@Nullable Place card) {
    return new Marks(targets, highlighted, selected, pointers, ghost, tags, notes, card);
  }

  /** The open gaps of one row, from left to right. */
  List<Place> gaps(Pile pile) {
    return targets.stream()
        .flatMap(spot -> spot instanceof Hotspot.Gap gap ? Stream.of(gap.place()) : Stream.empty())
        .filter(place -> place.pile().equals(pile))
        .sorted(Comparator.comparingInt(Place::index))
        .toList();
  }
}
