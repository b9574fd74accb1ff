package quint.puzzles.internal;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import quint.engine.Card;
import quint.engine.Pile;
import quint.engine.PlayerId;
import quint.engine.Table;
import quint.engine.Zone;

/**
 * Abbey's rules written out a second time, with a plain search over them. It shares nothing with
 * the solver or the engine: a table is five strings, in which a card is 16 times its printed value
 * plus its value now.
 */
final class BruteForce {
  private record State(String board, String theirs, String hand, String discard, String deck) {
    State boards(String mine, String others) {
      return new State(mine, others, hand, discard, deck);
    }

    State discarding(int slot) {
      return new State(
          without(board, slot), theirs, hand, discard + printed(board.charAt(slot)), deck);
    }
  }

  private final Map<List<Object>, Boolean> known = new HashMap<>();

  /** The fewest turns in which player 1 can force a quint, or 0 if it takes more than the most. */
  static int par(Table table, int most) {
    State start =
        new State(
            text(table.cards(Pile.of(PlayerId.PLAYER1, Zone.BOARD))),
            text(table.cards(Pile.of(PlayerId.PLAYER2, Zone.BOARD))),
            text(table.cards(Pile.of(PlayerId.PLAYER1, Zone.HAND))),
            text(table.cards(Pile.of(PlayerId.PLAYER1, Zone.DISCARD))),
            text(table.cards(Pile.of(PlayerId.PLAYER1, Zone.DECK))));
    BruteForce search = new BruteForce();
    return IntStream.rangeClosed(1, most).filter(n -> search.wins(start, n)).findFirst().orElse(0);
  }

  private boolean wins(State at, int turns) {
    List<Object> key = List.of(at, turns);
    Boolean wins = known.get(key);
    if (wins == null) {
      List<State> starts =
          at.board.length() == 5 ? List.of(at.discarding(0), at.discarding(4)) : List.of(at);
      Predicate<State> rest = end -> checkAndDraw(end, turns);
      wins =
          starts.stream()
              .anyMatch(start -> start.hand.isEmpty() ? rest.test(start) : play(start, rest));
      known.put(key, wins);
    }
    return wins;
  }

  private boolean checkAndDraw(State at, int turns) {
    if (isQuint(at.board) || isQuint(at.theirs) || turns == 1) {
      return isQuint(at.board);
    }
    int wanted = Math.max(0, 3 - at.hand.length());
    int drawn = Math.min(wanted, at.deck.length());
    boolean reshuffles = drawn < wanted && !at.discard.isEmpty();
    String hand = at.hand + at.deck.substring(0, drawn);
    return !reshuffles
        && wins(
            new State(at.board, at.theirs, hand, at.discard, at.deck.substring(drawn)), turns - 1);
  }

  private static boolean play(State at, Predicate<State> rest) {
    for (int card = 0; card < at.hand.length(); card++) {
      for (int slot = 0; slot <= at.board.length(); slot++) {
        String board =
            at.board.substring(0, slot) + at.hand.charAt(card) + at.board.substring(slot);
        if (resolve(
            new State(board, at.theirs, without(at.hand, card), at.discard, at.deck), slot, rest)) {
          return true;
        }
      }
    }
    return false;
  }

  private static boolean resolve(State at, int slot, Predicate<State> rest) {
    String mine = at.board;
    String theirs = at.theirs;
    List<State> options = new ArrayList<>();
    switch (mine.charAt(slot) / 16) {
      case 1 -> {
        return rest.test(at) || (mine.length() < 5 && play(at, rest));
      }
      case 2 -> {
        each(mine, i -> options.add(at.boards(changed(mine, i, 2), theirs)));
        each(mine, i -> options.add(at.boards(changed(mine, i, -1), theirs)));
        each(theirs, i -> options.add(at.boards(mine, changed(theirs, i, -1))));
      }
      case 3 -> {
        each(mine.substring(1), i -> options.add(at.boards(swapped(mine, i), theirs)));
        each(
            theirs.isEmpty() ? "" : theirs.substring(1),
            i -> options.add(at.boards(mine, swapped(theirs, i))));
      }
      case 4 ->
          each(
              at.discard,
              i ->
                  options.add(
                      new State(
                          mine,
                          theirs,
                          at.hand + at.discard.charAt(i),
                          without(at.discard, i),
                          at.deck)));
      case 6 -> {
        each(theirs, i -> options.add(at.boards(mine, without(theirs, i))));
        return options.isEmpty() ? rest.test(at) : options.stream().allMatch(rest);
      }
      case 7 -> {
        for (int by : new int[] {1, -1}) {
          options.add(at.boards(changed(changed(mine, slot - 1, by), slot + 1, by), theirs));
        }
      }
      case 8 -> {
        options.add(at.discarding(0));
        options.add(at.discarding(mine.length() - 1));
        if (!theirs.isEmpty()) {
          options.add(at.boards(mine, without(theirs, 0)));
          options.add(at.boards(mine, without(theirs, theirs.length() - 1)));
        }
      }
      case 9 -> {
        options.add(at);
        each(
            mine,
            i ->
                each(
                    theirs,
                    j ->
                        options.add(
                            at.boards(
                                with(mine, i, theirs.charAt(j)),
                                with(theirs, j, mine.charAt(i))))));
      }
      default -> options.add(at);
    }
    return options.isEmpty() ? rest.test(at) : options.stream().anyMatch(rest);
  }

  private static boolean isQuint(String board) {
    boolean rises = board.length() == 5;
    for (int slot = 1; rises && slot < 5; slot++) {
      rises = board.charAt(slot) % 16 == board.charAt(0) % 16 + slot;
    }
    return rises;
  }

  private static String changed(String cards, int at, int by) {
    if (at < 0 || at >= cards.length()) {
      return cards;
    }
    int card = cards.charAt(at);
    return with(cards, at, (char) (card / 16 * 16 + Math.max(1, Math.min(9, card % 16 + by))));
  }

  private static String swapped(String cards, int at) {
    return with(with(cards, at, cards.charAt(at + 1)), at + 1, cards.charAt(at));
  }

  private static String with(String cards, int at, char card) {
    return cards.substring(0, at) + card + cards.substring(at + 1);
  }

  private static String without(String cards, int at) {
    return cards.substring(0, at) + cards.substring(at + 1);
  }

  private static char printed(char card) {
    return (char) (card / 16 * 17);
  }

  private static void each(String cards, java.util.function.IntConsumer action) {
    IntStream.range(0, cards.length()).forEach(action);
  }

  private static String text(List<Card> cards) {
    StringBuilder text = new StringBuilder();
    cards.forEach(card -> text.append((char) (card.kind().value() * 16 + card.value())));
    return text.toString();
  }
}
