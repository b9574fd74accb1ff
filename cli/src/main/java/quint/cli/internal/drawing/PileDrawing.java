package quint.cli.internal.drawing;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import quint.cli.internal.Columns;
import quint.cli.internal.Style;
import quint.cli.internal.TextLine;
import quint.effects.Pack;
import quint.effects.internal.words.English;
import quint.engine.Card;
import quint.engine.PileRule;
import quint.engine.PlayerId;
import quint.engine.Zone;
import quint.engine.text.Narrator;
import quint.presenter.internal.view.PileView;
import quint.presenter.internal.view.TableSnapshot;

/** Draws piles by their looks: stacks, fans, rows, cascades side by side, and a trick. */
final class PileDrawing {
  private static final int LABEL = 12;
  private static final int WIDEST_IN_A_CASCADE = 18;

  private final CardLabels faces;
  private final BoardDrawing boards;
  private final Narrator names;
  private final int columns;
  private final boolean whole;
  private final CardDetails details;

  /** Unless {@code whole}, a stack shows only its top card. */
  PileDrawing(Pack pack, TableSnapshot table, Narrator names, int columns, boolean whole) {
    this.faces = new CardLabels(pack, columns);
    this.details = new CardDetails(pack.rules().components(), faces, table, names);
    this.boards = new BoardDrawing(pack, columns);
    this.names = names;
    this.columns = columns;
    this.whole = whole;
  }

  /**
   * One holder's piles.
   *
   * @param whose such as "Ann's ", or empty for the table
   */
  List<TextLine> lines(String whose, List<PileView> piles) {
    Map<String, List<PileView>> groups =
        piles.stream()
            .collect(
                Collectors.groupingBy(PileView::group, LinkedHashMap::new, Collectors.toList()));
    List<TextLine> lines = new ArrayList<>();
    for (List<PileView> group : groups.values()) {
      if (group.get(0).look() == PileRule.Look.CASCADE) {
        lines.addAll(cascades(whose, group));
      } else {
        group.stream()
            .filter(PileDrawing::isWorthALine)
            .forEach(pile -> lines.addAll(pile(whose, pile)));
      }
    }
    return lines;
  }

  /** A line for each card that is being played or is acting. */
  List<TextLine> underway() {
    List<TextLine> lines = new ArrayList<>();
    details
        .underway()
        .forEach(
            action ->
                lines.addAll(
                    label(lines.isEmpty() ? "Under way" : "  answered by")
                        .thenWrapped(action, Style.WARNING, columns)));
    return lines;
  }

  /** The cards in a line or more after a label, with a wider gap between the suits of a hand. */
  List<TextLine> spread(String label, PileView pile) {
    List<TextLine> cells = new ArrayList<>();
    List<Card> cards = pile.order().stream().map(pile.cards()::get).toList();
    boolean fan = pile.look() == PileRule.Look.FAN;
    List<Card> shown = fan ? cards.stream().filter(card -> !card.isHidden()).toList() : cards;
    for (int at = 0; at < shown.size(); at++) {
      Card card = shown.get(at);
      TextLine cell = faces.brief(card);
      cells.add(
          at + 1 == shown.size()
              ? cell
              : cell.then(faces.gap(card, shown.get(at + 1), fan && pile.like() == Zone.HAND)));
    }
    if (shown.size() < cards.size()) {
      cells.add(TextLine.of(" and " + (cards.size() - shown.size()) + " unseen", Style.FAINT));
    }
    return flow(label, cells);
  }

  /** A player's stacks and fans are counted beside their name, so they need a card to show. */
  private static boolean isWorthALine(PileView pile) {
    if (pile.id().name().equals(PileRule.PLAYING)) {
      return false;
    }
    boolean counted = pile.id().holder() != null && SeatGrid.isCounted(pile);
    if (counted) {
      return pile.cards().stream().anyMatch(card -> !card.isHidden());
    }
    return !pile.cards().isEmpty()
        || (pile.id().holder() == null
            && pile.look() != PileRule.Look.FAN
            && pile.like() != Zone.DECK);
  }

