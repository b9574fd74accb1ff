package quint.bench.plain;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import quint.ai.Level;
import quint.ai.Outcomes;
import quint.effects.Packs;
import quint.engine.Game;
import quint.engine.Pile;
import quint.engine.PlayerId;
import quint.engine.Rules;
import quint.engine.Strategy;
import quint.engine.Table;
import quint.engine.Winner;
import quint.engine.Zone;

/** The engine and the plain baseline were written apart, and must agree on what a turn can do. */
class OracleTest {
  private static final Rules ABBEY = new Packs().load("abbey").rules();

  @Test
  void theyFindTheSameOutcomesInHundredsOfPositions() {
    compareOutcomes(200);
  }

  @Test
  @Tag("slow")
  void theyFindTheSameOutcomesInThousandsOfPositions() {
    compareOutcomes(3000);
  }

  private static void compareOutcomes(int wanted) {
    int positions = 0;
    int withAWinner = 0;
    for (int seed = 0; positions < wanted; seed++) {
      Game game = Game.deal(ABBEY, seed);
      Strategy player = (seed % 3 == 0 ? Level.RANDOM : Level.CLASSIC).strategy(seed);
      while (game.isWaiting() && game.turn() < 30) {
        if (game.decision() == 0) {
          Set<String> expected = plainOutcomes(game.table());
          assertThat(engineOutcomes(game)).as("%s", game.table()).isEqualTo(expected);
          positions++;
          withAWinner += expected.stream().anyMatch(outcome -> !outcome.endsWith("null")) ? 1 : 0;
        }
        game.answer(player.choose(game.view(game.askedPlayer())));
      }
    }
    assertThat(withAWinner).isGreaterThan(wanted / 60);
  }

  @Test
  void thePlainClassicPlayerShowsTheFiguresOfTheRules() {
    int games = 4000;
    int[] turns = new int[games];
    int firstWins = 0;
    for (int seed = 0; seed < games; seed++) {
      PlainTable table = PlainTable.deal(seed);
      while (table.winner() == PlainTable.NOBODY) {
        PlainClassic.playTurn(table);
      }
      turns[seed] = table.turn();
      firstWins += table.winner() == 0 ? 1 : 0;
    }
    Arrays.sort(turns);
    assertThat(firstWins * 100.0 / games).isBetween(49.0, 55.0);
    assertThat(turns[games / 2]).isBetween(21, 23);
  }

  private static Set<String> engineOutcomes(Game game) {
    return Outcomes.of(game).stream()
        .map(outcome -> outcome.player1() + " " + outcome.player2() + " " + outcome.winner())
        .collect(Collectors.toSet());
  }

  private static Set<String> plainOutcomes(Table start) {
    PlainTable plain = new PlainTable(0, start.activePlayer().ordinal() * PlainTable.SIDE);
    for (PlayerId player : PlayerId.first(2)) {
      Map.of(
              Zone.BOARD,
              PlainTable.BOARD,
              Zone.HAND,
              PlainTable.HAND,
              Zone.DISCARD,
              PlainTable.DISCARD)
          .forEach(
              (zone, offset) ->
                  start
                      .cards(Pile.of(player, zone))
                      .forEach(
                          card ->
                              plain.add(
                                  player.ordinal() * PlainTable.SIDE + offset,
                                  (PlainTable.IDS.indexOf(card.id()) + 1) * 16 + card.value())));
    }
    Set<String> outcomes = new HashSet<>();
    new PlainMoves(plain) {
      @Override
      protected void reached() {
        int winner = table.verdict();
        outcomes.add(
            board(table, 0)
                + " "
                + board(table, PlainTable.SIDE)
                + " "
                + (winner == PlainTable.NOBODY ? null : Winner.values()[winner / PlainTable.SIDE]));
      }
    }.visitAll();
    return outcomes;
  }

  private static List<String> board(PlainTable table, int side) {
    return IntStream.range(0, table.size(side))
        .map(index -> table.card(side, index))
        .mapToObj(
            card ->
                PlainTable.IDS.get(card / 16 - 1) + (card / 16 == card % 16 ? "" : "=" + card % 16))
        .toList();
  }
}
