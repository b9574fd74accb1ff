package quint.studio.internal.check;

import java.util.List;
import org.jspecify.annotations.Nullable;
import quint.effects.Pack;
import quint.effects.Problem;

/**
 * What a check found.
 *
 * @param pack null if it does not load
 * @param errors what keeps the pack from loading, or stops a game
 * @param warnings what is allowed, but probably not meant
 * @param games how many random games were played to their end, in all set-ups
 * @param partlyTried how many set-ups had only a part of a game, which was too long to finish
 */
public record CheckReport(
    @Nullable Pack pack, List<Problem> errors, List<Problem> warnings, int games, int partlyTried) {
  public CheckReport {
    errors = List.copyOf(errors);
    warnings = List.copyOf(warnings);
  }
}
