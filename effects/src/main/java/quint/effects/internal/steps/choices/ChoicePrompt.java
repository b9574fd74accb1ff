package quint.effects.internal.steps.choices;

import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import quint.effects.internal.expression.Expressions;
import quint.effects.internal.expression.PlayerRef;
import quint.effects.internal.expression.Template;
import quint.effects.internal.script.Setting;
import quint.effects.internal.script.WrittenStep;
import quint.effects.internal.words.ChoiceMention;
import quint.effects.internal.words.Clauses;
import quint.effects.internal.words.English;
import quint.engine.PlayerId;
import quint.engine.internal.program.StepContext;

/**
 * Who answers a choice, and what they are asked.
 *
 * @param wording the pack's own question
 * @param shortening finishes a generated one
 */
public record ChoicePrompt(
    PlayerRef who, @Nullable Template wording, UnaryOperator<String> shortening) {
  /** I answer the generated question. */
  public static final ChoicePrompt USUAL =
      new ChoicePrompt(PlayerRef.ME, null, UnaryOperator.identity());

  static final Setting BY =
      Setting.optional(
              "by",
              Setting.Type.PLAYERS,
              "Who chooses: me or opponent, or in format 2 any player. Left out, me.")
          .withWords(List.of("me", "opponent"));

  public static final Setting ASK =
      Setting.optional(
          "ask",
          Setting.Type.TEXT,
          "The question that the chooser sees, instead of the generated one. In format 2 it can have expressions in braces.");

  public static ChoicePrompt of(WrittenStep step) {
    if (step.scripts().secretChoices().isPresent() && step.get("by").isPresent()) {
      throw step.require("by").error("inside \"together\", each player makes their own choices");
    }
    return new ChoicePrompt(
        step.players(BY)
            .map(players -> Expressions.asPlayer(players, step.require("by").spot()))
            .orElse(PlayerRef.ME),
        step.get("ask").map(text -> Template.read(text, step.expressions())).orElse(null),
        step.scope().symbols()::shortened);
  }

  boolean isMine() {
    return who.form() == PlayerRef.Form.ME;
  }

  /** If the script names nobody, I choose. */
  int chooser(StepContext game) {
    int player = who.player(game);
    return player < PlayerId.MOST ? player : game.me();
  }

  /** The choice as a clause of rules text. */
  String clause(String order) {
    return isMine() ? order : Clauses.doneBy(who.name(), List.of(Clauses.afterThem(order)));
  }

  /** How later clauses speak of the choice. Only the script's own player's can be folded in. */
  ChoiceMention mention(WrittenStep step, String pronoun, String phrase) {
    return step.scripts()
        .newMention(pronoun, named(step, pronoun).orElse(pronoun), isMine() ? phrase : null);
  }

  /** The clause for choosing something that later clauses may know by name. */
  String choosing(WrittenStep step, String pronoun, String phrase) {
    return clause(
        "choose " + phrase + named(step, pronoun).map(name -> " (" + name + ")").orElse(""));
  }

  private static Optional<String> named(WrittenStep step, String pronoun) {
    return step.name().map(name -> English.named(name, pronoun.equals("it") ? "card" : "cards"));
  }

  /** The finished question. */
  Template question(String generated) {
    if (wording != null) {
      return wording;
    }
    String text =
        isMine()
            ? Clauses.toMe(generated)
            : Clauses.toThem(generated.replace(who.possessive(), English.THEIR));
    String asked = shortening.apply(text);
    return game -> asked;
  }
}
