package quint.ai.internal.reasons;

import java.util.List;

/**
 * What can go wrong before a mover's next turn.
 *
 * @param losesGame false for a setback
 * @param cards the unseen cards of which any one brings it about; none if it has no such simple
 *     cause
 * @param chance that it happens, by those cards or otherwise
 * @param text a clause whose subject is the move, such as "loses at once if Ann holds Ace (35%)"
 */
public record Threat(boolean losesGame, List<Located> cards, double chance, String text) {}
