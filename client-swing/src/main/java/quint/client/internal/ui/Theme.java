package quint.client.internal.ui;

import quint.art.internal.pixel.Palette;
import quint.client.internal.sound.Sfx;

/** What a stage takes from the program around it. It is asked afresh for every frame. */
public interface Theme {
  Palette palette();

  /** How many seconds of animation pass in a real one. Infinite when there is no animation. */
  double pace();

  void play(Sfx effect);

  /** Sounds one note of a rising scale, from step 0. */
  default void playNote(int step) {}

  /** Is offered each key that no widget used, and returns whether it did. */
  default boolean shortcut(Key key) {
    return false;
  }

  /** Whether tables are seen from a corner instead of from above. */
  default boolean isIsometric() {
    return false;
  }
}
