package quint.effects.internal;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import quint.effects.Problem;
import quint.effects.internal.sheet.Cells;
import quint.effects.internal.sheet.Grid;
import quint.effects.internal.yaml.Names;
import quint.effects.internal.yaml.Node;
import quint.effects.internal.yaml.Problems;
import quint.effects.internal.yaml.Yaml;

/** Writes out a sheet's rows as if they had been typed under {@code cards} and {@code decks}. */
final class SheetCards {
  private static final List<String> TOTALS = List.of("total", "totals", "sum", "grand-total");

  private final Yaml yaml;
  private final Problems problems;
  private final Map<Integer, SheetColumn> columns = new TreeMap<>();

  /** The keywords that some card has more than one of. With the others, a 1 is only a tick. */
  private final Set<SheetColumn> numbered = new HashSet<>();

  private final List<Node.Entry> cards = new ArrayList<>();
  private final Map<SheetColumn, List<Node.Entry>> decks = new LinkedHashMap<>();

  SheetCards(
      Grid sheet,
      SheetColumn.Declared declared,
      Yaml yaml,
      Problems problems,
      Consumer<Problem> warnings) {
    this.yaml = yaml;
    this.problems = problems;
    int id = sheet.indexOf("id");
    int name = sheet.indexOf("name");
    List<Node.Scalar> ids = new ArrayList<>();
    List<Map<Integer, Node.Scalar>> rows = new ArrayList<>();
    for (Map<Integer, Node.Scalar> row : sheet.rows()) {
      Node.Scalar first = row.values().iterator().next();
      Node.Scalar named = row.getOrDefault(id, row.get(name));
      if (Cells.isComment(Objects.requireNonNullElse(named, first).typed())) {
        continue;
      }
      if (isTotals(row, sheet)) {
        warnings.accept(
            first
                .spot()
                .problem("this row is taken for totals, and left out. Start it with # to say so."));
      } else if (named == null) {
        problems.add(
            first.spot().problem("this row has no id or name. If it is no card, start it with #."));
      } else {
        ids.add(row.containsKey(id) ? named : idFrom(named));
        rows.add(withoutDashes(row));
      }
    }
    readColumns(new Grid(sheet.headings(), rows), declared, warnings);
    for (int at = 0; at < rows.size(); at++) {
      addCard(ids.get(at), rows.get(at));
    }
  }

  List<Node.Entry> cards() {
    return cards;
  }

  /** Each deck that has a column, with its cards and their counts. */
  List<Node.Entry> decks() {
    return decks.entrySet().stream()
        .map(
            deck ->
                new Node.Entry(
                    deck.getKey().key(),
                    new Node.Mapping(deck.getValue(), deck.getKey().key().spot())))
        .toList();
  }

  /** The last row, if it has the word and numbers alone. */
  private static boolean isTotals(Map<Integer, Node.Scalar> row, Grid sheet) {
    return row.equals(sheet.rows().get(sheet.rows().size() - 1))
        && TOTALS.contains(Cells.word(row.values().iterator().next().typed()))
        && row.values().stream().skip(1).allMatch(Cells::isNumeric);
  }

  private Node.Scalar idFrom(Node.Scalar name) {
    String id = Cells.word(Cells.text(name).typed());
    if (!id.matches("\\p{L}.*")) {
      problems.add(
          name.spot()
              .problem(
                  "an id starts with a letter, so none can be made from this name. Give the card one in a column \"id\"."));
    }
    return Cells.with(name, id);
  }

  private static Map<Integer, Node.Scalar> withoutDashes(Map<Integer, Node.Scalar> row) {
    Map<Integer, Node.Scalar> cells = new TreeMap<>(row);
    cells.values().removeIf(Cells::isDash);
    return cells;
  }

