package quint.ai.internal.judgement;

import static quint.engine.internal.Internals.INTERNALS;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import quint.engine.Components;
import quint.engine.internal.Interpreter;
import quint.engine.internal.TableState;
import quint.engine.internal.program.Catalog;
import quint.engine.internal.program.PileId;

/**
 * What a judgement looks at, derived from a pack: what lies in which pile, the counters, what the
 * supply has left, and how the sides stand. All is as one player sees it, with the seats counted
 * from theirs. The faces of cards that are hidden from them don't count, except through the pack's
 * own distance and score.
 */
public final class Features {
  /** A pack's later kinds count only towards the sizes of piles. */
  static final int MOST_KINDS = 1_000;

  /** So many kinds are counted in the supply. */
  private static final int MOST_COUNTED = 32;

  private final FeatureList list = new FeatureList();
  private final Catalog catalog;

  private final int players;
  private final int always;
  private final int[] seats;
  private final int[] actives;
  private final int[] choosers;
  private final FeatureList.Scale turn;
  private final @Nullable PileFeatures[] piles = new PileFeatures[PileId.OUTSIDE];
  private final MarkerFeatures markers;
  private final @Nullable HandFeatures hand;
  private final int[] supplied;
  private final int[] startingCopies;
  private final List<FeatureList.Scale> supplyLeft = new ArrayList<>();
  private final List<FeatureList.Scale> standings = new ArrayList<>();

  /** The numbers that the pack's goal gives, for the viewer's side and the best of the others. */
  public enum Standing {
    OWN_DISTANCE,
    RIVAL_DISTANCE,
    LEAD_IN_DISTANCE,
    OWN_SCORE,
    LEAD_IN_SCORE
  }

  public Features(Components box) {
    catalog = INTERNALS.catalog(box);

    players = catalog.players();
    always = list.feature(players + " players", list.feature("always"));
    seats = byPlayer(seat -> "I am player " + (seat + 1));
    actives = byPlayer(seat -> holderName(seat) + " turn");
    choosers = byPlayer(seat -> holderName(seat) + " choice");
    turn = list.scale("turn", 0, Short.MAX_VALUE);
    for (int pile : catalog.piles()) {
      if (PileId.part(pile) != PileId.MARKERS && catalog.isUsed(pile)) {
        piles[pile] = new PileFeatures(box, list, pile);
      }
    }
    markers = new MarkerFeatures(box, list);
    Suits suits = new Suits(box);
    hand = suits.exist() ? new HandFeatures(suits, list) : null;
    supplied =
        IntStream.range(1, catalog.size())
            .filter(kind -> catalog.kind(kind).supply() > 0)
            .limit(MOST_COUNTED)
            .toArray();
    startingCopies = Arrays.stream(supplied).map(catalog::startingCopies).toArray();
    for (int kind : supplied) {
      supplyLeft.add(list.scale("supply of " + catalog.kind(kind).id(), 0, 10));
    }
    for (Standing standing : Standing.values()) {
      String name = standing.name().toLowerCase(Locale.ROOT).replace('_', ' ');
      standings.add(list.scale(name, -Short.MAX_VALUE, Short.MAX_VALUE));
    }
  }

  private int[] byPlayer(IntFunction<String> name) {
    return IntStream.range(0, players).map(seat -> list.feature(name.apply(seat))).toArray();
  }

  /** For a holder who is so many seats after the viewer, or for the table. */
  static String holderName(int holder) {
    return holder == 0 ? "my" : holder == PileId.TABLE ? "the table's" : "seat +" + holder + "'s";
  }

  FeatureList list() {
    return list;
  }

  /** Such as "size of my hand >= 3" or "my board: cost >= 2". */
  public String name(int feature) {
    return list.name(feature);
  }

  /** Replaces what is active with a position's features, but for the {@link Standing}s. */
  public void read(Interpreter game, int viewer, ActiveFeatures active) {
    TableState table = game.table();
    active.clear();
    active.add(always);
    active.add(seats[viewer]);
    active.add(actives[fromViewer(table.active(), viewer)]);
    active.add(
        game.answerCount() == 0 ? FeatureList.NONE : choosers[fromViewer(game.chooser(), viewer)]);
    active.add(turn.of(table.turn()));
    for (int pile : table.piles()) {
      PileFeatures features = featuresOf(pile, viewer);
      if (features != null) {
        features.addTo(active, game, pile, viewer);
      } else if (PileId.part(pile) == PileId.MARKERS) {
        markers.addTo(active, table, pile, fromViewer(PileId.holder(pile), viewer), viewer);
      }
    }
    table.forEachChangedNumber(
        (card, number, value) -> {
          PileFeatures features =
              table.pile(card) == PileId.OUTSIDE ? null : featuresOf(table.pile(card), viewer);
          if (features != null) {
            int printed = catalog.numbers().get(number).printedOn(catalog.kind(table.kind(card)));
            active.add(features.ofChange(number, value - printed));
          }
        });
    if (hand != null) {
      hand.addTo(active, table, PileId.of(viewer, PileId.HAND));
    }
    if (supplied.length > 0) {
      addSupply(table, active);
    }
  }

  public void add(Standing standing, int value, ActiveFeatures active) {
    active.add(standings.get(standing.ordinal()).of(value));
  }

  private @Nullable PileFeatures featuresOf(int pile, int viewer) {
    return piles[PileId.of(fromViewer(PileId.holder(pile), viewer), PileId.part(pile))];
  }

  private int fromViewer(int holder, int viewer) {
    return holder == PileId.TABLE
        ? holder
        : holder >= viewer ? holder - viewer : holder - viewer + players;
  }

  private void addSupply(TableState table, ActiveFeatures active) {
    int[] inGame = new int[catalog.size()];
    for (int card = 0; card < table.numbered(); card++) {
      inGame[table.kind(card)] += table.pile(card) == PileId.OUTSIDE ? 0 : 1;
    }
    for (int at = 0; at < supplied.length; at++) {
      int kind = supplied[at];
      active.add(
          supplyLeft.get(at).of(catalog.kind(kind).supply() + startingCopies[at] - inGame[kind]));
    }
  }
}
