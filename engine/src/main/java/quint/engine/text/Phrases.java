package quint.engine.text;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import quint.engine.Card;
import quint.engine.CardKind;
import quint.engine.Place;
import quint.engine.Table;
import quint.engine.Zone;
import quint.engine.ZoneRule;

/** Names cards and places in a row. */
final class Phrases {
  private Phrases() {}

  static CardKind kind(Table table, String id) {
    return table.components().kind(id).orElse(CardKind.HIDDEN);
  }

  static boolean isHidden(String id) {
    return id.equals(CardKind.HIDDEN.id());
  }

  static String name(Table table, String id) {
    return isHidden(id) ? "a card" : kind(table, id).name();
  }

  /** Whether a place is on a board that both players may look at. */
  static boolean isOpen(Table table, Place place) {
    return place.zone() == Zone.BOARD
        && table.components().zone(Zone.BOARD).seenBy() == ZoneRule.Visibility.BOTH;
  }

  /** "Ace", or "the left Ace" on a board that has two. */
  static String cardAt(Table table, String id, Place place) {
    return article(which(table, id, place)) + name(table, id);
  }

  /** As {@link #cardAt}, to follow a word such as "your". */
  static String bareCardAt(Table table, String id, Place place) {
    return which(table, id, place) + name(table, id);
  }

  /** Such as "between Ace and King". The row is not empty. */
  static String gap(List<Card> row, int index) {
    if (index == 0) {
      return which(row, 0).isEmpty() ? "left of " + neighbour(row, 0) : "at the left end";
    } else if (index == row.size()) {
      return which(row, index - 1).isEmpty()
          ? "right of " + neighbour(row, index - 1)
          : "at the right end";
    }
    Card left = row.get(index - 1);
    if (!left.isHidden()
        && left.id().equals(row.get(index).id())
        && which(row, index).equals("right ")) {
      return "between " + left.kind().name() + " and " + left.kind().name();
    }
    return "between " + neighbour(row, index - 1) + " and " + neighbour(row, index);
  }

  /** Such as "Ace ×2 and King", or "3 cards" if they are hidden. */
  static String cards(Table table, List<String> ids) {
    Map<String, Integer> counts = new LinkedHashMap<>();
    ids.forEach(id -> counts.merge(id, 1, Integer::sum));
    Integer hidden = counts.remove(CardKind.HIDDEN.id());
    List<String> parts = new ArrayList<>();
    counts.forEach((id, count) -> parts.add(name(table, id) + (count > 1 ? " ×" + count : "")));
    if (hidden != null) {
      parts.add(count(hidden, parts.isEmpty() ? "card" : "hidden card"));
    }
    return list(parts);
  }

  static String count(int count, String noun) {
    return count == 1 ? "a " + noun : count + " " + noun + "s";
  }

  static String list(List<String> parts) {
    int last = parts.size() - 1;
    return last == 0
        ? parts.get(0)
        : String.join(", ", parts.subList(0, last)) + " and " + parts.get(last);
  }

  static String capitalized(String text) {
    int first = text.isEmpty() ? 0 : text.offsetByCodePoints(0, 1);
    return text.substring(0, first).toUpperCase(Locale.ROOT) + text.substring(first);
  }

  /** Outside the game, which is null, counts as a collection. */
  static boolean sameCollection(@Nullable Place one, @Nullable Place other) {
    return one == null || other == null
        ? one == null && other == null
        : one.player() == other.player() && one.zone() == other.zone();
  }

  private static String neighbour(List<Card> row, int index) {
    return row.get(index).isHidden()
        ? "the card in slot " + (index + 1)
        : article(which(row, index)) + row.get(index).kind().name();
  }

  private static String article(String which) {
    return which.isEmpty() ? "" : "the " + which;
  }

  private static String which(Table table, String id, Place place) {
    List<Card> row = table.row(place.player());
    int index = place.index();
    return isOpen(table, place) && index < row.size() && row.get(index).id().equals(id)
        ? which(row, index)
        : "";
  }

  /** What tells a card from its twins in a row, with a space after it, or nothing. */
  private static String which(List<Card> row, int index) {
    String id = row.get(index).id();
    long twins = row.stream().filter(card -> card.id().equals(id)).count();
    long before = row.stream().limit(index).filter(card -> card.id().equals(id)).count();
    if (twins == 1) {
      return "";
    } else if (twins == 2) {
      return before == 0 ? "left " : "right ";
    }
    return ordinal(before + 1) + " ";
  }

  private static String ordinal(long number) {
    long unit = number % 100 / 10 == 1 ? 0 : number % 10;
    return number + (unit == 1 ? "st" : unit == 2 ? "nd" : unit == 3 ? "rd" : "th");
  }
}
