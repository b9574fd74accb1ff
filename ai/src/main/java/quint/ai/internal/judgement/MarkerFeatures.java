package quint.ai.internal.judgement;

import static quint.engine.internal.Internals.INTERNALS;

import org.jspecify.annotations.Nullable;
import quint.engine.Attribute;
import quint.engine.CardKind;
import quint.engine.Components;
import quint.engine.CounterRule;
import quint.engine.internal.TableState;
import quint.engine.internal.program.Catalog;
import quint.engine.internal.program.PileId;

/** The features of counters and lasting effects. The phase and the round are counters too. */
final class MarkerFeatures {
  private final Catalog catalog;

  /** By kind; null for an effect or a card. */
  private final @Nullable CounterRule[] rules;

  /** By holder, counted from the viewer, and kind. An effect's has one feature for any value. */
  private final FeatureList.@Nullable Scale[][] scales;

  MarkerFeatures(Components box, FeatureList list) {
    catalog = INTERNALS.catalog(box);
    rules = new CounterRule[catalog.size()];
    scales = new FeatureList.Scale[PileId.TABLE + 1][catalog.size()];
    for (int kind = 1; kind < catalog.size(); kind++) {
      CardKind face = catalog.kind(kind);
      rules[kind] = face.role() == CardKind.Role.COUNTER ? box.counter(face.id()) : null;
      for (int holder : face.isMarker() ? catalog.holders() : new int[0]) {
        String name = Features.holderName(holder) + " " + face.id();
        scales[holder][kind] =
            rules[kind] == null
                ? new FeatureList.Scale(0, list.feature(name))
                : list.scale(
                    name,
                    Math.max(face.range().min(), -1_000),
                    Math.min(Math.max(face.range().min(), face.range().max()), Short.MAX_VALUE));
      }
    }
  }

  /** The holder is counted from the viewer. */
  void addTo(ActiveFeatures active, TableState table, int pile, int holder, int viewer) {
    for (int index = 0; index < table.size(pile); index++) {
      int marker = table.card(pile, index);
      int value = table.value(marker);
      int whose = holder;
      CounterRule rule = rules[table.kind(marker)];
      if (rule != null && rule.ofTeam()) {
        whose = Integer.numberOfTrailingZeros(catalog.team(holder));
      }
      if (rule != null && rule.type() == CounterRule.Type.PLAYER && value > 0) {
        value = 1 + Math.floorMod(value - 1 - viewer, catalog.players());
      } else if (rule != null && rule.type() == CounterRule.Type.ATTRIBUTE) {
        value = value == Attribute.NONE ? 0 : value;
      }
      FeatureList.Scale scale = scales[whose][table.kind(marker)];
      active.add(scale == null ? FeatureList.NONE : scale.of(value));
    }
  }
}
