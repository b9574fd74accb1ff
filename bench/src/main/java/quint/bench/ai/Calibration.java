package quint.bench.ai;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import quint.ai.Computer;
import quint.ai.Explanation;
import quint.ai.Level;
import quint.ai.Move;
import quint.effects.Packs;
import quint.engine.Components;
import quint.engine.Dice;
import quint.engine.Game;
import quint.engine.PlayerId;
import quint.engine.Result;
import quint.engine.Rules;
import quint.engine.Strategy;
import quint.engine.View;
import quint.engine.text.Narrator;

/**
 * Holds the expert's chances against what happens. It decides a few moves of each game, and notes
 * its chance; equal, quick players make the rest. So the results of its decisions are nearly
 * independent.
 */
public final class Calibration {
  private static final int TENTHS = 10;

  private record Forecast(double chance, double result) {}

  private Calibration() {}

  /**
   * Takes a pack, a number of games, the expert's effort, one in how many answers are its own, and
   * a seed.
   */
  public static void main(String[] args) {
    Rules rules = new Packs().load(args[0]).rules();
    double effort = Double.parseDouble(args[2]);
    int gap = Integer.parseInt(args[3]);
    Map<Integer, List<Forecast>> byTenth =
        LongStream.range(0, Long.parseLong(args[1]))
            .parallel()
            .mapToObj(game -> play(rules, Dice.key(Long.parseLong(args[4]), game), effort, gap))
            .flatMap(List::stream)
            .collect(
                Collectors.groupingBy(
                    one -> Math.min(TENTHS - 1, (int) (one.chance() * TENTHS)),
                    TreeMap::new,
                    Collectors.toList()));
    System.out.println(args[0] + "\ntenth  decisions  predicted     won");
    byTenth.forEach(
        (tenth, all) ->
            System.out.printf(
                Locale.ROOT,
                "%4d%% %10d %9.1f%% %6.1f%%%n",
                TENTHS * tenth,
                all.size(),
                100 * all.stream().mapToDouble(Forecast::chance).average().orElseThrow(),
                100 * all.stream().mapToDouble(Forecast::result).average().orElseThrow()));
  }

  private static List<Forecast> play(Rules rules, long seed, double effort, int gap) {
    Dice dice = new Dice(seed);
    Game game = Game.deal(rules, dice.next());
    Components box = rules.components();
    List<Strategy> seats =
        box.players().stream()
            .map(player -> Level.HARD.strategy(dice.next(), Computer.MIN_EFFORT))
            .toList();
    List<Map.Entry<PlayerId, Double>> chances = new ArrayList<>();
    while (game.isWaiting()) {
      PlayerId player = game.askedPlayer();
      View view = game.view(player);
      if (dice.below(gap) > 0) {
        game.answer(seats.get(player.ordinal()).choose(view));
      } else {
        Move pick =
            Explanation.of(view, new Computer(Level.EXPERT, dice.next(), effort), new Narrator())
                .pick();
        chances.add(Map.entry(player, Objects.requireNonNull(pick.estimate()).chance()));
        pick.indexes().stream()
            .takeWhile(index -> index < game.answerCount() && game.askedPlayer() == player)
            .forEach(game::answer);
      }
    }
    Result result = Objects.requireNonNull(game.result());
    double share = (double) box.team(PlayerId.PLAYER1).players().size() / box.players().size();
    return chances.stream()
        .map(
            one ->
                new Forecast(
                    one.getValue(), result.isDraw() ? share : result.isWonBy(one.getKey()) ? 1 : 0))
        .toList();
  }
}
