package quint.client.internal.table;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import quint.art.internal.pixel.Sprite;
import quint.client.internal.ui.Pen;
import quint.client.internal.ui.Rect;
import quint.engine.PileRule;
import quint.engine.Place;
import quint.engine.PlayerId;
import quint.presenter.internal.view.TableSnapshot;

/**
 * A table on which cards are being played. They lie in the middle, in the order that they were
 * played, on room that the prompt bar gives up.
 */
record WithChain(Projection table, List<PileArea> areas, Rect promptBar) implements Projection {
  private static final int GAP = 2;

  /**
   * A projection that has no place for the piles of cards being played, with those. The result of a
   * game needs the whole bar.
   */
  static Projection of(Projection table, TableSnapshot seen) {
    List<Place> chain = seen.chain();
    if (chain.isEmpty() || seen.result() != null) {
      return table;
    }
    Rect bar = table.promptBar();
    Rect tile = CardPainter.TILE;
    int pitch = tile.width() + GAP;
    int width = Math.min(chain.size() * pitch - GAP, Math.max(tile.width(), bar.width() / 3));
    // With no prompt bar, they lie over the end of the boards that fills last.
    Rect box =
        new Rect(
            bar.height() == 0 ? bar.right() - width : bar.x(),
            bar.centerY() - tile.height() / 2,
            width,
            tile.height());
    Stream<PileArea> playing =
        chain.stream()
            .map(Place::pile)
            .distinct()
            .map(pile -> new PileArea(pile, PileRule.Look.ROW, box, tile, pitch, 0));
    return new WithChain(
        table, Stream.concat(table.areas().stream(), playing).toList(), bar.dropLeft(width + GAP));
  }

  @Override
  public Rect playerBar(@Nullable PlayerId holder) {
    return table.playerBar(holder);
  }

  @Override
  public Rect face() {
    return table.face();
  }

  @Override
  public Rect figure(PlayerId player) {
    return table.figure(player);
  }

  @Override
  public void paintGround(Pen pen, Sprite tile, List<Rect> empty) {
    table.paintGround(pen, tile, empty);
  }
}
