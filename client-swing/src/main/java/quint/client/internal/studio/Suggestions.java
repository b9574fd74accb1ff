package quint.client.internal.studio;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import quint.effects.Pack;
import quint.effects.PackFiles;
import quint.effects.internal.PackFormat;
import quint.effects.internal.expression.Vocabulary;
import quint.effects.internal.script.Setting;
import quint.effects.internal.steps.Steps;
import quint.effects.internal.yaml.Node;
import quint.effects.internal.yaml.Yaml;
import quint.engine.Attribute;
import quint.engine.CardKind;
import quint.engine.CardNumber;
import quint.engine.Components;
import quint.engine.Pile;

/** The keys, steps and words that can be written at a place in a pack's file, with their help. */
final class Suggestions {
  /** A word, and what it does. */
  record Suggestion(String word, String help) {}

  private static final Set<Setting.Type> EXPRESSIONS =
      EnumSet.of(
          Setting.Type.CARD,
          Setting.Type.CARDS,
          Setting.Type.PAIR,
          Setting.Type.COLLECTION,
          Setting.Type.PLAYERS,
          Setting.Type.NUMBER,
          Setting.Type.CONDITION,
          Setting.Type.CONDITIONS,
          Setting.Type.SECTION_OR_NUMBER,
          Setting.Type.ROWS);
  private static final List<String> OPERATORS =
      List.of("where", "except", "top", "is", "in", "and", "or", "not", "if", "has");
  private static final Setting STEPS = Setting.optional("", Setting.Type.STEPS, "");

  private final Optional<Pack> pack;
  private final int format;
  private final List<Node.Entry> main;

  /** The pack, as it last loaded, gives the format and its own names. */
  Suggestions(Optional<Pack> pack) {
    this.pack = pack;
    this.main =
        pack.flatMap(loaded -> loaded.text(PackFiles.MAIN))
            .map(text -> Yaml.parse(PackFiles.MAIN, text).entries())
            .orElse(List.of());
    this.format = pack.map(Pack::format).orElse(PackFormat.VERSION);
  }

  /** {@code before} is the file up to the start of the word. */
  List<Suggestion> after(String before) {
    CaretContext context = CaretContext.of(before);
    Setting at = section(PackFormat.PACK);
    for (String key : context.path()) {
      at =
          at.type() == Setting.Type.STEPS
                  && declared("sequences").anyMatch(own -> own.name().equals(key))
              ? arguments(key)
              : inside(at, key);
    }
    Stream<Suggestion> found;
    if (context.isValue()) {
      found = values(at);
    } else if (at.type() == Setting.Type.STEPS && !context.item().isEmpty()) {
      found =
          keys(
              section(
                  Steps.builtIn().stream()
                      .filter(kind -> kind.name().equals(context.item()))
                      .flatMap(kind -> kind.settings().stream())
                      .toList()));
    } else {
      found = keys(at);
    }
    Map<String, Suggestion> byWord = new LinkedHashMap<>();
    found.forEach(suggestion -> byWord.putIfAbsent(suggestion.word(), suggestion));
    return List.copyOf(byWord.values());
  }

  /** What stands under a key. A step is taken as a section that has its settings as fields. */
  private static Setting inside(Setting outer, String key) {
    return switch (outer.type()) {
      case NAMED_SECTIONS -> section(outer.fields());
      case SEQUENCES -> STEPS.withFields(outer.fields());
      case OPTIONS -> STEPS;
      case ACTIONS -> step(key).orElse(STEPS);
      case BINDINGS -> Setting.optional("", Setting.Type.NUMBER, "");
      case STEPS ->
          step(key)
              .or(() -> named(outer.fields().stream(), key))
              .or(
                  () ->
                      named(
                          Steps.builtIn().stream().flatMap(kind -> kind.settings().stream()), key))
              .orElse(section(List.of()));
      default -> named(outer.fields().stream(), key).orElse(section(List.of()));
    };
  }

