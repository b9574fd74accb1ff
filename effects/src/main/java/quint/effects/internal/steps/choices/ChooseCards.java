package quint.effects.internal.steps.choices;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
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
import quint.engine.Answer;
import quint.engine.Place;
import quint.engine.internal.Formula;
import quint.engine.internal.Frames;
import quint.engine.internal.Question;
import quint.engine.internal.Run;
import quint.engine.internal.Step;

/**
 * Chooses several cards, or an order, one card to a prompt. So a prompt never has more answers than
 * there are cards, however many sets or orders can be made of them.
 */
public final class ChooseCards extends Question {
  public static final StepKind SOME =
      new StepKind(
          "choose-cards",
          "A player chooses several cards: exactly so many, up to so many, or any number. If there are too few, all are chosen.",
          List.of(
              Candidates.FROM,
              WrittenStep.WHERE,
              Setting.optional("count", Setting.Type.NUMBER, "Exactly this many."),
              Setting.optional(
                  "up-to", Setting.Type.NUMBER, "At most this many. With neither, any number."),
              Setting.optional(
                  "at-least",
                  Setting.Type.NUMBER,
                  "At least this many. Left out, none is allowed."),
              Asking.BY,
              WrittenStep.AS,
              Asking.ASK,
              Candidates.UNSEEN),
          """
      - choose-cards: {from: my.hand}
      - discard
      - draw: count(them)
      """,
          ChooseCards::compileSome);

  public static final StepKind ORDER =
      new StepKind(
          "choose-order",
          "A player puts cards in an order. Moved together, the first ends up on top, or leftmost.",
          List.of(WrittenStep.CARD, Asking.BY, WrittenStep.AS, Asking.ASK),
          """
      - choose-order: top 3 of my.deck
      - move-card: {to: my.deck, at: top}
      """,
          ChooseCards::compileOrder);

  private static final int DONE = -1;

  // The choice's cells: these five, then the cards, then for each its rank or 0 if it is not
  // picked.
  private static final int LEAST = 0;
  private static final int MOST = 1;
  private static final int PICKED = 2;
  private static final int LATEST = 3;
  private static final int SIZE = 4;
  private static final int CARDS = SIZE + 1;

  private record Plan(
      Selection cards,
      Formula least,
      Formula most,
      boolean ordered,
      boolean unseen,
      Asking asking,
      int local,
      int bit) {}

  private final Plan plan;
  private final String question;
  private final Step next;

  private ChooseCards(Plan plan, String question, Step next) {
    this.plan = plan;
    this.question = question;
    this.next = next;
  }

  private static CheckedStep compileSome(WrittenStep step) {
    Term.Many from = Candidates.of(step);
    Optional<Term.Num> count = step.number("count");
    Optional<Term.Num> most = step.number("up-to");
    Optional<Term.Num> least = step.number("at-least");
    if (count.isPresent() && (most.isPresent() || least.isPresent())) {
      throw step.spot().error("give either \"count\", or \"up-to\" and \"at-least\"");
    }
    Optional<Term.Num> limit = count.or(() -> most);
    String quantity = count.map(Term.Num::quantity).orElseGet(() -> between(least, most));
    String phrase =
        (limit.filter(one -> one.is(1)).isPresent()
                ? count.isPresent() ? from.noun().one() : from.noun().upToOne()
                : from.noun().some(quantity))
            + limit.or(() -> least).map(Term.Num::meaning).orElse("");
    Formula atLeast = count.or(() -> least).orElse(Term.Num.of(0)).formula();
    Plan plan =
        new Plan(
            from.cards(),
            atLeast,
            limit.orElse(Term.Num.of(Formula.LIMIT)).formula(),
            false,
            Candidates.areUnseen(step),
            Asking.of(step),
            step.scope().newLocal(),
            step.scope().newChoice(step.spot()));
    return checked(
            step, plan, phrase, plan.asking().choosing(step, "them", phrase), "choose " + phrase)
        .opening((rest, restReads) -> opening(plan, rest, restReads));
  }

  private static String between(Optional<Term.Num> least, Optional<Term.Num> most) {
    if (least.isEmpty()) {
      return most.map(high -> "up to " + high.quantity()).orElse("any number of");
    }
    return least.get().quantity() + most.map(high -> " to " + high.quantity()).orElse(" or more");
  }

  /** There are too many sets to try each, so steps that look at the set are taken on trust. */
  private static Condition opening(Plan plan, Condition rest, int restReads) {
    Condition enough = run -> plan.cards().count(run) >= Math.max(1, plan.least().of(run));
    return (restReads & plan.bit()) == 0 ? enough.and(rest) : enough;
  }

  private static CheckedStep compileOrder(WrittenStep step) {
    Term.Many cards = step.cards();
    Formula all = Term.Num.of(Formula.LIMIT).formula();
    Plan plan =
        new Plan(cards.cards(), all, all, true, false, Asking.of(step), step.scope().newLocal(), 0);
    return checked(
        step,
        plan,
        cards.noun().all() + ", in any order,",
        plan.asking().clause("put " + cards.noun().all() + " in any order"),
        "choose the order: which card comes next?");
  }

