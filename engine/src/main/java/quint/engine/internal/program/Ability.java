package quint.engine.internal.program;

import org.jspecify.annotations.Nullable;

/**
 * A sequence that runs in a frame of its own, with room for this many named results.
 *
 * @param possible in such a frame, gives 0 if it can't be begun now; null if it always can
 */
public record Ability(Step entry, int locals, @Nullable Formula possible) {
  public Ability(Step entry, int locals) {
    this(entry, locals, null);
  }
}
