package quint.bench.ai;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import quint.ai.Level;
import quint.ai.Pairing;
import quint.ai.Series;
import quint.effects.Packs;
import quint.engine.Game;
import quint.engine.PlayerId;
import quint.engine.Rules;
import quint.engine.Strategy;

/** Times the expert's decisions against classic by the clock, on all cores as in live play. */
public final class ThinkingTime {
  private static final int DECISIONS = 30;

  /** An answer that takes less only follows a plan. */
  private static final long THINKING_NANOS = 1_000_000;

  private ThinkingTime() {}

  /** Takes the names or paths of packs, or else runs the bundled ones. */
  public static void main(String[] args) {
    System.out.println("pack      decisions   median ms   longest ms");
    for (String pack : args.length == 0 ? Packs.bundled() : List.of(args)) {
      Rules rules = new Packs().load(pack).rules();
      Series series = new Series(rules, Level.EXPERT, Level.CLASSIC, 1);
      List<Long> turns = new ArrayList<>();
      for (int index = 0; turns.size() < DECISIONS; index++) {
        turns.addAll(time(rules, series.pairing(index)));
      }
      Collections.sort(turns);
      System.out.printf(
          Locale.ROOT,
          "%-12s %6d %11d %12d%n",
          pack,
          turns.size(),
          turns.get(turns.size() / 2) / 1_000_000,
          Collections.max(turns) / 1_000_000);
    }
  }

  /** The nanoseconds of each answer that the expert thinks about. */
  private static List<Long> time(Rules rules, Pairing pairing) {
    List<Strategy> seats =
        pairing.seats().stream().map(seat -> seat.entrant().strategy(seat.seed())).toList();
    List<Long> times = new ArrayList<>();
    Game game = Game.deal(rules, pairing.seed());
    while (game.isWaiting() && times.size() < DECISIONS) {
      PlayerId chooser = game.askedPlayer();
      long start = System.nanoTime();
      int answer = seats.get(chooser.ordinal()).choose(game.view(chooser));
      long time = System.nanoTime() - start;
      if (chooser == pairing.seatOf(0) && time > THINKING_NANOS) {
        times.add(time);
      }
      game.answer(answer);
    }
    return times;
  }
}
