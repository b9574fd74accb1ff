package quint.ai.internal;

import static quint.engine.internal.Internals.INTERNALS;

import java.util.ArrayList;
import java.util.List;
import quint.ai.Move;
import quint.engine.Dice;
import quint.engine.Game;
import quint.engine.internal.Interpreter;

/**
 * The best distinct lines offered so far, with ties in random order. The order depends only on the
 * seed and on how the lines end, so a short list is always the head of the full one: a player keeps
 * three lines, its explanation keeps all, and they agree.
 */
final class BestLines {
  static final int ALL = Integer.MAX_VALUE;

  private static final int NO_MARGIN = -1;

  private final List<TurnLine> lines = new ArrayList<>();
  private final int capacity;
  private final Equivalence equivalence;
  private final long seed;
  private int floor = Integer.MIN_VALUE;
  private boolean stopsAtAWin;
  private int margin = NO_MARGIN;

  BestLines(int capacity, Equivalence equivalence, long seed) {
    this.capacity = capacity;
    this.equivalence = equivalence;
    this.seed = seed;
  }

  /** A list of one, for a player who stops looking at the first win. */
  static BestLines greedy(long seed) {
    BestLines best = new BestLines(1, Equivalence.BOARDS_AND_HAND, seed);
    best.stopsAtAWin = true;
    return best;
  }

  /** A list that need not take a line which is more than a margin behind the best so far. */
  static BestLines nearTheBest(int capacity, int margin, long seed) {
    BestLines near = new BestLines(capacity, Equivalence.BOARDS_AND_HAND, seed);
    near.margin = margin;
    return near;
  }

  long seed() {
    return seed;
  }

  List<TurnLine> lines() {
    return lines;
  }

  /** The lines that score at least this much. */
  List<TurnLine> scoring(int score) {
    int count = 0;
    while (count < lines.size() && lines.get(count).score >= score) {
      count++;
    }
    return lines.subList(0, count);
  }

  boolean hasFoundAWin() {
    return stopsAtAWin && floor == Move.WIN;
  }

  /** Whether a line with this score could make the list. Most can't, and so cost nothing. */
  boolean admits(int score) {
    return score >= floor;
  }

  /** The {@link TurnLine#endKey} of a line of this player's that ends in this game. */
  long endKey(Game end, int player) {
    return endKey(INTERNALS.interpreter(end), player);
  }

  long endKey(Interpreter end, int player) {
    return Dice.key(seed, equivalence.key(end, player));
  }

  void offer(int[] path, int length, int score, long endKey) {
    if (lines.size() < capacity || !isAhead(lines.get(capacity - 1), score, endKey)) {
      put(new TurnLine(path, length, score, endKey, equivalence.priority(path, length, seed)));
    }
  }

  /** Adds a line, unless one that ends alike has a better score or priority. */
  private void put(TurnLine line) {
    int twin = indexOf(line);
    if (twin >= 0) {
      TurnLine held = lines.get(twin);
      if (held.score > line.score || held.score == line.score && held.priority >= line.priority) {
        return;
      }
      lines.remove(twin);
    }
    insert(line);
  }

  /** Adds a line in place of any that ends alike. */
  void replace(TurnLine line) {
    lines.removeIf(held -> held.endKey == line.endKey);
    insert(line);
  }

  /** Where the line is that ends like this one, or -1. */
  private int indexOf(TurnLine line) {
    for (int at = 0; at < lines.size(); at++) {
      if (lines.get(at).endKey == line.endKey) {
        return at;
      }
    }
    return -1;
  }

  private void insert(TurnLine line) {
    int at = lines.size();
    while (at > 0 && !isAhead(lines.get(at - 1), line.score, line.endKey)) {
      at--;
    }
    lines.add(at, line);
    if (lines.size() > capacity) {
      lines.remove(capacity);
    }
    if (lines.size() == capacity) {
      floor = lines.get(capacity - 1).score;
    }
    if (margin != NO_MARGIN) {
      floor = Math.max(floor, lines.get(0).score - margin);
    }
  }

  private static boolean isAhead(TurnLine line, int score, long endKey) {
    return line.score > score || line.score == score && line.endKey > endKey;
  }
}
