package quint.ai.internal.judgement;

import static quint.engine.internal.Internals.INTERNALS;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import quint.engine.Attribute;
import quint.engine.Components;
import quint.engine.internal.program.Catalog;

/**
 * Reads a pack's attributes as suits and ranks, whatever they are called: the one with the fewest
 * values is the suit, and the one with the most the rank.
 */
final class Suits {
  private final List<Attribute> attributes;

  // By kind, the index of its value, or -1.
  private final int[] suits;
  private final int[] ranks;

  Suits(Components box) {
    attributes =
        box.attributes().stream()
            .filter(
                attribute -> box.kinds().stream().anyMatch(kind -> attribute.of(kind).isPresent()))
            .sorted(Comparator.comparingInt(attribute -> attribute.values().size()))
            .toList();
    Catalog catalog = INTERNALS.catalog(box);
    suits = exist() ? indexes(attributes.get(0), catalog) : new int[0];
    ranks = exist() ? indexes(attributes.get(attributes.size() - 1), catalog) : new int[0];
  }

  private static int[] indexes(Attribute attribute, Catalog catalog) {
    List<Attribute.Value> rising =
        attribute.values().stream()
            .sorted(Comparator.comparingInt(Attribute.Value::number))
            .toList();
    return IntStream.range(0, catalog.size())
        .map(kind -> attribute.of(catalog.kind(kind)).map(rising::indexOf).orElse(-1))
        .toArray();
  }

  boolean exist() {
    return !attributes.isEmpty();
  }

  boolean isSuit(String constant) {
    return attributes.size() > 1 && attributes.get(0).name().equals(constant);
  }

  int of(int kind) {
    return suits[kind];
  }

  int rankOf(int kind) {
    return ranks[kind];
  }

  /** Whether a kind is higher than another in the same suit. */
  boolean beats(int kind, int other) {
    return (attributes.size() == 1 || suits[kind] == suits[other]) && ranks[kind] > ranks[other];
  }
}
