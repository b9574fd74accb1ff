package quint.engine.text;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import quint.engine.Card;
import quint.engine.internal.program.Grammar;

/** Words for the gaps in a row of cards, and for telling a card from its twins there. */
final class RowWords {
  private final List<Card> row;
  private final Map<String, Integer> copies = new HashMap<>();

  /** For each card, which copy of its kind it is, counted from 1. */
  private final int[] numbers;

  RowWords(List<Card> row) {
    this.row = row;
    this.numbers = row.stream().map(Card::id).mapToInt(this::countCopy).toArray();
  }

  private int countCopy(String id) {
    return copies.merge(id, 1, Integer::sum);
  }

  /** This row while one card is lifted, since a card that moves is not its own neighbour. */
  RowWords without(int index) {
    List<Card> rest = new ArrayList<>(row);
    if (index < rest.size()) {
      rest.remove(index);
    }
    return new RowWords(rest);
  }

  /** Whether a card that goes to this index has a neighbour. */
  boolean hasGap(int index) {
    return !row.isEmpty() && index <= row.size();
  }

  /** Such as "between Ace and King". */
  String gap(int index) {
    if (index == 0) {
      return which(0).isEmpty() ? "left of " + neighbour(0) : "at the left end";
    } else if (index == row.size()) {
      return which(index - 1).isEmpty() ? "right of " + neighbour(index - 1) : "at the right end";
    }
    Card left = row.get(index - 1);
    if (!left.isHidden() && which(left.id(), index).equals("right ")) {
      return "between " + left.kind().name() + " and " + left.kind().name();
    }
    return "between " + neighbour(index - 1) + " and " + neighbour(index);
  }

  /** Such as "left " or "3rd ", or nothing if the card has no twin or is not at this index. */
  String which(String id, int index) {
    return index < row.size() && row.get(index).id().equals(id) ? which(index) : "";
  }

  static String article(String which) {
    return which.isEmpty() ? "" : "the " + which;
  }

  private String which(int index) {
    return Grammar.which(numbers[index], copies.getOrDefault(row.get(index).id(), 1));
  }

  private String neighbour(int index) {
    return row.get(index).isHidden()
        ? "the card in slot " + (index + 1)
        : article(which(index)) + row.get(index).kind().name();
  }
}
