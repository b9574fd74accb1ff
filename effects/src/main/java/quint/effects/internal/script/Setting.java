package quint.effects.internal.script;

import java.util.List;
import quint.effects.internal.yaml.Fields;
import quint.effects.internal.yaml.Node;
import quint.effects.internal.yaml.Problems;

/**
 * One key that a step or a section of a pack may have.
 *
 * @param words for {@link Type#WORD}, the allowed ones; for other types, some words that are
 *     allowed too
 * @param fields the keys inside it, for the types that have any
 */
public record Setting(
    String name,
    Type type,
    boolean required,
    String help,
    List<String> words,
    List<Setting> fields) {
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
    /** An expression for a number. */
    NUMBER,
    /** An expression that is true or false. */
    CONDITION,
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
    /** Text for players. */
    TEXT,
    /** One or a list of texts. */
    TEXTS,
    /** One step or a list of steps. */
    STEPS,
    /** Labels, each with its steps. */
    OPTIONS,
    /** Names, each with an expression or a number. */
    BINDINGS,
    /** A mapping with the fields. */
    SECTION,
    /** One or a list of mappings with the fields. */
    SECTIONS,
    /** Names, each with a mapping with the fields. */
    NAMED_SECTIONS,
    /** Names, each with steps or with a mapping with the fields. */
    SEQUENCES,
    /** A mapping with the fields, a list of rows of numbers, or a condition. */
    ROWS,
    /** A mapping with the fields, or an expression for a number. */
    SECTION_OR_NUMBER
  }

  public static Setting required(String name, Type type, String help) {
    return new Setting(name, type, true, help, List.of(), List.of());
  }

  public static Setting optional(String name, Type type, String help) {
    return new Setting(name, type, false, help, List.of(), List.of());
  }

  public Setting withWords(List<String> allowed) {
    return new Setting(name, type, required, help, allowed, fields);
  }

  public Setting withFields(List<Setting> inner) {
    return new Setting(name, type, required, help, words, inner);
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
