package quint.effects.internal.yaml;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import quint.effects.BadInput;

/**
 * A YAML value and where it is written. Each way of reading it throws {@link BadInput} at that spot
 * if the value is of another sort.
 */
public sealed interface Node {
  SourcePosition spot();

  /** Text, a number or a truth value, as typed. A value that was left out is empty text. */
  record Scalar(String typed, boolean quoted, SourcePosition spot) implements Node {}

  record Sequence(List<Node> nodes, SourcePosition spot) implements Node {}

  record Mapping(List<Entry> pairs, SourcePosition spot) implements Node {
    /** Stands for a section that is left out. */
    public static Mapping empty(SourcePosition spot) {
      return new Mapping(List.of(), spot);
    }
  }

  record Entry(Scalar key, Node value) {
    /** An entry as if it had been typed at a spot. */
    public static Entry of(String key, String value, SourcePosition spot) {
      return new Entry(new Scalar(key, false, spot), new Scalar(value, true, spot));
    }

    /** The key as {@link Names#normal} spells it. */
    public String name() {
      return Names.normal(key.typed());
    }
  }

  /** To be thrown. */
  default BadInput error(String message) {
    return spot().error(message);
  }

  /** Whether nothing, {@code ~} or {@code null} is written here. */
  default boolean isBlank() {
    return this instanceof Scalar scalar
        && !scalar.quoted()
        && List.of("", "~", "null").contains(scalar.typed());
  }

  default String text() {
    if (this instanceof Scalar scalar) {
      return scalar.typed();
    }
    throw error(
        this instanceof Sequence
            ? "one value is needed here, not a list"
            : "one value is needed here, not keys with values. If the text has a colon in it, put it in quotes.");
  }

  /** The text as {@link Names#normal} spells it. */
  default String name() {
    return Names.normal(text());
  }

  /** The name, which must be a known one. */
  default String oneOf(String what, Collection<String> known) {
    if (!known.contains(name())) {
      throw error(Names.unknown(what, text(), known));
    }
    return name();
  }

  /** The constant whose name this is, with hyphens for underscores. */
  default <E extends Enum<E>> E oneOf(String what, Class<E> type) {
    List<String> names =
        Arrays.stream(type.getEnumConstants())
            .map(constant -> Names.normal(constant.name()))
            .toList();
    return type.getEnumConstants()[names.indexOf(oneOf(what, names))];
  }

  default long whole(long min, long max) {
    String digits = Typography.withHyphens(text().strip());
    if (!digits.matches("[+-]?[0-9]{1,40}(\\.0{1,9})?")) {
      throw error("a whole number is needed here, not " + Names.quote(text()));
    }
    BigInteger number = new BigInteger(digits.replaceFirst("\\..*", ""));
    if (number.bitLength() >= Long.SIZE || number.longValue() < min || number.longValue() > max) {
      throw error(digits + " is out of range: it must be from " + min + " to " + max);
    }
    return number.longValue();
  }

  default int integer(int min, int max) {
    return (int) whole(min, max);
  }

  default boolean truth() {
    return switch (name()) {
      case "true", "yes", "on" -> true;
      case "false", "no", "off" -> false;
      default -> throw error("yes or no is needed here, not " + Names.quote(text()));
    };
  }

  /** A list's items. A blank is an empty list, and any other value a list of one. */
  default List<Node> items() {
    return this instanceof Sequence sequence
        ? sequence.nodes()
        : isBlank() ? List.of() : List.of(this);
  }

  /** A mapping's entries, in order. A blank has none. */
  default List<Entry> entries() {
    if (this instanceof Mapping mapping) {
      return mapping.pairs();
    } else if (isBlank()) {
      return List.of();
    }
    boolean lacksSpace = this instanceof Scalar scalar && scalar.typed().contains(":");
    throw error(
        "keys with values are needed here, each as \"key: value\""
            + (lacksSpace
                ? ". Put a space after the colon."
                : this instanceof Sequence ? ", without dashes" : ""));
  }

  /** Whether a word stands alone anywhere in here, as a key or as a value. */
  default boolean mentions(String word) {
    if (this instanceof Scalar scalar) {
      return scalar.typed().length() < 2 * word.length() && name().equals(word);
    }
    return this instanceof Mapping mapping
        ? mapping.pairs().stream()
            .anyMatch(entry -> entry.key().mentions(word) || entry.value().mentions(word))
        : items().stream().anyMatch(item -> item.mentions(word));
  }

  /** One key's value, whatever other keys there are. */
  default Optional<Node> entry(String key) {
    return entries().stream()
        .filter(entry -> entry.name().equals(key))
        .map(Entry::value)
        .findFirst();
  }

  /** A mapping whose keys must be among these. Each other key is noted as a problem. */
  default Fields fields(Problems problems, Collection<String> keys) {
    return fields(problems, keys, Fields.Advice.NONE);
  }

  /** The same, with advice for the other keys that are no mere misspelling. */
  default Fields fields(Problems problems, Collection<String> keys, Fields.Advice advice) {
    return new Fields(this, keys, advice, problems);
  }
}