  private List<TextLine> pile(String whose, PileView pile) {
    String label = English.capital(whose + pile.title());
    if (pile.cards().isEmpty()) {
      return flow(label, List.of(TextLine.of("empty", Style.FAINT)));
    } else if (pile.look() == PileRule.Look.STACK) {
      return flow(label, stack(pile));
    } else if (pile.look() == PileRule.Look.TRICK) {
      return flow(label, pile.cards().stream().map(this::played).toList());
    } else if (pile.look() == PileRule.Look.ROW
        && pile.cards().stream()
            .anyMatch(
                card -> faces.needsABox(card) && !(card.faceDown() && card.numbers().isEmpty()))) {
      List<TextLine> lines = flow(label, List.of());
      lines.addAll(boards.lines(pile.cards(), 0, details));
      return lines;
    }
    return spread(label, pile);
  }

  private TextLine played(Card card) {
    PlayerId player = card.owner();
    return TextLine.of(player == null ? "" : names.name(player) + ": ")
        .then(faces.brief(card))
        .then("   ");
  }

  /** From the top down. */
  private List<TextLine> stack(PileView pile) {
    List<Card> cards = new ArrayList<>(pile.cards());
    if (pile.like() != Zone.DECK) {
      Collections.reverse(cards);
    }
    int known = whole ? cards.size() : 1;
    while (known > 0 && cards.get(known - 1).isHidden()) {
      known--;
    }
    List<TextLine> cells = new ArrayList<>();
    for (int at = 0; at < known; at++) {
      Card card = cards.get(at);
      cells.add(
          faces
              .brief(card)
              .then(at == 0 || at + 1 == known ? " " : faces.gap(card, cards.get(at + 1), false)));
      if (at == 0 && cards.size() > 1) {
        cells.add(TextLine.of("on top of ", Style.FAINT));
      }
    }
    int rest = cards.size() - known;
    if (rest > 0) {
      cells.add(
          known == 0
              ? TextLine.of(English.count(rest, "card"))
              : TextLine.of((known > 1 ? "and " : "") + rest + " more", Style.FAINT));
    }
    return cells;
  }

  private List<TextLine> cascades(String whose, List<PileView> group) {
    int width =
        Math.min(
            WIDEST_IN_A_CASCADE,
            group.stream()
                .flatMap(pile -> pile.cards().stream())
                .mapToInt(card -> faces.brief(card).width())
                .reduce(4, Math::max));
    String title = group.get(0).title().replaceFirst(group.size() > 1 ? " \\d+$" : "$", "");
    TextLine label = label(English.capital(whose + title));
    int across = Math.max(1, (columns - label.width()) / (width + 2));
    List<TextLine> lines = new ArrayList<>();
    for (int first = 0; first < group.size(); first += across) {
      List<PileView> band = group.subList(first, Math.min(group.size(), first + across));
      int depth = band.stream().mapToInt(pile -> pile.cards().size()).reduce(1, Math::max);
      for (int row = group.size() > 1 ? -1 : 0; row < depth; row++) {
        TextLine line = lines.isEmpty() ? label : TextLine.indent(label.width());
        for (int at = 0; at < band.size(); at++) {
          TextLine cell =
              row < 0
                  ? TextLine.of("#" + (first + at + 1), Style.FAINT)
                  : inCascade(band.get(at), row, width);
          line = line.then((width > 5 ? cell : cell.rightAligned(3)).padded(width + 2));
        }
        lines.add(line);
      }
    }
    return lines;
  }

  private TextLine inCascade(PileView pile, int row, int width) {
    if (row >= pile.cards().size()) {
      return TextLine.of(row == 0 ? "·" : "", Style.FAINT);
    }
    TextLine card = faces.brief(pile.cards().get(row));
    return card.width() > width ? TextLine.of(Columns.cut(card.toString(), width)) : card;
  }

  private List<TextLine> flow(String text, List<TextLine> cells) {
    TextLine label = label(text);
    List<TextLine> lines = new ArrayList<>();
    TextLine line = label;
    for (TextLine cell : cells) {
      if (line.width() > label.width() && line.width() + cell.width() > columns) {
        lines.add(line);
        line = TextLine.indent(label.width());
      }
      line = line.then(cell);
    }
    lines.add(line);
    return lines;
  }

  private TextLine label(String text) {
    return TextLine.of("  " + Columns.cut(text, columns / 2) + "  ").padded(LABEL + 4);
  }
}
