package quint.cli.internal.drawing;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import quint.cli.internal.Columns;
import quint.cli.internal.Style;
import quint.cli.internal.TextLine;
import quint.effects.GameOption;
import quint.effects.Pack;
import quint.effects.Presentation;
import quint.engine.Attribute;
import quint.engine.Card;
import quint.engine.CardKind;
import quint.engine.CardNumber;
import quint.engine.Components;
import quint.engine.internal.CardStateText;
import quint.presenter.internal.DeckText;

/** A pack's cards in words. */
public final class CardLabels {
  private final Pack pack;
  private final Components box;
  private final boolean valued;
  private final int columns;

  public CardLabels(Pack pack, int columns) {
    this.pack = pack;
    this.box = pack.rules().components();
    this.valued = box.hasValues();
    this.columns = columns;
  }

  /** Such as "Ace (1)". A value in front would look like the number of an answer. */
  public String title(Card card) {
    return card.isHidden()
        ? "?"
        : card.kind().name()
            + ((valued && box.hasValue(card.kind()) && card.kind().role() != CardKind.Role.EFFECT)
                    || card.isChanged()
                ? " (" + card.value() + ")"
                : "");
  }

  /** As short as it can be, such as "Q♠". A face-down card whose face is known is in brackets. */
  public TextLine brief(Card card) {
    if (card.isHidden()) {
      return TextLine.of("▒▒", Style.FAINT);
    }
    TextLine face =
        PlayingCard.of(box, card.kind())
            .map(playing -> playing.line().then(card.isChanged() ? "(" + card.value() + ")" : ""))
            .orElseGet(() -> TextLine.of(Columns.cut(title(card), columns / 2 - 4)));
    return card.faceDown() ? TextLine.of("[").then(face).then("]") : face;
  }

  /** What may be typed for a card, such as "queen of spades" or "QS". */
  public List<String> spellings(CardKind kind) {
    return Stream.concat(
            Stream.of(kind.name()),
            PlayingCard.of(box, kind).stream().flatMap(card -> card.spellings().stream()))
        .toList();
  }

  /** Whether a card in a row has more to show than a rank and a suit. */
  public boolean needsABox(Card card) {
    return !card.numbers().isEmpty()
        || (!card.isHidden() && PlayingCard.of(box, card.kind()).isEmpty());
  }

  /** What goes between two brief cards. In a sorted hand, the suits stand apart. */
  String gap(Card left, Card right, boolean sorted) {
    if (needsABox(left) || needsABox(right)) {
      return ", ";
    }
    return sorted && !suit(left).equals(suit(right)) ? "   " : " ";
  }

  private Optional<Integer> suit(Card card) {
    return PlayingCard.of(box, card.kind()).map(PlayingCard::suit);
  }

  /** A line or more for each card: its name, value, constants and rules text. */
  public List<TextLine> list(List<Card> cards) {
    List<List<TextLine>> rows = new ArrayList<>();
    for (Card card : cards) {
      Style style = card.isChanged() ? Style.WARNING : Style.PLAIN;
      rows.add(
          List.of(
              TextLine.of("  " + Columns.cut(title(card), columns / 2), style), TextLine.EMPTY));
    }
    List<TextLine> heads = Columns.table(rows, column -> false);
    List<TextLine> lines = new ArrayList<>();
    for (int at = 0; at < cards.size(); at++) {
      lines.addAll(heads.get(at).thenWrapped(text(cards.get(at)), Style.FAINT, columns));
    }
    return lines;
  }

  /** The whole game: its goal, how to play, its options, and every card that is not plain. */
  public List<TextLine> rules() {
    Presentation words = pack.presentation();
    List<TextLine> lines =
        new ArrayList<>(List.of(TextLine.EMPTY, TextLine.of(words.title(), Style.STRONG)));
    Stream.concat(Stream.of(words.goal()), words.howToPlay().stream())
        .filter(paragraph -> !paragraph.isBlank())
        .forEach(
            paragraph -> {
              lines.addAll(TextLine.EMPTY.thenWrapped(paragraph, Style.PLAIN, columns));
              lines.add(TextLine.EMPTY);
            });
    for (GameOption option : pack.options()) {
      String set = option.name() + " is " + pack.setup().options().get(option.name()) + ". ";
      lines.addAll(
          TextLine.EMPTY.thenWrapped("The option " + set + option.about(), Style.PLAIN, columns));
    }
    DeckText.lists(pack)
        .forEach(
            (seat, cards) ->
                lines.addAll(
                    TextLine.of(seat + ". ", Style.STRONG)
                        .thenWrapped(cards, Style.PLAIN, columns)));
    lines.addAll(
        list(
            box.kinds().stream()
                .filter(kind -> box.isBasic() || !text(kind).isEmpty())
                .map(Card::of)
                .toList()));
    lines.addAll(headed("Keywords and counters", keywords()));
    return lines;
  }

