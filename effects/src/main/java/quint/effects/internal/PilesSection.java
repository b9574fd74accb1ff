package quint.effects.internal;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import quint.effects.internal.expression.TablePlan;
import quint.effects.internal.expression.Vocabulary;
import quint.effects.internal.script.Setting;
import quint.effects.internal.words.English;
import quint.effects.internal.yaml.Fields;
import quint.effects.internal.yaml.Names;
import quint.effects.internal.yaml.Node;
import quint.effects.internal.yaml.Problems;
import quint.engine.PileRule;
import quint.engine.Zone;
import quint.engine.ZoneRule;
import quint.engine.internal.program.PileId;
import quint.engine.internal.program.ReadOnlyTable;

/** Reads how a pack's four collections work, and the piles that it adds. */
final class PilesSection {
  private final List<PileRule> rules = new ArrayList<>();
  private final Set<String> shared = new HashSet<>();
  private final Problems problems;
  private final int format;

  private PilesSection(int format, Problems problems) {
    this.format = format;
    this.problems = problems;
  }

  static TablePlan read(Fields pack, int format, TablePlan.Seats seats, Problems problems) {
    PilesSection section = new PilesSection(format, problems);
    Node none = Node.Mapping.empty(pack.spot());
    List<String> names = Arrays.stream(Zone.values()).map(Zone::id).toList();
    Fields all =
        pack.read(
            "collections", node -> node.fields(problems, names), none.fields(problems, names));
    boolean sharedDeck = pack.get("sets").isPresent() && pack.get("decks").isEmpty();
    for (Zone zone : Zone.values()) {
      Fields one =
          all.read(
              zone.id(),
              node -> Setting.read(node, PackFormat.COLLECTION, problems),
              Setting.read(none, PackFormat.COLLECTION, problems));
      Setting.requireFormat(one, PackFormat.COLLECTION, format, problems);
      one.get("seen-by")
          .filter(node -> format < 2 && node.mentions("everyone"))
          .ifPresent(
              node ->
                  problems.add(
                      node.spot()
                          .problem(TablePlan.needsFormat2("\"everyone\", in place of \"both\","))));
      section.rules.add(
          rule(
              zone.id(),
              zone.id(),
              one.read("name", Node::text, zone == Zone.DISCARD ? "discard pile" : zone.id()),
              zone,
              one));
      if (zone == Zone.DECK) {
        sharedDeck = one.read("shared", Node::truth, sharedDeck);
      } else {
        one.get("shared")
            .ifPresent(
                node ->
                    problems.add(
                        node.spot()
                            .problem(
                                "only the deck can be shared here, and the discard pile then is too. Declare any other under \"piles\".")));
      }
    }
    section.rules.add(
        PileId.MARKERS,
        new PileRule(
            "board",
            "board",
            "board",
            Zone.BOARD,
            new ZoneRule(ZoneRule.Visibility.BOTH, ZoneRule.UNLIMITED, true),
            PileRule.Look.ROW));
    pack.entries("piles").forEach(entry -> problems.attempt(() -> section.declare(entry)));
    TablePlan plan =
        new TablePlan(section.format, seats, section.rules, section.shared, sharedDeck);
    pack.get("decks").ifPresent(decks -> plan.noteDecks());
    return plan;
  }

  private void declare(Node.Entry entry) {
    String name = Vocabulary.newName(entry.key());
    Fields pile = Setting.readShort(entry.value(), TableFormat.PILE, problems);
    Zone like =
        pile.require("like", "Say which it is like: deck, hand, board or discard.")
            .oneOf("collection", Zone.class);
    int count = pile.read("count", node -> node.integer(1, PileId.MAX_PARTS), 0);
    String title = pile.read("name", Node::text, English.pile(name));
    for (int number = Math.min(count, 1); number <= count; number++) {
      String id = count == 0 ? name : name + "-" + number;
      if (id.equals("markers")
          || id.equals("played")
          || id.equals(PileRule.PLAYING)
          || rules.stream().anyMatch(rule -> rule.name().equals(id))) {
        throw entry
            .key()
            .error(
                Names.quote(id)
                    + " is already a name for some cards. "
                    + (TablePlan.PARTS.contains(id)
                        ? "Change that collection under \"collections\"."
                        : "Choose another."));
      } else if (rules.size() == PileId.MAX_PARTS) {
        throw entry
            .key()
            .error(
                "a pack can declare at most "
                    + (PileId.MAX_PARTS - PileId.FIRST_DECLARED)
                    + " piles, counting each numbered one");
      }
      rules.add(rule(id, name, count == 0 ? title : title + " " + number, like, pile));
      if (pile.read("shared", Node::truth, false)) {
        shared.add(id);
      }
    }
  }

  private static PileRule rule(String name, String group, String title, Zone like, Fields written) {
    ZoneRule.Visibility seenBy =
        switch (like) {
          case DECK -> ZoneRule.Visibility.NOBODY;
          case HAND -> ZoneRule.Visibility.HOLDER;
          case BOARD, DISCARD -> ZoneRule.Visibility.BOTH;
        };
    PileRule.Look look =
        switch (like) {
          case DECK, DISCARD -> PileRule.Look.STACK;
          case HAND -> PileRule.Look.FAN;
          case BOARD ->
              name.equals("trick")
                  ? PileRule.Look.TRICK
                  : name.equals(group) ? PileRule.Look.ROW : PileRule.Look.CASCADE;
        };
    return new PileRule(
        name,
        group,
        title,
        like,
        new ZoneRule(
            written.read("seen-by", PilesSection::visibility, seenBy),
            written.read(
                "limit", node -> node.integer(1, ReadOnlyTable.MAX_CARDS), ZoneRule.UNLIMITED),
            written.read("keeps-values", Node::truth, like == Zone.BOARD)),
        written.read("look", node -> node.oneOf("word for \"look\":", PileRule.Look.class), look));
  }

  private static ZoneRule.Visibility visibility(Node node) {
    return switch (PackFormat.SEEN_BY.word(node)) {
      case "nobody" -> ZoneRule.Visibility.NOBODY;
      case "holder" -> ZoneRule.Visibility.HOLDER;
      default -> ZoneRule.Visibility.BOTH;
    };
  }
}
