package quint.effects.internal;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import quint.effects.Deck;
import quint.effects.Pack;
import quint.effects.internal.script.Setting;
import quint.effects.internal.sheet.Cells;
import quint.effects.internal.yaml.FlowYaml;
import quint.effects.internal.yaml.Node;
import quint.engine.CardKind;

/** Writes a pack's cards as CSV, which gives the same cards when a pack includes it. */
public final class CardListWriter {
  /** The columns before the cards' attributes and constants. The rest of their keys come after. */
  private static final List<String> FIRST = List.of("id", "name", "value", "copies", "supply");

  private static final String DECK = "deck ";

  /** A note for whoever reads the list. Under "text" it would no longer follow the script. */
  private static final String READS = "# reads";

  private final Pack pack;
  private final SheetColumn.Declared declared;
  private final Set<String> headings = new LinkedHashSet<>(FIRST);
  private final List<Map<String, String>> rows = new ArrayList<>();

  private CardListWriter(Pack pack) {
    this.pack = pack;
    this.declared = SheetColumn.Declared.in(PackMerger.read(pack).whole());
    headings.addAll(declared.attributes());
  }

  public static String csv(Pack pack) {
    CardListWriter list = new CardListWriter(pack);
    PackCompiler.cardsOf(pack).forEach(list::add);
    list.headings.addAll(List.of("tags", "keywords"));
    pack.decks().forEach(deck -> list.headings.add(DECK + deck.id()));
    list.headings.addAll(Setting.names(PackFormat.CARD));
    list.headings.add(READS);
    return list.text();
  }

  private String text() {
    List<String> used =
        headings.stream()
            .filter(
                heading ->
                    heading.equals("id") || rows.stream().anyMatch(row -> row.containsKey(heading)))
            .toList();
    List<List<String>> lines = new ArrayList<>(List.of(used));
    rows.forEach(row -> lines.add(used.stream().map(key -> row.getOrDefault(key, "")).toList()));
    return Cells.csv(lines);
  }

  private void add(CardDefinition card) {
    CardKind kind = pack.rules().components().kind(card.kind().id()).orElse(card.kind());
    Map<String, String> row =
        new HashMap<>(Map.of("id", kind.id(), "name", Cells.marked(kind.name())));
    for (Setting key : PackFormat.CARD) {
      card.fields().get(key.name()).ifPresent(value -> put(key, value, row));
    }
    for (String attribute : declared.attributes()) {
      card.fields().get(attribute).ifPresent(value -> row.put(attribute, value.name()));
    }
    // With decks, "copies" is a limit, which a card need not have.
    if (pack.decks().isEmpty() && !kind.isMarker()) {
      row.put("copies", String.valueOf(kind.copies()));
    }
    for (Deck deck : pack.decks()) {
      Optional.ofNullable(deck.cards().get(kind.id()))
          .ifPresent(count -> row.put(DECK + deck.id(), count.toString()));
    }
    if (!kind.text().isEmpty()) {
      row.put(READS, Cells.marked(kind.text()));
    }
    rows.add(row);
  }

  private void put(Setting key, Node value, Map<String, String> row) {
    Node rest = key.name().equals("constants") ? putConstants(value, row) : value;
    if (rest.isBlank()) {
      return;
    }
    row.put(
        key.name(),
        switch (key.type()) {
          case TEXT -> Cells.marked(value.text().strip());
          case INTEGER, NAME -> value.name().replaceFirst("^\\+|\\.0+$", "");
          case TRUTH -> value.truth() ? "yes" : "no";
          case NAMES, NUMBERED_NAMES ->
              value.items().isEmpty()
                  ? "[]"
                  : value.items().stream()
                      .flatMap(CardListWriter::words)
                      .collect(Collectors.joining(", "));
          default -> Cells.marked(script(rest));
        });
  }

  /**
   * Gives each constant a column, and returns those whose names would mean something else there.
   */
  private Node putConstants(Node constants, Map<String, String> row) {
    List<Node.Entry> rest = new ArrayList<>();
    for (Node.Entry constant : constants.entries()) {
      String name = constant.name();
      Node.Scalar number =
          Cells.with(
              constant.value(),
              String.valueOf(constant.value().whole(Integer.MIN_VALUE, Integer.MAX_VALUE)));
      if (!Setting.names(PackFormat.CARD).contains(name)
          && SheetColumn.of(constant.key(), List.of(number), declared, none -> {}).kind()
              == SheetColumn.Kind.CONSTANT) {
        headings.add(name);
        row.put(name, number.typed());
      } else {
        rest.add(constant);
      }
    }
    return rest.isEmpty()
        ? new Node.Scalar("", false, constants.spot())
        : new Node.Mapping(rest, constants.spot());
  }

  /** A cell of words is not YAML, so they get no quotes. */
  private static Stream<String> words(Node item) {
    return item instanceof Node.Mapping
        ? item.entries().stream().map(entry -> entry.key().text() + " " + entry.value().text())
        : Stream.of(item.text());
  }

  private static String script(Node script) {
    List<String> items = script.items().stream().map(FlowYaml::withoutBraces).toList();
    boolean plain =
        !items.isEmpty()
            && script.items().stream().noneMatch(item -> item instanceof Node.Sequence)
            && items.stream().allMatch(item -> item.matches("\\p{L}.*"));
    return plain ? String.join("; ", items) : FlowYaml.of(script);
  }
}
