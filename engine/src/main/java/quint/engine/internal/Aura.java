package quint.engine.internal;

/** A bonus to some cards' values that lasts while its source is on a board. */
@FunctionalInterface
public interface Aura {
  /** What this card gains. The run's own card is the source. */
  int bonus(Run run, int card);

  default Aura plus(Aura other) {
    return (run, card) -> bonus(run, card) + other.bonus(run, card);
  }
}
