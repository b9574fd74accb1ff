package quint.ai.internal;

import java.util.ArrayList;
import java.util.List;
import quint.ai.internal.judgement.Learned;
import quint.engine.internal.Interpreter;

/**
 * Finds out, from games of practice, what a hidden distance usually is in each turn of a deal: see
 * {@link Learned.Units}. For one thread.
 */
final class Guesses {
  private static final int MOST_TURNS = 32;

  /** So many sightings of a turn count for as much as all the rounds before. */
  private static final int ENOUGH = 50;

  private final long[] sums = new long[MOST_TURNS];
  private final int[] counts = new int[MOST_TURNS];
  private int turn;

  /** A bit for each player who has had a whim in this deal, and so is no guide to what is usual. */
  private int spoiled;

  static int of(List<Integer> guesses, int turn) {
    return guesses.get(Math.max(0, Math.min(turn, guesses.size() - 1)));
  }

  /** Notes the true distance of the chooser's rivals, before a move. */
  void note(Interpreter game, int distance, boolean isWhim) {
    spoiled = game.turnOfTheDeal() < turn ? 0 : spoiled;
    turn = game.turnOfTheDeal();
    int chooser = 1 << game.chooser();
    if ((spoiled & ~chooser) == 0) {
      sums[Math.min(turn, MOST_TURNS - 1)] += distance;
      counts[Math.min(turn, MOST_TURNS - 1)]++;
    }
    spoiled |= isWhim ? chooser : 0;
  }

  /** Moves the guesses towards what one more round shows. */
  static Learned.Units after(Learned.Units before, List<Guesses> round) {
    List<Integer> guesses = new ArrayList<>();
    while (!before.guesses().isEmpty() && guesses.size() < MOST_TURNS) {
      int turn = guesses.size();
      long sum = round.stream().mapToLong(one -> one.sums[turn]).sum();
      int count = round.stream().mapToInt(one -> one.counts[turn]).sum();
      // A late turn is seldom seen, and goes by the one before it.
      double prior =
          turn > 0 && count < ENOUGH ? guesses.get(turn - 1) : of(before.guesses(), turn);
      guesses.add((int) Math.round((sum + prior * ENOUGH) / (count + ENOUGH)));
    }
    return new Learned.Units(before.distance(), before.score(), List.copyOf(guesses));
  }
}
