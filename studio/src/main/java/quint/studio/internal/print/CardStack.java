package quint.studio.internal.print;

import java.util.List;
import quint.engine.CardKind;

/**
 * Cards that lie together before a game: a deck, a starting pile, a pile of the supply, or spares.
 *
 * @param cards with every copy
 */
public record CardStack(String name, List<CardKind> cards, boolean isFaceUp) {}
