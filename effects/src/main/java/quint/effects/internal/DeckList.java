package quint.effects.internal;

import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import quint.effects.Deck;
import quint.effects.internal.script.Setting;
import quint.effects.internal.sheet.Cells;
import quint.effects.internal.words.English;
import quint.effects.internal.yaml.Fields;
import quint.effects.internal.yaml.Names;
import quint.effects.internal.yaml.Node;
import quint.effects.internal.yaml.Problems;
import quint.effects.internal.yaml.SourcePosition;
import quint.engine.CardKind;

/** Reads a deck's cards as people type them, in a deck file or in YAML, and notes every problem. */
public final class DeckList {
  private static final String COUNT = "(?<count>[-+]?[0-9]+(?:\\.0+)?)";
  private static final String TIMES = "[xX*\u00d7]";

  /** "3 Slinger", "3x Slinger", "Slinger x3", "Slinger (3)" and "Slinger: 3", and their like. */
  private static final List<Pattern> FORMS =
      Stream.of(
              COUNT + " ?" + TIMES + " (?<card>.+)",
              COUNT + "[ ,;:]+(?:- )?(?<card>.+)",
              COUNT + " ?" + TIMES + "(?<card>.+)",
              TIMES + COUNT + " (?<card>.+)",
              "(?<card>.+) " + TIMES + " ?" + COUNT,
              "(?<card>.+?) ?[(\\[]" + TIMES + "?" + COUNT + TIMES + "?[)\\]]",
              "(?<card>.+?)(?: -)?[ ,;:=]+" + COUNT + TIMES + "?")
          .map(Pattern::compile)
          .toList();

  private static final Pattern QUOTES =
      Pattern.compile("[\"'`\u00b4\u2018\u2019\u201c\u201d\u201e,]");
  private static final int LONGEST_LINE = 500;

  private final DeckRules rules;
  private final Problems problems;
  private final Map<String, String> ids = new HashMap<>();
  private final Map<String, Integer> cards = new LinkedHashMap<>();
  private final Map<String, SourcePosition> spots = new HashMap<>();

  /** Cards whose names were not understood. They count towards the size all the same. */
  private int unknown;

  private boolean uncounted;

  DeckList(DeckRules rules, Problems problems) {
    this.rules = rules;
    this.problems = problems;
    rules.cards().forEach(card -> ids.put(key(card.id()), card.id()));
    rules.cards().stream()
        .sorted(Comparator.comparing(card -> card.most() == 0))
        .forEach(card -> ids.putIfAbsent(key(card.name()), card.id()));
    rules.cards().forEach(card -> ids.putIfAbsent(English.plural(key(card.name())), card.id()));
  }

  /**
   * Reads a deck in YAML: its cards alone, or under "cards" beside a "name" and an "about". An
   * empty id is made from the name.
   */
  public static Deck read(Node node, String id, DeckRules rules, Problems problems) {
    DeckList list = new DeckList(rules, problems);
    String name = id.isEmpty() ? "Own deck" : English.title(id);
    String about = "";
    if (node instanceof Node.Mapping && node.entry("cards").isPresent()) {
      Fields deck = Setting.read(node, DecksSection.DECK, problems);
      name = deck.read("name", text -> text.text().strip(), name);
      about = deck.read("about", text -> text.text().strip(), "");
      deck.get("cards").ifPresent(list::add);
    } else {
      list.add(node);
    }
    list.check(name, node.spot());
    return new Deck(id.isEmpty() ? Names.normal(name) : id, name, about, list.cards);
  }

  private void add(Node node) {
    if (node instanceof Node.Mapping mapping) {
      mapping
          .pairs()
          .forEach(
              pair -> {
                if (pair.value().isBlank()) {
                  addLine(pair.key().typed(), pair.key().spot());
                } else {
                  problems.attempt(
                      () -> add(pair.key().typed(), pair.value().text(), pair.key().spot()));
                }
              });
    } else if (node instanceof Node.Scalar scalar && !scalar.isBlank()) {
      scalar
          .typed()
          .lines()
          .filter(line -> !line.isBlank())
          .forEach(line -> addLine(line, scalar.spot()));
    } else {
      node.items().forEach(this::add);
    }
  }

