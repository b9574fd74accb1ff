package quint.ai;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import quint.engine.Card;
import quint.engine.Pile;
import quint.engine.Player;
import quint.engine.PlayerId;
import quint.engine.Result;
import quint.engine.Table;
import quint.engine.Winner;
import quint.engine.Zone;

/**
 * How a turn ends.
 *
 * @param piles the cards of every pile, with markers last. At a {@linkplain
 *     quint.engine.Components#isBasic basic} table, only of the boards
 * @param result null if the game goes on
 */
public record Outcome(Map<Pile, List<Card>> piles, @Nullable Result result) {
  /** Copies the piles, in their order. */
  public Outcome {
    Map<Pile, List<Card>> copy = new LinkedHashMap<>();
    piles.forEach((pile, cards) -> copy.put(pile, List.copyOf(cards)));
    piles = Collections.unmodifiableMap(copy);
  }

  /** An outcome in a game for two. */
  public Outcome(List<Card> player1, List<Card> player2, @Nullable Winner winner) {
    this(
        Map.of(
            Pile.of(PlayerId.PLAYER1, Zone.BOARD),
            player1,
            Pile.of(PlayerId.PLAYER2, Zone.BOARD),
            player2),
        winner == null ? null : Result.of(winner));
  }

  /** The {@link #piles} and the result of a table. */
  public static Outcome of(Table table) {
    Map<Pile, List<Card>> piles = new LinkedHashMap<>();
    table.components().piles().stream()
        .filter(pile -> pile.is(Zone.BOARD) || !table.components().isBasic())
        .forEach(pile -> piles.put(pile, table.cards(pile)));
    return new Outcome(piles, table.result());
  }

  /** One player's board. */
  public List<Card> board(PlayerId player) {
    return piles.getOrDefault(Pile.of(player, Zone.BOARD), List.of());
  }

  /** The same, for one of two players. */
  public List<Card> board(Player player) {
    return board(PlayerId.of(player));
  }

  /** The first player's board. */
  public List<Card> player1() {
    return board(PlayerId.PLAYER1);
  }

  /** The second player's board. */
  public List<Card> player2() {
    return board(PlayerId.PLAYER2);
  }

  /** The {@link #result} of a game for two. */
  public @Nullable Winner winner() {
    return result == null ? null : result.asWinner();
  }
}
