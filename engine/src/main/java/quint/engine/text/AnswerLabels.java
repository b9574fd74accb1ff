package quint.engine.text;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import quint.engine.Answer;
import quint.engine.Card;
import quint.engine.CardKind;
import quint.engine.Place;
import quint.engine.Player;
import quint.engine.Prompt;
import quint.engine.Table;
import quint.engine.Zone;

/** Names the answers of one prompt, from the table as its chooser sees it. */
final class AnswerLabels {
  private final PlayerWords players;
  private final Table table;
  private final Prompt prompt;
  private final Map<Player, RowWords> rows = new EnumMap<>(Player.class);

  AnswerLabels(PlayerWords players, Table table, Prompt prompt) {
    this.players = players;
    this.table = table;
    this.prompt = prompt;
  }

  String of(Answer answer) {
    if (answer instanceof Answer.Pick pick) {
      return card(pick);
    } else if (answer instanceof Answer.Slot slot) {
      return slot(slot.place());
    } else if (answer instanceof Answer.Supply supply) {
      CardKind kind = Phrases.kind(table.components(), supply.card());
      return withValue(kind, kind.value()) + ", from the supply";
    } else if (answer instanceof Answer.Amount amount) {
      return Integer.toString(amount.amount());
    }
    return ((Answer.Option) answer).label();
  }

  private String card(Answer.Pick pick) {
    Place place = pick.place();
    String where = players.collection(place, null);
    int number = place.index() + 1;
    if (Phrases.isHidden(pick.card())) {
      return "a hidden card, " + where + ", card " + number;
    }
    CardKind kind = Phrases.kind(table.components(), pick.card());
    Card lying = table.card(place);
    String card = withValue(kind, lying.isHidden() ? kind.value() : lying.value()) + ", " + where;
    if (place.zone() == Zone.BOARD && !kind.isMarker()) {
      return card + ", slot " + number;
    }
    return place.zone() == Zone.DECK ? card + ", card " + number : card;
  }

  private String slot(Place place) {
    RowWords row = rows.computeIfAbsent(place.player(), this::row);
    String board = players.collection(place, null);
    if (place.zone() != Zone.BOARD || !row.hasGap(place.index())) {
      return board + ", slot " + (place.index() + 1);
    }
    String gap = row.gap(place.index());
    return place.player() == prompt.player() ? gap : gap + ", " + board;
  }

  private RowWords row(Player holder) {
    RowWords row = new RowWords(table.row(holder));
    List<Place> picked = prompt.picked();
    return picked.size() == 1
            && Phrases.sameCollection(picked.get(0), new Place(holder, Zone.BOARD, 0))
        ? row.without(picked.get(0).index())
        : row;
  }

  private static String withValue(CardKind kind, int value) {
    return kind.name() + " (" + value + ")";
  }
}
