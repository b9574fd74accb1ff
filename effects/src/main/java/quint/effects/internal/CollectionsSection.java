package quint.effects.internal;

import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import quint.effects.internal.script.Setting;
import quint.effects.internal.yaml.Fields;
import quint.effects.internal.yaml.Node;
import quint.effects.internal.yaml.Problems;
import quint.engine.Zone;
import quint.engine.ZoneRule;
import quint.engine.internal.program.ReadOnlyTable;

/** Reads how a pack's four collections work. */
final class CollectionsSection {
  private CollectionsSection() {}

  static Map<Zone, ZoneRule> read(Fields pack, Problems problems) {
    Node none = new Node.Mapping(List.of(), pack.spot());
    List<String> names = Arrays.stream(Zone.values()).map(Zone::id).toList();
    Fields all =
        pack.read(
            "collections", node -> node.fields(problems, names), none.fields(problems, names));
    Map<Zone, ZoneRule> rules = new EnumMap<>(Zone.class);
    for (Zone zone : Zone.values()) {
      Fields one =
          all.read(
              zone.id(),
              node -> Setting.read(node, PackFormat.COLLECTION, problems),
              Setting.read(none, PackFormat.COLLECTION, problems));
      ZoneRule.Visibility usual =
          switch (zone) {
            case DECK -> ZoneRule.Visibility.NOBODY;
            case HAND -> ZoneRule.Visibility.HOLDER;
            case BOARD, DISCARD -> ZoneRule.Visibility.BOTH;
          };
      rules.put(
          zone,
          new ZoneRule(
              one.read(
                  "seen-by",
                  node -> node.oneOf("word for \"seen-by\":", ZoneRule.Visibility.class),
                  usual),
              one.read(
                  "limit", node -> node.integer(1, ReadOnlyTable.MAX_CARDS), ZoneRule.UNLIMITED),
              one.read("keeps-values", Node::truth, zone == Zone.BOARD)));
    }
    return rules;
  }
}
