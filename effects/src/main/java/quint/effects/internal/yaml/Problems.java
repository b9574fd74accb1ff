package quint.effects.internal.yaml;

import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import quint.effects.BadInput;
import quint.effects.Problem;

/** Collects problems, so that a reader can report all of a file's at once. */
public final class Problems {
  private static final int MOST = 100;

  /** A mistake in a sequence or an alias is met again at each use, and wording it takes time. */
  private static final int MOST_WITH_REPEATS = 300;

  private final Set<Problem> found = new LinkedHashSet<>();
  private final Map<String, Problem> causes = new HashMap<>();
  private int reported;

  /** Notes a problem, and gives up on the file once there are too many to be of use. */
  public void add(Problem problem) {
    reported++;
    found.add(problem);
    if (found.size() >= MOST || reported >= MOST_WITH_REPEATS) {
      throwIfAny();
    }
  }

  /** Notes what is no problem by itself, but is listed with any that quotes this name. */
  public void explain(String name, Problem cause) {
    causes.put(Names.quote(name), cause);
  }

  /** Runs a reader, and notes its problems instead of stopping at them. */
  public void attempt(Runnable reader) {
    try {
      reader.run();
    } catch (BadInput bad) {
      bad.problems().forEach(this::add);
    }
  }

  /** What a reader gives, or a stand-in once its problems have been noted. */
  public <T extends @Nullable Object> T attempt(Supplier<T> reader, T standIn) {
    try {
      return reader.get();
    } catch (BadInput bad) {
      bad.problems().forEach(this::add);
      return standIn;
    }
  }

  public boolean isEmpty() {
    return found.isEmpty();
  }

  /** Throws all the problems, if there are any. */
  public void throwIfAny() {
    if (!found.isEmpty()) {
      throw all();
    }
  }

  /** To be thrown: the problems in the order of their lines. */
  BadInput all() {
    Stream<Problem> explained =
        causes.keySet().stream()
            .filter(name -> found.stream().anyMatch(problem -> problem.message().contains(name)))
            .map(causes::get);
    return new BadInput(
        Stream.concat(found.stream(), explained)
            .distinct()
            .sorted(
                Comparator.comparing(Problem::file)
                    .thenComparingInt(Problem::line)
                    .thenComparingInt(Problem::column))
            .toList());
  }
}
