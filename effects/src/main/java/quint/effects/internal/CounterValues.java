package quint.effects.internal;

import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import quint.effects.internal.yaml.Node;
import quint.engine.Attribute;
import quint.engine.CardKind;
import quint.engine.CounterRule;

/** Reads a counter's value as people type it, in a pack or a position. */
public final class CounterValues {
  private CounterValues() {}

  /** The reverse of {@link CounterRule#spell}. */
  public static int read(CounterRule rule, CardKind.Range range, Node node) {
    return switch (rule.type()) {
      case NUMBER -> node.integer(range.min(), range.max());
      case YES_OR_NO -> node.name().matches("[01]") ? node.integer(0, 1) : node.truth() ? 1 : 0;
      case PLAYER -> {
        List<String> names = IntStream.rangeClosed(0, range.max()).mapToObj(rule::spell).toList();
        yield names.indexOf(
            new Node.Scalar(node.name().replace("-", ""), false, node.spot())
                .oneOf("player", names));
      }
      case ATTRIBUTE ->
          node.name().equals("none") && range.contains(Attribute.NONE)
              ? Attribute.NONE
              : CardSetsSection.valueOf(Objects.requireNonNull(rule.attribute()), node).number();
    };
  }
}
