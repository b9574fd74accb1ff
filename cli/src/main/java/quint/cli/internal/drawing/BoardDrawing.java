package quint.cli.internal.drawing;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import quint.cli.internal.Columns;
import quint.cli.internal.Style;
import quint.cli.internal.TextLine;
import quint.effects.Pack;
import quint.engine.Card;

/** Draws one board as a row of boxes, which wraps if the terminal is too narrow for it. */
final class BoardDrawing {
  private static final int NARROWEST = 10;
  private static final int WIDEST = 16;
  private static final int INDENT = 2;

  private final boolean valued;
  private final CardLabels faces;
  private final int columns;
  private final int inner;

  BoardDrawing(Pack pack, int columns) {
    this.valued = pack.rules().components().hasValues();
    this.faces = new CardLabels(pack, columns);
    this.columns = columns;
    int longest =
        pack.rules().components().kinds().stream()
            .filter(kind -> !kind.isMarker())
            .mapToInt(kind -> TextLine.of(kind.name()).width())
            .max()
            .orElse(0);
    int room = (columns - INDENT) / Math.max(1, pack.presentation().slots()) - 2;
    this.inner = Math.max(NARROWEST, Math.min(longest + 2, Math.min(room, WIDEST)));
  }

  /** The cards, and then empty slots up to so many. */
  List<TextLine> lines(List<Card> row, int slots) {

    int extra = row.stream().mapToInt(card -> faces.constants(card.kind()).size()).max().orElse(0);
    int across = Math.max(1, (columns - INDENT) / (inner + 2));
    List<List<TextLine>> boxes = new ArrayList<>();
    for (int slot = 0; slot < row.size(); slot++) {
      boxes.add(box(row.get(slot), slot, extra));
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

  private List<TextLine> box(Card card, int slot, int extra) {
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
    box.add(TextLine.of("╭").then(title).then(rule(inner - title.width()) + "╮"));
    box.add(
        inside(
            card.isHidden()
                ? "hidden"
                : card.faceDown() ? "[" + card.kind().name() + "]" : card.kind().name(),
            Style.PLAIN));
    List<String> constants = faces.constants(card.kind());
    for (int at = 0; at < extra; at++) {
      box.add(inside(at < constants.size() ? constants.get(at) : "", Style.FAINT));
    }
    String number = "#" + (slot + 1);
    box.add(
        TextLine.of("╰" + rule(inner - number.length() - 1)).then(number, Style.FAINT).then("─╯"));
    return box;
  }

  private TextLine inside(String text, Style style) {
    return TextLine.of("│")
        .then(TextLine.of(Columns.cut(text, inner), style).centred(inner))
        .then("│");
  }

  private List<TextLine> emptySlot(int extra) {
    String gap = "┄".repeat(inner);
    List<TextLine> box = new ArrayList<>(List.of(TextLine.of("╭" + gap + "╮", Style.FAINT)));
    box.addAll(
        Collections.nCopies(extra + 1, TextLine.of("┆" + " ".repeat(inner) + "┆", Style.FAINT)));
    box.add(TextLine.of("╰" + gap + "╯", Style.FAINT));
    return box;
  }

  private static String rule(int length) {
    return "─".repeat(Math.max(0, length));
  }
}
