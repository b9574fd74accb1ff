package quint.engine;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import quint.engine.internal.program.Catalog;

/** What comes in a game's box: the kinds of card and the four collections, but no rules of play. */
public final class Components {
  private final List<CardKind> kinds;
  private final Map<Zone, ZoneRule> zones;
  private final Catalog catalog;

  Components(List<CardKind> kinds, Map<Zone, ZoneRule> zones) {
    this.kinds = List.copyOf(kinds);
    this.zones = new EnumMap<>(zones);
    this.catalog = new Catalog(this.kinds, this::zone);
  }

  /** Every kind of card, in the pack's order. */
  public List<CardKind> kinds() {
    return kinds;
  }

  /** The kind with exactly this id. {@code "?"} gives {@link CardKind#HIDDEN}. */
  public Optional<CardKind> kind(String id) {
    int index = catalog.indexOf(id);
    return index < 0 ? Optional.empty() : Optional.of(catalog.kind(index));
  }

  /** How this collection works, for either player. */
  public ZoneRule zone(Zone zone) {
    return Objects.requireNonNull(zones.get(zone));
  }

  /** The table before set-up, at turn 0: each player's copies, unshuffled. */
  public Table unpacked() {
    Table.Builder table = Table.builder(this).turn(0);
    for (Player player : Player.values()) {
      for (CardKind kind : kinds) {
        for (int copy = 0; copy < kind.copies(); copy++) {
          table.add(player, kind.startsIn(), Card.of(kind));
        }
      }
    }
    return table.build();
  }

  Catalog catalog() {
    return catalog;
  }
}
