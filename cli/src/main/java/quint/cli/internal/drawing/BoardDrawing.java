package quint.cli.internal.drawing;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import quint.cli.internal.Columns;
import quint.cli.internal.Style;
import quint.cli.internal.TextLine;
import quint.effects.Pack;
import quint.engine.Card;
import quint.engine.CardNumber;
import quint.engine.Components;
import quint.engine.internal.CardStateText;

/** Draws one board as a row of boxes, which wraps if the terminal is too narrow for it. */
final class BoardDrawing {
  private static final int NARROWEST = 10;
  private static final int WIDEST = 16;
  private static final int INDENT = 2;

  private final Components components;
  private final int columns;
  private final int inner;

  BoardDrawing(Pack pack, int columns) {
    this.components = pack.rules().components();
    this.columns = columns;
    int longest =
        pack.rules().components().kinds().stream()
            .filter(kind -> !kind.isMarker())
            .mapToInt(kind -> TextLine.of(kind.name()).width())
            .max()
            .orElse(0);
    int room = (columns - INDENT) / Math.max(1, pack.presentation().slots()) - 2;
    this.inner =
        Math.max(
            NARROWEST,
            Math.min(
                CardStateText.isUsedBy(components) ? WIDEST : longest + 2, Math.min(room, WIDEST)));
  }

  /** The cards, and then empty slots up to so many. */
  List<TextLine> lines(List<Card> row, int slots, CardDetails details) {
    List<List<TextLine>> said =
        row.stream().map(card -> details.of(card).stream().flatMap(this::fitted).toList()).toList();
    int extra = said.stream().mapToInt(List::size).max().orElse(0);
    int across = Math.max(1, (columns - INDENT) / (inner + 2));
    List<List<TextLine>> boxes = new ArrayList<>();
    for (int slot = 0; slot < row.size(); slot++) {
      boxes.add(box(row.get(slot), slot, said.get(slot), extra));
    }
    while (boxes.size() < Math.min(across, slots)) {
      boxes.add(emptySlot(extra));
    }
    List<TextLine> lines = new ArrayList<>();
    for (int first = 0; first < boxes.size(); first += across) {
      for (int y = 0; y < boxes.get(first).size(); y++) {
        TextLine line = TextLine.indent(INDENT);
        for (List<TextLine> box : boxes.subList(first, Math.min(boxes.size(), first + across))) {
          line = line.then(box.get(y));
        }
        lines.add(line);
      }
    }
    return lines;
  }

  private Stream<TextLine> fitted(TextLine detail) {
    return detail.width() <= inner
        ? Stream.of(detail)
        : (components.isBasic()
                ? List.of(detail.toString())
                : Columns.wrap(detail.toString(), inner))
            .stream().map(part -> TextLine.of(Columns.cut(part, inner), Style.FAINT));
  }

  /** An exhausted card has a broken outline. */
  private List<TextLine> box(Card card, int slot, List<TextLine> details, int extra) {
    boolean valued = components.hasValues() && components.hasValue(card.kind());
    boolean exhausted = card.numbers().getOrDefault(CardNumber.EXHAUSTED, 0) != 0;
    String side = exhausted ? "┆" : "│";
    String edge = exhausted ? "┄" : "─";
    int value = card.value();
    boolean changed = !card.isHidden() && value != card.kind().value();
    TextLine title =
        TextLine.of(
            !valued && !changed ? "" : card.isHidden() ? " ? " : " " + value + " ",
            changed ? Style.WARNING : Style.STRONG);
    TextLine was = TextLine.of("was " + card.kind().value() + " ", Style.FAINT);
    if (changed) {
      title = title.then(title.width() + was.width() <= inner ? was : TextLine.of("* "));
    }
    List<TextLine> box = new ArrayList<>();
    box.add(
        TextLine.of("╭").then(title).then(edge.repeat(Math.max(0, inner - title.width())) + "╮"));
    box.add(
        inside(
            side,
            TextLine.of(
                Columns.cut(
                    card.isHidden()
                        ? "hidden"
                        : card.faceDown() ? "[" + card.kind().name() + "]" : card.kind().name(),
                    inner),
                CardStateText.isUsedBy(components) ? Style.STRONG : Style.PLAIN)));
    for (int at = 0; at < extra; at++) {
      box.add(inside(side, at < details.size() ? details.get(at) : TextLine.EMPTY));
    }
    String number = "#" + (slot + 1);
    box.add(
        TextLine.of("╰" + edge.repeat(Math.max(0, inner - number.length() - 1)))
            .then(number, Style.FAINT)
            .then(edge + "╯"));
    return box;
  }

  private TextLine inside(String side, TextLine text) {
    return TextLine.of(side).then(text.centred(inner)).then(side);
  }

  private List<TextLine> emptySlot(int extra) {
    String gap = "┄".repeat(inner);
    List<TextLine> box = new ArrayList<>(List.of(TextLine.of("╭" + gap + "╮", Style.FAINT)));
    box.addAll(
        Collections.nCopies(extra + 1, TextLine.of("┆" + " ".repeat(inner) + "┆", Style.FAINT)));
    box.add(TextLine.of("╰" + gap + "╯", Style.FAINT));
    return box;
  }
}
