package quint.presenter.internal;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import quint.bots.internal.Sides;
import quint.engine.Components;
import quint.engine.CounterRule;
import quint.engine.Event;
import quint.engine.PlayerId;
import quint.engine.PlayerSet;
import quint.engine.Rules;
import quint.engine.Transcript;
import quint.engine.internal.Internals;
import quint.engine.text.Narrator;
import quint.presenter.internal.view.ScoreSheet;

/**
 * Writes a game's {@link ScoreSheet} from its events. It reads only the counter that the goal
 * scores, which is no secret, and never a score that is worked out from cards.
 */
public final class ScoreKeeper {
  /** A row, and the number of events after which it is written. */
  private record Written(ScoreSheet.Row row, int due) {}

  private final Components box;
  private final List<PlayerSet> sides;
  private final @Nullable String counter;
  private final Narrator names;
  private final List<Written> rows = new ArrayList<>();
  private final int[] scores = new int[PlayerId.MOST];
  private List<Integer> totals;
  private int round;
  private int events;

  /** Starts with all of a transcript's events. */
  public ScoreKeeper(Transcript game, Narrator names) {
    this.box = game.rules().components();
    this.counter = scoredCounter(game.rules()).orElse(null);
    this.names = names;
    this.sides =
        counter != null && box.counter(counter).ofTeam()
            ? Sides.of(box)
            : box.players().stream().map(PlayerSet::of).toList();
    for (PlayerId player : box.players()) {
      scores[player.ordinal()] =
          counter == null ? 0 : game.start().counter(player, counter).orElse(0);
    }
    round = game.start().counter(PlayerId.PLAYER1, CounterRule.ROUND).orElse(1);
    totals = totals();
    add(game.events());
  }

  /** Whether the games of these rules have a sheet. */
  public static boolean keepsScore(Rules rules) {
    return scoredCounter(rules).isPresent();
  }

  /** The id of the counter that a game's sheet is of, if it has rounds and such a counter. */
  private static Optional<String> scoredCounter(Rules rules) {
    return Optional.ofNullable(Internals.INTERNALS.program(rules).code().goal().counter())
        .filter(id -> Snapshots.hasPhases(rules.components()));
  }

  /** The sheet after the first so many events, if this game has one. */
  public Optional<ScoreSheet> sheet(int shown) {
    return Optional.ofNullable(counter)
        .flatMap(box::kind)
        .map(
            kind ->
                new ScoreSheet(
                    kind.name(),
                    sides.stream()
                        .map(side -> new ScoreSheet.Column(Sides.name(side, names), side.players()))
                        .toList(),
                    rows.stream().filter(row -> row.due() <= shown).map(Written::row).toList()));
  }

  void add(List<Event> more) {
    for (Event event : more) {
      events++;
      if (event instanceof Event.ChangeValue change) {
        PlayerId holder = change.at().holder();
        if (holder == null && change.card().equals(counter)) {
          Arrays.fill(scores, change.to());
        } else if (holder != null && change.card().equals(counter)) {
          scores[holder.ordinal()] = change.to();
        } else if (change.card().equals(CounterRule.ROUND)) {
          write();
          round = change.to();
        }
      } else if (event instanceof Event.EndGame && !totals().equals(totals)) {
        write();
      }
    }
  }

  private void write() {
    List<Integer> now = totals();
    List<Integer> gains =
        IntStream.range(0, now.size()).mapToObj(at -> now.get(at) - totals.get(at)).toList();
    rows.add(new Written(new ScoreSheet.Row(round, gains, now), events));
    totals = now;
  }

  /** A team's counter lies with its first player. */
  private List<Integer> totals() {
    return sides.stream().map(side -> scores[side.players().get(0).ordinal()]).toList();
  }
}
