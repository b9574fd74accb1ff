package quint.puzzles.internal;

import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;

/**
 * What the solver found out about a position.
 *
 * @param turns the fewest turns that force a win, if any do within the limits
 * @param solutions how many shortest solutions play different cards or end in different boards
 * @param solution one of them
 * @param ruledOut no win can be forced in this many turns or fewer
 * @param limits what kept the search from being complete. With a solution, {@link Limit#BUDGET}
 *     means that there may be more than were counted
 */
public record SolverResult(
    OptionalInt turns,
    int solutions,
    Optional<Solution> solution,
    int ruledOut,
    Set<Limit> limits) {
  public SolverResult {
    limits = Set.copyOf(limits);
  }

  /** Something that stops a search. */
  public enum Limit {
    /** It looked no more turns ahead. */
    TURNS,
    /** It gave as many answers as it was allowed. */
    BUDGET,
    /** It left out lines with a reshuffle or other luck in them. */
    CHANCE,
    /** It left out a turn that never ended, or asked hundreds of questions. */
    LOOP
  }
}
