package quint.engine.internal.program;

/** A bonus to some cards' values that lasts while its source is on a board. */
@FunctionalInterface
public interface Aura {
  /** What this card gains. The source of the bonus is {@link StepContext#self}. */
  int bonus(StepContext game, int card);

  default Aura plus(Aura other) {
    return (game, card) -> bonus(game, card) + other.bonus(game, card);
  }
}
