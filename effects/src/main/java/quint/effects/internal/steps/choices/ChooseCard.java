package quint.effects.internal.steps.choices;

import java.util.List;
import org.jspecify.annotations.Nullable;
import quint.effects.internal.expression.Condition;
import quint.effects.internal.expression.PileRef;
import quint.effects.internal.expression.Selection;
import quint.effects.internal.expression.Template;
import quint.effects.internal.expression.Term;
import quint.effects.internal.expression.Vocabulary;
import quint.effects.internal.script.CheckedStep;
import quint.effects.internal.script.Setting;
import quint.effects.internal.script.StepKind;
import quint.effects.internal.script.StoredResults;
import quint.effects.internal.script.WrittenStep;
import quint.effects.internal.words.ChoiceMention;
import quint.effects.internal.words.NounPhrase;
import quint.effects.internal.yaml.Node;
import quint.engine.Answer;
import quint.engine.internal.program.ChoiceStep;
import quint.engine.internal.program.ReadOnlyTable;
import quint.engine.internal.program.Step;
import quint.engine.internal.program.StepContext;

/** Chooses one card. */
public final class ChooseCard extends ChoiceStep {
  public static final StepKind KIND =
      new StepKind(
          "choose-card",
          "A player chooses one card. If there is none, the steps that use it are skipped.",
          List.of(
              Candidates.FROM,
              WrittenStep.WHERE,
              Candidates.PREFER,
              Setting.optional(
                  "optional",
                  Setting.Type.TRUTH,
                  "Whether the chooser may answer Done instead, which counts as finding no card."),
              ChoicePrompt.BY,
              WrittenStep.AS,
              ChoicePrompt.ASK,
              Candidates.UNSEEN),
          """
      - choose-card: {from: their.board, where: value <= 3}
      - discard
      """,
          ChooseCard::compile);

  private record Plan(
      Selection cards,
      boolean mayBeRemoved,
      boolean optional,
      boolean unseen,
      ChoicePrompt prompt,
      int local,
      int bit) {
    /** The same choice, among only the cards for which a condition on the result holds. */
    Plan goingOnWith(Condition rest) {
      return rest.equals(Condition.ALWAYS)
          ? this
          : new Plan(
              game -> {
                int first = game.top();
                int kept = first;
                cards.push(game);
                game.setFound(bit, true);
                for (int at = first, end = game.top(); at < end; at++) {
                  game.setLocal(local, game.cell(at));
                  if (rest.holds(game)) {
                    game.setCell(kept++, game.cell(at));
                  }
                }
                game.setLocal(local, 0);
                game.dropTo(kept);
              },
              mayBeRemoved,
              optional,
              unseen,
              prompt,
              local,
              bit);
    }

    void push(StepContext game) {
      int first = game.top();
      if (cards instanceof PileRef area) {
        area.push(game);
      } else {
        cards.push(game);
      }
      if (mayBeRemoved) {
        Candidates.dropRemoved(game, first);
      }
    }
  }

  private final Plan plan;
  private final boolean mayShow;
  private final Template question;
  private final Step next;

  private ChooseCard(Plan plan, boolean mayShow, Template question, Step next) {
    this.mayShow = mayShow;
    this.plan = plan;
    this.question = question;
    this.next = next;
  }

  private static CheckedStep compile(WrittenStep step) {
    Term.Many source = step.expressions().many(step.require("from"));
    Term.Many allowed = step.narrowed(source);
    Term.Many from = Candidates.preferred(step, allowed);
    ChoicePrompt prompt = ChoicePrompt.of(step);
    Plan plan =
        new Plan(
            from.cards(),
            !(source.cards() instanceof PileRef),
            step.get("optional").map(Node::truth).orElse(false),
            Candidates.areUnseen(step),
            prompt,
            step.scope().newLocal(),
            step.scope().newChoice(step.spot()));
    String phrase = phrase(plan, from.noun());
    // The cards that are offered show what is preferred, so the question leaves that out.
    String asked = phrase(plan, allowed.noun());
    ChoiceMention mention = prompt.mention(step, "it", phrase).askedAs(asked);
    step.bind(
        StoredResults.one(
            plan.local(),
            step.scope().needs() | plan.bit(),
            mention.placeholder(),
            from.natureOfOne()),
        plan.bit(),
        Vocabulary.IT);
    CheckedStep checked =
        CheckedStep.of(
                prompt.choosing(step, "it", phrase),
                (next, linker) ->
                    linker.add(
                        new ChooseCard(
                            plan.goingOnWith(linker.following()),
                            !plan.unseen()
                                && !Candidates.areInSight(source.cards(), prompt, linker),
                            prompt.question(mention.purpose().orElse("choose " + asked)),
                            next)))
            .mentioned(mention)
            .opening((rest, restReads) -> opening(plan, rest, (restReads & plan.bit()) != 0));
    return plan.optional() || !prompt.isMine()
        ? checked
        : checked.offering(
            new CheckedStep.CardOffer(plan::push, plan.unseen(), plan.local(), plan.bit()));
  }

  private static String phrase(Plan plan, NounPhrase cards) {
    return (plan.optional() ? cards.upToOne() : cards.one()) + (plan.unseen() ? " (unseen)" : "");
  }

  private static Condition opening(Plan plan, Condition rest, boolean restDepends) {
    if (!restDepends && plan.cards() instanceof PileRef area) {
      return ((Condition) game -> area.count(game) > 0).and(rest);
    }
    return game -> {
      int first = game.top();
      plan.push(game);
      int end = restDepends ? game.top() : Math.min(game.top(), first + 1);
      boolean possible = false;
      game.setFound(plan.bit(), true);
      for (int at = first; at < end && !possible; at++) {
        game.spendStep();
        game.setLocal(plan.local(), game.cell(at));
        possible = rest.holds(game);
      }
      game.setLocal(plan.local(), 0);
      game.dropTo(first);
      return possible;
    };
  }

  @Override
  public @Nullable Step run(StepContext game) {
    int first = game.top();
    int chooser = plan.prompt().chooser(game);
    plan.push(game);
    if (mayShow) {
      Candidates.show(game, first, chooser);
    }
    if (plan.optional() && game.top() > first) {
      game.pushCard(ReadOnlyTable.NONE);
    }
    return game.ask(this, first, chooser);
  }

  @Override
  public Step take(StepContext game, int cell) {
    game.setLocal(plan.local(), cell);
    game.setFound(plan.bit(), StepContext.cardOf(cell) != ReadOnlyTable.NONE);
    return next;
  }

  @Override
  public Step pass(StepContext game) {
    game.setFound(plan.bit(), false);
    return next;
  }

  @Override
  public Answer answer(StepContext game, int cell) {
    int card = StepContext.cardOf(cell);
    return card == ReadOnlyTable.NONE
        ? Answer.Option.DONE
        : Candidates.answer(game, card, plan.unseen());
  }

  @Override
  public int card(StepContext game, int cell) {
    return StepContext.cardOf(cell);
  }

  @Override
  public boolean offersOnlyPlaces() {
    return !plan.mayBeRemoved();
  }

  @Override
  public boolean isBlind() {
    return plan.unseen();
  }

  @Override
  public String question(StepContext game) {
    return question.text(game);
  }

  @Override
  public boolean isRedundant(StepContext game, int first, int index) {
    for (int at = first; at < first + index; at++) {
      if (Candidates.areTwins(game, game.cardAt(at), game.cardAt(first + index))) {
        return true;
      }
    }
    return false;
  }
}
