package quint.effects.internal;

import static quint.effects.internal.script.Setting.optional;

import java.util.List;
import java.util.stream.Stream;
import quint.effects.internal.script.Abilities;
import quint.effects.internal.script.Activation;
import quint.effects.internal.script.Bonus;
import quint.effects.internal.script.GameRules;
import quint.effects.internal.script.Setting;
import quint.effects.internal.script.Triggers;
import quint.effects.internal.steps.choices.Responses;

/** The keys for keywords, rules and responses, each with the help that docs and editors show. */
public final class DuelFormat {
  private static final Setting STARTS_WITH =
      optional(
              "starts-with",
              Setting.Type.BINDINGS,
              "Counters that the card starts with, such as {charges: 3}. They need no declaration.")
          .inFormat2();

  /** The keys that format 2 adds to a card. */
  static final List<Setting> CARD =
      List.of(
          optional(
                  "keywords",
                  Setting.Type.NUMBERED_NAMES,
                  "The pack's keywords that it has. One may have a number, as in armour 2.")
              .inFormat2(),
          STARTS_WITH,
          Activation.TO_PLAY,
          Activation.RESPONSE,
          Abilities.SETTING,
          optional(
                  "is-lasting",
                  Setting.Type.TRUTH,
                  "Makes it a lasting effect with no end: it lies beside the board, takes no slot, and comes only from create or a position.")
              .inFormat2());

  public static final List<Setting> KEYWORD =
      List.of(
          optional(
              "text",
              Setting.Type.TEXT,
              "The reminder of what it means. Left out, it is generated."),
          optional(
              "name",
              Setting.Type.TEXT,
              "The name that players see. Left out, it is made from the id."),
          STARTS_WITH,
          Bonus.SETTING,
          Triggers.SETTING,
          Abilities.SETTING);

  /** The keys of a pack. */
  static final List<Setting> PACK =
      Stream.of(
              optional(
                      "keywords",
                      Setting.Type.NAMED_SECTIONS,
                      "Words that cards can have, each with what it does for the card that has it.")
                  .withFields(KEYWORD),
              optional(
                      "rules",
                      Setting.Type.SECTIONS,
                      "Rules that belong to no card. Each is a trigger, or one of the other keys. In them, \"my\" is whoever's turn it is.")
                  .withFields(GameRules.SETTINGS),
              optional(
                      "responses",
                      Setting.Type.SECTION,
                      "How the cards that have a response are played.")
                  .withFields(Responses.SETTINGS))
          .map(Setting::inFormat2)
          .toList();

  private DuelFormat() {}
}
