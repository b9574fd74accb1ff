package quint.bots.internal.rating;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import quint.ai.Agent;
import quint.ai.Entrant;
import quint.ai.Level;
import quint.effects.GameSetup;
import quint.effects.Pack;
import quint.effects.Packs;
import quint.engine.Strategy;

class TournamentTest {
  private static final Packs PACKS = new Packs();

  /** With any seat or deal left unbalanced, two copies of a player would not come out level. */
  @ParameterizedTest
  @CsvSource({"abbey, 2, 2", "crazy-eights, 3, 6", "spades, 4, 2", "golf, 1, 2"})
  void aPlayerIsExactlyLevelWithItself(String name, int players, int gamesOfADeal) {
    Tournament tournament =
        of(PACKS.load(name).with(new GameSetup(players, Map.of())), Level.RANDOM, Level.RANDOM);

    tournament.play(2L * gamesOfADeal - 1, 1, games -> {});

    assertThat(tournament.standings().games()).isEqualTo(2L * gamesOfADeal);
    assertThat(tournament.standings().rows())
        .allSatisfy(
            row -> {
              assertThat(row.total().deals()).isEqualTo(2);
              assertThat(row.total().share()).isEqualTo(0.5);
              assertThat(row.rating().elo()).isCloseTo(0, within(1e-6));
            });
  }

  /** In both games it is better to play a card than to draw one. */
  @ParameterizedTest
  @CsvSource({"crazy-eights, 3", "golf, 1"})
  void stopsAtTheSameDealOnAnyNumberOfThreads(String name, int players) {
    List<Standings> runs =
        Stream.of(1, 3)
            .map(
                threads -> {
                  Tournament tournament =
                      of(
                              PACKS.load(name).with(new GameSetup(players, Map.of())),
                              new Reluctant(),
                              Level.RANDOM)
                          .stoppingEarly(0.05);
                  tournament.play(2_000, threads, games -> {});
                  return tournament.standings();
                })
            .toList();

    assertThat(runs.get(0)).isEqualTo(runs.get(1));
    assertThat(runs.get(0).stronger().orElseThrow().name()).isEqualTo("random");
    assertThat(runs.get(0).games()).isLessThan(300);
  }

  /** Gives the last answer, which is to draw if it may. */
  private record Reluctant() implements Agent {
    @Override
    public String id() {
      return "reluctant";
    }

    @Override
    public Strategy strategy(long seed, double effort) {
      return view -> view.answerCount() - 1;
    }
  }

  private static Tournament of(Pack pack, Agent... agents) {
    return new Tournament(pack, Stream.of(agents).map(Entrant::of).toList(), 1);
  }
}
