package quint.effects.internal;

import static quint.effects.internal.script.Setting.optional;
import static quint.effects.internal.script.Setting.required;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import quint.effects.internal.script.Bonus;
import quint.effects.internal.script.Scoring;
import quint.effects.internal.script.Sequences;
import quint.effects.internal.script.Setting;
import quint.effects.internal.script.Triggers;
import quint.engine.Zone;

/** The keys of a pack's file, each with the help that docs and editors show for it. */
public final class PackFormat {
  /** The newest format that this program reads. */
  public static final int VERSION = 2;

  public static final Setting SEEN_BY =
      optional(
              "seen-by",
              Setting.Type.WORD,
              "Who may look at it. A deck is seen by nobody, a hand by its holder, and the others by everyone, which format 1 calls both.")
          .withWords(List.of("nobody", "holder", "both", "everyone"));
  public static final Setting STARTS_IN =
      optional(
              "starts-in",
              Setting.Type.NAME,
              "Where the copies start: a collection, or in format 2 also a pile such as table.deck. Left out, the deck.")
          .withWords(List.of("deck", "hand", "board", "discard"));

  private static final List<Setting> CARD_OF_FORMAT_1 =
      List.of(
          optional(
              "name",
              Setting.Type.TEXT,
              "The name that players see. Left out, it is made from the id."),
          optional(
              "value",
              Setting.Type.INTEGER,
              "The printed value. Left out, the lowest that the pack allows, and in format 2 none is shown. In a set it can be an attribute."),
          optional(
              "copies",
              Setting.Type.INTEGER,
              "How many each player starts with, or the table if they start in a shared pile. Left out, one, or none for a card with a supply. Write 0 for a card that is only created. In a pack with decks, the most that a deck may have."),
          STARTS_IN,
          optional(
              "supply",
              Setting.Type.INTEGER,
              "How many more the supply has, for all the players together."),
          optional(
              "counter",
              Setting.Type.TRUTH,
              "Makes it a tally such as life or coins: it lies beside the board, takes no slot, and is known as my.ID."),
          optional(
              "values",
              Setting.Type.RANGE,
              "Its own lowest and highest value. Left out, the pack's, or 0 to 999 for a counter."),
          optional("tags", Setting.Type.NAMES, "Words for filters to test, such as monk."),
          optional(
              "constants",
              Setting.Type.BINDINGS,
              "Named numbers such as cost or attack. A card that lacks one has 0."),
          optional("play", Setting.Type.STEPS, "What it does when it is played."),
          Bonus.SETTING,
          Triggers.SETTING,
          optional("text", Setting.Type.TEXT, "Rules text, instead of the generated one."));

  public static final List<Setting> CARD =
      Stream.concat(CARD_OF_FORMAT_1.stream(), DuelFormat.CARD.stream()).toList();

  public static final List<Setting> COLLECTION =
      List.of(
          optional("limit", Setting.Type.INTEGER, "The most cards that it holds."),
          SEEN_BY,
          optional(
              "keeps-values",
              Setting.Type.TRUTH,
              "Whether a card there can have a changed value. Left out, only on a board."),
          optional("name", Setting.Type.TEXT, "What players call it, such as stock.").inFormat2(),
          optional(
                  "shared",
                  Setting.Type.TRUTH,
                  "For the deck: whether cards start in the table's, and are drawn and discarded there. Left out, yes if the pack has sets.")
              .inFormat2(),
          TableFormat.LOOK);

  public static final List<Setting> RUN =
      List.of(
          required(
              "run-of",
              Setting.Type.INTEGER,
              "So many values that rise by one from left to right."));

  public static final List<Setting> COSTS =
      List.of(
          optional("insert", Setting.Type.INTEGER, "The cost of a missing card. Left out, 2."),
          optional("delete", Setting.Type.INTEGER, "The cost of a card too many. Left out, 2."),
          optional(
              "off-by-one",
              Setting.Type.INTEGER,
              "The cost of a value that is off by one. Left out, 1."),
          optional(
              "replace", Setting.Type.INTEGER, "The cost of any other wrong value. Left out, 3."));

