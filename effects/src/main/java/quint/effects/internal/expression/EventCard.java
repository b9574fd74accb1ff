package quint.effects.internal.expression;

import quint.engine.internal.program.ReadOnlyTable;
import quint.engine.internal.program.StepContext;

/**
 * A card that a trigger has known since its event: the event's card or source, its own card, or its
 * host. Once another ability has moved that card, the trigger can still read it, but not move it.
 */
public record EventCard(OneCard named, SymbolTable symbols) implements OneCard {
  @Override
  public int card(StepContext game) {
    return named.card(game);
  }

  @Override
  public OneCard movable() {
    symbols.noteMovesMatter();
    return game -> hasMovedOn(game) ? ReadOnlyTable.NONE : card(game);
  }

  public boolean hasMovedOn(StepContext game) {
    return game.hasMovedSinceEvent(card(game));
  }
}
