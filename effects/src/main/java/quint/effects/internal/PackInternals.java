package quint.effects.internal;

import quint.effects.Pack;
import quint.engine.internal.Internals;

/**
 * Gives Quint's own modules access to what a {@link Pack} wraps, as {@link Internals} does for a
 * game.
 */
public interface PackInternals {
  /** The one implementation, which lives beside the public classes. */
  PackInternals PACK_INTERNALS = Internals.load(PackInternals.class, "quint.effects.PackAccess");

  PackCompiler.Compiled compiled(Pack pack);

  /**
   * A pack that the computer players judge by what they have learned of another. That spares them
   * learning each of many small variations. Unlike the key {@code judged-as}, it is not kept in a
   * save.
   */
  Pack judgedAs(Pack pack, Pack other);
}
