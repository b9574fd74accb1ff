package quint.effects.internal.steps.choices;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import quint.effects.internal.expression.Condition;
import quint.effects.internal.expression.Selection;
import quint.effects.internal.expression.Template;
import quint.effects.internal.script.StoredResults;
import quint.engine.Answer;
import quint.engine.Place;
import quint.engine.internal.program.ChoiceStep;
import quint.engine.internal.program.Formula;
import quint.engine.internal.program.ReadOnlyTable;
import quint.engine.internal.program.Step;
import quint.engine.internal.program.StepContext;

/**
 * Chooses several cards, or an order, one card to a prompt. So a prompt never has more answers than
 * there are cards, however many sets or orders can be made of them.
 */
final class ChooseCards extends ChoiceStep {
  private static final int DONE = -1;

  // The choice's cells: these five, the cards, and then each card's rank, or 0 until it is picked.
  private static final int LEAST = 0;
  private static final int MOST = 1;
  private static final int PICKED = 2;
  private static final int LATEST = 3;
  private static final int SIZE = 4;
  private static final int CARDS = SIZE + 1;

  record Plan(
      Selection cards,
      Formula least,
      Formula most,
      @Nullable Condition suchThat,
      boolean ordered,
      boolean unseen,
      ChoicePrompt prompt,
      int local,
      int bit) {}

  private final Plan plan;
  private final Template question;
  private final Step next;

  ChooseCards(Plan plan, Template question, Step next) {
    this.plan = plan;
    this.question = question;
    this.next = next;
  }

  static void start(StepContext game, Plan plan) {
    int least = plan.least().of(game);
    int most = plan.most().of(game);
    int choice = game.top();
    game.setFound(plan.bit(), true);
    for (int cell = 0; cell < CARDS; cell++) {
      game.push(0);
    }
    plan.cards().push(game);
    Candidates.dropRemoved(game, choice + CARDS);
    if (!plan.unseen()) {
      Candidates.show(game, choice + CARDS, plan.prompt().chooser(game));
    }
    int size = game.top() - choice - CARDS;
    for (int card = 0; card < size; card++) {
      game.push(0);
    }
    game.setCell(
        choice + LEAST,
        Math.max(0, plan.suchThat() == null ? Math.min(least, Math.min(most, size)) : least));
    game.setCell(choice + MOST, Math.min(most, size));
    game.setCell(choice + LATEST, -1);
    game.setCell(choice + SIZE, size);
    game.setLocal(plan.local(), choice);
  }

  @Override
  public @Nullable Step run(StepContext game) {
    int first = game.top();
    if (plan.suchThat() != null) {
      offerTowardsASet(game, allowedSets(game, plan.suchThat()));
    } else if (get(game, PICKED) < get(game, MOST)) {
      boolean allNeeded = !plan.ordered() && get(game, LEAST) == get(game, SIZE);
      for (int index = 0; index < get(game, SIZE) && !(allNeeded && game.top() > first); index++) {
        if (rank(game, index) == 0) {
          game.push(index);
        }
      }
      if (get(game, PICKED) >= get(game, LEAST)) {
        game.push(DONE);
      }
    }
    return game.ask(this, first, plan.prompt().chooser(game));
  }

  private AllowedSets allowedSets(StepContext game, Condition test) {
    return AllowedSets.among(
        game,
        IntStream.range(0, get(game, SIZE)).map(index -> card(game, index)).toArray(),
        test,
        get(game, LEAST),
        get(game, MOST));
  }

  private long pickedBits(StepContext game) {
    return IntStream.range(0, get(game, SIZE))
        .filter(index -> rank(game, index) > 0)
        .mapToLong(index -> 1L << index)
        .sum();
  }

