package quint.client.internal.table;

import java.util.function.Supplier;
import quint.client.internal.ui.Rect;
import quint.effects.Pack;
import quint.engine.Components;
import quint.engine.PlayerId;
import quint.engine.Zone;
import quint.presenter.internal.view.TableSnapshot;

/** How a pack's table is fitted into a box: with which pixels, and in which layout. */
final class TableFit {
  private final Pack pack;
  private final Rect card;
  private final Supplier<PlayerBars> bars;
  private final boolean facing;
  private final FacingLayout.Boards boards;
  private Viewport viewport = new Viewport(TableView.LEAST, 1, 1);
  private RoundTable.Plan plan = RoundTable.Plan.ALL.get(0);
  private PlayerId side = PlayerId.PLAYER1;
  private boolean isometric;
  private int promptHeight;

  TableFit(Pack pack, CardPainter painter, Supplier<PlayerBars> bars) {
    this.pack = pack;
    this.card = painter.size();
    Components box = pack.rules().components();
    int slots = pack.presentation().slots();
    boolean figures = box.kinds().stream().anyMatch(kind -> !painter.art().figure(kind).isEmpty());
    this.boards =
        new FacingLayout.Boards(
            slots, box.zone(Zone.BOARD).limit() > slots, box.isBasic(), figures);
    this.bars = bars;
    this.facing =
        card.width() == CardPainter.WIDTH && FacingLayout.suits(pack.rules().components());
  }

  /** Whether two players face each other, with no piles between them. */
  boolean isFacing() {
    return facing;
  }

  Viewport viewport() {
    return viewport;
  }

  /** Takes the largest pixels, and then the best plan, with which the table has room. */
  void fit(
      Rect box,
      int stageScale,
      int prompt,
      boolean fromACorner,
      PlayerId near,
      TableSnapshot table) {
    promptHeight = prompt;
    isometric = fromACorner;
    side = near;
    if (facing) {
      viewport =
          Viewport.fitting(
              box, stageScale, isometric ? Isometric.least(whole(table)) : TableView.LEAST, prompt);
      return;
    }
    for (int pixel = Viewport.fitting(box, stageScale, TableView.LEAST, 0).pixel();
        pixel > 0;
        pixel--) {
      viewport = new Viewport(box, pixel, (double) stageScale / pixel);
      for (RoundTable.Plan each : RoundTable.Plan.ALL) {
        plan = each;
        if (round(table).fits()) {
          return;
        }
      }
    }
  }

  /**
   * Whether a table has grown too large for the pixels and the plan, and smaller ones would help.
   */
  boolean isOutgrown(Projection projection) {
    Projection laid = projection instanceof WithChain chain ? chain.table() : projection;
    return laid instanceof RoundTable round && !round.fits() && viewport.pixel() > 1;
  }

  /** Lays a table out as it is now, with the pixels and the plan that were last fitted. */
  Projection project(TableSnapshot table) {
    if (!facing) {
      return WithChain.of(round(table), table);
    }
    Rect area = viewport.area(TableView.LEAST);
    boolean showsFace = bars.get().face(side).isPresent();
    if (isometric) {
      return new Isometric(area, whole(table), side, promptRoom(), showsFace);
    }
    int counters = bars.get().of(table, null).width(promptRoom());
    return WithChain.of(
        new Overhead(
            area, new FacingLayout(area, side, boards, promptRoom(), table, counters, showsFace)),
        table);
  }

  private FacingLayout whole(TableSnapshot table) {
    return FacingLayout.whole(side, boards, table);
  }

  private RoundTable round(TableSnapshot table) {
    return new RoundTable(
        viewport.area(TableView.LEAST),
        new PileBlocks(pack, table, card),
        bars.get(),
        side,
        promptRoom(),
        plan);
  }

  private int promptRoom() {
    return (int) Math.ceil(promptHeight * viewport.zoom());
  }
}
