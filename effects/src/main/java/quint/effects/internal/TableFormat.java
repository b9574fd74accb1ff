package quint.effects.internal;

import static quint.effects.internal.script.Setting.optional;
import static quint.effects.internal.script.Setting.required;

import java.util.List;
import java.util.stream.Stream;
import quint.effects.internal.script.Setting;

/** The keys that format 2 adds to a pack's file, each with the help that docs and editors show. */
public final class TableFormat {
  public static final Setting LOOK =
      optional(
              "look",
              Setting.Type.WORD,
              "How it is drawn. Left out, that follows from what it is like: a pile named trick is a trick, and numbered boards are cascades.")
          .withWords(List.of("stack", "fan", "row", "cascade", "trick"))
          .inFormat2();

  public static final Setting HOLDS =
      optional(
              "holds",
              Setting.Type.NAME,
              "What it holds: a number, yes-or-no, a player, or an attribute such as suit. Left out, whatever its value is.")
          .withWords(List.of("number", "yes-or-no", "player"));

  public static final Setting ON =
      optional(
              "on",
              Setting.Type.WORD,
              "Write card for a counter or a state that each card on a board can have. It holds a number, or yes or no.")
          .withWords(List.of("card"));

  public static final Setting LASTS =
      optional(
              "lasts",
              Setting.Type.WORD,
              "On a card: write turn to have it go back to how it started as each turn ends.")
          .withWords(List.of("turn"));

  public static final List<Setting> OPTION =
      List.of(
          required(
              "default",
              Setting.Type.TEXT,
              "Its usual value: a number, yes or no, or one of its choices."),
          optional("about", Setting.Type.TEXT, "What it does, for whoever starts a game."),
          optional(
              "values", Setting.Type.RANGE, "The lowest and the highest that a number can be."),
          optional("choices", Setting.Type.NAMES, "The words that it can be."));

  public static final List<Setting> PILE =
      List.of(
          required(
                  "like",
                  Setting.Type.WORD,
                  "The collection that gives it its order, who sees it and how it is drawn.")
              .withWords(List.of("deck", "hand", "board", "discard")),
          optional(
              "shared",
              Setting.Type.TRUTH,
              "Whether it is the table's. Left out, each player has one."),
          optional(
              "count",
              Setting.Type.INTEGER,
              "Makes so many numbered piles: column-1, column-2, and together columns."),
          optional("name", Setting.Type.TEXT, "What players call it."),
          optional("limit", Setting.Type.INTEGER, "The most cards that it holds."),
          optional(
                  "seen-by",
                  Setting.Type.WORD,
                  "Who may look at it, if not those who see what it is like.")
              .withWords(List.of("nobody", "holder", "everyone", "both")),
          optional(
              "keeps-values",
              Setting.Type.TRUTH,
              "Whether a card there can have a changed value. Left out, only if it is like a board."),
          LOOK);

  public static final List<Setting> COUNTER =
      List.of(
          optional(
              "value", Setting.Type.TEXT, "What it starts at. Left out, 0, no, nobody or none."),
          HOLDS,
          optional(
                  "shared",
                  Setting.Type.TRUTH,
                  "Yes if the table has it, or team if each team does. Left out, each player has one.")
              .withWords(List.of("team")),
          optional(
              "values",
              Setting.Type.RANGE,
              "The lowest and the highest number. Left out, -9,999 and 9,999, or on a card 0 and 9,999."),
          optional("name", Setting.Type.TEXT, "What players call it."),
          optional(
              "silent",
              Setting.Type.TRUTH,
              "Keeps it off the table and out of the log. That doesn't make it a secret."),
          optional(
              "in-log",
              Setting.Type.TRUTH,
              "Say no to show it on the table, but not tell of its changes."),
          ON,
          LASTS,
          optional(
              "counts-against",
              Setting.Type.NAME,
              "On a card: a constant, such as health, that the card's face shows less this counter. Scripts still read the two apart."),
          optional("text", Setting.Type.TEXT, "A reminder of what it means."));

  public static final List<Setting> SET =
      List.of(
          required(
              "each",
              Setting.Type.NAMES,
              "The attributes. There is a card for every way to combine their values."),
          optional(
              "id",
              Setting.Type.TEXT,
              "A pattern for the ids, such as \"{rank}-of-{suit}\". Left out, the values with hyphens."),
          optional("name", Setting.Type.TEXT, "A pattern for the names."),
          optional("without", Setting.Type.TEXTS, "Values and ids to leave out."));

  public static final List<Setting> PHASE =
      List.of(
          optional(
              "if",
              Setting.Type.CONDITION,
              "The whole phase is skipped unless this holds as it comes up."),
          optional("start", Setting.Type.STEPS, "What happens once, as it begins."),
          optional(
              "turn",
              Setting.Type.STEPS,
              "What a player does in a turn. Left out, the phase ends at once."),
          optional(
              "until",
              Setting.Type.CONDITION,
              "It ends when this holds, after its start or after a turn."),
          optional("turns", Setting.Type.NUMBER, "It ends after so many turns."),
          optional("end", Setting.Type.STEPS, "What happens once, as it ends."),
          optional(
              "then",
              Setting.Type.NAME,
              "The phase that follows. Left out, the next one, and after the last the first, in a new round."));

  /** The keys of a pack. */
  static final List<Setting> PACK =
      Stream.of(
              optional(
                  "players",
                  Setting.Type.COUNT_OR_RANGE,
                  "How many play, from 1 to 6, or the fewest and the most. Left out, 2."),
              optional(
                  "teams",
                  Setting.Type.INTEGER,
                  "How many teams there are. Seats go to them in rotation, so partners sit apart."),
              optional(
                      "options",
                      Setting.Type.NAMED_SECTIONS,
                      "What can be set when a game starts. Scripts read each by its name.")
                  .withFields(OPTION),
              optional(
                      "use",
                      Setting.Type.WORDS,
                      "Ready cards to start from: the 52 of suit and rank, aces high.")
                  .withWords(List.of("playing-cards")),
              optional(
                  "attributes",
                  Setting.Type.ATTRIBUTES,
                  "What cards have one of, such as a suit: its values in order, or each with its number."),
              optional(
                      "sets",
                      Setting.Type.NAMED_SECTIONS,
                      "Cards made from attributes. A set also takes a card's keys, for all its cards.")
                  .withFields(SET),
              optional("piles", Setting.Type.NAMED_SECTIONS, "Further piles, by name.")
                  .withFields(PILE),
              optional(
                      "counters",
                      Setting.Type.NAMED_SECTIONS,
                      "What a player, a team or the table keeps track of.")
                  .withFields(COUNTER),
              optional(
                  "definitions",
                  Setting.Type.BINDINGS,
                  "Names for expressions, which are worked out wherever they are used."),
              optional(
                  "start", Setting.Type.STEPS, "What happens once, before each player's set-up."),
              optional(
                      "phases",
                      Setting.Type.NAMED_SECTIONS,
                      "The parts of a round, in order, instead of one turn.")
                  .withFields(PHASE))
          .map(Setting::inFormat2)
          .toList();

  private TableFormat() {}
}
