package quint.effects;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import quint.engine.Card;
import quint.engine.CardKind;
import quint.engine.Dice;
import quint.engine.Pile;
import quint.engine.PlayerId;
import quint.engine.Rules;
import quint.engine.Table;
import quint.engine.Zone;

/** Holds Gin Rummy's deadwood to a count that tries every way of melding a hand. */
class DeadwoodTest {
  @Test
  void theBestSplitLeavesAsLittleAsAnyOther() {
    Rules rules = Trial.compile("extends: gin-rummy\ngoal: {distance: my.hand.deadwood}").rules();
    List<CardKind> deck =
        rules.components().kinds().stream().filter(kind -> !kind.isMarker()).toList();
    Dice dice = new Dice(1);
    Set<Integer> met = new HashSet<>();
    for (int hand = 0; hand < 3_000; hand++) {
      // From a few ranks, so that sets and runs often want the same card.
      int lowest = 1 + dice.below(10);
      int highest = lowest + 3 + dice.below(10);
      List<CardKind> cards =
          new ArrayList<>(
              deck.stream().filter(kind -> rank(kind) >= lowest && rank(kind) <= highest).toList());
      dice.shuffle(cards);
      cards = cards.subList(0, 10 + hand % 2);
      Table table =
          Table.builder(rules.components())
              .addAll(Pile.of(PlayerId.PLAYER1, Zone.HAND), cards.stream().map(Card::of).toList())
              .build();
      int expected = deadwood(cards);
      met.add(expected);

      assertThat(rules.scriptedDistance(table, PlayerId.PLAYER1))
          .as("%s", table)
          .hasValue(expected);
    }
    assertThat(met).contains(0, 10, 50);
  }

  /** For every part of the hand, the least that it can leave. */
  private static int deadwood(List<CardKind> hand) {
    int[] least = new int[1 << hand.size()];
    int[] ranks = hand.stream().mapToInt(DeadwoodTest::rank).toArray();
    int[] suits = hand.stream().mapToInt(kind -> kind.constants().get("suit")).toArray();
    int[] melds =
        IntStream.range(0, least.length).filter(set -> isMeld(ranks, suits, set)).toArray();
    for (int part = 1; part < least.length; part++) {
      least[part] =
          least[part & part - 1] + Math.min(10, ranks[Integer.numberOfTrailingZeros(part)]);
      for (int meld : melds) {
        least[part] =
            (part & meld) == meld ? Math.min(least[part], least[part ^ meld]) : least[part];
      }
    }
    return least[least.length - 1];
  }

  private static boolean isMeld(int[] rankAt, int[] suitAt, int set) {
    int ranks = 0;
    int suits = 0;
    for (int at = 0; at < rankAt.length; at++) {
      if ((set >> at & 1) != 0) {
        ranks |= 1 << rankAt[at];
        suits |= 1 << suitAt[at];
      }
    }
    boolean run =
        Integer.bitCount(suits) == 1 && Integer.bitCount(ranks + Integer.lowestOneBit(ranks)) == 1;
    return Integer.bitCount(set) >= 3 && (Integer.bitCount(ranks) == 1 || run);
  }

  private static int rank(CardKind kind) {
    return kind.constants().get("rank");
  }
}
