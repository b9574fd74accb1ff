package quint.client.internal.table;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import quint.art.internal.pixel.PixelFont;
import quint.art.internal.pixel.Shade;
import quint.art.internal.pixel.Sprite;
import quint.client.internal.ui.Pen;
import quint.client.internal.ui.Pointer;
import quint.client.internal.ui.Rect;
import quint.engine.PileRule;
import quint.engine.PlayerId;
import quint.presenter.internal.view.PileView;

/**
 * Lays out any table from above. The others sit round a mat with the shared piles, clockwise from
 * the viewer's left. Below it come the prompt bar, the viewer's rows, their name and their hand.
 */
final class RoundTable implements Projection {
  private static final int GAP = 2;
  private static final int SEAT_GAP = 6;
  private static final int WIDEST = 620;
  private static final int MOST_SPARE = 70;

  /**
   * A way to fit a table into an area.
   *
   * @param sides whether two of the others sit beside the middle, and not all beyond it
   * @param small whether the others' hands and stacks are of small cards
   */
  record Plan(boolean sides, boolean small) {
    /** The best first. */
    static final List<Plan> ALL =
        List.of(new Plan(true, false), new Plan(true, true), new Plan(false, true));
  }

  /** A player's name and piles, in a column. */
  private record Seat(PlayerId player, int barHeight, PileFlow held, PileFlow laidOut) {
    int height() {
      return barHeight + room(held) + room(laidOut);
    }
  }

  private final Rect area;
  private final PileBlocks blocks;
  private final PlayerBars bars;
  private final Plan plan;
  private final List<PileArea> areas = new ArrayList<>();
  private final Map<@Nullable PlayerId, Rect> barBoxes = new HashMap<>();
  private final Rect mat;
  private final Rect promptBar;
  private final boolean fits;

  RoundTable(
      Rect area, PileBlocks blocks, PlayerBars bars, PlayerId near, int promptHeight, Plan plan) {
    this.area = area;
    this.blocks = blocks;
    this.bars = bars;
    this.plan = plan;
    List<PlayerId> others = others(near);
    boolean sides = plan.sides() && others.size() > 1;
    List<PlayerId> beyond = sides ? others.subList(1, others.size() - 1) : others;
    List<PlayerId> beside =
        sides ? List.of(others.get(0), others.get(others.size() - 1)) : List.of();
    int width = Math.min(WIDEST, area.width() - 4);
    int sideWidth = sides ? sideWidth(width, near) : 0;
    int middleWidth = width - (sides ? 2 * (sideWidth + 2 * GAP) : 0);
    int topWidth = (width + SEAT_GAP) / Math.max(1, beyond.size()) - SEAT_GAP;

    List<Seat> top = beyond.stream().map(player -> seat(player, topWidth, false)).toList();
    List<Seat> flanks = beside.stream().map(player -> seat(player, sideWidth, false)).toList();
    Seat own = seat(near, width, true);
    int inside = middleWidth - 2 * PileBlocks.RIM;
    PileFlow shared = new PileFlow(blocks.shared(fronts(near, beyond, beside)), inside);
    int counters = hasTableBar() ? bars.of(blocks.table(), null).height(inside) + GAP : 0;
    int topHeight = tallest(top) + (top.isEmpty() ? 0 : GAP);
    int matHeight =
        shared.isEmpty() && counters == 0 ? 0 : shared.height() + counters + 2 * PileBlocks.RIM;
    int middleHeight = Math.max(matHeight, tallest(flanks));
    int least = topHeight + middleHeight + promptHeight + own.height() + 3 * GAP + 4;
    int spare = area.height() - least;
    fits =
        spare >= -PileBlocks.RIM
            && shared.fits()
            && Stream.of(top, flanks, List.of(own))
                .flatMap(List::stream)
                .allMatch(seat -> seat.held().fits() && seat.laidOut().fits());

    int gap = Math.max(0, Math.min(4, spare / 12));
    int grown =
        Math.min(shared.hasCascades() ? spare : matHeight == 0 ? 0 : MOST_SPARE, spare - 5 * gap);
    int height = least + 5 * gap + grown;
    Rect rest = area.centered(width, height).dropTop(GAP + gap);
    Rect line = rest.centered(top.size() * (topWidth + SEAT_GAP) - SEAT_GAP, rest.height());
    for (int at = 0; at < top.size(); at++) {
      placeFar(top.get(at), line.dropLeft(at * (topWidth + SEAT_GAP)).takeLeft(topWidth));
    }
    rest = rest.dropTop(topHeight + gap);
    Rect middle = rest.takeTop(middleHeight + grown);
    for (int at = 0; at < flanks.size(); at++) {
      Rect column = at == 0 ? middle.takeLeft(sideWidth) : middle.takeRight(sideWidth);
      placeFar(flanks.get(at), column.centered(sideWidth, flanks.get(at).height()));
    }
    mat = matHeight == 0 ? Rect.EMPTY : middle.centered(middleWidth, middle.height());
    Rect felt = mat.inset(PileBlocks.RIM).dropTop(shared.hasCascades() ? gap : 0);
    barBoxes.put(null, felt.takeTop(Math.max(0, counters - GAP)));
    areas.addAll(shared.place(felt.dropTop(counters)));
    for (PileView pile : blocks.table().usedPiles(null)) {
      if (blocks.isDealtOut(pile) && !pile.cards().isEmpty()) {
        Rect centre =
            felt.dropTop(counters).centered(blocks.size().width(), blocks.size().height());
        areas.add(new PileArea(pile.id(), pile.look(), centre, blocks.size(), 0, 0));
      }
    }
    promptBar = rest.dropTop(middle.height() + GAP + gap).takeTop(promptHeight);
    placeNear(own, rest.dropTop(promptBar.bottom() - rest.y() + gap), gap);
  }