  /** The reminder of each keyword and counter that has one. */
  public List<TextLine> keywords() {
    return reminders(number -> true);
  }

  /** Those of some. */
  public List<TextLine> reminders(Predicate<CardNumber> wanted) {
    List<CardNumber> numbers =
        box.cardNumbers().stream()
            .filter(number -> !number.text().isEmpty() && wanted.test(number))
            .toList();
    List<TextLine> heads =
        Columns.table(
            numbers.stream()
                .map(
                    number ->
                        List.of(
                            TextLine.of(
                                "  " + Columns.cut(number.name(), columns / 2), Style.ACCENT),
                            TextLine.EMPTY))
                .toList(),
            column -> false);
    return IntStream.range(0, numbers.size())
        .boxed()
        .flatMap(
            at -> heads.get(at).thenWrapped(numbers.get(at).text(), Style.FAINT, columns).stream())
        .toList();
  }

  /** The reminders of the keywords and counters that some cards' texts name. */
  public List<TextLine> remindersFor(Collection<CardKind> kinds) {
    return reminders(number -> kinds.stream().anyMatch(kind -> names(kind, number)));
  }

  /** Whether a card has a keyword or a counter, or its text speaks of it. */
  public static boolean names(CardKind kind, CardNumber number) {
    return number.printedOn(kind) != number.usual()
        || Pattern.compile("(?<!\\p{L})" + Pattern.quote(CardStateText.name(number)) + "(?!\\p{L})")
            .matcher(kind.text())
            .find();
  }

  /** Some lines after a gap and a heading, or nothing if there are none. */
  public static List<TextLine> headed(String heading, List<TextLine> lines) {
    return lines.isEmpty()
        ? lines
        : Stream.concat(
                Stream.of(TextLine.EMPTY, TextLine.of(heading, Style.STRONG)), lines.stream())
            .toList();
  }

  /**
   * The cards and the keywords whose name or id has this in it, with the reminders for those cards.
   */
  public List<TextLine> named(String part) {
    String wanted = part.toLowerCase(Locale.ROOT);
    List<CardKind> kinds =
        box.kinds().stream()
            .filter(
                kind ->
                    (kind.id() + "\n" + kind.name()).toLowerCase(Locale.ROOT).contains(wanted)
                        || spellings(kind).stream().anyMatch(part::equalsIgnoreCase))
            .toList();
    return Stream.concat(
            list(kinds.stream().map(Card::of).toList()).stream(),
            reminders(
                number ->
                    number.name().toLowerCase(Locale.ROOT).contains(wanted)
                        || kinds.stream().anyMatch(kind -> names(kind, number)))
                .stream())
        .toList();
  }

  /** The constants that a card shows, then its rules text. */
  public String text(CardKind kind) {
    return text(Card.of(kind));
  }

  /** The same, with its constants as they are now. */
  public String text(Card card) {
    CardKind kind = card.kind();
    String constants = String.join(", ", constants(card));
    return constants.isEmpty() ? kind.text() : ("(" + constants + ") " + kind.text()).strip();
  }

  /** Such as "cost 3", after any attribute that the card's name does not give. */
  List<String> constants(Card card) {
    CardKind kind = card.kind();
    CardStateText state = new CardStateText(box, card);
    String name = kind.name().toLowerCase(Locale.ROOT);
    List<String> shown = new ArrayList<>();
    for (Attribute attribute : box.attributes()) {
      attribute
          .of(kind)
          .map(Attribute.Value::title)
          .filter(title -> !name.contains(title.toLowerCase(Locale.ROOT)))
          .ifPresent(title -> shown.add(attribute.name() + " " + title));
    }
    pack.presentation().shownConstants().stream()
        .filter(
            constant ->
                kind.constants().containsKey(constant)
                    || card.numbers().getOrDefault(constant, 0) != 0)
        .filter(
            constant -> box.attributes().stream().noneMatch(each -> each.name().equals(constant)))
        .forEach(
            constant ->
                shown.add(
                    box.cardNumber(constant)
                        .filter(number -> !box.isBasic())
                        .map(state::constant)
                        .orElseGet(() -> constant + " " + kind.constants().get(constant))));
    return shown;
  }
}
