package quint.ai.internal.judgement;

import static quint.engine.internal.Internals.INTERNALS;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import quint.engine.Attribute;
import quint.engine.CardKind;
import quint.engine.Components;
import quint.engine.Zone;
import quint.engine.internal.Interpreter;
import quint.engine.internal.TableState;
import quint.engine.internal.program.Catalog;
import quint.engine.internal.program.PileId;

/**
 * The features of one pile, as a player at some distance round the table from its holder sees it.
 */
final class PileFeatures {
  private static final int MOST_SLOTS = 8;
  private static final int LARGEST_SIZE = 60;
  private static final int LARGEST_NUMBER = 32;

  private final Catalog catalog;
  private final FeatureList list;
  private final Suits suits;
  private final boolean inSight;
  private final FeatureList.Scale size;

  // By kind. Each is null if it doesn't apply to this pile.
  private final int @Nullable [] faces;
  private final int @Nullable [] backs;
  private final int @Nullable [] tops;

  /** By whether its suit is the first card's, who played it, and its kind: see {@link #addBest}. */
  private final List<int[]> best = new ArrayList<>();

  private final List<FeatureList.Scale> values = new ArrayList<>();
  private final List<FeatureList.Scale> rises = new ArrayList<>();
  private final List<FeatureList.Scale> changedNumbers = new ArrayList<>();

  /** The pile's holder is numbered as if the viewer were the first player. */
  PileFeatures(Components box, FeatureList list, int pile) {
    this.catalog = INTERNALS.catalog(box);
    this.list = list;
    this.suits = new Suits(box);
    String holder = Features.holderName(PileId.holder(pile));
    String part = catalog.rule(PileId.part(pile)).name();
    String name = holder + " " + part;
    boolean isBoard = catalog.isLike(pile, Zone.BOARD);
    boolean isShared = PileId.holder(pile) == PileId.TABLE;
    // The cards of a closed discard pile have mostly been seen on their way there.
    inSight = (catalog.viewers(pile) & 1) != 0 || catalog.isLike(pile, Zone.DISCARD);
    size = list.scale("size of " + name, 0, LARGEST_SIZE);
    int[] owned =
        byKind(
            kind -> isShared || !isOwned(kind) ? FeatureList.NONE : card(holder + " cards", kind));
    backs = Arrays.stream(owned).anyMatch(id -> id != FeatureList.NONE) ? owned : null;
    boolean isGone = catalog.isLike(pile, Zone.DISCARD) && !isShared;
    faces =
        inSight
            ? byKind(
                kind ->
                    card(
                        name,
                        kind,
                        owned[kind],
                        isGone && !isOwned(kind) ? card("any " + part, kind) : FeatureList.NONE))
            : null;
    boolean showsTop =
        (catalog.viewers(pile) & 1) != 0 && catalog.topIsLast(pile) && (isShared || isBoard);
    tops = showsTop ? byKind(kind -> card("top of " + name, kind)) : null;
    for (int at = 0;
        inSight && isBoard && isShared && suits.exist() && at < 2 * catalog.players();
        at++) {
      String whose = Features.holderName(at / 2) + (at % 2 == 0 ? " best" : " best following");
      best.add(byKind(kind -> card(whose + " card in " + name, kind)));
    }
    for (int slot = 1; inSight && isBoard && box.hasValues() && slot <= MOST_SLOTS; slot++) {
      values.add(
          list.scale("value in slot " + slot + " of " + name, -LARGEST_NUMBER, LARGEST_NUMBER));
      rises.add(list.scale("rise before slot " + slot + " of " + name, -4, 4));
    }
    for (int number = 0; inSight && isBoard && number < catalog.numbers().size(); number++) {
      changedNumbers.add(
          list.scale(
              "changed " + catalog.numbers().get(number).id() + " in " + name, -8, LARGEST_NUMBER));
    }
  }