  /** Whether everything has the room that it needs. */
  boolean fits() {
    return fits;
  }

  @Override
  public List<PileArea> areas() {
    return areas;
  }

  @Override
  public Rect playerBar(@Nullable PlayerId holder) {
    return barBoxes.getOrDefault(holder, Rect.EMPTY);
  }

  @Override
  public Rect promptBar() {
    return promptBar;
  }

  @Override
  public void paintGround(Pen pen, Sprite tile, List<Rect> empty) {
    pen.tile(tile, area);
    List<Rect> mats = new ArrayList<>(List.of(mat));
    for (PileArea pile : areas) {
      if (pile.pile().holder() != null && PileBlocks.isLaidOut(pile.look())) {
        mats.add(pile.box().inset(-PileBlocks.RIM).dropBottom(pile.label().isEmpty() ? 0 : -10));
      }
    }
    mats.forEach(each -> Overhead.paintMat(pen, each));
    for (Rect place : empty) {
      Pointer centre = new Pointer(place.centerX(), place.centerY());
      pen.dashes(place, mats.stream().anyMatch(centre::isIn) ? Shade.LIGHT : Shade.DARK);
    }
    for (PileArea pile : areas) {
      Rect under = pile.box().moved(0, pile.box().height() + (pile.isStack() ? 4 : 2)).takeTop(9);
      pen.centered(PixelFont.TEXT, pile.label(), under.inset(-2, 0), Shade.PAPER);
    }
  }

  private List<PlayerId> others(PlayerId near) {
    int count = blocks.table().seats().size();
    return IntStream.range(1, count)
        .mapToObj(step -> PlayerId.of((near.ordinal() + step) % count))
        .toList();
  }

  private int sideWidth(int width, PlayerId near) {
    return blocks.laidOut(near).isEmpty() ? Math.min(130, width * 26 / 100 + 1) : width / 3 - GAP;
  }

  private boolean hasTableBar() {
    return !blocks.table().counters().isEmpty() || !bars.of(blocks.table(), null).chips().isEmpty();
  }

  private Seat seat(PlayerId player, int width, boolean near) {
    Rect card = plan.small() && !near ? CardPainter.SMALL : blocks.size();
    boolean unnamed =
        blocks.table().seats().size() == 1 && bars.of(blocks.table(), player).chips().isEmpty();
    return new Seat(
        player,
        unnamed ? 0 : bars.of(blocks.table(), player).height(width),
        new PileFlow(blocks.held(player, card, near, width), width),
        new PileFlow(blocks.laidOut(player), width));
  }

  /** The places of a trick: a cross for four, and two lines for more. */
  private Map<PlayerId, Rect> fronts(PlayerId near, List<PlayerId> beyond, List<PlayerId> beside) {
    Rect card = blocks.size();
    int step = card.width() + GAP;
    int columns = Math.max(beyond.size(), beside.size() + 1);
    int low = beyond.isEmpty() ? card.height() / 2 : card.height() + GAP;
    Map<PlayerId, Rect> fronts = new EnumMap<>(PlayerId.class);
    fronts.put(near, card.moved((columns - 1) * step / 2, low));
    for (int at = 0; at < beyond.size(); at++) {
      fronts.put(beyond.get(at), card.moved((columns - beyond.size() + 2 * at) * step / 2, 0));
    }
    int level = beyond.isEmpty() ? 0 : beyond.size() == 1 ? low / 2 : low;
    for (int at = 0; at < beside.size(); at++) {
      fronts.put(beside.get(at), card.moved(at * (columns - 1) * step, level));
    }
    return fronts;
  }

  private void placeFar(Seat seat, Rect column) {
    barBoxes.put(seat.player(), column.takeTop(seat.barHeight()));
    Rect rest = column.dropTop(seat.barHeight() + GAP);
    areas.addAll(seat.held().place(rest.takeTop(seat.held().height())));
    areas.addAll(
        seat.laidOut().place(rest.dropTop(room(seat.held())).takeTop(seat.laidOut().height())));
  }

  /** The second line of a long hand may run off the bottom edge, since its corners still show. */
  private void placeNear(Seat seat, Rect column, int gap) {
    areas.addAll(seat.laidOut().place(column.dropTop(GAP).takeTop(seat.laidOut().height())));
    Rect bar = column.dropTop(room(seat.laidOut()) + GAP).takeTop(seat.barHeight());
    barBoxes.put(seat.player(), bar);
    Rect held = new Rect(bar.x(), bar.bottom() + GAP + 2 + gap, bar.width(), seat.held().height());
    for (PileArea pile : seat.held().place(held)) {
      boolean last = pile.look() == PileRule.Look.FAN && pile.box().bottom() == held.bottom();
      areas.add(last ? pile.in(pile.box().dropBottom(-PileArea.lineDrop(pile.size()))) : pile);
    }
  }

  private static int room(PileFlow piles) {
    return piles.isEmpty() ? 0 : piles.height() + GAP;
  }

  private static int tallest(List<Seat> seats) {
    return seats.stream().mapToInt(Seat::height).max().orElse(0);
  }
}
