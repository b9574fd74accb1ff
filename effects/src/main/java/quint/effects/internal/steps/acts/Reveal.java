package quint.effects.internal.steps.acts;

import java.util.List;
import quint.effects.internal.expression.OneCard;
import quint.effects.internal.expression.PlayerRef;
import quint.effects.internal.expression.Term;
import quint.effects.internal.expression.Vocabulary;
import quint.effects.internal.script.CardOperations;
import quint.effects.internal.script.CheckedStep;
import quint.effects.internal.script.Setting;
import quint.effects.internal.script.StepKind;
import quint.effects.internal.script.StoredResults;
import quint.effects.internal.script.WrittenStep;
import quint.effects.internal.words.ChoiceMention;

/** Shows cards where they lie. */
public final class Reveal {
  private static final Setting TO =
      Setting.optional(
              "to",
              Setting.Type.PLAYERS,
              "Who sees them: both, me or opponent, or in format 2 any players. Left out, everyone.")
          .withWords(List.of("both", "me", "opponent"));

  public static final StepKind KIND =
      new StepKind(
          "reveal",
          "Shows cards without moving them, and makes them the latest choice. They stay known until they are shuffled.",
          List.of(WrittenStep.CARD, WrittenStep.WHERE, TO, WrittenStep.AS),
          """
      - reveal: {card: top 3 of my.deck, to: me, as: seen}
      - choose-card: {from: seen}
      - move-card: {to: my.hand}
      - discard: seen except it
      """,
          Reveal::compile);

  private Reveal() {}

  private static CheckedStep compile(WrittenStep step) {
    Term.Many cards = step.cards();
    PlayerRef to = step.players(TO).orElse(PlayerRef.BOTH);
    boolean toMe = to.equals(PlayerRef.ME);
    int list = step.scope().newLocal();
    String pronoun = cards.cards() instanceof OneCard ? "it" : "them";
    ChoiceMention mention =
        step.scripts().newMention(pronoun, pronoun, null).calling(toMe ? "seen" : "revealed");
    Term.Many shown = StoredResults.many(list, step.scope().needs(), mention.placeholder());
    step.bind(
        cards.cards() instanceof OneCard
            ? new Term.One(shown.cards()::first, mention.placeholder(), Term.Nature.CARD)
            : shown,
        0,
        Vocabulary.IT);
    String what = cards.whole();
    String clause =
        toMe
            ? "look at " + what
            : to.equals(PlayerRef.BOTH) ? "reveal " + what : "show " + to.name() + " " + what;

    return CheckedStep.of(
            clause,
            (next, linker) ->
                linker.doing(
                    game -> {
                      cards.cards().store(game, list);
                      int audience = to.bits(game);
                      for (int at = game.local(list) + 1; at < game.top(); at++) {
                        CardOperations.show(game, game.cardAt(at), game.me(), audience);
                      }
                    },
                    next))
        .mentioned(mention);
  }
}
