package quint.cli.internal.inspect;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import quint.ai.Move;
import quint.ai.internal.reasons.Belief;
import quint.ai.internal.reasons.MoveComparison;
import quint.ai.internal.reasons.Reasons;
import quint.studio.internal.inspect.Inspection;

/**
 * All that {@code quint explain} finds out about one move.
 *
 * @param versus the move that it was compared with, if any
 */
record MoveReport(Move move, List<Belief> beliefs, Reasons reasons, @Nullable Versus versus) {
  record Versus(Move move, MoveComparison comparison) {}

  /** Empty if there was nothing to choose. */
  static Optional<MoveReport> of(Inspection inspection, Move move, @Nullable Move other) {
    return inspection
        .analyst()
        .map(
            analyst ->
                new MoveReport(
                    move,
                    analyst.beliefs(),
                    analyst.reasons(move),
                    other == null ? null : new Versus(other, analyst.compare(move, other))));
  }
}
