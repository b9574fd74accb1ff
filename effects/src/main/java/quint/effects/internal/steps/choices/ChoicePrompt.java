package quint.effects.internal.steps.choices;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import quint.effects.internal.script.Setting;
import quint.effects.internal.script.WrittenStep;
import quint.effects.internal.words.ChoiceMention;
import quint.effects.internal.words.Clauses;
import quint.effects.internal.words.English;
import quint.effects.internal.yaml.Node;
import quint.engine.internal.program.StepContext;

/**
 * Who answers a choice, and what they are asked.
 *
 * @param other 1 if the opponent chooses, else 0
 * @param wording the pack's own question
 */
public record ChoicePrompt(int other, @Nullable String wording) {
  static final Setting BY =
      Setting.optional("by", Setting.Type.WORD, "Who chooses. Left out, me.")
          .withWords(List.of("me", "opponent"));
  public static final Setting ASK =
      Setting.optional(
          "ask",
          Setting.Type.TEXT,
          "The question that the chooser sees, instead of the generated one.");

  public static ChoicePrompt of(WrittenStep step) {
    boolean theirs = step.get("by").map(BY::word).filter("opponent"::equals).isPresent();
    return new ChoicePrompt(theirs ? 1 : 0, step.get("ask").map(Node::text).orElse(null));
  }

  int chooser(StepContext game) {
    return game.me() ^ other;
  }

  /** The choice as a clause of rules text. */
  String clause(String order) {
    return other == 0 ? order : Clauses.doneBy(English.THEM, List.of(Clauses.afterThem(order)));
  }

  /** How later clauses speak of the choice. Only the script's own player's can be folded in. */
  ChoiceMention mention(WrittenStep step, String pronoun, String phrase) {
    return step.scripts()
        .newMention(pronoun, named(step, pronoun).orElse(pronoun), other == 0 ? phrase : null);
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
  String question(String generated) {
    return wording != null
        ? wording
        : other == 0 ? Clauses.toMe(generated) : Clauses.toThem(generated);
  }
}
