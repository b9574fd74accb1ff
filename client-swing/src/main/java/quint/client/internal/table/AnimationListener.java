package quint.client.internal.table;

import java.util.List;
import quint.engine.Event;

/** Is told how far a {@link TableView} has come with the events that it was given to play. */
public interface AnimationListener {
  /** These events are being shown now. */
  default void showing(List<Event> events) {}

  /** All the events have been shown. */
  default void settled() {}
}
