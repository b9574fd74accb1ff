package quint.presenter.internal.view;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import quint.engine.Card;
import quint.engine.Place;
import quint.engine.PlayerId;

/**
 * What an answer would lead to, as far as the chooser can know.
 *
 * @param tags a mark for each card that would change or leave its row
 * @param notes the values of each board that would change
 * @param placed the card that a slot is being chosen for
 * @param onlySelects whether it does no more than pick up or lay down a card, and can be taken back
 * @param targets what the card that it picks could be aimed at next, with {@link Intent.Aim}
 * @param line in a free-order turn, the first that the pack would say of an action that needs no
 *     further choice; or empty
 */
public record Preview(
    List<Tag> tags,
    Map<PlayerId, SeatNote> notes,
    @Nullable Card placed,
    boolean onlySelects,
    List<Place> targets,
    String line) {
  public static final Preview NOTHING =
      new Preview(List.of(), Map.of(), null, false, List.of(), "");

  /** A few characters on a card, such as "→5". */
  public record Tag(Place place, String text) {}
}
