package quint.engine.internal.program;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import quint.engine.Audience;
import quint.engine.CardKind;
import quint.engine.Place;
import quint.engine.Player;
import quint.engine.Zone;
import quint.engine.ZoneRule;

/** A game's components, as arrays by kind and by pile. */
public final class Catalog {
  /** The kind of a card that the viewer may not see. The pack's kinds follow it. */
  public static final int HIDDEN = 0;

  private static final int SHARED_PLACES = 64;
  private static final Place[] PLACES = new Place[PileId.COUNT * SHARED_PLACES];

  static {
    Arrays.setAll(PLACES, at -> newPlace(at / SHARED_PLACES, at % SHARED_PLACES));
  }

  private final CardKind[] kinds;
  private final Map<String, Integer> indexes = new HashMap<>();
  private final int[] printedValues;
  private final boolean[] gained;
  private final int[] viewers = new int[PileId.COUNT + 1];
  private final int[] limits = new int[PileId.COUNT];
  private final boolean[] keepsValues = new boolean[PileId.COUNT + 1];

  public Catalog(List<CardKind> packKinds, Function<Zone, ZoneRule> zones) {
    kinds = Stream.concat(Stream.of(CardKind.HIDDEN), packKinds.stream()).toArray(CardKind[]::new);
    printedValues = new int[kinds.length];
    gained = new boolean[kinds.length];
    for (int kind = 0; kind < kinds.length; kind++) {
      printedValues[kind] = kinds[kind].value();
      gained[kind] = kinds[kind].isGained();
      indexes.put(kinds[kind].id(), kind);
    }
    for (int pile = 0; pile < PileId.COUNT; pile++) {
      ZoneRule rule =
          PileId.part(pile) == PileId.MARKERS
              ? new ZoneRule(ZoneRule.Visibility.BOTH, ZoneRule.UNLIMITED, true)
              : zones.apply(PileId.zone(pile));
      Player holder = Player.of(PileId.player(pile));
      viewers[pile] =
          Audience.of(
                  rule.isVisible(holder, Player.PLAYER1), rule.isVisible(holder, Player.PLAYER2))
              .ordinal();
      limits[pile] = rule.limit();
      keepsValues[pile] = rule.keepsValues();
    }
  }

  /** The number of kinds, {@link #HIDDEN} included. */
  public int size() {
    return kinds.length;
  }

  public CardKind kind(int index) {
    return kinds[index];
  }

  /** A kind's index, or -1. */
  public int indexOf(String id) {
    return indexes.getOrDefault(id, -1);
  }

  public int printedValue(int kind) {
    return printedValues[kind];
  }

  public boolean isGained(int kind) {
    return gained[kind];
  }

  public int limit(int pile) {
    return limits[pile];
  }

  public boolean keepsValues(int pile) {
    return keepsValues[pile];
  }

  /** The ordinal of the audience that may look at a pile. */
  public int viewers(int pile) {
    return viewers[pile];
  }

  /** Events are made by the million, so they share the places that most of them name. */
  public static Place place(int pile, int index) {
    return index < SHARED_PLACES ? PLACES[pile * SHARED_PLACES + index] : newPlace(pile, index);
  }

  private static Place newPlace(int pile, int index) {
    return new Place(Player.of(PileId.player(pile)), PileId.zone(pile), index);
  }
}
