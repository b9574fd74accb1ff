package quint.studio.internal.reference;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import quint.effects.internal.PackFormat;
import quint.effects.internal.expression.Vocabulary;
import quint.effects.internal.script.Setting;
import quint.effects.internal.script.StepKind;
import quint.effects.internal.script.Triggers;
import quint.effects.internal.steps.Steps;
import quint.engine.Zone;
import quint.journey.internal.JourneyFormat;

/**
 * The JSON Schema (draft 7) of a pack's file. It knows keys and words, but not what an expression
 * means, and it lets any name stand as a step, since that may be a sequence or a plug-in's.
 */
public final class PackSchema {
  /** The schema's name in a pack's folder. */
  public static final String FILE = "pack.schema.json";

  public static final String JOURNEY_FILE = "journey.schema.json";

  private static final ObjectMapper JSON = new ObjectMapper();

  private PackSchema() {}

  public static String json() {
    ObjectNode root =
        object()
            .put("$schema", "http://json-schema.org/draft-07/schema#")
            .put("title", "A Quint pack");
    root.setAll(keys(PackFormat.PACK, true));
    // Only a pack with attributes has keys of its own in its cards.
    root.putObject("if")
        .putArray("anyOf")
        .add(requiring("attributes"))
        .add(requiring("use"))
        .add(requiring("extends", "format"));
    root.putObject("else")
        .putObject("properties")
        .set("cards", named(object().set("propertyNames", words(Setting.names(PackFormat.CARD)))));
    root.putArray("allOf").add(withoutVerbs());
    ObjectNode definitions = root.putObject("definitions");
    definitions.set("steps", oneOrList(ref("step")));
    definitions.set("step", step());
    definitions.set(
        "cards", examples(typed("string"), Vocabulary.NAMES.stream().map(Vocabulary.Word::form)));
    definitions.set("collection", examples(typed("string"), collections()));
    definitions.set("triggers", oneOrList(keys(Triggers.SETTING.fields(), true)));
    return printed(root);
  }

  /** The schema of a journey's file. For cards and steps it refers to the pack's, beside it. */
  public static String journeyJson() {
    ObjectNode root =
        object()
            .put("$schema", "http://json-schema.org/draft-07/schema#")
            .put("title", "A Quint journey");
    root.setAll(keys(JourneyFormat.JOURNEY, true));
    root.withObjectProperty("properties").putObject("cards").put("$ref", "#/properties/cards");
    return printed(root).replace("\"#", "\"" + FILE + "#");
  }

  private static String printed(ObjectNode root) {
    DefaultIndenter lines = new DefaultIndenter("  ", "\n");
    try {
      return JSON.writer(new DefaultPrettyPrinter().withObjectIndenter(lines))
              .writeValueAsString(root)
          + "\n";
    } catch (JsonProcessingException impossible) {
      throw new UncheckedIOException(impossible);
    }
  }

  /**
   * A pack that gives no format has no verbs, so its cards' triggers wait for the built-in times.
   */
  private static ObjectNode withoutVerbs() {
    ObjectNode trigger = typed("object");
    Triggers.SETTING.fields().stream()
        .filter(key -> List.of("when", "before").contains(key.name()))
        .forEach(
            key -> trigger.withObjectProperty("properties").set(key.name(), words(key.words())));
    ObjectNode card = object();
    card.putObject("properties").set("triggers", oneOrList(trigger));
    ObjectNode rule = object();
    rule.set("if", requiring("format"));
    rule.putObject("else").putObject("properties").set("cards", named(card));
    return rule;
  }

  /** A step is a bare name, or a name with its settings after it or on the lines below. */
  private static ObjectNode step() {
    ObjectNode withSettings = typed("object");
    ObjectNode heads = withSettings.putObject("properties");
    ArrayNode below = withSettings.putArray("allOf");
    ArrayNode bare = JSON.createArrayNode();
    for (StepKind kind : Steps.builtIn()) {
      heads.set(kind.name(), afterTheName(kind).put("description", help(kind)));
      ObjectNode rule = below.addObject();
      rule.putObject("if").putArray("required").add(kind.name());
      ObjectNode siblings = keys(kind.settings(), false);
      siblings.withObjectProperty("properties").put(kind.name(), true);
      rule.set("then", siblings);
      if (kind.settings().stream().noneMatch(Setting::required)) {
        bare.addObject().put("const", kind.name()).put("description", kind.help());
      }
    }
    return object().set("anyOf", bare.add(typed("string")).add(withSettings));
  }

  private static ObjectNode afterTheName(StepKind kind) {
    if (kind.settings().isEmpty()) {
      return typed("null");
    }
    ObjectNode first = value(kind.settings().get(0));
    return kind.takesMapping() ? anyOf(first) : anyOf(first, keys(kind.settings(), false));
  }

  private static String help(StepKind kind) {
    return kind.help() + "\n\n" + kind.example().strip();
  }

  /**
   * A mapping with these keys and no others.
   *
   * @param whole false where a needed key may be somewhere else in the same step
   */
  private static ObjectNode keys(List<Setting> settings, boolean whole) {
    ObjectNode mapping = typed("object", "null").put("additionalProperties", false);
    ObjectNode properties = mapping.putObject("properties");
    for (Setting setting : settings) {
      ObjectNode value = value(setting);
      // Draft 7 ignores whatever stands beside a reference.
      properties.set(
          setting.name(),
          (value.has("$ref") ? anyOf(value) : value).put("description", setting.help()));
      if (whole && setting.required()) {
        mapping.withArrayProperty("required").add(setting.name());
      }
    }
    return mapping;
  }

