package quint.effects.internal;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import quint.effects.PackFiles;
import quint.effects.Problem;
import quint.effects.internal.sheet.Cells;
import quint.effects.internal.sheet.Grid;
import quint.effects.internal.yaml.FlowYaml;
import quint.effects.internal.yaml.FormatKey;
import quint.effects.internal.yaml.Names;
import quint.effects.internal.yaml.Node;
import quint.effects.internal.yaml.Problems;
import quint.effects.internal.yaml.SourcePosition;
import quint.effects.internal.yaml.Yaml;

/** Reads one pack's main file, and joins to it the YAML files and the sheets that it includes. */
final class LayerReader {
  private static final String CARDS = "cards";

  private static final String CONSTANTS = "constants";
  private static final List<String> INCLUDABLE = List.of(CARDS, "sequences");

  private final PackFiles.Layer layer;
  private final UnaryOperator<String> labels;
  private final Yaml yaml;
  private final Problems problems;
  private final Consumer<Problem> warnings;

  /** For each section, the entries of all the files, in the order in which they are included. */
  private final Map<String, List<Node.Entry>> sections = new LinkedHashMap<>();

  private final List<Node.Entry> deckColumns = new ArrayList<>();
  private final Map<String, Node.Entry> keys = new LinkedHashMap<>();

  LayerReader(
      PackFiles.Layer layer,
      UnaryOperator<String> labels,
      Yaml yaml,
      Problems problems,
      Consumer<Problem> warnings) {
    this.layer = layer;
    this.labels = labels;
    this.yaml = yaml;
    this.problems = problems;
    this.warnings = warnings;
  }

  /**
   * @param base all that the pack extends, or an empty mapping
   */
  Node read(Node base) {
    Node pack =
        yaml.read(labels.apply(PackFiles.MAIN), layer.files().getOrDefault(PackFiles.MAIN, ""));
    pack.entry("format").ifPresent(LayerReader::checkFormat);
    List<Node> names = pack.entry("include").map(Node::items).orElse(List.of());
    if (names.isEmpty()) {
      return pack;
    }
    keys.putAll(PackMerger.byName(pack.entries()));
    add(pack);
    Set<String> included = new HashSet<>(Set.of(PackFiles.MAIN));
    SheetColumn.Declared declared = null;
    for (Node name : names) {
      String path = PackPaths.included(name.text());
      String text = layer.files().get(path);
      if (text == null || !PackPaths.hasRules(path)) {
        throw name.error(whyMissing(name.text(), path, layer.files().keySet()));
      } else if (!included.add(path)) {
        throw name.error("this file is already part of the pack");
      } else if (PackPaths.isSheet(path)) {
        declared =
            declared != null
                ? declared
                : SheetColumn.Declared.in(
                    PackMerger.withReadySets(PackMerger.extend(base, pack), yaml));
        Grid grid = Grid.read(labels.apply(path), text, PackPaths.isWorkbook(path), yaml);
        SheetCards sheet = new SheetCards(grid, declared, yaml, problems, warnings);
        add(
            Cells.with(name, CARDS),
            sheet.cards().stream().map(row -> withBaseConstants(row, base)).toList());
        deckColumns.addAll(sheet.decks());
      } else {
        Node more = yaml.read(labels.apply(path), text);
        more.fields(problems, INCLUDABLE);
        add(more);
      }
    }
    sections.forEach((section, entries) -> replace(section, joined(entries)));
    if (!deckColumns.isEmpty()) {
      keys.compute(SheetDecks.KEY, (key, typed) -> SheetDecks.section(deckColumns, typed, base));
    }
    return new Node.Mapping(List.copyOf(keys.values()), pack.spot());
  }

  private static void checkFormat(Node format) {
    if (FormatKey.isNewer(format, PackFormat.VERSION)) {
      throw format.error(
          "this pack is in format %s, and this Quint reads up to format %s. It needs a newer Quint."
              .formatted(format.text(), PackFormat.VERSION));
    }
  }

  private static String whyMissing(String typed, String path, Set<String> files) {
    if (path.matches(".*\\.(xls[mb]?|ods|numbers|gsheet)")) {
      return "this sort of spreadsheet can't be read. Save it as .xlsx or as CSV.";
    }
    return PackPaths.noSuchFile(typed, files);
  }

  private void add(Node file) {
    for (Node.Entry section : file.entries()) {
      if (INCLUDABLE.contains(section.name())) {
        keys.putIfAbsent(section.name(), section);
        add(section.key(), section.value().entries());
      }
    }
  }

  private void add(Node.Scalar section, List<Node.Entry> entries) {
    keys.putIfAbsent(section.name(), new Node.Entry(section, Cells.with(section, "")));
    sections.computeIfAbsent(section.name(), first -> new ArrayList<>()).addAll(entries);
  }

