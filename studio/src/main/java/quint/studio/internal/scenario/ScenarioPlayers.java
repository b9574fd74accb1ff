package quint.studio.internal.scenario;

import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import quint.ai.Agent;
import quint.ai.Entrant;
import quint.ai.Pairing;
import quint.bots.Roster;
import quint.bots.internal.Seats;
import quint.effects.internal.yaml.Fields;
import quint.effects.internal.yaml.Node;
import quint.effects.internal.yaml.Problems;
import quint.engine.Refusal;

/**
 * Reads who plays an AI scenario. A file can name any player of the roster, but no command.
 *
 * @param instead plays in place of whoever is named
 */
record ScenarioPlayers(Roster roster, @Nullable Entrant instead) {
  private static final List<String> KEYS = List.of("level", "seed", "effort", "tries");
  private static final int MOST_TRIES = 1_000;

  /** The player once for each try, from a scenario's {@code ai}. */
  List<Pairing.Seated> of(Node node) {
    if (node instanceof Node.Scalar) {
      return List.of(new Pairing.Seated(entrant(node, 1), 0));
    }
    Problems problems = new Problems();
    Fields ai = node.fields(problems, KEYS);
    problems.throwIfAny();
    Entrant entrant =
        entrant(ai.require("level"), ai.get("effort").map(ScenarioPlayers::effort).orElse(1.0));
    long seed = ai.get("seed").map(typed -> typed.whole(Long.MIN_VALUE, Long.MAX_VALUE)).orElse(0L);
    return IntStream.range(0, ai.get("tries").map(typed -> typed.integer(1, MOST_TRIES)).orElse(1))
        .mapToObj(offset -> new Pairing.Seated(entrant, seed + offset))
        .toList();
  }

  private Entrant entrant(Node name, double effort) {
    if (instead != null) {
      return instead;
    } else if (!name.text().contains(":")) {
      name.oneOf("level", roster.agents().stream().map(Agent::id).toList());
    }
    try {
      return roster.find(name.text(), effort);
    } catch (Refusal unknown) {
      throw name.error(unknown.getMessage() + ". To test a player of your own, name it with --ai");
    }
  }

  private static double effort(Node node) {
    try {
      return Seats.effort(node.text());
    } catch (Refusal wrong) {
      throw node.error("a number from 0.01 to 1000 is needed here");
    }
  }
}
