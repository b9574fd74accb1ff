package quint.journey.internal;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import quint.effects.internal.words.English;
import quint.engine.CardKind;

/**
 * What a player keeps from run to run.
 *
 * @param runs how many they have begun
 * @param finished in how many they have passed the last stage
 * @param wins the games won in all of them
 * @param rank the index of the highest rank that is open
 * @param beaten the ids of the rivals whom they have ever beaten
 */
public record JourneyProgress(int runs, int finished, int wins, int rank, Set<String> beaten) {
  public static final JourneyProgress NONE = new JourneyProgress(0, 0, 0, 0, Set.of());

  public JourneyProgress {
    beaten = Collections.unmodifiableSet(new TreeSet<>(beaten));
  }

  public JourneyProgress withRunBegun() {
    return new JourneyProgress(runs + 1, finished, wins, rank, beaten);
  }

  /** With the last game of a run. Finishing below the highest open rank opens no other. */
  public JourneyProgress withLastGameOf(Run run) {
    Run.Played last = run.games().get(run.games().size() - 1);
    if (!last.won()) {
      return this;
    }
    boolean done = run.step() == Run.Step.WON;
    boolean promoted = done && run.code().rank() >= rank && rank + 1 < run.journey().ranks().size();
    return new JourneyProgress(
        runs,
        finished + (done ? 1 : 0),
        wins + 1,
        rank + (promoted ? 1 : 0),
        Stream.concat(beaten.stream(), Stream.of(last.rival().id())).collect(Collectors.toSet()));
  }

  /** What has been unlocked since an earlier time, in sentences. */
  public List<String> newsSince(JourneyProgress before, Journey journey) {
    List<String> news = new ArrayList<>();
    for (Journey.Unlock unlock :
        journey.unlocks().subList(journey.unlocked(before.wins), journey.unlocked(wins))) {
      news.add(
          "Unlocked: from your next run on, you can win "
              + English.list(unlock.cards().stream().map(CardKind::name).toList(), "")
              + ".");
    }
    if (rank > before.rank) {
      Journey.Rank opened = journey.ranks().get(rank);
      news.add(("Unlocked: the rank of " + opened.name() + ". " + opened.text()).strip());
    }
    return news;
  }
}
