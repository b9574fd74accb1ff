package quint.engine.text;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import quint.engine.Answer;
import quint.engine.Card;
import quint.engine.CardKind;
import quint.engine.Components;
import quint.engine.Pile;
import quint.engine.Place;
import quint.engine.PlayerId;
import quint.engine.Prompt;
import quint.engine.Rules;
import quint.engine.Table;
import quint.engine.Zone;
import quint.engine.internal.CardStateText;

/** Names the answers of one prompt, from the table as its chooser sees it. */
final class AnswerLabels {
  private final PlayerWords players;
  private final Table table;
  private final Prompt prompt;
  private final @Nullable Rules rules;
  private final boolean choosesAPile;
  private final Map<Pile, RowWords> rows = new HashMap<>();

  AnswerLabels(PlayerWords players, Table table, Prompt prompt, @Nullable Rules rules) {
    this.rules = CardStateText.isUsedBy(table.components()) ? rules : null;
    this.players = players;
    this.table = table;
    this.prompt = prompt;
    this.choosesAPile =
        !table.components().isBasic()
            && prompt.answers().stream()
                    .filter(Answer.Slot.class::isInstance)
                    .map(slot -> ((Answer.Slot) slot).place().pile())
                    .distinct()
                    .count()
                > 1;
  }

  String of(Answer answer) {
    if (answer instanceof Answer.Pick pick) {
      return card(pick);
    } else if (answer instanceof Answer.Slot slot) {
      return slot(slot.place());
    } else if (answer instanceof Answer.Supply supply) {
      CardKind kind = Phrases.kind(table.components(), supply.card());
      return withNumbers(kind, kind.value(), List.of()) + ", from the supply";
    } else if (answer instanceof Answer.Amount amount) {
      return Integer.toString(amount.amount());
    }
    return players.option(((Answer.Option) answer).label());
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
    Components box = table.components();
    if (Phrases.isPlayer(box, kind.id())) {
      PlayerId player = Objects.requireNonNull(place.holder());
      return (player == prompt.chooser() ? "yourself" : players.name(player))
          + " ("
          + kind.name().toLowerCase(Locale.ROOT)
          + " "
          + lying.value()
          + ")";
    }
    // What it cost no longer matters to a card that is in play.
    List<String> numbers =
        rules == null || lying.isHidden()
            ? List.of()
            : CardStateText.at(rules, table, place)
                .summary(
                    constant ->
                        !constant.id().equals("cost")
                            || box.rule(place.pile()).like() != Zone.BOARD);
    boolean obvious = !box.isBasic() && place.pile().equals(Pile.of(prompt.chooser(), Zone.HAND));
    String card =
        withNumbers(kind, lying.isHidden() ? kind.value() : lying.value(), numbers)
            + (obvious ? "" : ", " + where);
    if (Phrases.isRow(box, place) && !kind.isMarker()) {
      return card + ", slot " + number;
    }
    return box.rule(place.pile()).like() == Zone.DECK ? card + ", card " + number : card;
  }

  private String slot(Place place) {
    RowWords row = rows.computeIfAbsent(place.pile(), this::row);
    String board = players.collection(place, null);
    if (choosesAPile) {
      return board;
    } else if (!Phrases.isRow(table.components(), place) || !row.hasGap(place.index())) {
      return board + ", slot " + (place.index() + 1);
    }
    String gap = row.gap(place.index());
    return place.holder() == prompt.chooser() ? gap : gap + ", " + board;
  }

  private RowWords row(Pile pile) {
    RowWords row = new RowWords(table.row(pile));
    List<Place> picked = prompt.picked();
    return picked.size() == 1 && picked.get(0).pile().equals(pile)
        ? row.without(picked.get(0).index())
        : row;
  }

  private String withNumbers(CardKind kind, int value, List<String> numbers) {
    Components box = table.components();
    List<String> parts =
        Stream.concat(
                Stream.of(String.valueOf(value))
                    .filter(text -> box.hasValues() && box.hasValue(kind)),
                numbers.stream())
            .toList();
    return kind.name() + (parts.isEmpty() ? "" : " (" + String.join(", ", parts) + ")");
  }
}
