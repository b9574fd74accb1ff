package quint.ai.internal;

import static quint.engine.internal.Internals.INTERNALS;

import java.util.ArrayList;
import java.util.List;
import quint.ai.Move;
import quint.engine.Dice;
import quint.engine.Game;

/**
 * The best distinct lines offered so far, with ties in random order. The order depends only on the
 * seed and on how the lines end, so a short list is always the head of the full one: a player keeps
 * three lines, its explanation keeps all, and they agree.
 */
final class Shortlist {
  static final int ALL = Integer.MAX_VALUE;

  private final List<Line> lines = new ArrayList<>();
  private final int capacity;
  private final Likeness likeness;
  private final long seed;
  private int floor = Integer.MIN_VALUE;
  private boolean contentWithAWin;

  Shortlist(int capacity, Likeness likeness, long seed) {
    this.capacity = capacity;
    this.likeness = likeness;
    this.seed = seed;
  }

  /** A list of one, for a player who stops looking at the first win. */
  static Shortlist greedy(long seed) {
    Shortlist best = new Shortlist(1, Likeness.BOARDS_AND_HAND, seed);
    best.contentWithAWin = true;
    return best;
  }

  long seed() {
    return seed;
  }

  List<Line> lines() {
    return lines;
  }

  /** The lines that score at least this much. */
  List<Line> scoring(int score) {
    int count = 0;
    while (count < lines.size() && lines.get(count).score >= score) {
      count++;
    }
    return lines.subList(0, count);
  }

  boolean isContent() {
    return contentWithAWin && floor == Move.WIN;
  }

  /** Whether a line with this score could make the list. Most can't, and so cost nothing. */
  boolean admits(int score) {
    return score >= floor;
  }

  /** The ticket of the lines of this player's that end in this game. */
  long ticket(Game end, int player) {
    return Dice.key(seed, likeness.key(INTERNALS.run(end).piles(), player));
  }

  void offer(int[] path, int length, int score, long ticket) {
    if (lines.size() < capacity || !isAhead(lines.get(capacity - 1), score, ticket)) {
      put(new Line(path, length, score, ticket, likeness.claim(path, length, seed)));
    }
  }

  /** Adds a line, unless one that ends alike has a better score or claim. */
  private void put(Line line) {
    int twin = indexOf(line);
    if (twin >= 0) {
      Line held = lines.get(twin);
      if (held.score > line.score || held.score == line.score && held.claim >= line.claim) {
        return;
      }
      lines.remove(twin);
    }
    insert(line);
  }

  /** Adds a line in place of any that ends alike. */
  void insist(Line line) {
    lines.removeIf(held -> held.ticket == line.ticket);
    insert(line);
  }

  /** Where the line is that ends like this one, or -1. */
  private int indexOf(Line line) {
    for (int at = 0; at < lines.size(); at++) {
      if (lines.get(at).ticket == line.ticket) {
        return at;
      }
    }
    return -1;
  }

  private void insert(Line line) {
    int at = lines.size();
    while (at > 0 && !isAhead(lines.get(at - 1), line.score, line.ticket)) {
      at--;
    }
    lines.add(at, line);
    if (lines.size() > capacity) {
      lines.remove(capacity);
    }
    if (lines.size() == capacity) {
      floor = lines.get(capacity - 1).score;
    }
  }

  private static boolean isAhead(Line line, int score, long ticket) {
    return line.score > score || line.score == score && line.ticket > ticket;
  }
}
