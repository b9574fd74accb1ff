package quint.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static quint.engine.Box.TABLE;
import static quint.engine.Box.mine;
import static quint.engine.Box.move;
import static quint.engine.Event.Reason.CREATE;
import static quint.engine.Event.Reason.MOVE;
import static quint.engine.Event.Reason.REMOVE;
import static quint.engine.Player.PLAYER1;
import static quint.engine.Zone.BOARD;
import static quint.engine.Zone.DECK;
import static quint.engine.Zone.DISCARD;
import static quint.engine.Zone.HAND;
import static quint.engine.internal.Internals.INTERNALS;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import quint.engine.internal.TableState;

class TableTest {
  static Stream<Map.Entry<Event, String>> misfits() {
    return Stream.of(
        Map.entry(move("deuce", mine(HAND, 0), mine(DISCARD, 0), MOVE), "is ace, not deuce"),
        Map.entry(
            move("ace", mine(HAND, 1), mine(DISCARD, 0), MOVE), "no card in player1's hand at 2"),
        Map.entry(move("ace", mine(HAND, -1), mine(DISCARD, 0), MOVE), "no card"),
        Map.entry(move("ace", mine(HAND, 0), mine(DISCARD, 1), MOVE), "can't go to"),
        Map.entry(move("ace", mine(HAND, 0), mine(BOARD, 0), MOVE), "at most 2 cards"),
        Map.entry(move("deuce", mine(BOARD, 1), mine(HAND, 0), MOVE), "changed value"),
        Map.entry(move("joker", null, mine(HAND, 0), CREATE), "no card called joker"),
        Map.entry(move("chip", null, mine(HAND, 0), CREATE), "marker belongs on a board"),
        Map.entry(move("ace", null, null, CREATE), "outside"),
        Map.entry(new Event.ChangeValue("ace", mine(BOARD, 0), 2, 3, null), "is a 1, not a 2"),
        Map.entry(new Event.ChangeValue("ace", mine(BOARD, 0), 1, 12, null), "from 0 to 9"),
        Map.entry(
            new Event.ChangeValue("ace", mine(HAND, 0), 1, 2, null), "changed value in a hand"),
        Map.entry(new Event.EndTurn(7, PLAYER1), "it is turn 1"));
  }

  @ParameterizedTest
  @MethodSource("misfits")
  void anEventThatDoesNotFitIsRefusedAndChangesNothing(Map.Entry<Event, String> misfit) {
    TableState state = TABLE.state().copy();
    assertThatThrownBy(() -> state.apply(misfit.getKey()))
        .isInstanceOf(Refusal.class)
        .hasMessageContaining(misfit.getValue());
    assertThat(INTERNALS.table(Box.COMPONENTS, state)).isEqualTo(TABLE);
  }

  @Test
  void nothingHappensAfterTheEnd() {
    Table over = TABLE.after(new Event.EndGame(Winner.DRAW, Event.Ending.TURN_LIMIT));
    assertThatThrownBy(() -> over.after(new Event.EndTurn(1, PLAYER1)))
        .hasMessageContaining("already over");
  }

  @Test
  void aMarkerTakesNoSlotAndFollowsItsHost() {
    Table marked =
        TABLE.after(new Event.MoveCard("chip", null, mine(BOARD, 2), CREATE, null, mine(BOARD, 0)));
    Table moved = marked.after(move("ace", mine(BOARD, 0), mine(BOARD, 1), MOVE));
    assertThat(moved.cards(PLAYER1, BOARD)).hasToString("[deuce=5, ace, chip]");
    assertThat(moved.row(PLAYER1)).hasSize(2);
    assertThat(moved.markers(PLAYER1).get(0).host()).isEqualTo(mine(BOARD, 1));
    assertThat(
            moved.after(move("ace", mine(BOARD, 1), null, REMOVE)).markers(PLAYER1).get(0).host())
        .isNull();
  }

  @Test
  void randomMovesAgreeWithPlainLists() {
    Dice dice = new Dice(1);
    Map<Place, List<String>> lists = new LinkedHashMap<>();
    for (Player player : Player.values()) {
      List.of(DECK, HAND, DISCARD)
          .forEach(zone -> lists.put(new Place(player, zone, 0), new ArrayList<>()));
    }
    List<Place> places = List.copyOf(lists.keySet());
    Table table = Table.builder(Box.COMPONENTS).build();
    for (int step = 0; step < 3000; step++) {
      Place source = places.get(dice.below(places.size()));
      Place target = places.get(dice.below(places.size()));
      boolean creates = lists.get(source).isEmpty() || dice.below(8) == 0;
      Place from =
          creates
              ? null
              : new Place(source.player(), source.zone(), dice.below(lists.get(source).size()));
      String card =
          creates ? (dice.below(2) == 0 ? "ace" : "deuce") : lists.get(source).remove(from.index());
      Place to =
          !creates && dice.below(6) == 0
              ? null
              : new Place(target.player(), target.zone(), dice.below(lists.get(target).size() + 1));
      if (to != null) {
        lists.get(target).add(to.index(), card);
      }
      table = table.after(List.of(move(card, from, to, MOVE)));
      table = dice.below(5) == 0 ? table.after(new Event.EndTurn(table.turn(), PLAYER1)) : table;
      for (Place place : places) {
        assertThat(table.cards(place.player(), place.zone()).toString())
            .isEqualTo(lists.get(place).toString());
      }
    }
  }
}