  private static CheckedStep checked(
      WrittenStep step, Plan plan, String phrase, String clause, String question) {
    Mention mention = plan.asking().mention(step, "them", phrase);
    step.bind(
        Results.many(plan.local(), step.scope().needs(), mention.placeholder()),
        plan.bit(),
        Vocabulary.IT);
    return CheckedStep.of(
            clause,
            (next, linker) -> {
              String asked =
                  plan.asking()
                      .question(plan.ordered() ? question : mention.purpose().orElse(question));
              return linker.doing(
                  run -> start(run, plan), linker.add(new ChooseCards(plan, asked, next)));
            })
        .mentioned(mention);
  }

  private static void start(Run run, Plan plan) {
    int least = plan.least().of(run);
    int most = plan.most().of(run);
    int choice = run.top();
    run.found(plan.bit(), true);
    for (int cell = 0; cell < CARDS; cell++) {
      run.push(0);
    }
    plan.cards().push(run);
    Candidates.dropRemoved(run, choice + CARDS);
    if (!plan.unseen()) {
      Candidates.show(run, choice + CARDS, plan.asking().chooser(run));
    }
    int size = run.top() - choice - CARDS;
    for (int card = 0; card < size; card++) {
      run.push(0);
    }
    run.setCell(choice + LEAST, Math.max(0, Math.min(least, Math.min(most, size))));
    run.setCell(choice + MOST, Math.min(most, size));
    run.setCell(choice + LATEST, -1);
    run.setCell(choice + SIZE, size);
    run.setLocal(plan.local(), choice);
  }

  @Override
  public @Nullable Step run(Run run) {
    int first = run.top();
    if (get(run, PICKED) < get(run, MOST)) {
      boolean allNeeded = !plan.ordered() && get(run, LEAST) == get(run, SIZE);
      for (int index = 0; index < get(run, SIZE) && !(allNeeded && run.top() > first); index++) {
        if (rank(run, index) == 0) {
          run.push(index);
        }
      }
      if (get(run, PICKED) >= get(run, LEAST)) {
        run.push(DONE);
      }
    }
    return run.ask(this, first, plan.asking().chooser(run));
  }

  @Override
  protected Step take(Run run, int index) {
    if (index == DONE) {
      return pass(run);
    }
    int choice = run.local(plan.local());
    run.setCell(choice + PICKED, get(run, PICKED) + 1);
    run.setCell(choice + LATEST, Math.max(index, get(run, LATEST)));
    run.setCell(choice + CARDS + get(run, SIZE) + index, plan.ordered() ? get(run, PICKED) : 1);
    return this;
  }

  /** Replaces the choice's cells by the list of picked cards. */
  @Override
  protected Step pass(Run run) {
    int[] picked = pickedCards(run);
    run.dropTo(run.local(plan.local()));
    Results.startList(run, plan.local());
    for (int card : picked) {
      Results.append(run, plan.local(), card);
    }
    return next;
  }

  @Override
  protected Answer answer(Run run, int index) {
    return index == DONE ? Answer.Option.DONE : Candidates.answer(run, card(run, index));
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
  protected List<Place> picked(Run run) {
    return Arrays.stream(pickedCards(run))
        .filter(card -> card >= 0)
        .mapToObj(run.piles()::place)
        .toList();
  }

  /** Every set can be picked from left to right, so a search needs no other order. */
  @Override
  protected boolean isRedundant(Run run, int first, int answer) {
    int index = run.cell(first + answer);
    int lastStart = get(run, SIZE) - Math.max(1, get(run, LEAST) - get(run, PICKED));
    boolean leftToRight =
        !plan.ordered() && (get(run, LATEST) < lastStart || get(run, PICKED) >= get(run, LEAST));
    int earliest = leftToRight ? get(run, LATEST) + 1 : 0;
    if (index == DONE) {
      return false;
    } else if (index < earliest || (leftToRight && index > lastStart)) {
      return true;
    }
    return IntStream.range(earliest, index)
        .anyMatch(
            other ->
                rank(run, other) == 0
                    && Candidates.areTwins(run, card(run, other), card(run, index)));
  }

  private int[] pickedCards(Run run) {
    int[] picked = new int[get(run, PICKED)];
    for (int index = 0, found = 0; index < get(run, SIZE); index++) {
      if (rank(run, index) > 0) {
        picked[plan.ordered() ? rank(run, index) - 1 : found++] = card(run, index);
      }
    }
    return picked;
  }

  private int get(Run run, int offset) {
    return run.cell(run.local(plan.local()) + offset);
  }

  private int card(Run run, int index) {
    return Frames.cardOf(get(run, CARDS + index));
  }

  private int rank(Run run, int index) {
    return get(run, CARDS + get(run, SIZE) + index);
  }
}