  /**
   * Whether it matters, and is no secret, how many of a kind a player has in all. That is so if
   * they bring or gain it, and not if it is dealt from a shared pile.
   */
  private boolean isOwned(int kind) {
    return catalog.kind(kind).isGained()
        && catalog.starts(kind).stream().allMatch(pile -> pile.holder() != null);
  }

  private int[] byKind(IntUnaryOperator feature) {
    return IntStream.range(0, catalog.size())
        .map(
            kind ->
                kind == Catalog.HIDDEN
                        || kind > Features.MOST_KINDS
                        || catalog.kind(kind).isMarker()
                    ? FeatureList.NONE
                    : feature.applyAsInt(kind))
        .toArray();
  }

  /** A kind in some place, which inherits from each of its numbers and tags there. */
  private int card(String place, int kind, int... general) {
    CardKind face = catalog.kind(kind);
    IntStream.Builder parents = IntStream.builder();
    Arrays.stream(general).forEach(parents);
    parents.add(list.reaching(place + ": value", face.value()));
    face.tags().forEach(tag -> parents.add(list.feature(place + ": tag " + tag)));
    face.constants()
        .forEach(
            (id, value) ->
                parents.add(
                    suits.isSuit(id) || value == Attribute.NONE
                        ? list.feature(place + ": " + id + " " + value)
                        : list.reaching(place + ": " + id, value)));
    return list.feature(place + ": " + face.id(), parents.build().toArray());
  }

  void addTo(ActiveFeatures active, Interpreter game, int pile, int viewer) {
    TableState table = game.table();
    int count = table.size(pile);
    if (count == 0) {
      return;
    }
    active.add(size.of(count));
    for (int index = 0; index < count && (inSight || backs != null); index++) {
      int card = table.card(pile, index);
      int[] features = isSeen(table, card, viewer) ? faces : backs;
      active.add(features == null ? FeatureList.NONE : features[table.kind(card)]);
    }
    if (tops != null && isSeen(table, table.card(pile, count - 1), viewer)) {
      active.add(tops[table.kind(table.card(pile, count - 1))]);
    }
    for (int slot = 0, before = 0; slot < Math.min(count, values.size()); slot++) {
      int card = table.card(pile, slot);
      int value = isSeen(table, card, viewer) ? game.value(card) : 0;
      active.add(values.get(slot).of(value));
      active.add(slot == 0 ? FeatureList.NONE : rises.get(slot).of(value - before));
      before = value;
    }
    if (!best.isEmpty() && table.owner(table.card(pile, 0)) != TableState.NONE) {
      addBest(active, table, pile, viewer);
    }
  }

  /**
   * Who has played the highest card of each suit to a shared pile, which is what decides a trick.
   */
  private void addBest(ActiveFeatures active, TableState table, int pile, int viewer) {
    int count = Math.min(table.size(pile), MOST_SLOTS);
    for (int index = 0; index < count; index++) {
      int card = table.card(pile, index);
      int kind = table.kind(card);
      boolean isBest = table.owner(card) != TableState.NONE && isSeen(table, card, viewer);
      for (int other = 0; other < count && isBest; other++) {
        isBest = !suits.beats(table.kind(table.card(pile, other)), kind);
      }
      if (isBest) {
        int seat = Math.floorMod(table.owner(card) - viewer, catalog.players());
        boolean follows = suits.of(kind) == suits.of(table.kind(table.card(pile, 0)));
        active.add(best.get(2 * seat + (follows ? 1 : 0))[kind]);
      }
    }
  }

  /** The feature for a card here whose number is so much above what is printed. */
  int ofChange(int number, int change) {
    return changedNumbers.isEmpty() ? FeatureList.NONE : changedNumbers.get(number).of(change);
  }

  private boolean isSeen(TableState table, int card, int viewer) {
    return inSight && (!table.isFaceDown(card) || table.isKnown(card, viewer));
  }
}
