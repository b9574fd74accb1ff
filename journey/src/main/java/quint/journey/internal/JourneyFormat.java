package quint.journey.internal;

import static quint.effects.internal.script.Setting.optional;
import static quint.effects.internal.script.Setting.required;

import java.util.List;
import java.util.stream.Stream;
import quint.effects.internal.PackFormat;
import quint.effects.internal.script.Setting;

/** The keys of a journey's file, each with the help that editors show for it. */
public final class JourneyFormat {
  static final int VERSION = 1;

  /** The keys that a relic or a twist shares with a card. */
  static final List<Setting> EFFECT =
      PackFormat.CARD.stream()
          .filter(
              key -> List.of("name", "text", "triggers", "bonus", "abilities").contains(key.name()))
          .toList();

  /** What is laid over a pack may have these. The others are about files, or are set for it. */
  public static final List<Setting> CHANGES =
      PackFormat.PACK.stream()
          .filter(
              key ->
                  !List.of("format", "title", "extends", "include", "judged-as", "players")
                      .contains(key.name()))
          .toList();

  private static final Setting DECK =
      optional(
          "deck",
          Setting.Type.CARD_LIST,
          "Each card with its number of copies, lines such as \"2 Novice\", or one of the pack's decks. Left out, the pack's usual cards.");

  static final List<Setting> RELIC =
      Stream.concat(
              EFFECT.stream(),
              Stream.of(optional("about", Setting.Type.TEXT, "A line on what the thing is.")))
          .toList();

  static final List<Setting> TWIST =
      Stream.concat(
              EFFECT.stream(),
              Stream.of(
                  optional(
                          "changes",
                          Setting.Type.SECTION,
                          "Keys of a pack, which hold in this rival's games.")
                      .withFields(CHANGES)))
          .toList();

  static final List<Setting> SPEECH =
      List.of(
          optional(
              "greeting",
              Setting.Type.TEXTS,
              "Before a game. One of several is picked, as for the other keys."),
          optional("again", Setting.Type.TEXTS, "Instead, to somebody whom they have beaten."),
          optional("winning", Setting.Type.TEXTS, "When they have won."),
          optional("losing", Setting.Type.TEXTS, "When they have lost."));

  static final List<Setting> RIVAL =
      List.of(
          optional(
              "name",
              Setting.Type.TEXT,
              "The name that players see. Left out, it is made from the id."),
          optional("role", Setting.Type.TEXT, "Who they are, such as \"the porter\"."),
          optional("about", Setting.Type.TEXT, "A sentence on how they play."),
          optional(
              "level",
              Setting.Type.NAMES,
              "A computer player such as easy or hard:0.5, or one for each rank. Left out, classic."),
          DECK,
          optional(
                  "twist",
                  Setting.Type.SECTION,
                  "A lasting effect that they start with, in which \"my\" is the rival.")
              .withFields(TWIST),
          optional(
              "goes-first",
              Setting.Type.TRUTH,
              "Whether they have the first seat. Left out, the player has."),
          optional(
              "next",
              Setting.Type.NAMES,
              "The rivals of the next stage to whom a path leads. Left out, all of them."),
          optional("says", Setting.Type.SECTION, "Their lines.").withFields(SPEECH));

  static final List<Setting> STAGE =
      List.of(
          optional(
              "name",
              Setting.Type.TEXT,
              "The name that players see. Left out, it is made from the id."),
          required("rivals", Setting.Type.NAMES, "Who is there. A run must beat one of them."));

  static final List<Setting> UNLOCK =
      List.of(
          required(
              "wins",
              Setting.Type.INTEGER,
              "How many games a player must have won, in all their runs."),
          required("cards", Setting.Type.NAMES, "The cards that can then be won too."));

  static final List<Setting> RANK =
      List.of(
          required("name", Setting.Type.TEXT, "The name that players see."),
          optional("text", Setting.Type.TEXT, "What makes it harder."),
          optional(
              "deck", Setting.Type.CARD_LIST, "The deck to start with. Left out, the journey's."));

  public static final List<Setting> JOURNEY =
      List.of(
          optional("format", Setting.Type.INTEGER, "The version of this format: 1."),
          optional("title", Setting.Type.TEXT, "The journey's name. Left out, the pack's."),
          optional("intro", Setting.Type.TEXTS, "How it begins, a paragraph each."),
          optional("victory", Setting.Type.TEXTS, "How it ends after the last stage."),
          optional("defeat", Setting.Type.TEXTS, "How it ends when the lives are used up."),
          optional("lives", Setting.Type.INTEGER, "How many losses end a run. Left out, 3."),
          optional("life", Setting.Type.TEXT, "What one life is called, such as candle."),
          DECK,
          optional(
              "smallest-deck",
              Setting.Type.INTEGER,
              "The size at which no more cards can be dropped. Left out, half of the deck."),
          optional(
              "prizes",
              Setting.Type.NAMES,
              "The cards that can be won. Three are offered after each win."),
          optional("unlocks", Setting.Type.SECTIONS, "More cards to win, for later runs.")
              .withFields(UNLOCK),
          optional(
                  "ranks",
                  Setting.Type.SECTIONS,
                  "Difficulties, the easiest first. Finishing one opens the next.")
              .withFields(RANK),
          required("map", Setting.Type.NAMED_SECTIONS, "The stages in order, by id.")
              .withFields(STAGE)
              .inFormat2(),
          required("rivals", Setting.Type.NAMED_SECTIONS, "The rivals, by id.")
              .withFields(RIVAL)
              .inFormat2(),
          optional(
                  "relics",
                  Setting.Type.NAMED_SECTIONS,
                  "Lasting effects to win, by id. In them, \"my\" is the player.")
              .withFields(RELIC)
              .inFormat2(),
          optional(
                  "cards",
                  Setting.Type.NAMED_SECTIONS,
                  "New cards, or changes to the pack's, as in a pack.")
              .withFields(PackFormat.CARD),
          optional(
                  "changes",
                  Setting.Type.SECTION,
                  "Keys of a pack, which hold in all of the journey's games.")
              .withFields(CHANGES));

  private JourneyFormat() {}
}
