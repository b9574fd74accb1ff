package quint.saves.internal.position;

import java.util.List;
import java.util.stream.Stream;
import quint.effects.Pack;
import quint.effects.PackFiles;
import quint.effects.internal.yaml.Fields;
import quint.effects.internal.yaml.Names;
import quint.effects.internal.yaml.Node;
import quint.effects.internal.yaml.Yaml;
import quint.engine.Components;
import quint.engine.CounterRule;
import quint.engine.Pile;
import quint.engine.PlayerId;
import quint.engine.Table;

/** Refuses a position in a phase that has no turn, since the game would skip that phase. */
final class StartingPhase {
  private StartingPhase() {}

  static void check(Pack pack, Table table, Fields position) {
    Components components = table.components();
    CounterRule rule = components.counter(CounterRule.PHASE);
    if (pack.format() < 2 || rule.attribute() == null) {
      return;
    }
    int usual = components.kind(CounterRule.PHASE).orElseThrow().value();
    int number = table.counter(PlayerId.PLAYER1, CounterRule.PHASE).orElse(usual);
    if (number == usual) {
      return;
    }
    List<Node.Entry> written =
        pack.files().layers().stream().flatMap(StartingPhase::phases).toList();
    List<String> withTurns =
        written.stream()
            .filter(
                phase ->
                    phase.value() instanceof Node.Mapping keys && keys.entry("turn").isPresent())
            .map(Node.Entry::name)
            .distinct()
            .toList();
    String phase = rule.spell(number);
    if (!withTurns.contains(phase)
        && written.stream().anyMatch(entry -> entry.name().equals(phase))) {
      Node side = position.require(Pile.TABLE);
      throw side.entry(CounterRule.PHASE)
          .orElse(side)
          .error(
              "a position begins at a turn, and the phase %s has no \"turn\". The phases with turns are: %s. To reach this one, start from the last turn before it."
                  .formatted(Names.quote(phase), String.join(", ", withTurns)));
    }
  }

  private static Stream<Node.Entry> phases(PackFiles.Layer layer) {
    return Yaml.parse(PackFiles.MAIN, layer.files().getOrDefault(PackFiles.MAIN, ""))
        .entry("phases")
        .stream()
        .flatMap(phases -> phases.entries().stream());
  }
}