  /** What one of the pack's sequences takes. Its first argument may follow its name at once. */
  private Setting arguments(String sequence) {
    Stream<String> takes =
        declared("sequences")
            .filter(own -> own.name().equals(sequence) && own.value() instanceof Node.Mapping)
            .flatMap(own -> own.value().entry("takes").stream())
            .flatMap(
                node ->
                    node instanceof Node.Mapping typed
                        ? typed.pairs().stream().map(Node.Entry::name)
                        : node.items().stream().map(Node::name));
    return Setting.optional("", Setting.Type.CARDS, "")
        .withFields(
            takes
                .map(
                    name ->
                        Setting.optional(
                            name, Setting.Type.CARDS, "An argument of " + sequence + "."))
                .toList());
  }

  /** A step has the type of its first setting, which may follow its name at once. */
  private static Optional<Setting> step(String name) {
    return Steps.builtIn().stream()
        .filter(kind -> kind.name().equals(name) && !kind.settings().isEmpty())
        .map(
            kind ->
                kind.settings()
                    .get(0)
                    .withFields(kind.takesMapping() ? List.of() : kind.settings()))
        .findFirst();
  }

  private static Optional<Setting> named(Stream<Setting> settings, String key) {
    return settings.filter(setting -> setting.name().equals(key)).findFirst();
  }

  private static Setting section(List<Setting> fields) {
    return Setting.optional("", Setting.Type.SECTION, "").withFields(fields);
  }

  private Stream<Suggestion> keys(Setting at) {
    if (at.type() == Setting.Type.NAMED_SECTIONS || at.type() == Setting.Type.SEQUENCES) {
      return Stream.empty();
    } else if (at.type() == Setting.Type.BINDINGS) {
      return variables(at);
    }
    Stream<Suggestion> fields =
        at.fields().stream()
            .filter(field -> field.format() <= format)
            .map(field -> new Suggestion(field.name(), field.help()));
    return at.fields().isEmpty() || at.type() == Setting.Type.STEPS
        ? Stream.concat(values(at), fields)
        : fields;
  }

  private Stream<Suggestion> values(Setting at) {
    Stream<Suggestion> words = at.words().stream().map(word -> new Suggestion(word, at.help()));
    if (at.type() == Setting.Type.STEPS || at.type() == Setting.Type.ACTIONS) {
      return Stream.concat(
          Steps.builtIn().stream()
              .filter(kind -> kind.format() <= format)
              .map(kind -> new Suggestion(kind.name(), kind.help())),
          declared("sequences", "One of this pack's sequences."));
    } else if (at.type() == Setting.Type.NUMBERED_NAMES || at.name().equals("keywords")) {
      return numbers(number -> number.role() == CardNumber.Role.KEYWORD);
    } else if (at.type() == Setting.Type.NAME && List.of("when", "before").contains(at.name())) {
      return Stream.concat(
          words,
          format < 2
              ? Stream.empty()
              : declared("sequences", "One of this pack's sequences, which is then a verb."));
    } else if (at.type() == Setting.Type.NAME
        && List.of("of", "to", "counts-against").contains(at.name())) {
      return Stream.concat(words, numbers(number -> true));
    } else if (at.type() == Setting.Type.TRUTH) {
      return Stream.concat(
          Stream.of("yes", "no").map(word -> new Suggestion(word, at.help())), words);
    }
    return EXPRESSIONS.contains(at.type())
        ? Stream.of(
                declared("definitions", "One of this pack's definitions."),
                pack.stream().flatMap(Suggestions::ownNames),
                numbers(number -> true),
                ofCards(),
                vocabulary(),
                operators(),
                Stream.of(
                    new Suggestion("me", "The player whose card or turn it is."),
                    new Suggestion("opponent", "The other player.")),
                words)
            .flatMap(each -> each)
        : words;
  }

