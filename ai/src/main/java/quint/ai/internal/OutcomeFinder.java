package quint.ai.internal;

import static quint.engine.internal.Internals.INTERNALS;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import quint.ai.Outcome;
import quint.engine.BrokenRules;
import quint.engine.Dice;
import quint.engine.Game;
import quint.engine.Refusal;
import quint.engine.Result;
import quint.engine.internal.Interpreter;

/**
 * Gives every answer of every player up to a game's horizon, and keeps each distinct end. Used
 * once.
 */
public final class OutcomeFinder {
  private static final int MAX_OUTCOMES = 50_000;
  private static final int MAX_ANSWERS = 1_000_000;

  private final List<Outcome> outcomes = new ArrayList<>();
  private final Set<Long> ends = new HashSet<>();
  private final Set<Long> prompts = new HashSet<>();
  private final Deque<Branch> open = new ArrayDeque<>();

  public List<Outcome> from(Game root) {
    INTERNALS.interpreter(root).imagine();
    visit(root);
    int tried = 0;
    while (!open.isEmpty()) {
      Branch branch = open.peek();
      int answer = branch.next++;
      if (answer == branch.game.answerCount()) {
        open.pop();
      } else if (!branch.game.isRedundant(answer)) {
        if (++tried > MAX_ANSWERS) {
          throw tooMany("ways to answer", MAX_ANSWERS);
        }
        Game next = branch.game.copy();
        next.answer(answer);
        if (INTERNALS.interpreter(next).looped()) {
          tried += Interpreter.LOOP_WORK;
        } else {
          visit(next);
        }
      }
    }
    if (outcomes.isEmpty() && tried >= Interpreter.LOOP_WORK) {
      throw new BrokenRules("the pack's rules loop for ever in every way to finish this turn");
    }
    return List.copyOf(outcomes);
  }

  private void visit(Game game) {
    if (game.isWaiting()) {
      if (prompts.add(INTERNALS.interpreter(game).fingerprint())) {
        open.push(new Branch(game));
      }
      return;
    }
    Result result = game.result();
    Interpreter run = INTERNALS.interpreter(game);
    long boards =
        game.rules().components().isBasic()
            ? Equivalence.boards(run.table())
            : Equivalence.WHOLE_TABLE.key(run, 0);
    if (ends.add(Dice.key(boards, result == null ? -1 : result.hashCode()))) {
      if (outcomes.size() == MAX_OUTCOMES) {
        throw tooMany("outcomes", MAX_OUTCOMES);
      }
      outcomes.add(Outcome.of(game.table()));
    }
  }

  private static Refusal tooMany(String what, int limit) {
    return new Refusal(
        String.format(
            Locale.ROOT,
            "this turn has more than %,d %s, which is the limit; give its first answers to narrow it down",
            limit,
            what));
  }

  /** A prompt, and the next of its answers to try. */
  private static final class Branch {
    final Game game;
    int next;

    Branch(Game game) {
      this.game = game;
    }
  }
}
