package quint.studio.internal.booklet;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import quint.engine.Card;
import quint.engine.Pile;
import quint.engine.PlayerId;
import quint.engine.Table;
import quint.engine.Zone;
import quint.puzzles.internal.Puzzle;
import quint.studio.internal.pdf.PageFlow;
import quint.studio.internal.pdf.PdfPage;
import quint.studio.internal.pdf.SmallCard;
import quint.studio.internal.pdf.TextStyle;

/** A puzzle's table as labelled groups of small cards: the two boards, then the solver's hand. */
final class Diagram {
  /** The room above a diagram for its number and task. */
  static final float CAPTION = 23;

  private static final TextStyle LABEL = TextStyle.faint(8);
  private static final float PITCH = SmallCard.WIDTH + 3;
  private static final float ROW = LABEL.lineHeight() + SmallCard.HEIGHT + 6;
  private static final float BETWEEN_GROUPS = 14;

  /** A label, or a place for a card, which may be empty. */
  private record Piece(float x, int row, String label, @Nullable Card card, int value) {}

  private final List<Piece> pieces = new ArrayList<>();
  private float x;
  private int row = -1;

  Diagram(Puzzle puzzle) {
    Table table = puzzle.table();
    PlayerId me = Puzzle.SOLVER;
    PlayerId them = PlayerId.of(1 - me.ordinal());
    board("Opponent's", puzzle, table, them);
    group("Opponent's hand", table.cards(Pile.of(them, Zone.HAND)));
    group("Opponent's deck", table.cards(Pile.of(them, Zone.DECK)));
    group("Opponent's discards", table.cards(Pile.of(them, Zone.DISCARD)));
    board("Your", puzzle, table, me);
    group("Your discards", table.cards(Pile.of(me, Zone.DISCARD)));
    newRow();
    group("Your hand", table.cards(Pile.of(me, Zone.HAND)));
    group("Next draws, from the left", table.cards(Pile.of(me, Zone.DECK)));
  }

  float height() {
    return (row + 1) * ROW;
  }

  void draw(PdfPage page, float top) throws IOException {
    for (Piece piece : pieces) {
      float left = PageFlow.LEFT + piece.x();
      float y = top + piece.row() * ROW;
      Card card = piece.card();
      if (!piece.label().isEmpty()) {
        page.text(piece.label(), LABEL, left, y);
      } else if (card == null) {
        SmallCard.drawGap(page, left, y + LABEL.lineHeight() + 1);
      } else {
        SmallCard.draw(page, card, piece.value(), left, y + LABEL.lineHeight() + 1);
      }
    }
  }

  private void board(String whose, Puzzle puzzle, Table table, PlayerId player) {
    newRow();
    label(whose + " board");
    List<Card> cards = table.row(Pile.of(player, Zone.BOARD));
    int[] values =
        puzzle.pack().rules().values(puzzle.opening().table(), Pile.of(player, Zone.BOARD));
    for (int slot = 0; slot < cards.size(); slot++) {
      place(cards.get(slot), values[slot]);
    }
    for (int gap = cards.size(); gap < puzzle.pack().presentation().slots(); gap++) {
      place(null, 0);
    }
    group(whose + " markers", table.markers(Pile.of(player, Zone.BOARD)));
  }

  /** The cards that are face up, if any are. */
  private void group(String name, List<Card> cards) {
    List<Card> shown = cards.stream().filter(card -> !card.isHidden()).toList();
    if (!shown.isEmpty()) {
      x += x > 0 ? BETWEEN_GROUPS : 0;
      if (x > 0 && x + Math.max(2, shown.size()) * PITCH > PageFlow.WIDTH + 3) {
        newRow();
      }
      label(name);
      float start = x;
      shown.forEach(card -> place(card, card.value()));
      x = shown.size() == 1 ? start + 1.5f * PITCH : x;
    }
  }

  private void label(String text) {
    pieces.add(new Piece(x, row, text, null, 0));
  }

  private void place(@Nullable Card card, int value) {
    if (x + SmallCard.WIDTH > PageFlow.WIDTH) {
      newRow();
    }
    pieces.add(new Piece(x, row, "", card, value));
    x += PITCH;
  }

  private void newRow() {
    x = 0;
    row++;
  }
}
