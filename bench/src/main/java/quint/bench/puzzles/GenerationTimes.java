package quint.bench.puzzles;

import java.util.Arrays;
import java.util.Locale;
import quint.effects.Pack;
import quint.effects.Packs;
import quint.puzzles.internal.Generator;
import quint.puzzles.internal.Tier;

/**
 * Times each puzzle of each of Abbey's tiers on one thread, rejected candidates included. The goal
 * is a median, so every puzzle is timed by itself, after some of every tier have warmed the JVM.
 */
public final class GenerationTimes {
  private static final int WARM_UP = 3;
  private static final int USUAL_COUNT = 31;

  private GenerationTimes() {}

  /** The one argument, if any, is the number of puzzles for each tier. */
  public static void main(String[] args) {
    int count = args.length > 0 ? Integer.parseInt(args[0]) : USUAL_COUNT;
    Pack abbey = new Packs().load("abbey");
    Generator warming = new Generator(abbey, 0);
    warming.tiers().forEach(tier -> time(warming, tier, WARM_UP));
    System.out.println("tier  puzzles  median ms  p90 ms  longest ms  candidates each");
    for (Tier tier : warming.tiers()) {
      Generator generator = new Generator(abbey, 1);
      double[] times = time(generator, tier, count);
      int rejected = generator.rejections().values().stream().mapToInt(Integer::intValue).sum();
      System.out.printf(
          Locale.ROOT,
          "%4d  %7d  %9.1f  %6.1f  %10.1f  %15.1f%n",
          tier.number(),
          count,
          times[count / 2],
          times[count * 9 / 10],
          times[count - 1],
          1 + rejected / (double) count);
    }
  }

  /** In milliseconds, shortest first. */
  private static double[] time(Generator generator, Tier tier, int count) {
    double[] times = new double[count];
    for (int puzzle = 0; puzzle < count; puzzle++) {
      long start = System.nanoTime();
      generator.next(tier);
      times[puzzle] = (System.nanoTime() - start) / 1e6;
    }
    Arrays.sort(times);
    return times;
  }
}
