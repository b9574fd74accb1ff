package quint.effects.internal.script;

import java.util.List;
import quint.effects.internal.expression.TablePlan;
import quint.effects.internal.yaml.Fields;
import quint.effects.internal.yaml.Node;
import quint.effects.internal.yaml.Problems;

/**
 * One key that a step or a section of a pack may have.
 *
 * @param words for {@link Type#WORD}, the allowed ones; for other types, some words that are
 *     allowed too
 * @param fields the keys inside it, for the types that have any
 * @param format the first that has it
 */
public record Setting(
    String name,
    Type type,
    boolean required,
    String help,
    List<String> words,
    List<Setting> fields,
    int format) {
  /** What is written after the key. */
  public enum Type {
    /** An expression for one card. */
    CARD,
    /** An expression for one card or several. */
    CARDS,
    /** A list of two expressions for one card each. */
    PAIR,
    /** An expression for a collection. */
    COLLECTION,
    /** An expression for one player or several. */
    PLAYERS,
    /** A plain whole number, or a list of the lowest and the highest. */
    COUNT_OR_RANGE,
    /** Names, each with a list of values or with values and their numbers. */
    ATTRIBUTES,
    /** An expression for a number. */
    NUMBER,
    /** An expression that is true or false. */
    CONDITION,
    /** One or a list of such expressions. */
    CONDITIONS,
    /** A plain whole number. */
    INTEGER,
    /** A list of the lowest and the highest number. */
    RANGE,
    /** Yes or no. */
    TRUTH,

    /** One of a few words. */
    WORD,
    /** One or a list of a few words. */
    WORDS,
    /** A name. */
    NAME,
    /** One or a list of names. */
    NAMES,
    /** One or a list of names, of which any may have a number. */
    NUMBERED_NAMES,
    /** Text for players. */
    TEXT,
    /** One or a list of texts. */
    TEXTS,
    /** One step or a list of steps. */
    STEPS,
    /** Labels, each with its steps. */
    OPTIONS,
    /** The same, or a list of steps that are each their own label. */
    ACTIONS,
    /** A list of names, or names that each have a word. */
    TYPED_NAMES,
    /** One or a list of mappings with the fields, or of its words. */
    SECTIONS_OR_WORDS,
    /** Names, each with an expression or a number. */
    BINDINGS,
    /** A mapping with the fields. */
    SECTION,
    /** One or a list of mappings with the fields. */
    SECTIONS,
    /** Names, each with a mapping with the fields. */
    NAMED_SECTIONS,
    /** Cards, each with a number, or lines that each give a card and its number. */
    CARD_LIST,
    /** Names, each with a list of cards or with a mapping with the fields. */
    DECKS,
    /** Names, each with steps or with a mapping with the fields. */
    SEQUENCES,
    /** A mapping with the fields, a list of rows of numbers, or a condition. */
    ROWS,
    /** A mapping with the fields, or an expression for a number. */
    SECTION_OR_NUMBER
  }

  public static Setting required(String name, Type type, String help) {
    return new Setting(name, type, true, help, List.of(), List.of(), 1);
  }

  public static Setting optional(String name, Type type, String help) {
    return new Setting(name, type, false, help, List.of(), List.of(), 1);
  }

  public Setting withWords(List<String> allowed) {
    return new Setting(name, type, required, help, allowed, fields, format);
  }

  public Setting withFields(List<Setting> inner) {
    return new Setting(name, type, required, help, words, inner, format);
  }

  public Setting inFormat2() {
    return new Setting(name, type, required, help, words, fields, 2);
  }

  /**
   * Notes each setting that is written, though it needs a later format. Returns whether none is.
   */
  public static boolean requireFormat(
      Fields written, List<Setting> settings, int format, Problems problems) {
    List<Setting> early =
        settings.stream()
            .filter(setting -> setting.format() > format && written.has(setting.name()))
            .toList();
    early.forEach(
        setting ->
            problems.add(
                written
                    .keySpot(setting.name())
                    .problem(TablePlan.needsFormat2('"' + setting.name() + '"'))));
    return early.isEmpty();
  }

  /** As {@link #read}, where one value alone stands for the first setting. */
  public static Fields readShort(Node node, List<Setting> settings, Problems problems) {
    boolean alone = node instanceof Node.Scalar && !node.isBlank();
    return read(
        alone
            ? new Node.Mapping(
                List.of(
                    new Node.Entry(
                        new Node.Scalar(settings.get(0).name(), false, node.spot()), node)),
                node.spot())
            : node,
        settings,
        problems);
  }

  /** Reads a mapping that may have these settings and no others. */
  public static Fields read(Node node, List<Setting> settings, Problems problems) {
    return node.fields(problems, names(settings));
  }

  public static List<String> names(List<Setting> settings) {
    return settings.stream().map(Setting::name).toList();
  }

  /** The one of this setting's words that a node has. */
  public String word(Node node) {
    return node.oneOf("word for \"" + name + "\":", words);
  }
}
