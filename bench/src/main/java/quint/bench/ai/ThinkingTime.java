package quint.bench.ai;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import quint.ai.Level;
import quint.ai.Pairing;
import quint.ai.Series;
import quint.effects.Packs;
import quint.engine.Game;
import quint.engine.PlayerId;
import quint.engine.Rules;
import quint.engine.Strategy;

/** Times the expert's turns against classic by the clock, on all cores as in live play. */
public final class ThinkingTime {
  private static final int TURNS = 30;

  private ThinkingTime() {}

  /** Takes the names or paths of packs, or else runs the bundled ones. */
  public static void main(String[] args) {
    System.out.println("pack          turns   median ms   longest ms");
    for (String pack : args.length == 0 ? Packs.bundled() : List.of(args)) {
      Rules rules = new Packs().load(pack).rules();
      Series series = new Series(rules, Level.EXPERT, Level.CLASSIC, 1);
      List<Long> turns = new ArrayList<>();
      for (int index = 0; turns.size() < TURNS; index++) {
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

  /** The nanoseconds of all the expert's answers in each of its own turns. */
  private static List<Long> time(Rules rules, Pairing pairing) {
    List<Strategy> seats = List.of(pairing.player1().strategy(), pairing.player2().strategy());
    Map<Integer, Long> byTurn = new HashMap<>();
    Game game = Game.deal(rules, pairing.seed());
    while (game.isWaiting()) {
      PlayerId chooser = game.askedPlayer();
      long start = System.nanoTime();
      int answer = seats.get(chooser.ordinal()).choose(game.view(chooser));
      if (chooser == PlayerId.of(pairing.a()) && chooser == game.activePlayer()) {
        byTurn.merge(game.turn(), System.nanoTime() - start, Long::sum);
      }
      game.answer(answer);
    }
    return List.copyOf(byTurn.values());
  }
}
