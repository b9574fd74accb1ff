package quint.engine;

/** Is told what a {@link Game} does, as it does it. */
@FunctionalInterface
public interface Recorder {
  /** The event has just been applied. */
  void event(Event event);

  /** A step of the pack is about to run. The events until the next call are its doing. */
  default void step(Origin origin) {}
}
