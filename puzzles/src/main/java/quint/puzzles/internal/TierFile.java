package quint.puzzles.internal;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import quint.effects.internal.yaml.Fields;
import quint.effects.internal.yaml.Node;
import quint.effects.internal.yaml.Problems;
import quint.effects.internal.yaml.Yaml;

/** Reads a pack's tiers. */
final class TierFile {
  static final String NAME = "puzzles.yaml";

  private static final int MAX_CARDS = 20;
  private static final List<String> KEYS =
      List.of("name", "lesson", "adds", "turns", "greedy-fails", "their-board", "discard-pile");

  private TierFile() {}

  static List<Tier> read(String file, String text) {
    Problems problems = new Problems();
    Fields top = Yaml.parse(file, text).fields(problems, List.of("tiers"));
    List<Node> items = top.items("tiers");
    if (items.size() > Tier.MAX_TIERS) {
      throw items.get(Tier.MAX_TIERS).error("a pack can have at most " + Tier.MAX_TIERS + " tiers");
    }
    List<Fields> written = items.stream().map(item -> item.fields(problems, KEYS)).toList();
    List<Set<Idea>> adds =
        written.stream().map(tier -> tier.read("adds", TierFile::ideas, Set.<Idea>of())).toList();
    List<Tier> tiers = new ArrayList<>();
    for (int at = 0; at < written.size(); at++) {
      Set<Idea> withheld = EnumSet.noneOf(Idea.class);
      adds.subList(at + 1, adds.size()).forEach(withheld::addAll);
      adds.subList(0, at + 1).forEach(withheld::removeAll);
      Fields tier = written.get(at);
      tiers.add(
          new Tier(
              at + 1,
              tier.read("name", node -> node.text().strip(), "Tier " + (at + 1)),
              tier.read("lesson", node -> node.text().strip(), ""),
              adds.get(at),
              withheld,
              tier.read("turns", node -> numbers(node, 1, Tier.MAX_TURNS), List.of(1)),
              tier.read("greedy-fails", Node::truth, false),
              tier.read("their-board", node -> numbers(node, 0, MAX_CARDS), List.of(0)),
              tier.read("discard-pile", node -> numbers(node, 0, MAX_CARDS), List.of(0))));
    }
    problems.throwIfAny();
    return List.copyOf(tiers);
  }

  private static Set<Idea> ideas(Node list) {
    return list.items().stream()
        .map(item -> item.oneOf("idea", Idea.class))
        .collect(Collectors.toSet());
  }

  private static List<Integer> numbers(Node list, int min, int max) {
    if (list.items().isEmpty()) {
      throw list.error("at least one number is needed here");
    }
    return list.items().stream().map(item -> item.integer(min, max)).toList();
  }
}
