package quint.ai.internal.judgement;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Numbers a pack's features, from 1. A feature is something that is or isn't so of a position. It
 * inherits the weights of more general ones, so what is learned about one heart holds for all
 * hearts, and what is learned about 7 life is a first guess for 8.
 */
final class FeatureList {
  /** Stands for no feature. */
  static final int NONE = 0;

  /** Numbers up to this one each have a level. Above it, four levels span each doubling. */
  private static final int EXACT = 16;

  private final Map<String, Integer> ids = new HashMap<>();
  private final List<String> names = new ArrayList<>(List.of(""));
  private final List<int[]> parents = new ArrayList<>(List.of(new int[0]));

  /** The features for the values of one number. */
  static final class Scale {
    private final int lowestLevel;
    private final int[] ids;

    Scale(int lowestLevel, int... ids) {
      this.lowestLevel = lowestLevel;
      this.ids = ids;
    }

    int of(int value) {
      return ids[Math.max(0, Math.min(ids.length - 1, level(value) - lowestLevel))];
    }
  }

  /**
   * The feature with this name, which is added if it is new. So parents come before their heirs.
   */
  int feature(String name, int... general) {
    return ids.computeIfAbsent(
        name,
        added -> {
          names.add(name);
          parents.add(Arrays.stream(general).filter(parent -> parent != NONE).toArray());
          return names.size() - 1;
        });
  }

  /** A number that is 0 has no feature, and one outside the range counts as its nearer end. */
  Scale scale(String name, int lowest, int highest) {
    return new Scale(
        level(lowest),
        IntStream.rangeClosed(level(lowest), level(highest))
            .map(level -> atLevel(name, level))
            .toArray());
  }

  /** One feature of a {@link #scale}. */
  int reaching(String name, int value) {
    return atLevel(name, level(value));
  }

  private int atLevel(String name, int level) {
    if (level == 0) {
      return NONE;
    }
    int least = Math.abs(level) <= EXACT ? Math.abs(level) : leastAbove(Math.abs(level) - EXACT);
    String full = name + (level > 0 ? " >= " : " <= -") + least;
    Integer known = ids.get(full);
    return known != null ? known : feature(full, atLevel(name, level - Integer.signum(level)));
  }

  private static int leastAbove(int steps) {
    return (4 + steps % 4) << (2 + steps / 4);
  }

  private static int level(int value) {
    int size = Math.min(Math.abs(Math.max(value, -Short.MAX_VALUE)), Short.MAX_VALUE);
    if (size <= EXACT) {
      return value;
    }
    int doublings = Integer.numberOfLeadingZeros(EXACT) - Integer.numberOfLeadingZeros(size);
    return Integer.signum(value) * (EXACT + 4 * doublings + (size >> (2 + doublings)) - 4);
  }

  int size() {
    return names.size();
  }

  String name(int id) {
    return names.get(id);
  }

  int[] parents(int id) {
    return parents.get(id);
  }
}
