package quint.cli.internal.drawing;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import quint.cli.internal.Style;
import quint.cli.internal.TextLine;
import quint.engine.Card;
import quint.engine.CardNumber;
import quint.engine.Components;
import quint.engine.Place;
import quint.engine.PlayerId;
import quint.engine.Zone;
import quint.engine.internal.CardStateText;
import quint.engine.text.Narrator;
import quint.presenter.internal.view.TableSnapshot;

/** What is said of the cards of one table besides their names: numbers, states, links and aims. */
final class CardDetails {
  private final Components box;
  private final CardLabels faces;
  private final TableSnapshot table;
  private final Narrator names;

  CardDetails(Components box, CardLabels faces, TableSnapshot table, Narrator names) {
    this.box = box;
    this.faces = faces;
    this.table = table;
    this.names = names;
  }

  /** For a card's box on a board: a line for each thing. What has changed stands out. */
  List<TextLine> of(Card card) {
    CardStateText state = new CardStateText(box, card);
    List<TextLine> lines = new ArrayList<>();
    if (!CardStateText.isUsedBy(box)) {
      faces.constants(card).forEach(text -> lines.add(TextLine.of(text, Style.FAINT)));
      return lines;
    }
    List<String> printed = faces.constants(Card.of(card.kind()));
    faces.constants(card).stream()
        .filter(text -> !text.startsWith("cost "))
        .forEach(
            text ->
                lines.add(TextLine.of(text, printed.contains(text) ? Style.PLAIN : Style.WARNING)));
    state
        .held(CardNumber.Role.KEYWORD)
        .forEach(number -> lines.add(TextLine.of(state.words(number), Style.ACCENT)));
    state
        .held(CardNumber.Role.COUNTER)
        .forEach(number -> lines.add(TextLine.of(state.words(number), Style.WARNING)));
    Place host = card.host();
    PlayerId owner = card.owner();
    Stream.of(
            Stream.ofNullable(host).map(place -> "on " + name(place)),
            card.remembered().stream().map(place -> "remembers " + faces.brief(table.card(place))),
            Stream.ofNullable(owner)
                .map(player -> "from " + names.name(player).replace(' ', TextLine.NBSP)))
        .flatMap(texts -> texts)
        .forEach(text -> lines.add(TextLine.of(text, Style.FAINT)));
    return lines;
  }

  /**
   * What has been begun and has not yet had its effect, the oldest first, such as "Ann's Bolt →
   * Bob".
   */
  List<String> underway() {
    return table.underway().stream()
        .filter(action -> table.result() == null)
        .map(
            action ->
                owned(action.card())
                    + (action.targets().isEmpty()
                        ? ""
                        : " → "
                            + action.targets().stream()
                                .map(this::owned)
                                .collect(Collectors.joining(", "))))
        .toList();
  }

  private String owned(Place place) {
    PlayerId holder = place.holder();
    String player = holder == null ? "" : names.name(holder);
    if (box.playerCounter().filter(table.card(place).id()::equals).isPresent()) {
      return player;
    }
    return (holder == null ? "" : player.equals("You") ? "Your " : player + "'s ") + name(place);
  }

  private String name(Place place) {
    Card card = table.card(place);
    return (card.isHidden() ? "hidden card" : card.kind().name())
        + (place.pile().is(Zone.BOARD) ? " #" + (place.index() + 1) : "");
  }
}
