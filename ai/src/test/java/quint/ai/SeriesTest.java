package quint.ai;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static quint.ai.Tables.ABBEY;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.junit.jupiter.api.Test;
import quint.engine.Player;
import quint.engine.Transcript;

class SeriesTest {
  private static Series series() {
    return new Series(ABBEY, Level.CLASSIC, Level.EASY, 7);
  }

  @Test
  void theTotalsAreTheSameOnAnyNumberOfThreads() {
    Tally alone = series().play(0, 60);

    assertThat(alone.games()).isEqualTo(60);
    assertThat(series().threads(3).play(0, 60)).isEqualTo(alone);
  }

  @Test
  void recordedGamesAreTheSameGames() {
    Map<Pairing, Transcript> games = new ConcurrentHashMap<>();
    Tally tally = series().threads(2).onGame(games::put).play(0, 20);

    assertThat(tally).isEqualTo(series().play(0, 20));
    assertThat(games.entrySet())
        .hasSize(20)
        .filteredOn(game -> game.getValue().table().winner().is(game.getKey().a()))
        .hasSize((int) tally.aWins());
  }

  @Test
  void rangesAddUpToTheWhole() {
    Tally whole = series().play(0, 40);
    Tally head = series().play(0, 15);
    Tally tail = series().play(15, 25);

    assertThat(head.aWins() + tail.aWins()).isEqualTo(whole.aWins());
    assertThat(head.turns() + tail.turns()).isEqualTo(whole.turns());
  }

  @Test
  void aStartsTheFirstGameAndEveryOtherOne() {
    assertThat(series().pairing(0).player1().level()).isEqualTo(Level.CLASSIC);
    assertThat(series().pairing(1).player1().level()).isEqualTo(Level.EASY);
    assertThat(series().pairing(1).a()).isEqualTo(Player.PLAYER2);
  }

  @Test
  void aCancelledSeriesGivesWhatItHas() {
    Series series = series();
    series.onProgress(
        games -> {
          if (games == 10) {
            series.cancel();
          }
        });

    assertThat(series.play(0, Long.MAX_VALUE)).isEqualTo(series().play(0, 10));
  }

  @Test
  void anInterruptStopsASearchInMidGame() {
    Thread.currentThread().interrupt();
    Tally tally = new Series(ABBEY, Level.EXPERT, Level.EXPERT, 1).effort(1000).play(0, 1);

    assertThat(Thread.interrupted()).isTrue();
    assertThat(tally.games()).isZero();
  }

  @Test
  void aListenersFailureStopsTheSeriesAndIsThrown() {
    Series series =
        series()
            .onGame(
                (pairing, game) -> {
                  throw new IllegalStateException("disk full");
                });

    assertThatThrownBy(() -> series.play(0, Long.MAX_VALUE)).hasMessage("disk full");
  }

  @Test
  void percentilesAreByNearestRank() {
    Tally tally = new Tally(2, 1, 1, 2, Map.of(10, 1L, 20, 2L, 80, 1L));

    assertThat(tally.turns()).isEqualTo(130);
    assertThat(tally.percentileTurns(25)).isEqualTo(10);
    assertThat(tally.medianTurns()).isEqualTo(20);
    assertThat(tally.percentileTurns(90)).isEqualTo(80);
  }
}