  private void replace(String section, Collection<Node.Entry> entries) {
    keys.computeIfPresent(
        section,
        (same, first) ->
            new Node.Entry(
                first.key(), new Node.Mapping(List.copyOf(entries), first.value().spot())));
  }

  /** A card that has both a row and YAML is one card, which stands where its row does. */
  private List<Node.Entry> joined(List<Node.Entry> entries) {
    Map<String, Node.Entry> rows = new HashMap<>();
    Map<String, Node.Entry> typed = new HashMap<>();
    List<Node.Entry> all = new ArrayList<>();
    for (Node.Entry entry : entries) {
      Node.Entry first = (isRow(entry) ? rows : typed).putIfAbsent(entry.name(), entry);
      if (first == null) {
        all.add(entry);
      } else {
        String twice = Names.quote(entry.key().typed()) + " is already in " + where(first.key());
        problems.add(entry.key().spot().problem(twice));
      }
    }
    all.removeIf(entry -> !isRow(entry) && rows.containsKey(entry.name()));
    all.replaceAll(
        entry ->
            isRow(entry) && typed.containsKey(entry.name())
                ? completed(entry, Objects.requireNonNull(typed.get(entry.name())))
                : entry);
    return all;
  }

  private static boolean isRow(Node.Entry card) {
    return card.key().spot().isInSheet();
  }

  private static String where(Node node) {
    SourcePosition spot = node.spot();
    return spot.file() + (spot.isInSheet() ? ", row " : " on line ") + spot.line();
  }

  private Node.Entry completed(Node.Entry row, Node.Entry typed) {
    Map<String, Node.Entry> card = PackMerger.byName(row.value().entries());
    for (Node.Entry key : typed.value().entries()) {
      Optional.ofNullable(card.get(key.name())).ifPresent(cell -> warnIfHidden(cell, key));
      card.merge(key.name(), key, (cell, later) -> together(List.of(cell, later)));
    }
    return new Node.Entry(
        row.key(), new Node.Mapping(List.copyOf(card.values()), row.value().spot()));
  }

  /** Else a designer would change the cell, and wonder why the card stays as it was. */
  private void warnIfHidden(Node.Entry cell, Node.Entry typed) {
    if (cell.name().equals(CONSTANTS)) {
      Map<String, Node.Entry> cells = PackMerger.byName(cell.value().entries());
      for (Node.Entry constant : typed.value().entries()) {
        Optional.ofNullable(cells.get(constant.name()))
            .ifPresent(same -> warnIfHidden(same, constant));
      }
    } else if (cell.value().spot().isInSheet()
        && !addsUp(cell)
        && !FlowYaml.saysTheSame(cell.value(), typed.value())) {
      warnings.accept(
          cell.value()
              .spot()
              .problem("this cell is not used, since " + where(typed.key()) + " says otherwise"));
    }
  }

  private static boolean addsUp(Node.Entry key) {
    return List.of("tags", "keywords").contains(key.name());
  }

  /**
   * A card's key that is given more than once: constants, tags and keywords add up, and else the
   * later wins.
   */
  static Node.Entry together(List<Node.Entry> given) {
    Node.Entry later = given.get(given.size() - 1);
    SourcePosition spot = later.value().spot();
    if (later.name().equals(CONSTANTS)) {
      Map<String, Node.Entry> all =
          PackMerger.byName(given.stream().flatMap(key -> key.value().entries().stream()).toList());
      return new Node.Entry(later.key(), new Node.Mapping(List.copyOf(all.values()), spot));
    } else if (addsUp(later)) {
      Map<String, Node> all = new LinkedHashMap<>();
      given.stream()
          .flatMap(key -> key.value().items().stream())
          .forEach(item -> all.put(Names.normal(FlowYaml.of(item)), item));
      return new Node.Entry(later.key(), new Node.Sequence(List.copyOf(all.values()), spot));
    }
    return later;
  }

  /**
   * In YAML, {@code constants} replaces all of the base's. A row changes only those that it has.
   */
  private Node.Entry withBaseConstants(Node.Entry row, Node base) {
    Optional<Node> inherited =
        base.entry(CARDS)
            .flatMap(cards -> cards.entry(row.name()))
            .flatMap(card -> card.entry(CONSTANTS));
    List<Node.Entry> card = new ArrayList<>(row.value().entries());
    card.replaceAll(
        key ->
            key.name().equals(CONSTANTS) && inherited.isPresent()
                ? together(List.of(new Node.Entry(key.key(), inherited.get()), key))
                : key);
    return new Node.Entry(row.key(), new Node.Mapping(card, row.value().spot()));
  }
}