  public static final List<Setting> GOAL =
      List.of(
          optional(
                  "board-is",
                  Setting.Type.ROWS,
                  "What a winning board is: a run, a list of rows of values, or a condition.")
              .withFields(RUN),
          optional(
              "when", Setting.Type.CONDITION, "Instead, the condition under which I have won."),
          Scoring.HIGHEST,
          Scoring.LOWEST,
          optional(
                  "distance",
                  Setting.Type.SECTION_OR_NUMBER,
                  "How far I am from winning, as a hint for the computer players: edit costs towards the rows, or an expression. It may be left out.")
              .withFields(COSTS),
          optional("text", Setting.Type.TEXT, "The goal in words, instead of the generated ones."));

  public static final List<Setting> LAYOUT =
      List.of(
          optional(
              "value-name", Setting.Type.TEXT, "What a card's value is called, such as strength."),
          optional(
              "show",
              Setting.Type.NAMES,
              "The constants that a card's face shows, such as cost. Left out, in format 2 the first three, unless the cards have attributes."),
          optional(
                  "symbols",
                  Setting.Type.BINDINGS,
                  "The symbol for a constant, a counter, a keyword, a verb, the value or a card's ability, as in {attack: sword}: one of the built-in ones, NAME for the picture art/symbol-NAME, or for a card none. Those left out are guessed from their names or steps.")
              .inFormat2(),
          optional(
              "slots",
              Setting.Type.INTEGER,
              "How many slots of a board to draw. Left out, its limit."));

  private static final List<Setting> OF_FORMAT_1 =
      List.of(
          optional(
              "format", Setting.Type.INTEGER, "The version of this format: 1 or 2. Left out, 1."),
          optional("title", Setting.Type.TEXT, "The game's name. Left out, the folder's."),
          optional("about", Setting.Type.TEXT, "A sentence or two for the menu."),
          optional(
              "extends",
              Setting.Type.NAME,
              "A pack to start from: a bundled one, or as in ../my-game one that lies beside this. A card, collection or goal here changes only the keys that it names."),
          optional(
                  "judged-as",
                  Setting.Type.NAME,
                  "A pack that this one extends. The computer players go by what they have learned of that one, and never learn this one.")
              .inFormat2(),
          optional(
              "include",
              Setting.Type.TEXTS,
              "Other files in this folder: YAML with more cards and sequences, or CSV, TSV or .xlsx with a card in each row."),
          optional(
              "values",
              Setting.Type.RANGE,
              "The lowest and the highest value. Left out, 0 and 99."),
          optional(
              "turn-limit",
              Setting.Type.INTEGER,
              "After this many turns the game is a draw, or goes by the scores. Left out, 200, or 5,000 at any but a plain table for two."),
          optional("collections", Setting.Type.SECTION, "Changes to the four collections.")
              .withFields(
                  Arrays.stream(Zone.values())
                      .map(
                          zone ->
                              optional(
                                      zone.id(),
                                      Setting.Type.SECTION,
                                      "Each player's " + zone.id() + ".")
                                  .withFields(COLLECTION))
                      .toList()),
          optional(
                  "goal",
                  Setting.Type.SECTION,
                  "How to win. Format 1 needs it, unless the pack extends another.")
              .withFields(GOAL),
          optional(
              "setup",
              Setting.Type.STEPS,
              "What each player does before the first turn, player 1 first."),
          optional(
              "turn",
              Setting.Type.STEPS,
              "What a player does in a turn. Needed unless the pack has phases or extends another."),
          optional(
                  "sequences",
                  Setting.Type.SEQUENCES,
                  "Named lists of steps, for cards and the turn to run.")
              .withFields(Sequences.SETTINGS),
          optional(
              "how-to-play",
              Setting.Type.TEXTS,
              "The rules for players, a paragraph each. Left out, they are generated."),
          optional("layout", Setting.Type.SECTION, "Hints for drawing the game.")
              .withFields(LAYOUT),
          optional("cards", Setting.Type.NAMED_SECTIONS, "The cards, by id.").withFields(CARD));

  public static final List<Setting> PACK =
      Stream.of(OF_FORMAT_1, TableFormat.PACK, DuelFormat.PACK, DecksSection.PACK)
          .flatMap(List::stream)
          .toList();

  private PackFormat() {}
}
