package quint.effects.internal.script;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import quint.engine.internal.program.Trigger;

/** What a pack's scripts, as they are read, show about how its cards are played and answered. */
public final class Playing {
  /**
   * The first of the numbers that {@link Trigger#STARTED} has in a trigger that offers responses.
   */
  private static final int FIRST_CHANCE = 2;

  private final Map<Heading.Moment, Integer> chances = new LinkedHashMap<>();
  private final Set<String> responses = new HashSet<>();
  private boolean playsCards;
  private boolean playsToADiscardPile;
  private boolean hasPlayAbility;
  private boolean hasCostToPlay;

  /** Notes a step that plays cards face up. */
  public void notePlay(boolean toADiscardPile) {
    playsCards = true;
    playsToADiscardPile |= toADiscardPile;
  }

  void noteCard(String id, boolean costs, boolean responds) {
    hasPlayAbility = true;
    hasCostToPlay |= costs;
    if (responds) {
      responses.add(id);
    }
  }

  /**
   * Whether a card may have to wait between leaving its pile and reaching the one that it is played
   * to.
   */
  boolean waits(boolean playsCanBeCancelled) {
    return playsCards
        && (playsCanBeCancelled || hasCostToPlay || (playsToADiscardPile && hasPlayAbility));
  }

  /** The number for the chance to respond at a moment. */
  int chanceAt(Heading.Moment moment) {
    return chances.computeIfAbsent(moment, first -> FIRST_CHANCE + chances.size());
  }

  /** Each moment at which some card or ability can respond, with its number. */
  public Map<Heading.Moment, Integer> chances() {
    return chances;
  }

  /** The ids of the cards that can be played in response. */
  public Set<String> responses() {
    return responses;
  }
}
