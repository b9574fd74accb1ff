package quint.cli.internal.inspect;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import quint.ai.Outcome;
import quint.cli.internal.Style;
import quint.cli.internal.TextLine;
import quint.cli.internal.drawing.CardLabels;
import quint.effects.Pack;
import quint.effects.internal.words.English;
import quint.engine.Card;
import quint.engine.CardKind;
import quint.engine.Components;
import quint.engine.CounterRule;
import quint.engine.Pile;
import quint.engine.PileRule;
import quint.engine.PlayerId;
import quint.engine.Result;
import quint.engine.Table;
import quint.engine.internal.CardStateText;
import quint.engine.text.Narrator;

/** An outcome as what it changes, for tables with too many piles to print each time. */
final class OutcomeText {
  private static final int MOST_NAMED = 6;

  private final Table start;
  private final Components box;
  private final Narrator names;
  private final CardLabels faces;
  private final int columns;

  OutcomeText(Pack pack, Table start, Narrator names, int columns) {
    this.start = start;
    this.box = start.components();
    this.names = names;
    this.faces = new CardLabels(pack, columns);
    this.columns = columns;
  }

  /** Such as "• trick +Q♠; Ann's points 13". */
  List<TextLine> lines(Outcome outcome) {
    List<String> changes = new ArrayList<>();
    outcome.piles().forEach((pile, cards) -> cardChange(pile, cards).ifPresent(changes::add));
    outcome.piles().forEach((pile, cards) -> changes.addAll(counterChanges(pile, cards)));
    Result result = outcome.result();
    if (result != null) {
      changes.add(CommonText.result(result, names));
    }
    String text = changes.isEmpty() ? "no card moves" : String.join("; ", changes);
    return TextLine.of("• ", Style.FAINT)
        .thenWrapped(text, result == null ? Style.PLAIN : Style.GOOD, columns);
  }

  private Optional<String> cardChange(Pile pile, List<Card> cards) {
    List<String> before = faces(start.cards(pile));
    List<String> after = faces(cards);
    if (before.equals(after)) {
      return Optional.empty();
    }
    List<String> added = without(after, before);
    List<String> removed = without(before, after);
    boolean placeMatters =
        box.rule(pile).look() == PileRule.Look.ROW
            && (after.size() > 1 || cards.stream().anyMatch(card -> !state(card).isEmpty()));
    String change =
        placeMatters
            ? "now " + String.join(", ", after)
            : added.isEmpty() && removed.isEmpty()
                ? "in another order"
                : English.words(signed("+", added), signed("−", removed));
    return Optional.of(whose(pile) + box.rule(pile).title() + " " + change);
  }

  private List<String> counterChanges(Pile pile, List<Card> cards) {
    return cards.stream()
        .filter(
            card ->
                isCounter(card)
                    && box.counter(card.id()).shown()
                    && !start.markers(pile).contains(card))
        .map(card -> whose(pile) + card.kind().name() + " " + value(card))
        .toList();
  }

  private String value(Card counter) {
    CounterRule rule = box.counter(counter.id());
    return rule.type() == CounterRule.Type.PLAYER && counter.value() > 0
        ? names.name(PlayerId.of(counter.value() - 1))
        : rule.text(counter.value());
  }

  private String whose(Pile pile) {
    PlayerId holder = pile.holder();
    return holder == null ? "" : names.name(holder) + "'s ";
  }

  private List<String> faces(List<Card> cards) {
    return cards.stream()
        .filter(card -> !isCounter(card))
        .map(card -> faces.brief(card) + state(card))
        .toList();
  }

  /** What has been done to a card, such as " (wounds 1, exhausted)". */
  private String state(Card card) {
    CardStateText text = new CardStateText(box, card);
    List<String> parts = new ArrayList<>();
    box.cardNumbers().stream()
        .filter(number -> card.numbers().containsKey(number.id()))
        .forEach(
            number ->
                parts.add(
                    number.isYesOrNo() && text.value(number) == 0
                        ? "no " + CardStateText.name(number)
                        : text.words(number)));
    Optional.ofNullable(card.host())
        .filter(host -> !card.kind().isMarker())
        .ifPresent(host -> parts.add("on #" + (host.index() + 1)));
    return parts.isEmpty() ? "" : " (" + String.join(", ", parts) + ")";
  }

  private static boolean isCounter(Card card) {
    return card.kind().role() == CardKind.Role.COUNTER;
  }

  private static List<String> without(List<String> cards, List<String> others) {
    List<String> left = new ArrayList<>(cards);
    others.forEach(left::remove);
    return left;
  }

  private static String signed(String sign, List<String> cards) {
    return cards.size() > MOST_NAMED
        ? sign + cards.size() + " cards"
        : cards.stream().map(card -> sign + card).collect(Collectors.joining(" "));
  }
}