  private static ObjectNode value(Setting setting) {
    return switch (setting.type()) {
      case CARD, CARDS -> ref("cards");
      case COLLECTION -> ref("collection");
      case PAIR -> two(ref("cards"));
      case NUMBER -> examples(typed("integer", "string"), setting.words().stream());
      case PLAYERS -> examples(typed("string"), setting.words().stream());
      case CONDITIONS -> oneOrList(typed("string", "boolean"));
      case COUNT_OR_RANGE -> anyOf(typed("integer", "string"), two(typed("integer")));
      case ATTRIBUTES ->
          named(anyOf(oneOrList(typed("string", "integer")), named(typed("integer"))));
      case CONDITION -> typed("string", "boolean");
      case INTEGER -> typed("integer");
      case RANGE -> two(typed("integer"));
      case TRUTH ->
          anyOf(
              typed("boolean"),
              words(
                  Stream.concat(Stream.of("yes", "no", "on", "off"), setting.words().stream())
                      .toList()));
      case WORD -> words(setting.words());
      case WORDS -> oneOrList(words(setting.words()));
      case NAME -> examples(typed("string"), setting.words().stream());
      case NAMES -> oneOrList(typed("string"));
      case TEXT -> text();
      case TEXTS -> oneOrList(text());
      case STEPS -> ref("steps");
      case OPTIONS -> named(ref("steps"));
      case ACTIONS ->
          anyOf(named(ref("steps")), oneOrList(anyOf(typed("string"), named(ref("steps")))));
      case NUMBERED_NAMES -> oneOrList(anyOf(typed("string"), named(typed("integer"))));
      case TYPED_NAMES -> anyOf(oneOrList(typed("string")), named(words(setting.words())));
      case SECTIONS_OR_WORDS ->
          oneOrList(anyOf(words(setting.words()), keys(setting.fields(), true)));
      case BINDINGS -> named(typed("string", "integer", "boolean"));
      case SECTION ->
          setting.fields().equals(JourneyFormat.CHANGES)
              ? object().put("$ref", "#")
              : keys(setting.fields(), true);
      case SECTIONS ->
          setting.equals(Triggers.SETTING)
              ? ref("triggers")
              : oneOrList(keys(setting.fields(), true));
      case NAMED_SECTIONS -> named(section(setting));
      case CARD_LIST -> cardList();
      case DECKS -> named(anyOf(keys(setting.fields(), true), cardList()));
      case SEQUENCES -> named(sequence(keys(setting.fields(), true)));
      case ROWS ->
          anyOf(keys(setting.fields(), true), list(oneOrList(typed("integer"))), typed("string"));
      case SECTION_OR_NUMBER -> anyOf(keys(setting.fields(), true), typed("integer", "string"));
    };
  }

  private static ObjectNode cardList() {
    return oneOrList(anyOf(typed("string"), named(typed("integer", "null"))));
  }

  /**
   * A set also has a card's keys, a card may have attributes, and format 2's sections have a short
   * form.
   */
  private static ObjectNode section(Setting setting) {
    if (setting.name().equals("sets")) {
      return keys(
          Stream.concat(PackFormat.CARD.stream(), setting.fields().stream())
              .map(
                  key ->
                      key.name().equals("value")
                          ? Setting.optional("value", Setting.Type.NUMBER, key.help())
                          : key)
              .toList(),
          false);
    } else if (setting.format() > 1) {
      return anyOf(keys(setting.fields(), false), typed("string", "integer", "boolean"));
    }
    return keys(setting.fields(), true).set("additionalProperties", typed("string", "integer"));
  }

  /** Any mapping could be a lone step, so the long form has to be told by its first key. */
  private static ObjectNode sequence(ObjectNode longForm) {
    ObjectNode either = object();
    either.set(
        "if",
        typed("object")
            .set(
                "anyOf",
                JSON.createArrayNode()
                    .add(requiring("takes"))
                    .add(requiring("text"))
                    .add(requiring("log"))));
    either.set("then", longForm);
    return either.set("else", ref("steps"));
  }

  private static Stream<String> collections() {
    return Stream.of("my.", "their.", "owner.")
        .flatMap(whose -> Arrays.stream(Zone.values()).map(zone -> whose + zone.id()));
  }

  private static ObjectNode object() {
    return JSON.createObjectNode();
  }

  private static ObjectNode typed(String... types) {
    return object().set("type", JSON.valueToTree(types.length == 1 ? types[0] : types));
  }

  /** YAML reads a name such as 1984 as a number, and a pack takes it as text all the same. */
  private static ObjectNode text() {
    return typed("string", "number", "boolean", "null");
  }

  private static ObjectNode requiring(String... keys) {
    return object().set("required", JSON.valueToTree(keys));
  }

  private static ObjectNode ref(String definition) {
    return object().put("$ref", "#/definitions/" + definition);
  }

  private static ObjectNode words(List<String> allowed) {
    return object().set("enum", JSON.valueToTree(allowed));
  }

  private static ObjectNode examples(ObjectNode schema, Stream<String> examples) {
    examples.forEach(example -> schema.withArrayProperty("examples").add(example));
    return schema;
  }

  private static ObjectNode anyOf(ObjectNode... schemas) {
    return object().set("anyOf", JSON.createArrayNode().addAll(List.of(schemas)));
  }

  private static ObjectNode list(ObjectNode item) {
    return typed("array", "null").set("items", item);
  }

  private static ObjectNode oneOrList(ObjectNode item) {
    return anyOf(list(item), item);
  }

  private static ObjectNode two(ObjectNode item) {
    return list(item).put("minItems", 2).put("maxItems", 2);
  }

  private static ObjectNode named(ObjectNode each) {
    return typed("object", "null").set("additionalProperties", each);
  }
}
