package quint.studio.internal.balance;

import static org.assertj.core.api.Assertions.assertThat;
import static quint.ai.internal.SeriesInternals.SERIES_INTERNALS;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import quint.ai.Entrant;
import quint.ai.Level;
import quint.ai.Series;
import quint.effects.Deck;
import quint.effects.Pack;
import quint.effects.PackFiles;
import quint.effects.Packs;

class DeckScheduleTest {
  private static final Pack TUG = new Packs().load("../examples/tug");

  @Test
  void eachDeckMeetsEachOtherFromEachSeatUnderEachEntrantOnOneDeal() {
    DeckSchedule schedule = new DeckSchedule(TUG, TUG.decks(), false);
    Series series = new Series(TUG.rules(), Level.EASY, Level.CLASSIC, 0);
    SERIES_INTERNALS.vary(series, game -> TUG.rules(), schedule::dealOf);
    Set<List<Object>> seatings = new HashSet<>();
    Map<Long, Set<Set<Deck>>> bySeed = new HashMap<>();
    for (int game = 0; game < 12; game++) {
      List<Deck> decks = schedule.packOf(game).setup().decks();
      seatings.add(List.of(decks, series.pairing(game).player1().level()));
      bySeed
          .computeIfAbsent(series.pairing(game).seed(), seed -> new HashSet<>())
          .add(Set.copyOf(decks));
    }
    assertThat(seatings).hasSize(3 * 2 * 2);
    assertThat(bySeed.values()).hasSize(3).allMatch(pairs -> pairs.size() == 1);
  }

  @Test
  void equalEntrantsNeverRepeatAGame() {
    DeckSchedule schedule = new DeckSchedule(TUG, TUG.decks(), true);
    assertThat(
            LongStream.range(0, 24)
                .mapToObj(game -> List.of(schedule.dealOf(game), schedule.packOf(game).setup())))
        .doesNotHaveDuplicates();
    assertThat(LongStream.range(0, 24).map(schedule::dealOf).distinct()).hasSize(12);
  }

  @Test
  void aStrongerLevelLendsNothingToADeck() {
    Deck twin = new Deck("Farmers", "A copy.", TUG.decks().get(0).cards());
    BalanceReport report =
        new Balance(
                TUG,
                List.of(Entrant.of(Level.CLASSIC), Entrant.of(Level.RANDOM)),
                List.of(TUG.decks().get(0), twin),
                0)
            .play(0, 200);
    assertThat(report.tally().aWins()).isGreaterThan(2 * report.tally().bWins());
    assertThat(report.decks().decks()).extracting(Deck::id).containsExactly("farmers", "farmers-2");
    assertThat(report.decks().overall(TUG.decks().get(0)).orElseThrow().value())
        .isBetween(0.45, 0.55);
  }

  @Test
  void fourSeatsShareFiveDecksEvenly() throws Exception {
    String yaml = Files.readString(Path.of("../examples/tug/pack.yaml")) + "players: 4\n";
    Pack pack = new Packs().compile(new PackFiles.Layer("four", Map.of(PackFiles.MAIN, yaml)));
    List<Deck> decks =
        Stream.of("a", "b", "c", "d", "e")
            .map(name -> new Deck(name, "", pack.decks().get(0).cards()))
            .toList();
    DeckSchedule schedule = new DeckSchedule(pack, decks, true);
    Map<Deck, Long> starts =
        LongStream.range(0, 5 * 16)
            .mapToObj(game -> schedule.packOf(game).setup().decks().get(0))
            .collect(Collectors.groupingBy(deck -> deck, Collectors.counting()));
    assertThat(starts.values()).hasSize(5).containsOnly(16L);
  }
}
