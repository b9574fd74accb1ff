package quint.ai.internal;

import static quint.engine.internal.Internals.INTERNALS;

import java.util.Optional;
import quint.ai.internal.judgement.Learned;
import quint.ai.internal.judgement.LearnedFile;
import quint.engine.Refusal;
import quint.engine.Rules;
import quint.engine.internal.program.Schooling;

/**
 * What a pack's own {@link Schooling#FILE} holds.
 *
 * @param rules the fingerprint of the pack's rules as they are now
 * @param whole the file if it can be read, whatever rules it was learned from
 * @param damage why not, if the pack has a file that can't
 */
public record PackLearning(String rules, Optional<Learned> whole, Optional<String> damage) {
  public static PackLearning of(Rules rules) {
    Schooling schooling = INTERNALS.program(rules).code().schooling();
    try {
      return new PackLearning(
          schooling.fingerprint(),
          Optional.ofNullable(schooling.learned()).map(LearnedFile::read),
          Optional.empty());
    } catch (Refusal damaged) {
      return new PackLearning(
          schooling.fingerprint(), Optional.empty(), Optional.ofNullable(damaged.getMessage()));
    }
  }

  /** The file, if it was learned from these very rules. */
  public Optional<Learned> current() {
    return whole.filter(learned -> learned.rules().equals(rules));
  }

  /** Where a new training begins. A file from before the rules changed is a good first guess. */
  public Learned start(long seed) {
    return whole.map(old -> old.carriedOverTo(rules, seed)).orElse(Learned.nothing(rules, seed));
  }
}
