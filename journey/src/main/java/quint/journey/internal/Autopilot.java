package quint.journey.internal;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import quint.ai.Entrant;
import quint.ai.internal.GameThreads;
import quint.engine.Dice;
import quint.engine.Table;

/**
 * A computer that goes on runs. It picks its paths at random. It picks its rewards at random too,
 * so that they can be compared fairly, or else tries each against the next rival and takes the
 * best.
 *
 * @param trials how many games each reward is tried in, or 0
 */
public record Autopilot(Entrant player, int trials) {
  /**
   * One choice of a reward.
   *
   * @param wins for each one on offer, in how many of the trials it won
   */
  record Choice(List<Reward> offered, Reward taken, List<Integer> wins) {
    int gainOf(Reward reward) {
      return wins.get(offered.indexOf(reward)) - wins.get(offered.indexOf(new Reward.Pass()));
    }
  }

  /** A run that is over, with how many turns each of its games took. */
  record Trip(Run run, List<Integer> turns, List<Choice> choices) {}

  /** Plays so many runs, whose seeds count up from the code's. Threads don't change the totals. */
  public JourneyTotals play(
      Journey journey, RunCode first, int runs, int threads, IntConsumer progress) {
    JourneyTotals totals = new JourneyTotals(journey, trials);
    new GameThreads()
        .run(
            threads,
            0,
            runs,
            index ->
                progress.accept(
                    totals.add(play(Run.begin(journey, first.withSeed(first.seed() + index))))));
    return totals;
  }

  /** Plays a run that has just begun to its end. */
  Trip play(Run begun) {
    Dice dice = new Dice(begun.seed(Run.Luck.CHOICES, 0));
    List<Integer> turns = new ArrayList<>();
    List<Choice> choices = new ArrayList<>();
    Run run = begun;
    while (!run.isOver()) {
      Rival next = any(run.open(), dice);
      if (run.step() == Run.Step.REWARD) {
        Choice choice = choose(run, next, dice);
        choices.add(choice);
        run = run.take(choice.taken());
      }
      run = run.meet(next);
      Fight fight = run.fight();
      Table end = fight.playedBy(player);
      turns.add(end.turn());
      run = run.after(fight.isWonAt(end));
    }
    return new Trip(run, turns, choices);
  }

  /**
   * The cards to drop are many, so one at random stands for all. Without trials, all rewards tie.
   */
  private Choice choose(Run run, Rival next, Dice dice) {
    List<Reward> offered = new ArrayList<>(run.rewards());
    List<Reward> drops = offered.stream().filter(Reward.Drop.class::isInstance).toList();
    if (offered.removeAll(drops)) {
      offered.add(any(drops, dice));
    }
    dice.shuffle(offered);
    long seed = dice.next();
    List<Integer> wins =
        offered.stream().map(reward -> wins(run.take(reward), next, seed)).toList();
    return new Choice(offered, offered.get(wins.indexOf(Collections.max(wins))), wins);
  }

  private int wins(Run run, Rival next, long seed) {
    return (int)
        IntStream.range(0, trials)
            .mapToObj(trial -> new Fight(run, next, Dice.key(seed, trial)))
            .filter(fight -> fight.isWonAt(fight.playedBy(player)))
            .count();
  }

  private static <T> T any(List<T> among, Dice dice) {
    return among.get(dice.below(among.size()));
  }
}
