package quint.saves.internal.position;

import java.util.Optional;
import quint.effects.Pack;
import quint.effects.internal.yaml.Node;
import quint.engine.Transcript;
import quint.saves.Position;

/** A {@link Position} with its {@code puzzle:} section, which the puzzles module reads. */
public record ParsedPosition(Pack pack, Transcript transcript, Optional<Node> puzzle) {
  public Position position() {
    return new Position(pack, transcript);
  }
}