  private void readColumns(Grid sheet, SheetColumn.Declared declared, Consumer<Problem> warnings) {
    Map<String, SheetColumn> taken = new HashMap<>();
    for (int index = 0; index < sheet.headings().size(); index++) {
      List<Node.Scalar> cells = sheet.column(index);
      Node.Scalar heading = sheet.headings().get(index);
      SheetColumn column =
          SheetColumn.of(
              heading,
              cells,
              declared,
              warnings.andThen(
                  leftOut ->
                      Stream.concat(Stream.of(heading), cells.stream())
                          .forEach(cell -> problems.explain(Cells.word(cell.typed()), leftOut))));
      if (column.kind() == SheetColumn.Kind.NOTHING) {
        continue;
      }
      Optional<Node.Scalar> fraction = cells.stream().filter(Cells::isFraction).findFirst();
      if (column.kind() == SheetColumn.Kind.CONSTANT && fraction.isPresent()) {
        problems.add(
            fraction
                .get()
                .spot()
                .problem(
                    "a whole number is needed here, not "
                        + Names.quote(fraction.get().typed())
                        + ". If the column is only for your own use, start its heading with #."));
        continue;
      }
      // Tags may come from several columns.
      String meaning =
          column.kind() == SheetColumn.Kind.WORDS
              ? Cells.word(heading.typed())
              : column.key().typed();
      SheetColumn twin = taken.putIfAbsent(column.kind() + meaning, column);
      if (twin != null) {
        problems.add(
            column
                .key()
                .spot()
                .problem(
                    "column "
                        + twin.key().spot().cell()
                        + " means the same. Remove or rename one of the two."));
        continue;
      }
      columns.put(index, column);
      if (column.kind() == SheetColumn.Kind.KEYWORD
          && cells.stream()
              .anyMatch(cell -> Cells.isNumeric(cell) && !cell.typed().matches("[01]([.,]0+)?"))) {
        numbered.add(column);
      }
    }
  }

  private void addCard(Node.Scalar id, Map<Integer, Node.Scalar> row) {
    List<Node.Entry> keys = new ArrayList<>();
    problems.attempt(() -> Cells.refuseFault(id));
    row.forEach(
        (index, cell) -> {
          SheetColumn column = columns.get(index);
          if (column != null) {
            problems.attempt(() -> read(id, column, cell).ifPresent(keys::add));
          }
        });
    // Several columns may give constants or keywords, and the columns' order changes nothing else.
    List<Node.Entry> joined = new ArrayList<>();
    keys.stream()
        .collect(Collectors.groupingBy(Node.Entry::name, TreeMap::new, Collectors.toList()))
        .values()
        .forEach(same -> problems.attempt(() -> joined.add(LayerReader.together(same))));
    cards.add(new Node.Entry(id, new Node.Mapping(joined, id.spot())));
  }

  private Optional<Node.Entry> read(Node.Scalar id, SheetColumn column, Node.Scalar cell) {
    Cells.refuseFault(cell);
    Node.Scalar key = column.key();
    Node.Scalar here = Cells.with(cell, key.typed());
    return switch (column.kind()) {
      case NOTHING -> Optional.empty();
      case TEXT -> entry(here, Cells.text(cell));
      case VALUE -> entry(key, Cells.number(cell));
      case YES_OR_NO ->
          entry(key, Cells.with(cell, Cells.truth(cell).orElseThrow() ? "yes" : "no"));
      case WORDS -> entry(key, new Node.Sequence(Cells.words(cell, yaml), cell.spot()));
      case STEPS, YAML ->
          entry(here, Cells.script(cell, column.kind() == SheetColumn.Kind.STEPS, yaml));
      case CONSTANT -> entry(Cells.with(key, "constants"), pair(key, Cells.number(cell)));
      case KEYWORD ->
          keyword(column, cell)
              .flatMap(
                  keyword ->
                      entry(
                          Cells.with(key, "keywords"),
                          new Node.Sequence(List.of(keyword), cell.spot())));
      case DECK -> {
        Node count =
            Cells.truth(cell)
                .map(yes -> Cells.with(cell, yes ? "1" : "0"))
                .orElseGet(() -> Cells.number(cell));
        decks
            .computeIfAbsent(column, first -> new ArrayList<>())
            .add(new Node.Entry(Cells.with(cell, id.typed()), count));
        yield Optional.empty();
      }
    };
  }

  private Optional<Node> keyword(SheetColumn column, Node.Scalar cell) {
    int count =
        Cells.isNumeric(cell)
            ? Cells.number(cell).integer(0, CardDefinition.MAX_VALUE)
            : Cells.truth(cell).orElseGet(cell::truth) ? 1 : 0;
    String name = column.key().typed();
    return count == 0
        ? Optional.empty()
        : Optional.of(Cells.with(cell, numbered.contains(column) ? name + " " + count : name));
  }

  private static Node pair(Node.Scalar key, Node value) {
    return new Node.Mapping(List.of(new Node.Entry(key, value)), value.spot());
  }

  private static Optional<Node.Entry> entry(Node.Scalar key, Node value) {
    return Optional.of(new Node.Entry(key, value));
  }
}
