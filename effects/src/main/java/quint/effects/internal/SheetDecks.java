package quint.effects.internal;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import quint.effects.internal.script.Setting;
import quint.effects.internal.sheet.Cells;
import quint.effects.internal.yaml.Node;

/** Joins the decks that sheets have columns for to those that are written in YAML. */
final class SheetDecks {
  static final String KEY = "decks";
  private static final String CARDS = "cards";

  private SheetDecks() {}

  /**
   * A pack's decks. A column changes the counts that the base has, and the pack's YAML changes the
   * column's.
   *
   * @param columns each with its deck's id, and its cards' counts
   * @param typed the pack's own section, if it has one
   */
  static Node.Entry section(List<Node.Entry> columns, Node.@Nullable Entry typed, Node base) {
    Node.Scalar key = typed == null ? Cells.with(columns.get(0).key(), KEY) : typed.key();
    Map<String, Node.Entry> decks =
        PackMerger.byName(typed == null ? List.of() : typed.value().entries());
    Map<String, Node.Entry> inherited =
        PackMerger.byName(base.entry(KEY).map(Node::entries).orElse(List.of()));
    columns.stream()
        .collect(Collectors.groupingBy(Node.Entry::name, LinkedHashMap::new, Collectors.toList()))
        .forEach(
            (id, same) -> decks.put(id, deck(same, keys(decks.get(id)), keys(inherited.get(id)))));
    return new Node.Entry(key, new Node.Mapping(List.copyOf(decks.values()), key.spot()));
  }

  private static Node.Entry deck(
      List<Node.Entry> columns, Map<String, Node.Entry> own, Map<String, Node.Entry> inherited) {
    Node.Scalar heading = columns.get(0).key();
    List<Node> counts = new ArrayList<>(columns.stream().map(Node.Entry::value).toList());
    if (own.containsKey(CARDS)) {
      counts.add(own.get(CARDS).value());
    } else if (inherited.containsKey(CARDS)) {
      counts.add(0, inherited.get(CARDS).value());
    }
    Map<String, Node.Entry> deck = new LinkedHashMap<>(inherited);
    deck.putAll(own);
    deck.put(
        CARDS,
        new Node.Entry(Cells.with(heading, CARDS), new Node.Sequence(counts, heading.spot())));
    return new Node.Entry(heading, new Node.Mapping(List.copyOf(deck.values()), heading.spot()));
  }

  /** A deck may be written as its cards alone, or as only its name and what it is about. */
  private static Map<String, Node.Entry> keys(Node.@Nullable Entry deck) {
    if (deck == null || deck.value().isBlank()) {
      return Map.of();
    } else if (deck.value() instanceof Node.Mapping mapping) {
      Map<String, Node.Entry> keys = PackMerger.byName(mapping.pairs());
      if (keys.containsKey(CARDS) || Setting.names(DecksSection.DECK).containsAll(keys.keySet())) {
        return keys;
      }
    }
    return Map.of(CARDS, new Node.Entry(Cells.with(deck.key(), CARDS), deck.value()));
  }
}