  /** Whether a line names a card, with or without a count. */
  boolean understands(String line) {
    return cardIn(line).isPresent();
  }

  /** The id of the card that a line names. */
  Optional<String> cardIn(String line) {
    return line.length() > LONGEST_LINE ? Optional.empty() : find(split(line).card());
  }

  /** Adds a card and its count, or several with commas between them. */
  void addLine(String line, SourcePosition spot) {
    if (line.length() > LONGEST_LINE) {
      uncounted = true;
      problems.add(spot.problem("this line is too long to be a card and its count"));
      return;
    }
    List<String> parts = List.of(line.split("[,;]"));
    boolean several =
        !understands(line)
            && parts.stream().anyMatch(this::understands)
            && parts.stream().noneMatch(part -> part.matches("[\\s\"0-9]*"));
    for (String part : several ? parts : List.of(line)) {
      Entry entry = split(part);
      add(entry.card(), entry.count(), spot);
    }
  }

  private record Entry(String card, String count) {}

  /** The first reading that names a card. A name may itself begin or end with a number. */
  private Entry split(String typed) {
    String line = typed.replace("\"", "").replaceAll("\\s+", " ").replaceAll("^[ ,;]+|[ ,;]+$", "");
    Entry alone = new Entry(line, "1");
    List<Entry> counted =
        FORMS.stream()
            .map(form -> form.matcher(line))
            .filter(Matcher::matches)
            .map(found -> new Entry(found.group("card").strip(), found.group("count")))
            .toList();
    return Stream.concat(Stream.of(alone), counted.stream())
        .filter(entry -> find(entry.card()).isPresent())
        .findFirst()
        .orElse(counted.isEmpty() ? alone : counted.get(0));
  }

  void add(String card, String count, SourcePosition spot) {
    int copies =
        problems.attempt(
            () -> Cells.number(new Node.Scalar(count, true, spot)).integer(0, DeckRules.MOST_CARDS),
            -1);
    uncounted |= copies < 0;
    Optional<String> id = find(card);
    if (id.isEmpty()) {
      unknown += Math.max(copies, 0);
      problems.add(
          spot.problem(
              Names.unknown(
                  "card",
                  card,
                  rules.cards().stream()
                      .filter(known -> known.most() > 0)
                      .map(DeckRules.Limit::name)
                      .toList())));
      return;
    }
    // Lines add up, but a sheet's count and another for the same card replace one another.
    if (copies >= 0 && (spot.isInSheet() || spots.getOrDefault(id.get(), spot).isInSheet())) {
      cards.remove(id.get());
    }
    if (copies > 0) {
      cards.merge(id.get(), copies, Integer::sum);
      spots.put(id.get(), spot);
    }
  }

  private Optional<String> find(String typed) {
    return Optional.ofNullable(ids.get(key(typed)));
  }

  private static String key(String name) {
    return Names.normal(QUOTES.matcher(name).replaceAll(""));
  }

  /** The cards so far, by id. */
  Map<String, Integer> cards() {
    return cards;
  }

  /** Notes each reason why the deck of these cards is not legal, at the line that it is about. */
  void check(String name, SourcePosition whole) {
    Map<String, Integer> typed = new LinkedHashMap<>(cards);
    typed.put(CardKind.HIDDEN.id(), unknown);
    for (DeckRules.Fault fault : rules.check(new Deck("", "", typed))) {
      if (fault.card().isEmpty() ? !uncounted : spots.containsKey(fault.card())) {
        problems.add(
            spots
                .getOrDefault(fault.card(), whole)
                .problem(Names.quote(name) + " is not a legal deck: " + fault.reason()));
      }
    }
  }
}
