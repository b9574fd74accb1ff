package quint.effects.internal.script;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import quint.effects.internal.yaml.Node;
import quint.effects.internal.yaml.Typography;

/**
 * One of a card's steps, bonuses or uses of a verb, as it is written.
 *
 * @param settings by name
 * @param standing whether it is in a trigger or a bonus, and so needs no playing
 * @param within the names of the steps that it is inside
 */
public record NotedStep(
    String name,
    Function<String, Optional<Node>> settings,
    boolean isVerb,
    boolean standing,
    List<String> within) {
  /** A setting that is one value, in small letters; or else empty. */
  public String text(String key) {
    return settings
        .apply(key)
        .filter(Node.Scalar.class::isInstance)
        .map(NotedStep::textOf)
        .orElse("");
  }

  public static String textOf(Node scalar) {
    return Typography.withHyphens(scalar.text().strip().toLowerCase(Locale.ROOT));
  }
}
