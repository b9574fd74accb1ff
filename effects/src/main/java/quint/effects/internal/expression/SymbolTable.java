package quint.effects.internal.expression;

import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import quint.effects.internal.words.English;
import quint.engine.CardKind;

/** The names that a pack's cards add to the language: their ids, tags and constants. */
public final class SymbolTable {
  private final List<CardKind> kinds;
  private final String valueName;
  private final Map<String, Integer> ids = new LinkedHashMap<>();
  private final Map<String, BitSet> tags = new LinkedHashMap<>();
  private final Set<String> constants = new LinkedHashSet<>();
  private final Map<String, Constant> constantsUsed = new HashMap<>();
  private boolean playsAreRead;
  private boolean eventCardsAreMoved;

  public SymbolTable(List<CardKind> kinds, String valueName) {
    this.kinds = List.copyOf(kinds);
    this.valueName = valueName;
    for (CardKind kind : kinds) {
      int index = ids.size() + 1;
      ids.put(kind.id(), index);
      kind.tags().forEach(tag -> tags.computeIfAbsent(tag, absent -> new BitSet()).set(index));
      constants.addAll(kind.constants().keySet());
    }
  }

  /** What the pack calls a card's value. */
  public String valueName() {
    return valueName;
  }

  /** The kind with this id, as a card. */
  public Optional<Term.One> kind(String id) {
    return Optional.ofNullable(ids.get(id))
        .map(
            index -> {
              int card = CardRefs.ofKind(index);
              return new Term.One(
                  game -> card, English.countable(kinds.get(index - 1).name()), Term.Nature.KIND);
            });
  }

  /** The index of the kind with this id, or -1. */
  int indexOf(String id) {
    return ids.getOrDefault(id, -1);
  }

  CardKind face(int index) {
    return kinds.get(index - 1);
  }

  Optional<Term.Tag> tag(String name) {
    return Optional.ofNullable(tags.get(name)).map(having -> new Term.Tag(name, having));
  }

  /** The constant with this name. A kind that lacks it has 0. */
  public Optional<Constant> constant(String name) {
    if (!constants.contains(name)) {
      return Optional.empty();
    }
    return Optional.of(
        constantsUsed.computeIfAbsent(
            name,
            absent ->
                new Constant(
                    IntStream.rangeClosed(0, kinds.size())
                        .map(
                            index -> index == 0 ? 0 : face(index).constants().getOrDefault(name, 0))
                        .toArray())));
  }

  /** Whether any expression so far asks what has been played, so that games must remember it. */
  public boolean playsAreRead() {
    return playsAreRead;
  }

  void notePlaysAreRead() {
    playsAreRead = true;
  }

  /** Whether some trigger moves an {@link EventCard}. */
  public boolean eventCardsAreMoved() {
    return eventCardsAreMoved;
  }

  void noteEventCardsAreMoved() {
    eventCardsAreMoved = true;
  }

  /** The indexes of the kinds that pass a test. */
  int[] kindsThat(Predicate<CardKind> test) {
    return IntStream.rangeClosed(1, kinds.size()).filter(index -> test.test(face(index))).toArray();
  }

  public Set<String> ids() {
    return ids.keySet();
  }

  public Set<String> constants() {
    return constants;
  }

  Set<String> tags() {
    return tags.keySet();
  }
}
