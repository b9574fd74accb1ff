package quint.effects.internal.steps.choices;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import quint.effects.internal.expression.Condition;
import quint.effects.internal.expression.Template;
import quint.effects.internal.expression.Term;
import quint.effects.internal.expression.Vocabulary;
import quint.effects.internal.script.CheckedStep;
import quint.effects.internal.script.Setting;
import quint.effects.internal.script.StepKind;
import quint.effects.internal.script.StoredResults;
import quint.effects.internal.script.WrittenStep;
import quint.effects.internal.steps.choices.ChooseCards.Plan;
import quint.effects.internal.words.ChoiceMention;
import quint.effects.internal.words.NounPhrase;
import quint.engine.internal.program.Formula;

/** Checks and words the steps that {@link ChooseCards} runs. */
public final class SeveralCards {
  public static final StepKind SOME =
      new StepKind(
          "choose-cards",
          "A player chooses several cards: exactly so many, up to so many, or any number. If there are too few, all are chosen.",
          List.of(
              Candidates.FROM,
              WrittenStep.WHERE,
              Candidates.PREFER,
              Setting.optional("count", Setting.Type.NUMBER, "Exactly this many."),
              Setting.optional(
                  "up-to", Setting.Type.NUMBER, "At most this many. With neither, any number."),
              Setting.optional(
                  "at-least",
                  Setting.Type.NUMBER,
                  "At least this many. Left out, the chooser may take none, unless there is a \"such-that\" and no \"up-to\"."),
              Setting.optional(
                      "such-that",
                      Setting.Type.CONDITION,
                      "What must hold of the chosen \"set\". Only cards that can still be part of such a set are offered, and if there is none, the steps that use it are skipped.")
                  .inFormat2(),
              ChoicePrompt.BY,
              WrittenStep.AS,
              ChoicePrompt.ASK,
              Candidates.UNSEEN),
          """
      - choose-cards: {from: my.hand}
      - discard
      - draw: count(them)
      """,
          SeveralCards::compileSome);

  public static final StepKind ORDER =
      new StepKind(
          "choose-order",
          "A player puts cards in an order. Moved together, the first ends up on top, or leftmost.",
          List.of(WrittenStep.CARD, ChoicePrompt.BY, WrittenStep.AS, ChoicePrompt.ASK),
          """
      - choose-order: top 3 of my.deck
      - move-card: {to: my.deck, at: top}
      """,
          SeveralCards::compileOrder);

  private SeveralCards() {}

  private static CheckedStep compileSome(WrittenStep step) {
    Term.Many allowed = step.narrowed(step.expressions().many(step.require("from")));
    Term.Many from = Candidates.preferred(step, allowed);
    Optional<Term.Num> count = step.number("count");
    Optional<Term.Num> most = step.number("up-to");
    Optional<Term.Num> least = step.number("at-least");
    if (count.isPresent() && (most.isPresent() || least.isPresent())) {
      throw step.spot().error("give either \"count\", or \"up-to\" and \"at-least\"");
    }
    Optional<Term.Truth> suchThat =
        step.get("such-that").map(step.expressions().aboutASet()::truth);
    boolean inCost = step.scripts().isInCost();
    Optional<Term.Num> limit = count.or(() -> most);
    String quantity = count.map(Term.Num::quantity).orElseGet(() -> between(least, most));
    Function<NounPhrase, String> worded =
        cards ->
            (limit.filter(one -> one.is(1)).isPresent()
                    ? count.isPresent() ? cards.one() : cards.upToOne()
                    : cards.some(quantity))
                + limit.or(() -> least).map(Term.Num::meaning).orElse("")
                + suchThat.map(test -> " such that " + test.words().sentence()).orElse("");
    String phrase = worded.apply(from.noun());
    Formula atLeast =
        count
            .or(() -> least)
            .orElse(Term.Num.of(suchThat.isPresent() && most.isEmpty() ? 1 : 0))
            .formula();
    Plan plan =
        new Plan(
            from.cards(),
            atLeast,
            limit.orElse(Term.Num.of(Formula.LIMIT)).formula(),
            suchThat.map(Term.Truth::condition).orElse(null),
            false,
            Candidates.areUnseen(step),
            ChoicePrompt.of(step),
            step.scope().newLocal(),
            step.scope().newChoice(step.spot()));
    return checked(
            step,
            plan,
            phrase,
            plan.prompt().choosing(step, "them", phrase),
            worded.apply(allowed.noun()))
        .opening(
            (rest, restReads) ->
                opening(plan, inCost ? withFirstCards(plan, rest) : rest, inCost ? 0 : restReads));
  }

  private static String between(Optional<Term.Num> least, Optional<Term.Num> most) {
    if (least.isEmpty()) {
      return most.map(high -> "up to " + high.quantity()).orElse("any number of");
    }
    return least.get().quantity() + most.map(high -> " to " + high.quantity()).orElse(" or more");
  }

  /** There are too many sets to try each, so later steps that read the set are assumed possible. */
  private static Condition opening(Plan plan, Condition rest, int restReads) {
    Condition suchThat = plan.suchThat();
    Condition enough =
        suchThat != null
            ? game ->
                !AllowedSets.among(
                        game,
                        plan.cards().toArray(game),
                        suchThat,
                        plan.least().of(game),
                        plan.most().of(game))
                    .sets()
                    .isEmpty()
            : game -> plan.cards().count(game) >= Math.max(1, plan.least().of(game));
    return (restReads & plan.bit()) == 0 ? enough.and(rest) : enough;
  }

  /** The rest of a cost is tested all the same, with as few of the first cards as will do. */
  private static Condition withFirstCards(Plan plan, Condition rest) {
    return game -> {
      int[] cards = plan.cards().toArray(game);
      int count = Math.max(1, plan.least().of(game));
      StoredResults.startList(game, plan.local());
      Arrays.stream(cards)
          .limit(count)
          .forEach(card -> StoredResults.append(game, plan.local(), card));
      game.setFound(plan.bit(), true);
      boolean possible = rest.holds(game);
      game.dropTo(game.local(plan.local()));
      return possible;
    };
  }

  private static CheckedStep compileOrder(WrittenStep step) {
    Term.Many cards = step.cards();
    Formula all = Term.Num.of(Formula.LIMIT).formula();
    Plan plan =
        new Plan(
            cards.cards(),
            all,
            all,
            null,
            true,
            false,
            ChoicePrompt.of(step),
            step.scope().newLocal(),
            0);
    String phrase = cards.noun().all() + ", in any order,";
    return checked(
        step,
        plan,
        phrase,
        plan.prompt().clause("put " + cards.noun().all() + " in any order"),
        phrase);
  }

  private static CheckedStep checked(
      WrittenStep step, Plan plan, String phrase, String clause, String asked) {
    ChoiceMention mention = plan.prompt().mention(step, "them", phrase).askedAs(asked);
    step.bind(
        StoredResults.many(plan.local(), step.scope().needs(), mention.placeholder()),
        plan.bit(),
        Vocabulary.IT);
    return CheckedStep.of(
            clause,
            (next, linker) -> {
              Template question =
                  plan.prompt()
                      .question(
                          plan.ordered()
                              ? "choose the order: which card comes next?"
                              : mention.purpose().orElse("choose " + asked));
              return linker.doing(
                  game -> ChooseCards.start(game, plan),
                  linker.add(new ChooseCards(plan, question, next)));
            })
        .mentioned(mention);
  }
}