  /** If only one set is left, its cards are offered one at a time, and so need no asking. */
  private void offerTowardsASet(StepContext game, AllowedSets allowed) {
    long picked = pickedBits(game);
    long reachable = allowed.reachableFrom(picked);
    boolean mayStop = picked == 0 ? get(game, LEAST) == 0 : allowed.sets().contains(picked);
    boolean forced =
        !mayStop && allowed.sets().stream().filter(set -> (set & picked) == picked).count() == 1;
    long open = forced ? Long.lowestOneBit(reachable & ~picked) : reachable & ~picked;
    IntStream.range(0, get(game, SIZE))
        .filter(index -> (open >> index & 1) != 0)
        .forEach(game::push);
    if (mayStop && open != 0) {
      game.push(DONE);
    }
    game.setFound(plan.bit(), mayStop || open != 0);
  }

  @Override
  public Step take(StepContext game, int index) {
    if (index == DONE) {
      return pass(game);
    }
    int choice = game.local(plan.local());
    game.setCell(choice + PICKED, get(game, PICKED) + 1);
    game.setCell(choice + LATEST, Math.max(index, get(game, LATEST)));
    game.setCell(choice + CARDS + get(game, SIZE) + index, plan.ordered() ? get(game, PICKED) : 1);
    return this;
  }

  /** Replaces the choice's cells by the list of picked cards. */
  @Override
  public Step pass(StepContext game) {
    int[] picked = pickedCards(game);
    game.dropTo(game.local(plan.local()));
    StoredResults.startList(game, plan.local());
    for (int card : picked) {
      StoredResults.append(game, plan.local(), card);
    }
    return next;
  }

  @Override
  public Answer answer(StepContext game, int index) {
    return index == DONE
        ? Answer.Option.DONE
        : Candidates.answer(game, card(game, index), plan.unseen());
  }

  @Override
  public int card(StepContext game, int index) {
    return index == DONE ? ReadOnlyTable.NONE : StepContext.cardOf(get(game, CARDS + index));
  }

  @Override
  public int firstCell(StepContext game, int offered) {
    return game.local(plan.local());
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
  public List<Place> picked(StepContext game) {
    return Arrays.stream(pickedCards(game))
        .filter(card -> card >= 0)
        .mapToObj(game.table()::place)
        .toList();
  }

  /** Every set can be picked from left to right, so a search needs no other order. */
  @Override
  public boolean isRedundant(StepContext game, int first, int answer) {
    int index = game.cell(first + answer);
    int lastStart = get(game, SIZE) - Math.max(1, get(game, LEAST) - get(game, PICKED));
    boolean leftToRight =
        !plan.ordered() && (get(game, LATEST) < lastStart || get(game, PICKED) >= get(game, LEAST));
    int earliest = leftToRight ? get(game, LATEST) + 1 : 0;
    if (index == DONE) {
      return false;
    } else if (plan.suchThat() != null) {
      AllowedSets allowed = allowedSets(game, plan.suchThat());
      long picked = pickedBits(game);
      return !allowed.canGoOnRightwards(picked, index)
          && IntStream.range(0, get(game, SIZE))
              .anyMatch(
                  other -> rank(game, other) == 0 && allowed.canGoOnRightwards(picked, other));
    } else if (index < earliest || (leftToRight && index > lastStart)) {
      return true;
    }
    return IntStream.range(earliest, index)
        .anyMatch(
            other ->
                rank(game, other) == 0
                    && Candidates.areTwins(game, card(game, other), card(game, index)));
  }

  private int[] pickedCards(StepContext game) {
    int[] picked = new int[get(game, PICKED)];
    for (int index = 0, found = 0; index < get(game, SIZE); index++) {
      if (rank(game, index) > 0) {
        picked[plan.ordered() ? rank(game, index) - 1 : found++] = card(game, index);
      }
    }
    return picked;
  }

  private int get(StepContext game, int offset) {
    return game.cell(game.local(plan.local()) + offset);
  }

  private int rank(StepContext game, int index) {
    return get(game, CARDS + get(game, SIZE) + index);
  }
}
