package quint.engine.text;

import java.util.ArrayList;
import java.util.List;
import quint.engine.Answer;
import quint.engine.Card;
import quint.engine.CardKind;
import quint.engine.Place;
import quint.engine.Prompt;
import quint.engine.Table;
import quint.engine.Zone;

/** Names the answers of one prompt, from the table as its chooser sees it. */
final class Labels {
  private final Voice voice;
  private final Table table;
  private final Prompt prompt;

  Labels(Voice voice, Table table, Prompt prompt) {
    this.voice = voice;
    this.table = table;
    this.prompt = prompt;
  }

  String of(Answer answer) {
    if (answer instanceof Answer.Pick pick) {
      return card(pick);
    } else if (answer instanceof Answer.Slot slot) {
      return slot(slot.place());
    } else if (answer instanceof Answer.Supply supply) {
      CardKind kind = Phrases.kind(table, supply.card());
      return withValue(kind, kind.value()) + ", from the supply";
    } else if (answer instanceof Answer.Amount amount) {
      return Integer.toString(amount.amount());
    }
    return ((Answer.Option) answer).label();
  }

  private String card(Answer.Pick pick) {
    Place place = pick.place();
    String where = voice.collection(place, null);
    int number = place.index() + 1;
    if (Phrases.isHidden(pick.card())) {
      return "a hidden card, " + where + ", card " + number;
    }
    CardKind kind = Phrases.kind(table, pick.card());
    Card lying = table.card(place);
    String card = withValue(kind, lying.isHidden() ? kind.value() : lying.value()) + ", " + where;
    if (place.zone() == Zone.BOARD && !kind.isMarker()) {
      return card + ", slot " + number;
    }
    return place.zone() == Zone.DECK ? card + ", card " + number : card;
  }

  private String slot(Place place) {
    List<Card> row = new ArrayList<>(table.row(place.player()));
    // A card that moves along its own row is not its own neighbour.
    if (prompt.picked().size() == 1 && Phrases.sameCollection(prompt.picked().get(0), place)) {
      row.remove(prompt.picked().get(0).index());
    }
    String board = voice.collection(place, null);
    if (row.isEmpty() || place.zone() != Zone.BOARD || place.index() > row.size()) {
      return board + ", slot " + (place.index() + 1);
    }
    String gap = Phrases.gap(row, place.index());
    return place.player() == prompt.player() ? gap : gap + ", " + board;
  }

  private static String withValue(CardKind kind, int value) {
    return kind.name() + " (" + value + ")";
  }
}
