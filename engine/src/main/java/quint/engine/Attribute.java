package quint.engine;

import java.util.List;
import java.util.Optional;

/**
 * Something that cards have one of a few named values of, such as a suit. A card's is among its
 * {@link CardKind#constants}, as that value's number.
 *
 * @param values in the pack's order
 */
public record Attribute(String name, List<Value> values) {
  /** The number that stands for no value. */
  public static final int NONE = -9_999;

  /** Copies the values. */
  public Attribute {
    values = List.copyOf(values);
  }

  /**
   * One value.
   *
   * @param id the spelling in files, such as {@code queen}
   * @param title what players call it; show it as plain text
   * @param number what it compares as
   */
  public record Value(String id, String title, int number) {}

  /** The value with this number. */
  public Optional<Value> numbered(int number) {
    return values.stream().filter(value -> value.number() == number).findFirst();
  }

  /** The value with this id. */
  public Optional<Value> named(String id) {
    return values.stream().filter(value -> value.id().equals(id)).findFirst();
  }

  /** A card's value, if it has one. */
  public Optional<Value> of(CardKind kind) {
    return numbered(kind.constants().getOrDefault(name, NONE));
  }
}
