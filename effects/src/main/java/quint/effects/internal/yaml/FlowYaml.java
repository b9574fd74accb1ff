package quint.effects.internal.yaml;

import com.fasterxml.jackson.core.io.JsonStringEncoder;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Writes YAML on one line, with no more quotes than it needs. */
public final class FlowYaml {
  private static final Pattern PLAIN =
      Pattern.compile("(-?[\\p{L}\\p{N}(]|\\+)[\\p{L}\\p{N} .()+*/%<>=!_-]*+(?<! )");

  private FlowYaml() {}

  public static String of(Node node) {
    if (node instanceof Node.Sequence list) {
      return list.nodes().stream().map(FlowYaml::item).collect(Collectors.joining(", ", "[", "]"));
    } else if (node instanceof Node.Mapping) {
      return "{" + withoutBraces(node) + "}";
    }
    String text = node.text();
    return node.isBlank()
        ? "~"
        : PLAIN.matcher(text).matches() && !text.equals("null")
            ? text
            : '"' + new String(JsonStringEncoder.getInstance().quoteAsString(text)) + '"';
  }

  /** The same, but a mapping that has any keys is only those. */
  public static String withoutBraces(Node node) {
    return node instanceof Node.Mapping mapping && !mapping.pairs().isEmpty()
        ? mapping.pairs().stream()
            .map(pair -> of(pair.key()) + ": " + of(pair.value()))
            .collect(Collectors.joining(", "))
        : node instanceof Node.Mapping ? "" : of(node);
  }

  /** Whether they differ only in letter case, spacing, or being a list of one. */
  public static boolean saysTheSame(Node one, Node other) {
    return spelling(one).equals(spelling(other));
  }

  private static List<String> spelling(Node node) {
    return node.items().stream().map(item -> Names.normal(of(item))).toList();
  }

  private static String item(Node node) {
    return node instanceof Node.Mapping mapping && mapping.pairs().size() == 1
        ? withoutBraces(node)
        : of(node);
  }
}
