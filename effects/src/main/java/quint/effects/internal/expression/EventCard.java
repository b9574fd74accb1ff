package quint.effects.internal.expression;

import quint.engine.internal.Cells;
import quint.engine.internal.Run;

/**
 * A card that a trigger has known since its event: the event's card or source, its own card, or its
 * host. Once another ability has moved that card, the trigger can still read it, but not move it.
 */
public record EventCard(OneCard named, Glossary glossary) implements OneCard {
  @Override
  public int card(Run run) {
    return named.card(run);
  }

  @Override
  public OneCard movable() {
    glossary.noteEventCardsAreMoved();
    return run -> hasMovedOn(run) ? Cells.NONE : card(run);
  }

  public boolean hasMovedOn(Run run) {
    return run.hasMovedSinceEvent(card(run));
  }
}
