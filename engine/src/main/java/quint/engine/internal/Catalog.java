package quint.engine.internal;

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

/** A game's components, as arrays by kind and by segment. */
public final class Catalog {
  /** The kind of a card that the viewer may not see. The pack's kinds follow it. */
  public static final int HIDDEN = 0;

  private static final int SHARED_PLACES = 64;
  private static final Place[] PLACES = new Place[Segment.COUNT * SHARED_PLACES];

  static {
    Arrays.setAll(PLACES, at -> newPlace(at / SHARED_PLACES, at % SHARED_PLACES));
  }

  private final CardKind[] kinds;
  private final Map<String, Integer> indexes = new HashMap<>();
  private final int[] printedValues;
  private final boolean[] gained;
  private final int[] viewers = new int[Segment.COUNT + 1];
  private final int[] limits = new int[Segment.COUNT];
  private final boolean[] keepsValues = new boolean[Segment.COUNT + 1];

  public Catalog(List<CardKind> packKinds, Function<Zone, ZoneRule> zones) {
    kinds = Stream.concat(Stream.of(CardKind.HIDDEN), packKinds.stream()).toArray(CardKind[]::new);
    printedValues = new int[kinds.length];
    gained = new boolean[kinds.length];
    for (int kind = 0; kind < kinds.length; kind++) {
      printedValues[kind] = kinds[kind].value();
      gained[kind] = kinds[kind].isGained();
      indexes.put(kinds[kind].id(), kind);
    }
    for (int segment = 0; segment < Segment.COUNT; segment++) {
      ZoneRule rule =
          Segment.part(segment) == Segment.MARKERS
              ? new ZoneRule(ZoneRule.Visibility.BOTH, ZoneRule.UNLIMITED, true)
              : zones.apply(Segment.zone(segment));
      Player holder = Player.of(Segment.player(segment));
      viewers[segment] =
          Audience.of(
                  rule.isVisible(holder, Player.PLAYER1), rule.isVisible(holder, Player.PLAYER2))
              .ordinal();
      limits[segment] = rule.limit();
      keepsValues[segment] = rule.keepsValues();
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

  boolean isGained(int kind) {
    return gained[kind];
  }

  public int limit(int segment) {
    return limits[segment];
  }

  public boolean keepsValues(int segment) {
    return keepsValues[segment];
  }

  /** The ordinal of the audience that may look at a segment. */
  int viewers(int segment) {
    return viewers[segment];
  }

  /** Events are made by the million, so they share the places that most of them name. */
  static Place place(int segment, int index) {
    return index < SHARED_PLACES
        ? PLACES[segment * SHARED_PLACES + index]
        : newPlace(segment, index);
  }

  private static Place newPlace(int segment, int index) {
    return new Place(Player.of(Segment.player(segment)), Segment.zone(segment), index);
  }
}
