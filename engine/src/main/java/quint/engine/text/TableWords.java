package quint.engine.text;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import quint.engine.Card;
import quint.engine.CardKind;
import quint.engine.Components;
import quint.engine.Pile;
import quint.engine.Place;
import quint.engine.Table;
import quint.engine.ZoneRule;
import quint.engine.internal.program.Grammar;

/** Names the cards of one table. A board's row is read once, however many cards are named. */
final class TableWords {
  private final Table table;
  private final Map<Pile, Boolean> open = new HashMap<>();
  private final Map<Pile, RowWords> rows = new HashMap<>();

  TableWords(Table table) {
    this.table = table;
  }

  Table table() {
    return table;
  }

  RowWords row(Pile pile) {
    return rows.computeIfAbsent(pile, same -> new RowWords(table.row(pile)));
  }

  String name(String id) {
    return Phrases.name(table.components(), id);
  }

  /** Whether a place is in a row that every player may look at. */
  boolean isOpen(Place place) {
    Components box = table.components();
    return open.computeIfAbsent(
        place.pile(),
        pile ->
            Phrases.isRow(box, place)
                && box.rule(pile).access().seenBy() == ZoneRule.Visibility.BOTH
                && table.row(pile).stream().noneMatch(Card::faceDown));
  }

  /** "Ace", or "the left Ace" on a board that has two. */
  String cardAt(String id, Place place) {
    return RowWords.article(which(id, place)) + name(id);
  }

  /** As {@link #cardAt}, to follow a word such as "your". */
  String bareCardAt(String id, Place place) {
    return which(id, place) + name(id);
  }

  /** Such as "your left Ace", or "a hidden card in Ann's traps". */
  String owned(String id, Place place, PlayerWords players) {
    return Phrases.isHidden(id)
        ? "a hidden card in " + players.collection(place, null)
        : players.whose(place.holder(), null) + " " + bareCardAt(id, place);
  }

  /** Such as "Ace ×2 and King", or "3 cards" if they are hidden. */
  String cards(List<String> ids) {
    Map<String, Integer> counts = new LinkedHashMap<>();
    ids.forEach(id -> counts.merge(id, 1, Integer::sum));
    Integer hidden = counts.remove(CardKind.HIDDEN.id());
    List<String> parts = new ArrayList<>();
    counts.forEach((id, count) -> parts.add(name(id) + (count > 1 ? " ×" + count : "")));
    if (hidden != null) {
      parts.add(Phrases.count(hidden, parts.isEmpty() ? "card" : "hidden card"));
    }
    return Grammar.list(parts);
  }

  private String which(String id, Place place) {
    return isOpen(place) ? row(place.pile()).which(id, place.index()) : "";
  }
}
