package quint.journey.internal;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.TreeMap;

/** What many runs have come to, by rival and by reward. Runs may be added from several threads. */
public final class JourneyTotals {
  private final Journey journey;
  private final int trials;
  private final Map<String, ByRival> rivals = new HashMap<>();
  private final Map<String, ByReward> rewards = new TreeMap<>();
  private int runs;
  private int won;

  /** The games against one rival, and their turns in all. */
  public record ByRival(Rival rival, int games, int won, long turns) {
    ByRival plus(ByRival more) {
      return new ByRival(rival, games + more.games, won + more.won, turns + more.turns);
    }
  }

  /**
   * The times that a reward was on offer.
   *
   * @param finished how often the run was won after taking it
   * @param gained how many more of its trials were won with it than with no reward
   */
  public record ByReward(Reward reward, int offered, int taken, int finished, long gained) {
    ByReward plus(ByReward more) {
      return new ByReward(
          reward,
          offered + more.offered,
          taken + more.taken,
          finished + more.finished,
          gained + more.gained);
    }
  }

  JourneyTotals(Journey journey, int trials) {
    this.journey = journey;
    this.trials = trials;
  }

  /** Returns how many runs there now are. */
  synchronized int add(Autopilot.Trip trip) {
    int finished = trip.run().step() == Run.Step.WON ? 1 : 0;
    for (int at = 0; at < trip.turns().size(); at++) {
      Run.Played game = trip.run().games().get(at);
      rivals.merge(
          game.rival().id(),
          new ByRival(game.rival(), 1, game.won() ? 1 : 0, trip.turns().get(at)),
          ByRival::plus);
    }
    for (Autopilot.Choice choice : trip.choices()) {
      for (Reward reward : choice.offered()) {
        int taken = reward.equals(choice.taken()) ? 1 : 0;
        rewards.merge(
            reward.id(),
            new ByReward(reward, 1, taken, taken * finished, choice.gainOf(reward)),
            ByReward::plus);
      }
    }
    won += finished;
    return ++runs;
  }

  public synchronized int runs() {
    return runs;
  }

  /** How many of the runs passed the last stage. */
  public synchronized int won() {
    return won;
  }

  /** In the map's order. */
  public synchronized List<ByRival> byRival() {
    return journey.rivals().stream()
        .map(rival -> rivals.getOrDefault(rival.id(), new ByRival(rival, 0, 0, 0)))
        .toList();
  }

  /** Each reward that was ever on offer, by its id. */
  public synchronized List<ByReward> byReward() {
    return List.copyOf(rewards.values());
  }

  /** What a reward adds to the chance of beating the next rival. Empty if there were no trials. */
  public OptionalDouble gain(ByReward of) {
    return trials == 0
        ? OptionalDouble.empty()
        : OptionalDouble.of((double) of.gained() / of.offered() / trials);
  }
}
