package quint.effects.internal;

import java.util.Map;
import java.util.Set;
import quint.effects.internal.yaml.Node;
import quint.engine.Dice;

/**
 * Tells whether a pack still plays as it did. Comments, layout and words for players don't count.
 */
final class RulesFingerprint {
  private static final Set<String> ONLY_WORDS =
      Set.of("about", "ask", "how-to-play", "layout", "log", "name", "text", "title");

  private RulesFingerprint() {}

  /** Of a pack whose files have been merged, with these options. */
  static String of(Node pack, Map<String, String> options) {
    return "%016x".formatted(Dice.key(hash(pack), options.toString().hashCode()));
  }

  private static long hash(Node node) {
    if (node instanceof Node.Scalar scalar) {
      return scalar.typed().replaceAll("\\s+", "").hashCode();
    }
    long hash = 1;
    if (node instanceof Node.Mapping) {
      for (Node.Entry entry : node.entries()) {
        if (!ONLY_WORDS.contains(entry.name())) {
          hash = Dice.key(Dice.key(hash, entry.name().hashCode()), hash(entry.value()));
        }
      }
    } else {
      for (Node item : node.items()) {
        hash = Dice.key(hash, hash(item));
      }
    }
    return hash;
  }
}
