package quint.cli.internal.drawing;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import quint.cli.internal.Columns;
import quint.cli.internal.Style;
import quint.cli.internal.TextLine;
import quint.effects.Pack;
import quint.effects.Presentation;
import quint.engine.Card;
import quint.engine.CardKind;

/** A pack's cards in words. */
public final class CardFaces {
  private final Pack pack;
  private final int columns;

  public CardFaces(Pack pack, int columns) {
    this.pack = pack;
    this.columns = columns;
  }

  /** Such as "Ace (1)". A value in front would look like the number of an answer. */
  public static String title(Card card) {
    return card.isHidden() ? "?" : card.kind().name() + " (" + card.value() + ")";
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
      lines.addAll(heads.get(at).thenWrapped(text(cards.get(at).kind()), Style.FAINT, columns));
    }
    return lines;
  }

  /** The whole game: its goal, how to play, and every card. */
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
    lines.addAll(named(""));
    return lines;
  }

  /** The cards whose name or id has this in it. */
  public List<TextLine> named(String part) {
    String wanted = part.toLowerCase(Locale.ROOT);
    return list(
        pack.rules().components().kinds().stream()
            .filter(
                kind -> (kind.id() + "\n" + kind.name()).toLowerCase(Locale.ROOT).contains(wanted))
            .map(Card::of)
            .toList());
  }

  /** The constants that a card shows, then its rules text. */
  public String text(CardKind kind) {
    String constants = String.join(", ", constants(kind));
    return constants.isEmpty() ? kind.text() : ("(" + constants + ") " + kind.text()).strip();
  }

  /** Such as "cost 3". */
  List<String> constants(CardKind kind) {
    return pack.presentation().shownConstants().stream()
        .filter(kind.constants()::containsKey)
        .map(name -> name + " " + kind.constants().get(name))
        .toList();
  }
}
