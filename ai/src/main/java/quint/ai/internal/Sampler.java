package quint.ai.internal;

import static quint.engine.internal.Internals.INTERNALS;

import quint.engine.Dice;
import quint.engine.Game;
import quint.engine.internal.Run;

/**
 * Finds good lines in a turn that has too many to list, by nested Monte Carlo search: at each
 * prompt it tries the answers, finishes the turn at random after each, and goes one step down the
 * best finish that it has seen.
 */
final class Sampler {
  private static final int MAX_TRIED = 16;

  /** Climbs begin only early in the budget, as one cut short leaves the turn's end to chance. */
  private static final int FRESH_STARTS_SHARE = 5;

  private final Judge judge;
  private final Game root;
  private final Shortlist list;
  private final int me;
  private final int surprises;
  private final Dice dice;
  private final Game at;
  private final Game probe;
  private final int[] path = new int[Line.MAX_LENGTH];
  private final int[] bestPath = new int[Line.MAX_LENGTH];
  private int bestScore;
  private long work;
  private int loops;

  /** How much of the path that leads to {@link #at} can be committed to, or 0 for all of it. */
  private int committed;

  private long committedTicket;

  /** The root waits for the player whose lines are wanted, and has its horizon. */
  Sampler(Judge judge, Game root, Shortlist list) {
    this.judge = judge;
    this.root = root;
    this.list = list;
    me = root.chooser().ordinal();
    surprises = INTERNALS.run(root).surprises(me);
    dice = new Dice(list.seed());
    at = root.copy();
    probe = root.copy();
  }

  /** Offers at least one line, and returns the work that this took. */
  long sample(int budget) {
    do {
      climb(budget);
    } while (work < budget / FRESH_STARTS_SHARE && !list.isContent());
    return work + (long) loops * Run.LOOP_WORK;
  }

  private void climb(int budget) {
    at.restore(root);
    committed = 0;
    bestScore = Integer.MIN_VALUE;
    for (int depth = 0; at.isWaiting() && depth < Line.MAX_LENGTH; depth++) {
      if (at.chooser().ordinal() == me) {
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
      if (committed == 0 && !Line.goesOn(at, me, surprises)) {
        committed = depth + 1;
        committedTicket = list.ticket(at, me);
      }
    }
  }

  private void finish(int depth, int firstAnswer) {
    probe.restore(at);
    int length = depth;
    int firm = committed;
    long ticket = committedTicket;
    do {
      path[length] = length == depth ? firstAnswer : dice.below(probe.answerCount());
      probe.answer(path[length++]);
      work++;
      if (firm == 0 && (!Line.goesOn(probe, me, surprises) || length == Line.MAX_LENGTH)) {
        firm = length;
        ticket = list.ticket(probe, me);
      }
    } while (probe.isWaiting() && length < Line.MAX_LENGTH);
    int score = judge.score(probe, me);
    if (score == Judge.LOOP) {
      work += Walker.LOOP_SHARE;
      loops++;
    }
    list.offer(path, firm, score, ticket);
    if (score > bestScore) {
      bestScore = score;
      System.arraycopy(path, 0, bestPath, 0, length);
    }
  }
}
