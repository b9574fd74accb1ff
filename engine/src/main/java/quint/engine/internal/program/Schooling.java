package quint.engine.internal.program;

import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import quint.engine.Rules;

/**
 * What the computer players need in order to learn a pack, and what they have learned of it.
 *
 * @param name the pack's, for notices
 * @param fingerprint of all in the pack and its options that bears on play
 * @param learned the text of the pack's {@link #FILE}, which may be damaged or out of date
 * @param tables the pack's rules for each number of players, and for pairings of its decks
 */
public record Schooling(
    String name, String fingerprint, @Nullable String learned, Supplier<List<Rules>> tables) {
  /** Where in a pack its computer players' judgement is kept. */
  public static final String FILE = "learned.yaml";
}
