package quint.studio.internal.balance;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;
import quint.ai.Tally;
import quint.engine.Components;

/** The totals of one pack's games. Threads may add to it; it is read once they are done. */
final class BalanceTotals {
  private static final int EXAMPLES_KEPT = 3;

  private final Map<Measure, MeasureTotals> sums = new HashMap<>();
  private final Map<Integer, Long> lengths = new HashMap<>();

  /** Those with the lowest numbers, whatever the order in which games end. */
  private final Map<Measure, TreeMap<Long, ExampleGame>> examples = new HashMap<>();

  private final Components box;

  BalanceTotals(Components box) {
    this.box = box;
  }

  /** Adds the games of one deal. */
  synchronized void add(List<GameCounts> games) {
    GameCounts.together(games)
        .forEach(
            (measure, share) ->
                sums.computeIfAbsent(measure, first -> new MeasureTotals()).add(share));
    games.forEach(this::keep);
  }

  private void keep(GameCounts counts) {
    lengths.merge(counts.turns(), 1L, Long::sum);
    long number = counts.game().pairing().index();
    for (Measure measure : counts.exampleFor()) {
      TreeMap<Long, ExampleGame> kept = examples.computeIfAbsent(measure, first -> new TreeMap<>());
      if (kept.size() < EXAMPLES_KEPT || number < kept.lastKey()) {
        kept.put(number, counts.game());
        if (kept.size() > EXAMPLES_KEPT) {
          kept.pollLastEntry();
        }
      }
    }
  }

  MeasureTotals sums(Measure measure) {
    return sums.getOrDefault(measure, new MeasureTotals());
  }

  long count(Measure measure) {
    return sums(measure).total().count();
  }

  /** The measures that a report shows. The others only serve the flags and the tally. */
  List<Measure> reported() {
    boolean anyPlayed =
        sums.keySet().stream()
            .anyMatch(
                measure -> measure.kind() == Measure.Kind.PLAYED_WHEN_HELD && count(measure) > 0);
    return sums.keySet().stream()
        .filter(measure -> isReported(measure.kind(), anyPlayed))
        .sorted()
        .toList();
  }

  private boolean isReported(Measure.Kind kind, boolean anyPlayed) {
    int players = box.players().size();
    return switch (kind) {
      case APPEARS, IN_LOOP -> false;
      case A_WINS, B_WINS, FIRST_PLAYER_WINS -> players == 2;
      case ENTRANT_WINS -> players != 2;
      case SEAT_WINS -> players > 2;
      case DRAWS, SEAT_SCORE -> players > 1;
      // Some games only ever move and discard their cards.
      case PLAYED_WHEN_HELD -> anyPlayed || box.isBasic();
      default -> true;
    };
  }

  Optional<Figure> figure(Measure measure) {
    return Optional.ofNullable(sums.get(measure)).map(found -> found.figure(measure));
  }

  List<ExampleGame> examples(Measure measure) {
    return List.copyOf(examples.getOrDefault(measure, new TreeMap<>()).values());
  }

  Tally tally() {
    return new Tally(
        count(Measure.of(Measure.Kind.A_WINS)),
        count(Measure.of(Measure.Kind.B_WINS)),
        count(Measure.of(Measure.Kind.DRAWS)),
        count(Measure.of(Measure.Kind.FIRST_PLAYER_WINS)),
        lengths,
        IntStream.range(0, box.players().size()).mapToObj(this::entrant).toList());
  }

  private Tally.Totals entrant(int number) {
    return new Tally.Totals(
        count(Measure.numbered(Measure.Kind.ENTRANT_WINS, number)),
        figure(Measure.numbered(Measure.Kind.ENTRANT_SCORE, number)).stream()
            .mapToDouble(Figure::value)
            .findAny());
  }
}
