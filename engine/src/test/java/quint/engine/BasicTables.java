package quint.engine;

import static quint.engine.internal.Internals.INTERNALS;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import quint.engine.internal.program.CardDesign;
import quint.engine.internal.program.PileId;
import quint.engine.internal.program.TableDesign;

/** Makes the components of a table for two without a pack. */
public final class BasicTables {
  private BasicTables() {}

  public static Components of(List<CardKind> kinds, Map<Zone, ZoneRule> zones) {
    List<PileRule> rules = new ArrayList<>();
    Set<Pile> piles = new HashSet<>();
    for (Zone zone : Zone.values()) {
      String title = zone == Zone.DISCARD ? "discard pile" : zone.id();
      rules.add(
          new PileRule(
              zone.id(),
              zone.id(),
              title,
              zone,
              zones.get(zone),
              zone == Zone.BOARD ? PileRule.Look.ROW : PileRule.Look.STACK));
      PlayerId.first(2).forEach(player -> piles.add(Pile.of(player, zone)));
    }
    rules.add(
        PileId.MARKERS,
        new PileRule(
            "board",
            "board",
            "board",
            Zone.BOARD,
            new ZoneRule(ZoneRule.Visibility.BOTH, ZoneRule.UNLIMITED, true),
            PileRule.Look.ROW));
    Map<String, List<Pile>> starts = new HashMap<>();
    kinds.forEach(
        kind ->
            starts.put(
                kind.id(),
                PlayerId.first(2).stream()
                    .map(player -> Pile.of(player, kind.startsIn()))
                    .toList()));
    return INTERNALS.components(
        new TableDesign(
            2,
            2,
            rules,
            piles,
            piles,
            kinds,
            starts,
            List.of(),
            List.of(),
            Map.of(),
            new CardDesign(List.of(), Set.of(), false, false, null, false),
            true));
  }
}
