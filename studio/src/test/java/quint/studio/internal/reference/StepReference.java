package quint.studio.internal.reference;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import quint.effects.Pack;
import quint.effects.PackFiles;
import quint.effects.Packs;
import quint.effects.internal.PackFormat;
import quint.effects.internal.expression.Vocabulary;
import quint.effects.internal.script.Setting;
import quint.effects.internal.script.StepKind;
import quint.effects.internal.steps.Steps;

/** Writes docs/steps.md from the descriptions that the compiler itself reads. */
final class StepReference {
  private static final String INTRODUCTION =
      """
      # Steps, keys and words

      Everything that a pack can say. [The language](language.md) explains the ideas. This page and
      [the schema](pack.schema.json) are generated from the compiler's own descriptions.

      [Steps](#steps) · [Keys](#keys) · [Expressions](#expressions)

      ## Steps

      A step's first setting can follow its name, as in `draw: 2`. The others go in braces with it, or on
      the lines below. A setting in **bold** is needed. Each example is a card's `play` in a pack that
      extends Abbey, and under it is the rules text that it gets. What is marked ² needs [format 2](tables.md),
      and its example is a turn of a game with playing cards.
      """;

  private final StringBuilder page = new StringBuilder(INTRODUCTION);

  private StepReference() {}

  static String markdown() {
    StepReference reference = new StepReference();
    reference.steps();
    reference.paragraph("## Keys");
    reference.keys("pack.yaml", PackFormat.PACK);
    reference.paragraph("## Expressions");
    reference.words("Names", Vocabulary.NAMES);
    reference.words("Names at any table", Vocabulary.TABLE_NAMES);
    reference.words("Properties of a card", Vocabulary.PROPERTIES);
    reference.words("Functions", Vocabulary.FUNCTIONS);
    reference.words("Operators", Vocabulary.OPERATORS);
    return reference.page.toString();
  }

  /** A pack in which each step's example is the ability of a card. */
  static String examples() {
    return Steps.builtIn().stream()
        .filter(kind -> kind.format() == 1)
        .map(kind -> "  " + cardOf(kind) + ":\n    play:\n" + kind.example().indent(6))
        .collect(Collectors.joining("", "extends: abbey\ncards:\n", ""));
  }

  private static String cardOf(StepKind kind) {
    return "example-" + kind.name();
  }

  private void steps() {
    Pack examples =
        new Packs().compile(new PackFiles.Layer("examples", Map.of(PackFiles.MAIN, examples())));
    paragraph(
        Steps.builtIn().stream()
            .map(kind -> "[" + kind.name() + "](#" + kind.name() + ")")
            .collect(Collectors.joining(" · ")));
    for (StepKind kind : Steps.builtIn()) {
      paragraph("### " + kind.name());
      paragraph(marked(kind.help(), kind.format()));
      table("Setting", kind.settings());
      paragraph("```yaml\n" + kind.example() + "```");
      if (kind.format() == 1) {
        paragraph("> " + examples.rules().components().kind(cardOf(kind)).orElseThrow().text());
      }
    }
  }

  private void keys(String title, List<Setting> keys) {
    paragraph("### " + title);
    table("Key", keys);
    Map<List<Setting>, List<String>> sections = new LinkedHashMap<>();
    keys.stream()
        .filter(key -> !key.fields().isEmpty())
        .forEach(
            key ->
                sections.computeIfAbsent(key.fields(), alike -> new ArrayList<>()).add(key.name()));
    sections.forEach((fields, names) -> keys(String.join(", ", names), fields));
  }

  private void table(String heading, List<Setting> settings) {
    if (!settings.isEmpty()) {
      paragraph("| " + heading + " | Takes | Meaning |\n|---|---|---|");
    }
    for (Setting setting : settings) {
      String name = "`" + setting.name() + "`";
      row(
          setting.required() ? "**" + name + "**" : name,
          takes(setting),
          marked(setting.help(), setting.format()));
    }
  }

  private static String marked(String help, int format) {
    return format > 1 ? "² " + help : help;
  }

  private static String takes(Setting setting) {
    String words =
        setting.words().stream().map(word -> "`" + word + "`").collect(Collectors.joining(", "));
    String keys = "[keys](#" + setting.name() + ")";
    return switch (setting.type()) {
      case CARD -> "a card";
      case CARDS -> "cards";
      case PAIR -> "`[card, card]`";
      case COLLECTION -> "a collection";
      case NUMBER -> words.isEmpty() ? "a number" : "a number, " + words;
      case PLAYERS -> words.isEmpty() ? "players" : "players, " + words;
      case CONDITIONS -> "a condition, or a list of them";
      case COUNT_OR_RANGE -> "a plain number or `[low, high]`";
      case ATTRIBUTES -> "`name: [values]` or `name: {value: number}`";
      case CONDITION -> "a condition";
      case INTEGER -> "a plain number";
      case RANGE -> "`[low, high]`";
      case TRUTH -> "`yes`, `no`";
      case WORD -> words;
      case WORDS -> "any of " + words;
      case NAME -> words.isEmpty() ? "a name" : "a name, " + words;
      case NAMES -> "names";
      case NUMBERED_NAMES -> "names, each perhaps with a number";
      case TYPED_NAMES -> "names, or `{name: sort}`";
      case ACTIONS -> "`label: steps`, or a list of steps";
      case SECTIONS_OR_WORDS -> keys + ", " + words + ", or a list of those";
      case TEXT -> "text";
      case TEXTS -> "a list of texts";
      case STEPS -> "steps";
      case OPTIONS -> "`label: steps`";
      case BINDINGS -> "`{name: value}`";
      case SECTION -> setting.fields().equals(PackFormat.COLLECTION) ? "keys, below" : keys;
      case SECTIONS -> keys + ", or a list of such";
      case NAMED_SECTIONS -> "ids, each with " + keys;
      case CARD_LIST -> "`{card: copies}` or a list of lines";
      case DECKS -> "ids, each with cards or " + keys;
      case SEQUENCES -> "names, each with steps or " + keys;
      case ROWS -> keys + ", rows or a condition";
      case SECTION_OR_NUMBER -> keys + " or a number";
    };
  }

  private void words(String title, List<Vocabulary.Word> words) {
    paragraph("### " + title);
    paragraph("| Written | Meaning |\n|---|---|");
    words.forEach(word -> row("`" + word.form() + "`", marked(word.help(), word.format())));
  }

  private void paragraph(String text) {
    page.append('\n').append(text).append('\n');
  }

  private void row(String... cells) {
    page.append("| ").append(String.join(" | ", cells)).append(" |\n");
  }
}
