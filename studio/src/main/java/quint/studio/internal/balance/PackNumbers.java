package quint.studio.internal.balance;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import quint.effects.Pack;
import quint.effects.internal.PackMerger;
import quint.effects.internal.yaml.Names;
import quint.effects.internal.yaml.Node;
import quint.effects.internal.yaml.SourcePosition;
import quint.engine.CardKind;
import quint.engine.CardNumber;
import quint.engine.Refusal;

/** Finds each {@link PackNumber} of a pack, and how to change it. */
public final class PackNumbers {
  /** The place of a key that nobody has typed. */
  static final SourcePosition NOWHERE = new SourcePosition("", 0, 0, "");

  /** The keys of a card that hold lists or mappings, but no script. */
  private static final Set<String> NO_SCRIPT =
      Set.of("constants", "keywords", "starts-with", "tags", "values");

  private final Pack pack;
  private final Node root;
  private final Map<String, CardNumber> declared = new LinkedHashMap<>();

  public PackNumbers(Pack pack) {
    this.pack = pack;
    this.root = PackMerger.read(pack).whole();
    pack.rules().components().cardNumbers().forEach(number -> declared.put(number.id(), number));
  }

  public List<PackNumber> options() {
    return pack.options().stream()
        .map(
            option ->
                new PackNumber(
                    null,
                    option.name(),
                    pack.setup().options().getOrDefault(option.name(), option.usual()),
                    option.choices(),
                    value -> List.of()))
        .toList();
  }

  /** The cards, and the counters that start at a number. */
  public List<CardKind> owners() {
    return pack.rules().components().kinds().stream()
        .filter(
            kind ->
                !kind.isMarker() || (kind.role() == CardKind.Role.COUNTER && startsAtANumber(kind)))
        .toList();
  }

  /** What is printed on a card, then what is in its script, and then what other cards have. */
  public List<PackNumber> of(CardKind card) {
    Map<String, PackNumber> found = new LinkedHashMap<>();
    Node typed = typed("cards", card.id());
    if (card.isMarker()
        || pack.format() == 1
        || typed.entry("value").isPresent()
        || card.value() != card.range().min()) {
      add(found, card, "value", card.value(), value -> List.of(entry("value", value)));
    }
    if (card.isMarker()) {
      return List.copyOf(found.values());
    }
    card.constants()
        .forEach(
            (id, now) -> {
              Optional<Node> attribute = root.entry("attributes").flatMap(all -> all.entry(id));
              if (attribute.isEmpty()) {
                add(found, card, id, now, value -> List.of(printed(card, id, value)));
              } else if (attribute.get() instanceof Node.Sequence values
                  && values.mentions(now.toString())) {
                add(found, card, id, now, value -> List.of(entry(id, value)));
              }
            });
    if (card.supply() > 0) {
      // Left out, the copies would depend on whether there is a supply.
      add(
          found,
          card,
          "supply",
          card.supply(),
          value -> List.of(entry("supply", value), entry("copies", card.copies())));
    }
    if (!isLeftToDecks(card)) {
      add(found, card, "copies", card.copies(), value -> List.of(entry("copies", value)));
    }
    for (Node.Entry script : typed.entries()) {
      if (!NO_SCRIPT.contains(script.name()) && !(script.value() instanceof Node.Scalar)) {
        numbersIn(script.value())
            .forEach(
                number ->
                    add(
                        found,
                        card,
                        number.name().replaceFirst(".*\\.", ""),
                        wholeNumber(number.value()).orElseThrow(),
                        value -> List.of(replaced(script, number, value))));
      }
    }
    declared.values().stream()
        .filter(
            number ->
                !found.containsKey(number.id())
                    && (number.role() == CardNumber.Role.KEYWORD || !number.isYesOrNo()))
        .forEach(
            number ->
                add(
                    found,
                    card,
                    number.id(),
                    number.usual(),
                    value -> List.of(printed(card, number.id(), value))));
    return List.copyOf(found.values());
  }

  /**
   * The option or the {@code CARD.NUMBER} that is typed. A card goes by its id or its name.
   *
   * @throws Refusal if there is none
   */
  public PackNumber find(String typed) {
    int dot = typed.lastIndexOf('.');
    String id = Names.normal(typed.substring(dot + 1));
    if (dot < 0) {
      return named(options(), id).orElseThrow(() -> new Refusal(noOption(typed)));
    }
    String name = typed.substring(0, dot).strip();
    CardKind card =
        owner(name)
            .orElseThrow(
                () ->
                    new Refusal(
                        Names.unknown("card", name, owners().stream().map(CardKind::id).toList())));
    List<PackNumber> numbers = of(card);
    return named(numbers, id)
        .orElseThrow(
            () ->
                new Refusal(
                    id.equals("copies") && isLeftToDecks(card)
                        ? "the decks say how many copies of "
                            + card.name()
                            + " there are. To try more or fewer, write each list as a deck file, and name them with --decks."
                        : card.name()
                            + " has no number "
                            + Names.quote(id)
                            + "."
                            + Names.didYouMean(id, ids(numbers))
                            + " It can be given: "
                            + String.join(", ", ids(numbers))
                            + "."));
  }

  private String noOption(String typed) {
    return owner(typed)
        .map(
            card ->
                "name one of "
                    + card.name()
                    + "'s numbers, as in "
                    + of(card).stream().findFirst().map(PackNumber::name).orElse("CARD.NUMBER")
                    + ".")
        .orElseGet(
            () ->
                (options().isEmpty()
                        ? "this game has no options, so " + Names.quote(typed) + " is none."
                        : Names.unknown("option", typed, ids(options())))
                    + " A card's number is written CARD.NUMBER.");
  }

