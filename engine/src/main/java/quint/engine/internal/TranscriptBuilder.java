package quint.engine.internal;

import quint.engine.Event;
import quint.engine.ImpossibleEvent;
import quint.engine.Transcript;

/** Adds events to a transcript one at a time, checking each against the rules as it comes. */
public interface TranscriptBuilder {
  /**
   * Adds an event. After this has thrown anything, only {@link #build} may be called.
   *
   * @throws ImpossibleEvent if the rules do not produce it
   */
  void add(Event event);

  /** The transcript with every event that has been accepted. */
  Transcript build();
}
