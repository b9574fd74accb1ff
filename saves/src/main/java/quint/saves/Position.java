package quint.saves;

import quint.effects.Pack;
import quint.engine.Transcript;

/**
 * A table that was typed or written out, and the game that goes on from it.
 *
 * @param pack the pack that it names
 * @param transcript starts at the table, and has no events unless the position has answers
 */
public record Position(Pack pack, Transcript transcript) {}
