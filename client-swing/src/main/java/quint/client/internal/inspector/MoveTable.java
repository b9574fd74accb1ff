package quint.client.internal.inspector;

import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import quint.ai.Estimate;
import quint.ai.Move;
import quint.ai.internal.reasons.Phrasing;
import quint.art.internal.pixel.PixelFont;
import quint.art.internal.pixel.Shade;
import quint.client.internal.ui.Pen;
import quint.client.internal.ui.Rect;
import quint.client.internal.ui.ScrollList;
import quint.client.internal.ui.Widget;
import quint.presenter.internal.Lineup;

/** A decision's moves as a table, best first. Only the rows in sight are worded and drawn. */
final class MoveTable extends Widget {
  private static final int LINE = PixelFont.TEXT.lineHeight();
  private static final int HEAD = LINE + 2;
  private static final int ROW = 2 * LINE + 1;

  private final InspectorText wording;
  private final InspectedDecision inspected;
  private final IntConsumer selected;
  private final ScrollList<Integer> list = add(new ScrollList<>("Moves", this::spoken));

  /** {@code selected} is told the index of each move that the user selects. */
  MoveTable(InspectorText wording, IntConsumer selected) {
    this.wording = wording;
    this.inspected = wording.inspected();
    this.selected = selected;
    list.selectOnClick()
        .paintedBy(ROW, this::paintMove)
        .onSelect(selected::accept)
        .onChoose(selected::accept);
    list.setItems(IntStream.range(0, inspected.moves().size()).boxed().toList());
  }

  /** The most of some height that whole rows fill. */
  static int heightWithin(int room) {
    return HEAD + Math.max(2, (room - HEAD) / ROW) * ROW;
  }

  private int selection() {
    return list.selected().orElseThrow();
  }

  /** Selects a move and scrolls to it, without telling anyone. */
  void scrollTo(int index) {
    list.select(index);
  }

  void step(int by) {
    list.select(selection() + by);
    selected.accept(selection());
  }

  @Override
  protected void layout() {
    list.place(box().dropTop(HEAD));
  }

  @Override
  protected void paint(Pen pen) {
    Rect head = box().takeTop(HEAD - 1);
    Lineup players = inspected.recording().players();
    pen.fill(head, Shade.DARK);
    String own = players.name(inspected.player());
    String other = wording.othersName();
    Cells titles = new Cells("Rank", "Score", own, other, searched() ? "Wins" : "");
    paintCells(pen, head.takeLeft(list.boxOf(0).width()), Shade.PAPER, titles);
    pen.fill(box().moved(0, box().height() + 1).takeTop(1), Shade.DARK);
  }

  private boolean searched() {
    return inspected.moves().get(0).estimate() != null;
  }

  private String spoken(int index) {
    Move move = inspected.moves().get(index);
    String rank =
        (inspected.explanation().isTied(move) ? "Tied at rank " : "Rank ")
            + move.rank()
            + ", score "
            + move.scoreText();
    return (rank + ", " + move.text() + ". " + wording.standing(index)).strip();
  }

  private void paintMove(Pen pen, int index, Rect box, Shade ink) {
    Move move = inspected.moves().get(index);
    Estimate estimate = move.estimate();
    String own = wording.board(move, inspected.player());
    String other = wording.othersBoards(move);
    String wins = estimate == null ? "" : Phrasing.percent(estimate.chance());
    Cells cells = new Cells(wording.rank(move), move.scoreText(), own, other, wins);
    paintCells(pen, box.takeTop(LINE + 2), ink, cells);
    Rect words = box.takeBottom(LINE + 1).inset(2, 0);
    String standing = wording.standing(index);
    if (!standing.isEmpty()) {
      Rect badge = words.takeLeft(PixelFont.TEXT.width(standing) + 5).dropTop(1);
      pen.round(badge, Shade.DARK);
      pen.centered(PixelFont.TEXT, standing, badge.dropTop(-1), Shade.PAPER);
      words = words.dropLeft(badge.width() + 3);
    }
    boolean fits = PixelFont.TEXT.width(move.text()) <= words.width();
    pen.left(PixelFont.TEXT, fits ? move.text() : wording.difference(index), words, ink);
  }

  private void paintCells(Pen pen, Rect line, Shade ink, Cells cells) {
    Rect boards = line.dropLeft(58).dropRight(searched() ? 26 : 0);
    pen.left(PixelFont.TEXT, cells.rank(), line.dropLeft(2).takeLeft(25), ink);
    pen.left(PixelFont.TEXT, cells.score(), line.dropLeft(28).takeLeft(28), ink);
    int share = inspected.others().size() > 1 ? 3 : 2;
    Rect own = boards.column(0, share, 2);
    pen.left(PixelFont.BOLD, cells.own(), own, ink);
    pen.left(PixelFont.BOLD, cells.other(), boards.dropLeft(own.width() + 2), ink);
    pen.right(PixelFont.TEXT, cells.wins(), line.dropRight(2), ink);
  }

  private record Cells(String rank, String score, String own, String other, String wins) {}
}
