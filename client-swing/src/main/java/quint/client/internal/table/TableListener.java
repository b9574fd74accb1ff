package quint.client.internal.table;

import org.jspecify.annotations.Nullable;
import quint.engine.Place;

/** Is told what the user does at a {@link TableView}. */
public interface TableListener {
  /** The mouse or the keyboard's focus has come to a spot, or left the last one. */
  default void pointed(@Nullable Hotspot spot) {}

  /** A click, Enter or Space. */
  default void clicked(Hotspot spot) {}

  /** The user starts to drag a card. Returns whether it comes along. */
  default boolean grabbed(Place place) {
    return false;
  }

  /** A dragged card is dropped. It slides back unless the table changes. */
  default void dropped(Place place, @Nullable Hotspot onto) {}
}
