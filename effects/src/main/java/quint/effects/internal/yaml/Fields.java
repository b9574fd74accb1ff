package quint.effects.internal.yaml;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import quint.effects.BadInput;

/** A mapping with a fixed set of keys, which may be typed in any letter case. */
public final class Fields {
  private final Node node;
  private final Map<String, Node> values = new LinkedHashMap<>();
  private final Problems problems;
  private boolean misspelt;

  /** Knows what people mean by some keys that don't belong where they are written. */
  @FunctionalInterface
  public interface Advice {
    Advice NONE = entry -> Optional.empty();

    /** A sentence on what to write instead of this unknown key. */
    Optional<String> on(Node.Entry entry);
  }

  Fields(Node node, Collection<String> keys, Advice advice, Problems problems) {
    this.node = node;
    this.problems = problems;
    refuseCutBrackets(node.entries());
    for (Node.Entry entry : node.entries()) {
      if (keys.contains(entry.name())) {
        values.put(entry.name(), entry.value());
      } else {
        misspelt = true;
        problems.add(entry.key().spot().problem(unknown(entry, keys, advice)));
      }
    }
  }

  private static String unknown(Node.Entry entry, Collection<String> keys, Advice advice) {
    String typed = entry.key().typed();
    if (typed.contains(":")) {
      return "a space is needed after the colon in " + Names.quote(typed);
    }
    return advice
        .on(entry)
        .filter(sentence -> Names.didYouMean(typed, keys).isEmpty())
        .map(sentence -> "unknown key " + Names.quote(typed) + ". " + sentence)
        .orElseGet(() -> Names.unknown("key", typed, keys));
  }

  /** YAML reads {@code {by: min(3, 4)}} as two keys, which would make two puzzling errors. */
  private static void refuseCutBrackets(List<Node.Entry> entries) {
    for (int at = 1; at < entries.size(); at++) {
      if (entries.get(at).value().isBlank()
          && entries.get(at - 1).value() instanceof Node.Scalar cut
          && cut.spot().line() == entries.get(at).key().spot().line()
          && cut.typed().lastIndexOf('(') > cut.typed().lastIndexOf(')')) {
        throw cut.error(
            "a comma cuts this short. Between { } or [ ], put an expression that has a comma in quotes.");
      }
    }
  }

  public SourcePosition spot() {
    return node.spot();
  }

  /** Where a key is written. */
  public SourcePosition keySpot(String key) {
    return node.entries().stream()
        .filter(entry -> entry.name().equals(key))
        .map(entry -> entry.key().spot())
        .findFirst()
        .orElse(spot());
  }

  /** Whether the key is written, even with nothing after it. */
  public boolean has(String key) {
    return values.containsKey(key);
  }

  /** The key's value, unless it is left out or blank. */
  public Optional<Node> get(String key) {
    return Optional.ofNullable(values.get(key)).filter(value -> !value.isBlank());
  }

  /** The key's value. Its absence is no further problem if a key here is misspelt. */
  public Node require(String key) {
    return require(key, "");
  }

  /** The same, with a sentence to end the complaint. */
  public Node require(String key, String advice) {
    String missing = "\"" + key + "\" is missing here" + (advice.isEmpty() ? "" : ". " + advice);
    return get(key).orElseThrow(() -> misspelt ? new BadInput(List.of()) : node.error(missing));
  }

  /** What a reader makes of the key's value; the usual one if it is left out or has a problem. */
  public <T extends @Nullable Object> T read(String key, Function<Node, T> reader, T usual) {
    return get(key).isEmpty() ? usual : problems.attempt(() -> reader.apply(require(key)), usual);
  }

  /** The same for a key that has no usual value. */
  public <T> @Nullable T readIfAny(String key, Function<Node, T> reader) {
    return read(key, node -> Optional.of(reader.apply(node)), Optional.<T>empty()).orElse(null);
  }

  /** The items of the key's list, or none. */
  public List<Node> items(String key) {
    return get(key).map(Node::items).orElse(List.of());
  }

  /** The entries of the key's mapping; none if it is left out or has a problem. */
  public List<Node.Entry> entries(String key) {
    return read(key, Node::entries, List.of());
  }
}
