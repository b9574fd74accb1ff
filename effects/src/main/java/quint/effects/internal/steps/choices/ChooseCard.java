package quint.effects.internal.steps.choices;

import java.util.List;
import org.jspecify.annotations.Nullable;
import quint.effects.internal.expression.Area;
import quint.effects.internal.expression.Condition;
import quint.effects.internal.expression.Selection;
import quint.effects.internal.expression.Term;
import quint.effects.internal.expression.Vocabulary;
import quint.effects.internal.script.CheckedStep;
import quint.effects.internal.script.Results;
import quint.effects.internal.script.Setting;
import quint.effects.internal.script.StepKind;
import quint.effects.internal.script.WrittenStep;
import quint.effects.internal.words.Mention;
import quint.effects.internal.yaml.Node;
import quint.engine.Answer;
import quint.engine.internal.Cells;
import quint.engine.internal.Frames;
import quint.engine.internal.Question;
import quint.engine.internal.Run;
import quint.engine.internal.Step;

/** Chooses one card. */
public final class ChooseCard extends Question {
  public static final StepKind KIND =
      new StepKind(
          "choose-card",
          "A player chooses one card. If there is none, the steps that use it are skipped.",
          List.of(
              Candidates.FROM,
              WrittenStep.WHERE,
              Setting.optional(
                  "optional",
                  Setting.Type.TRUTH,
                  "Whether the chooser may answer Done instead, which counts as finding no card."),
              Asking.BY,
              WrittenStep.AS,
              Asking.ASK,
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
      Asking asking,
      int local,
      int bit) {
    void push(Run run) {
      int first = run.top();
      if (cards instanceof Area area) {
        area.push(run);
      } else {
        cards.push(run);
      }
      if (mayBeRemoved) {
        Candidates.dropRemoved(run, first);
      }
    }
  }

  private final Plan plan;
  private final boolean mayShow;
  private final String question;
  private final Step next;

  private ChooseCard(Plan plan, boolean mayShow, String question, Step next) {
    this.mayShow = mayShow;
    this.plan = plan;
    this.question = question;
    this.next = next;
  }

  private static CheckedStep compile(WrittenStep step) {
    Term.Many source = step.expressions().many(step.require("from"));
    Term.Many from = step.narrowed(source);
    Asking asking = Asking.of(step);
    Plan plan =
        new Plan(
            from.cards(),
            !(source.cards() instanceof Area),
            step.get("optional").map(Node::truth).orElse(false),
            Candidates.areUnseen(step),
            asking,
            step.scope().newLocal(),
            step.scope().newChoice(step.spot()));
    String phrase =
        (plan.optional() ? from.noun().upToOne() : from.noun().one())
            + (plan.unseen() ? " (unseen)" : "");
    Mention mention = asking.mention(step, "it", phrase);
    step.bind(
        Results.one(plan.local(), step.scope().needs() | plan.bit(), mention.placeholder()),
        plan.bit(),
        Vocabulary.IT);
    return CheckedStep.of(
            asking.choosing(step, "it", phrase),
            (next, linker) ->
                linker.add(
                    new ChooseCard(
                        plan,
                        !plan.unseen() && !Candidates.areInSight(source.cards(), asking, linker),
                        asking.question(mention.purpose().orElse("choose " + phrase)),
                        next)))
        .mentioned(mention)
        .opening((rest, restReads) -> opening(plan, rest, (restReads & plan.bit()) != 0));
  }

  private static Condition opening(Plan plan, Condition rest, boolean restDepends) {
    if (!restDepends && plan.cards() instanceof Area area) {
      return ((Condition) run -> area.count(run) > 0).and(rest);
    }
    return run -> {
      int first = run.top();
      plan.push(run);
      int end = restDepends ? run.top() : Math.min(run.top(), first + 1);
      boolean possible = false;
      run.found(plan.bit(), true);
      for (int at = first; at < end && !possible; at++) {
        run.spendStep();
        run.setLocal(plan.local(), run.cell(at));
        possible = rest.holds(run);
      }
      run.setLocal(plan.local(), 0);
      run.dropTo(first);
      return possible;
    };
  }

  @Override
  public @Nullable Step run(Run run) {
    int first = run.top();
    int chooser = plan.asking().chooser(run);
    plan.push(run);
    if (mayShow) {
      Candidates.show(run, first, chooser);
    }
    if (plan.optional() && run.top() > first) {
      run.pushCard(Cells.NONE);
    }
    return run.ask(this, first, chooser);
  }

  @Override
  protected Step take(Run run, int cell) {
    run.setLocal(plan.local(), cell);
    run.found(plan.bit(), Frames.cardOf(cell) != Cells.NONE);
    return next;
  }

  @Override
  protected Step pass(Run run) {
    run.found(plan.bit(), false);
    return next;
  }

  @Override
  protected Answer answer(Run run, int cell) {
    int card = Frames.cardOf(cell);
    return card == Cells.NONE ? Answer.Option.DONE : Candidates.answer(run, card);
  }

  @Override
  protected boolean isBlind() {
    return plan.unseen();
  }

  @Override
  protected String question(Run run) {
    return question;
  }

  @Override
  protected boolean isRedundant(Run run, int first, int index) {
    for (int at = first; at < first + index; at++) {
      if (Candidates.areTwins(run, run.cardAt(at), run.cardAt(first + index))) {
        return true;
      }
    }
    return false;
  }
}
