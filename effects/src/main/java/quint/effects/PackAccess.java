package quint.effects;

import quint.effects.internal.PackCompiler;
import quint.effects.internal.PackInternals;

/**
 * Opens this package's own members to the other modules. {@link PackInternals} loads it by name.
 */
final class PackAccess implements PackInternals {
  @Override
  public PackCompiler.Compiled compiled(Pack pack) {
    return pack.compiled();
  }

  @Override
  public Pack judgedAs(Pack pack, Pack other) {
    return pack.judgedAs(other);
  }
}