  private Optional<CardKind> owner(String typed) {
    String wanted = Names.normal(typed);
    return Stream.concat(
            owners().stream().filter(card -> card.id().equals(wanted)),
            owners().stream().filter(card -> Names.normal(card.name()).equals(wanted)))
        .findFirst();
  }

  private static Optional<PackNumber> named(List<PackNumber> numbers, String id) {
    return numbers.stream().filter(number -> number.id().equals(id)).findFirst();
  }

  private static List<String> ids(List<PackNumber> numbers) {
    return numbers.stream().map(PackNumber::id).toList();
  }

  private boolean isLeftToDecks(CardKind card) {
    return !pack.decks().isEmpty() && card.copies() == 0;
  }

  private boolean startsAtANumber(CardKind counter) {
    return typed(section(counter), counter.id())
        .entry("value")
        .flatMap(PackNumbers::wholeNumber)
        .isPresent();
  }

  private String section(CardKind kind) {
    return root.entry("counters").flatMap(all -> all.entry(kind.id())).isPresent()
            && kind.isMarker()
        ? "counters"
        : "cards";
  }

  /** The keys under an id. A card of a set may have none. */
  private Node typed(String section, String id) {
    return root.entry(section)
        .flatMap(all -> all.entry(id))
        .filter(Node.Mapping.class::isInstance)
        .orElse(new Node.Mapping(List.of(), NOWHERE));
  }

  /** A name that is taken gets a number, as in {@code amount-2}. */
  private void add(
      Map<String, PackNumber> found,
      CardKind card,
      String name,
      int now,
      IntFunction<List<Node.Entry>> keys) {
    String id = name;
    for (int count = 2; found.containsKey(id); count++) {
      id = name + "-" + count;
    }
    found.put(
        id,
        new PackNumber(
            card,
            id,
            String.valueOf(now),
            List.of(),
            value -> List.of(entry(section(card), List.of(entry(card.id(), keys.apply(value)))))));
  }

  /**
   * A card's constants, keywords or counters are replaced whole, so the others are written again.
   */
  private Node.Entry printed(CardKind card, String changed, int value) {
    Map<String, Integer> all = new LinkedHashMap<>(card.constants());
    all.put(changed, value);
    CardNumber.Role role = role(changed);
    all.keySet()
        .removeIf(
            id ->
                role(id) != role
                    || root.entry("attributes").flatMap(each -> each.entry(id)).isPresent());
    List<Node.Entry> entries = new ArrayList<>();
    List<Node> keywords = new ArrayList<>();
    all.forEach(
        (id, number) -> {
          boolean yesOrNo =
              declared.containsKey(id)
                  && declared.get(id).isYesOrNo()
                  && (number == 0 || number == 1);
          entries.add(
              yesOrNo ? Node.Entry.of(id, number == 1 ? "yes" : "no", NOWHERE) : entry(id, number));
          if (number != 0) {
            keywords.add(
                yesOrNo ? word(id) : new Node.Mapping(List.of(entry(id, number)), NOWHERE));
          }
        });
    return switch (role) {
      case CONSTANT -> entry("constants", entries);
      case COUNTER -> entry("starts-with", entries);
      case KEYWORD -> new Node.Entry(word("keywords"), new Node.Sequence(keywords, NOWHERE));
    };
  }

  private CardNumber.Role role(String id) {
    return declared.containsKey(id) ? declared.get(id).role() : CardNumber.Role.CONSTANT;
  }

  /** The keys in a script that have just a whole number after them. */
  private static Stream<Node.Entry> numbersIn(Node script) {
    if (script instanceof Node.Mapping mapping) {
      return mapping.pairs().stream()
          .flatMap(
              pair ->
                  wholeNumber(pair.value()).isPresent()
                      ? Stream.of(pair)
                      : numbersIn(pair.value()));
    }
    return script instanceof Node.Sequence list
        ? list.nodes().stream().flatMap(PackNumbers::numbersIn)
        : Stream.empty();
  }

  @SuppressWarnings("ReferenceEquality") // Two steps in one cell of a sheet may be equal.
  private static Node.Entry replaced(Node.Entry entry, Node.Entry number, int value) {
    return new Node.Entry(
        entry.key(),
        entry == number
            ? new Node.Scalar(String.valueOf(value), false, number.value().spot())
            : replaced(entry.value(), number, value));
  }

  private static Node replaced(Node node, Node.Entry number, int value) {
    if (node instanceof Node.Mapping mapping) {
      return new Node.Mapping(
          mapping.pairs().stream().map(pair -> replaced(pair, number, value)).toList(),
          node.spot());
    }
    return node instanceof Node.Sequence list
        ? new Node.Sequence(
            list.nodes().stream().map(item -> replaced(item, number, value)).toList(), node.spot())
        : node;
  }

  private static Optional<Integer> wholeNumber(Node node) {
    return node instanceof Node.Scalar scalar && scalar.typed().matches("[-+]?[0-9]{1,9}")
        ? Optional.of(Integer.valueOf(scalar.typed()))
        : Optional.empty();
  }

  private static Node.Scalar word(String text) {
    return new Node.Scalar(text, false, NOWHERE);
  }

  private static Node.Entry entry(String key, int value) {
    return Node.Entry.of(key, String.valueOf(value), NOWHERE);
  }

  private static Node.Entry entry(String key, List<Node.Entry> entries) {
    return new Node.Entry(word(key), new Node.Mapping(entries, NOWHERE));
  }
}
