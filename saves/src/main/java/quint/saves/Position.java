package quint.saves;

import java.util.Optional;
import quint.effects.Pack;
import quint.effects.internal.yaml.Node;
import quint.engine.Transcript;

/**
 * A table that was typed or written out, and the game that goes on from it.
 *
 * @param transcript starts at the table, and has no events unless the position has answers
 * @param puzzle the {@code puzzle:} section as it was typed; for Quint's own modules
 */
public record Position(Pack pack, Transcript transcript, Optional<Node> puzzle) {}
