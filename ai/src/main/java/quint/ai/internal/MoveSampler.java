package quint.ai.internal;

import static quint.engine.internal.Internals.INTERNALS;

import quint.engine.Dice;
import quint.engine.Game;
import quint.engine.internal.Interpreter;

/**
 * Finds good lines in a turn that has too many to list, by nested Monte Carlo search: at each
 * prompt it tries the answers, finishes the turn at random after each, and goes one step down the
 * best finish that it has seen.
 */
final class MoveSampler {
  private static final int MAX_TRIED = 16;

  /**
   * A new descent starts only in the first fifth of the budget, since one that is cut short
   * finishes the turn at random.
   */
  private static final int FRESH_STARTS_SHARE = 5;

  private final Evaluator evaluator;
  private final Game root;
  private final BestLines list;
  private final int me;
  private final int surprises;
  private final Dice dice;
  private final Game at;
  private final Game probe;
  private final int[] path = new int[TurnLine.MAX_LENGTH];
  private final int[] bestPath = new int[TurnLine.MAX_LENGTH];
  private int bestScore;
  private long work;
  private int loops;

  /** How much of the path that leads to {@link #at} can be committed to, or 0 for all of it. */
  private int committed;

  private long committedKey;

  /** The root waits for the player whose lines are wanted, and has its horizon. */
  MoveSampler(Evaluator evaluator, Game root, BestLines list) {
    this.evaluator = evaluator;
    this.root = root;
    this.list = list;
    me = root.askedPlayer().ordinal();
    surprises = INTERNALS.interpreter(root).surprises(me);
    dice = new Dice(list.seed());
    at = root.copy();
    probe = root.copy();
  }

  /** Offers at least one line, and returns the work that this took. */
  long sample(int budget) {
    do {
      descend(budget);
    } while (work < budget / FRESH_STARTS_SHARE && !list.hasFoundAWin());
    return work + (long) loops * Interpreter.LOOP_WORK;
  }

  /** The steps that its games have run. */
  long cost() {
    return INTERNALS.interpreter(at).work() + INTERNALS.interpreter(probe).work();
  }

  private boolean goesOn(Game game, int length) {
    return game.isWaiting()
        && length < TurnLine.MAX_LENGTH
        && (length == 0
            || !evaluator.endsAMove(INTERNALS.interpreter(root), INTERNALS.interpreter(game)));
  }

  private void descend(int budget) {
    at.restore(root);
    committed = 0;
    bestScore = Integer.MIN_VALUE;
    for (int depth = 0; goesOn(at, depth); depth++) {
      if (at.askedPlayer().ordinal() == me) {
        int count = at.answerCount();
        int first = count > MAX_TRIED ? dice.below(count) : 0;
        int tried = Math.min(count, MAX_TRIED);
        for (int each = 0; each < tried; each++) {
          finish(depth, (first + (int) ((long) each * count / tried)) % count);
        }
        if (work > budget) {
          return;
        }
      }
      path[depth] = bestPath[depth];
      at.answer(path[depth]);
      if (committed == 0 && !TurnLine.goesOn(at, me, surprises)) {
        committed = depth + 1;
        committedKey = list.endKey(at, me);
      }
    }
  }

  private void finish(int depth, int firstAnswer) {
    probe.restore(at);
    int length = depth;
    int committedLength = committed;
    long endKey = committedKey;
    do {
      path[length] = length == depth ? firstAnswer : dice.below(probe.answerCount());
      probe.answer(path[length++]);
      work++;
      if (committedLength == 0
          && (!TurnLine.goesOn(probe, me, surprises) || !goesOn(probe, length))) {
        committedLength = length;
        endKey = list.endKey(probe, me);
      }
    } while (goesOn(probe, length));
    int score = evaluator.score(MoveGenerator.withTurnEnded(INTERNALS.interpreter(probe)), me);
    if (score == Evaluator.LOOP) {
      work += MoveGenerator.LOOP_COST;
      loops++;
    }
    list.offer(path, committedLength, score, endKey);
    if (score > bestScore) {
      bestScore = score;
      System.arraycopy(path, 0, bestPath, 0, length);
    }
  }
}