  /** What "set", "change", "pay" and "starts-with" can name. */
  private Stream<Suggestion> variables(Setting at) {
    if (at.name().equals("starts-with")) {
      return numbers(number -> number.role() == CardNumber.Role.COUNTER);
    } else if (!at.name().equals("counters")) {
      return Stream.empty();
    }
    Stream<Suggestion> counters =
        pack.stream()
            .map(loaded -> loaded.rules().components())
            .flatMap(
                box ->
                    box.kinds().stream()
                        .filter(kind -> kind.role() == CardKind.Role.COUNTER)
                        .flatMap(
                            kind ->
                                (box.startingPiles(kind).stream()
                                            .anyMatch(pile -> pile.holder() == null)
                                        ? Stream.of("")
                                        : Stream.of("my.", "their."))
                                    .map(
                                        whose ->
                                            new Suggestion(
                                                whose + kind.id(), "A counter. " + kind.text()))));
    return Stream.concat(counters, ofCards());
  }

  private Stream<Suggestion> ofCards() {
    return Stream.of("it.", "this.")
        .flatMap(
            card ->
                numbers(number -> true)
                    .map(number -> new Suggestion(card + number.word(), number.help())));
  }

  private Stream<Suggestion> numbers(Predicate<CardNumber> wanted) {
    return pack.stream()
        .flatMap(loaded -> loaded.rules().components().cardNumbers().stream())
        .filter(wanted)
        .map(
            number ->
                new Suggestion(
                    number.id(),
                    switch (number.role()) {
                          case CONSTANT -> "A constant of the cards. ";
                          case COUNTER ->
                              number.isYesOrNo() ? "A state of a card. " : "A counter on a card. ";
                          case KEYWORD -> "A keyword. ";
                        }
                        + number.text()));
  }

  /** A sequence's own text is the best help for it. */
  private Stream<Suggestion> declared(String key, String help) {
    return declared(key)
        .map(
            entry ->
                new Suggestion(
                    entry.name(),
                    help
                        + (entry.value() instanceof Node.Mapping keys
                            ? keys.entry("text").map(text -> " " + text.text()).orElse("")
                            : "")));
  }

  /** What is under a key of the pack's main file, which compiling leaves no trace of. */
  private Stream<Node.Entry> declared(String key) {
    return main.stream()
        .filter(section -> section.name().equals(key))
        .flatMap(section -> section.value().entries().stream());
  }

  private Stream<Suggestion> vocabulary() {
    return Stream.of(
            Vocabulary.NAMES, Vocabulary.TABLE_NAMES, Vocabulary.PROPERTIES, Vocabulary.FUNCTIONS)
        .flatMap(List::stream)
        .filter(word -> word.format() <= format)
        .map(
            word ->
                word.form().contains("(")
                    ? new Suggestion(
                        word.form().substring(0, word.form().indexOf('(')),
                        word.form() + ": " + word.help())
                    : new Suggestion(word.form(), word.help()));
  }

  private Stream<Suggestion> operators() {
    return OPERATORS.stream()
        .flatMap(
            word ->
                Vocabulary.OPERATORS.stream()
                    .filter(
                        operator ->
                            operator.format() <= format
                                && List.of(operator.form().split(",? ", -1)).contains(word))
                    .map(
                        operator ->
                            new Suggestion(word, operator.form() + ": " + operator.help())));
  }

  private static Stream<Suggestion> ownNames(Pack pack) {
    Components components = pack.rules().components();
    List<Suggestion> names = new ArrayList<>();
    pack.options()
        .forEach(
            option -> names.add(new Suggestion(option.name(), "An option. " + option.about())));
    for (Pile pile : components.piles()) {
      String whose =
          pile.holder() == null ? "A pile of the table's." : "A pile that each player has.";
      names.add(new Suggestion((pile.holder() == null ? "" : "my.") + pile.name(), whose));
    }
    for (Attribute attribute : components.attributes()) {
      names.add(new Suggestion(attribute.name(), "An attribute of the cards."));
      attribute
          .values()
          .forEach(
              value ->
                  names.add(new Suggestion(value.id(), "A value of " + attribute.name() + ".")));
    }
    for (CardKind kind : components.kinds()) {
      String what = kind.role() == CardKind.Role.COUNTER ? "A counter. " : "A card. ";
      names.add(new Suggestion(kind.id(), what + kind.text()));
    }
    return names.stream();
  }
}
