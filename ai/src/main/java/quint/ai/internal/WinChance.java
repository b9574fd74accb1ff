package quint.ai.internal;

import static quint.engine.internal.Internals.INTERNALS;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import quint.engine.Card;
import quint.engine.Dice;
import quint.engine.Game;
import quint.engine.Horizon;
import quint.engine.Pile;
import quint.engine.PileRule;
import quint.engine.PlayerId;
import quint.engine.Rules;
import quint.engine.Table;
import quint.engine.Zone;
import quint.engine.ZoneRule;

/**
 * The chance of winning as a spectator would put it, who sees every hand but not the decks' order.
 * The players' own estimates would make a graph zigzag, as each knows what the other doesn't.
 */
final class WinChance {
  /** Everybody's cards have had their say after so many turns of each player's. */
  private static final int TURNS = 3;

  private WinChance() {}

  /**
   * Each player's chance, in seat order, at the start of the table's turn, after this much work.
   */
  static List<Double> of(Rules rules, Table table, long work, long seed) {
    PlayoutRunner playouts =
        new PlayoutRunner(Judgements.of(rules), key -> reshuffled(rules, table, key), seed, true);
    List<PlayerId> players = table.components().players();
    List<Candidate> asItStands =
        players.stream().map(player -> new Candidate(TurnLine.EMPTY, player)).toList();
    long cost =
        (long) TURNS * players.size() * playouts.costOfATurn(TurnLine.EMPTY, table.activePlayer());
    playouts.run(asItStands, Math.max(2, work / cost), TURNS);
    // Each player is judged on their own, so the chances need not add up.
    double total =
        asItStands.stream().mapToDouble(side -> side.prospect().chance()).sum()
            / table.components().team(PlayerId.PLAYER1).players().size();
    return asItStands.stream()
        .map(side -> side.prospect().chance() / (players.size() == 1 || total == 0 ? 1 : total))
        .toList();
  }

  private static Game reshuffled(Rules rules, Table table, long seed) {
    Dice dice = new Dice(seed);
    Table.Builder copy =
        Table.builder(table.components()).turn(table.turn()).active(table.activePlayer());
    for (Pile pile : table.components().piles()) {
      PileRule rule = table.components().rule(pile);
      boolean open =
          !table.components().isBasic() && rule.access().seenBy() == ZoneRule.Visibility.BOTH;
      List<Card> cards = table.cards(pile);
      copy.addAll(pile, rule.like() == Zone.DECK && !open ? shuffled(cards, dice) : cards);
    }
    return INTERNALS.imagine(rules, copy.build(), dice.next(), Horizon.GAME_END, null);
  }

  /** A card that someone has been shown stays where it is. */
  private static List<Card> shuffled(List<Card> deck, Dice dice) {
    List<Card> unseen = new ArrayList<>(deck);
    unseen.removeIf(card -> !card.knownTo().isEmpty());
    dice.shuffle(unseen);
    Iterator<Card> next = unseen.iterator();
    List<Card> shuffled = new ArrayList<>(deck);
    shuffled.replaceAll(card -> card.knownTo().isEmpty() ? next.next() : card);
    return shuffled;
  }
}
