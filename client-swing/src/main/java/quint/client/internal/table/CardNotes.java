package quint.client.internal.table;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import quint.art.internal.CardNumbers;
import quint.art.internal.PackSymbols;
import quint.client.internal.ui.TextPane.Paragraph;
import quint.effects.internal.words.English;
import quint.engine.Card;
import quint.engine.CardKind;
import quint.engine.CardNumber;
import quint.engine.Place;
import quint.engine.PlayerId;
import quint.presenter.internal.view.BonusView;
import quint.presenter.internal.view.TableSnapshot;

/**
 * What there is to say of a card besides its rules text: what has changed and why, what its
 * keywords and counters mean, and what it has to do with other cards.
 */
final class CardNotes {
  private final CardPainter painter;
  private final Card card;
  private final List<Paragraph> notes = new ArrayList<>();

  /** For each number, or the value, what gives it how much. */
  private final Map<String, Map<String, Integer>> bonuses = new HashMap<>();

  private CardNotes(CardPainter painter, Card card) {
    this.painter = painter;
    this.card = card;
  }

  /** The notes on a card of which nothing else is known. */
  static List<Paragraph> of(CardPainter painter, Card card) {
    CardNotes notes = new CardNotes(painter, card);
    notes.addNumbers();
    return notes.notes;
  }

  /** The notes on the card at a place. */
  static List<Paragraph> of(SpotNames names, Place place) {
    TableSnapshot table = names.table();
    CardNotes notes = new CardNotes(names.painter(), table.card(place));
    for (BonusView bonus : table.bonuses()) {
      if (bonus.card().equals(place)) {
        Place source = bonus.source();
        notes
            .bonuses
            .computeIfAbsent(
                Objects.requireNonNullElse(bonus.number(), PackSymbols.VALUE),
                none -> new LinkedHashMap<>())
            .merge(
                source == null
                    ? "a bonus"
                    : source.equals(place) ? "its own ability" : names.card(source),
                bonus.by(),
                Integer::sum);
      }
    }
    notes.addNumbers();
    notes.addLinks(names, place);
    return notes.notes;
  }

  private void addNumbers() {
    if (bonuses.containsKey(PackSymbols.VALUE)) {
      notes.add(
          Paragraph.faint(
              painter.valueName()
                  + " "
                  + card.value()
                  + ": "
                  + sum(PackSymbols.VALUE, card.kind().value(), card.value())
                  + "."));
    }
    for (CardNumbers.Stat stat : painter.numbers().stats(card)) {
      CardNumber number = stat.number();
      if (stat.lost() != 0 || stat.full() != stat.printed() || bonuses.containsKey(number.id())) {
        String lost =
            painter
                .numbers()
                .against(number)
                .filter(each -> CardNumbers.now(card, each) != 0)
                .map(
                    each ->
                        ", "
                            + English.signed(-CardNumbers.now(card, each))
                            + " from "
                            + each.name().toLowerCase(Locale.ROOT))
                .collect(Collectors.joining());
        add(
            number,
            number.name()
                + " "
                + stat.left()
                + ": "
                + sum(number.id(), stat.printed(), stat.full())
                + lost
                + ".");
      }
    }
    List<CardNumber> held = painter.numbers().held(card);
    for (CardNumber number : held) {
      Set<String> givers = bonuses.getOrDefault(number.id(), Map.of()).keySet();
      add(
          number,
          CardNumbers.words(card, number)
              + (givers.isEmpty() ? "" : ", from " + String.join(" and ", givers))
              + reminder(number));
    }
    for (CardNumber number : painter.components().cardNumbers()) {
      if (number.role() != CardNumber.Role.KEYWORD || held.contains(number) || card.isHidden()) {
        continue;
      }
      if (number.printedOn(card.kind()) > 0) {
        add(number, "It has lost " + number.name() + ".");
      } else if (!number.text().isEmpty()
          && card.kind().text().matches("(?s).*\\b" + Pattern.quote(number.name()) + "\\b.*")) {
        add(number, number.name() + reminder(number));
      }
    }
  }

  /** Such as "2 printed, +1 from Captain". */
  private String sum(String id, int printed, int now) {
    Map<String, Integer> given = bonuses.getOrDefault(id, Map.of());
    int own = now - printed - given.values().stream().mapToInt(Integer::intValue).sum();
    StringBuilder words = new StringBuilder(printed + " printed");
    if (own != 0) {
      words.append(", ").append(English.signed(own));
    }
    given.forEach(
        (source, by) ->
            words.append(", ").append(English.signed(by)).append(" from ").append(source));
    return words.toString();
  }

  private void addLinks(SpotNames names, Place place) {
    TableSnapshot table = names.table();
    for (Place attached : table.attachedTo(place)) {
      Card other = table.card(attached);
      notes.add(
          other.kind().isMarker()
              ? effect(other)
              : Paragraph.faint("Attached: " + names.card(attached) + "."));
    }
    Optional.ofNullable(card.host()).ifPresent(host -> note("Attached to " + names.card(host)));
    if (!card.remembered().isEmpty()) {
      note(
          "It remembers "
              + card.remembered().stream()
                  .map(other -> names.card(other) + " in " + names.of(other.pile()))
                  .collect(Collectors.joining(" and ")));
    }
    PlayerId owner = card.owner();
    if (owner != null && place.holder() != null) {
      note("Owner: " + names.players().get(owner.ordinal()).name());
    }
    table.underway().stream()
        .filter(each -> each.card().equals(place) && !each.targets().isEmpty())
        .forEach(
            each ->
                note(
                    "Aimed at "
                        + each.targets().stream()
                            .map(names::card)
                            .collect(Collectors.joining(" and "))));
    if (card.kind().isMarker() && card.host() == null) {
      // A player's bar may not have room for them all.
      List<Card> others = new ArrayList<>(table.markers(place.holder()));
      others.remove(card);
      others.stream()
          .filter(other -> other.kind().role() == CardKind.Role.EFFECT && other.host() == null)
          .forEach(other -> notes.add(effect(other)));
    }
  }

  private Paragraph effect(Card marker) {
    return Paragraph.faint(
            (marker.kind().name()
                    + ", "
                    + painter.basics(marker).get(0)
                    + ". "
                    + marker.kind().text())
                .strip())
        .after(painter.symbols().of(marker.kind()));
  }

  private void note(String sentence) {
    notes.add(Paragraph.faint(sentence + "."));
  }

  private void add(CardNumber number, String text) {
    notes.add(Paragraph.faint(text).after(painter.symbols().of(number.id())));
  }

  private static String reminder(CardNumber number) {
    return number.text().isEmpty() ? "." : ": " + number.text();
  }
}
