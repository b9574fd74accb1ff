package quint.saves.internal.position;

import java.util.Optional;
import quint.effects.Pack;
import quint.effects.internal.yaml.Node;
import quint.engine.Transcript;
import quint.saves.Position;

/**
 * A {@link Position} with its {@code puzzle:} section, which the puzzles module reads.
 *
 * @param statesRevision whether its file leaves no doubt of the revision that it is for
 */
public record ParsedPosition(
    Pack pack, Transcript transcript, Optional<Node> puzzle, boolean statesRevision) {
  public Position position() {
    return new Position(pack, transcript);
  }
}
