package quint.effects.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import quint.effects.Problem;
import quint.effects.internal.script.Setting;
import quint.effects.internal.sheet.Cells;
import quint.effects.internal.yaml.Names;
import quint.effects.internal.yaml.Node;

/**
 * What a column of a card list gives each card.
 *
 * @param key the key, constant, keyword or deck that it stands for, at its heading
 */
record SheetColumn(Node.Scalar key, Kind kind) {
  enum Kind {
    /** The card's id, or something that is no part of the game. */
    NOTHING,
    TEXT,
    /** A number or a word. */
    VALUE,
    YES_OR_NO,
    WORDS,
    STEPS,
    YAML,
    CONSTANT,
    KEYWORD,
    DECK
  }

  static final String DECK_PREFIX = "deck-";
  private static final String SCRIPT = "script";
  private static final List<String> TYPES = List.of("type", "types", "card-type");
  private static final List<String> NOTES = List.of("note", "notes", "comment", "comments");

  /** The names that a pack declares, and that a heading may therefore mean. */
  record Declared(Set<String> attributes, Set<String> keywords, Set<String> decks) {
    static Declared in(Node pack) {
      return new Declared(under(pack, "attributes"), under(pack, "keywords"), under(pack, "decks"));
    }

    private static Set<String> under(Node pack, String key) {
      return PackMerger.byName(pack.entry(key).map(Node::entries).orElse(List.of())).keySet();
    }
  }

  /** Goes by the heading, and where that is not enough, by what is in the cells. */
  static SheetColumn of(
      Node.Scalar heading, List<Node.Scalar> cells, Declared declared, Consumer<Problem> warnings) {
    String word = Cells.word(heading.typed());
    if (cells.isEmpty() || word.equals("id") || Cells.isComment(heading.typed())) {
      return new SheetColumn(heading, Kind.NOTHING);
    }
    long numbers = cells.stream().filter(Cells::isNumeric).count();
    String key = word.equals(SCRIPT) && numbers < cells.size() ? "play" : word;
    Kind kind = asKey(key, cells, numbers == cells.size());
    if (declared.attributes.contains(key)) {
      kind = Kind.VALUE;
    } else if (kind == Kind.NOTHING && !key.isEmpty()) {
      if (declared.keywords.contains(key)) {
        kind = Kind.KEYWORD;
      } else if (declared.decks.contains(key)) {
        kind = Kind.DECK;
      } else if (TYPES.contains(key) && numbers == 0) {
        kind = Kind.WORDS;
        key = "tags";
      } else if (NOTES.contains(key) ? numbers == cells.size() : 2 * numbers >= cells.size()) {
        kind = key.startsWith(DECK_PREFIX) ? Kind.DECK : Kind.CONSTANT;
        key = key.replaceFirst("^" + DECK_PREFIX, "");
      }
    }
    if (kind == Kind.NOTHING && !NOTES.contains(key)) {
      warnings.accept(heading.spot().problem(whyLeftOut(key, declared)));
    }
    return new SheetColumn(Cells.with(heading, key), kind);
  }

  /**
   * Numbers under a heading such as "bonus" are a constant, and prose under "counter" is no key.
   */
  private static Kind asKey(String key, List<Node.Scalar> cells, boolean allNumbers) {
    return PackFormat.CARD.stream()
        .filter(setting -> setting.name().equals(key))
        .findFirst()
        .map(
            setting ->
                switch (setting.type()) {
                  case TEXT -> Kind.TEXT;
                  case INTEGER, NAME -> Kind.VALUE;
                  case NAMES, NUMBERED_NAMES -> Kind.WORDS;
                  case TRUTH ->
                      cells.stream().allMatch(cell -> Cells.truth(cell).isPresent())
                          ? Kind.YES_OR_NO
                          : Kind.NOTHING;
                  case STEPS -> allNumbers ? Kind.NOTHING : Kind.STEPS;
                  default -> allNumbers ? Kind.NOTHING : Kind.YAML;
                })
        .orElse(Kind.NOTHING);
  }

  private static String whyLeftOut(String key, Declared declared) {
    if (key.isEmpty()) {
      return "this column has no heading, so it is left out";
    }
    List<String> known = new ArrayList<>(Setting.names(PackFormat.CARD));
    known.addAll(declared.attributes);
    known.addAll(declared.keywords);
    known.remove(key);
    return "this column is left out, since it has words under an unknown heading."
        + Names.didYouMean(key, known)
        + " Call it \"text\" if players read it, \"play\" if it has steps, or \"tags\" if it sorts the cards."
        + " To keep it as a note, start its heading with #.";
  }
}
