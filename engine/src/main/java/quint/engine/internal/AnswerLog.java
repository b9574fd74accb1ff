package quint.engine.internal;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import quint.engine.internal.program.Program;

/**
 * Lets a game run unwatched: without keeping up what each player knows, which most random games are
 * never asked. It notes the answers instead, so that the game can be played again, watched, as soon
 * as anything does ask.
 */
public final class AnswerLog {
  /** A longer game is watched from then on, so that this stays small. */
  private static final int MOST = 1 << 16;

  private final Program program;
  private final TableState start;
  private final long seed;
  private int[] answers = new int[128];
  private int count;

  /** Set by whichever thread reads a view. If the game's thread misses that, it only loses time. */
  private boolean wasAsked;

  /** The start table must not change. */
  public AnswerLog(Program program, TableState start, long seed) {
    this.program = program;
    this.start = start;
    this.seed = seed;
  }

  /** The game at its first prompt. */
  public Interpreter begin(boolean watched, @Nullable GameObserver observer) {
    TableState table = start.copy();
    if (!watched) {
      table.stopWatching();
    }
    Interpreter game = new Interpreter(program, table, seed);
    game.observeWith(observer);
    for (int card = 0; observer != null && card < table.numbered(); card++) {
      observer.appeared(table.kind(card));
    }
    game.begin();
    return game;
  }

  public void add(int answer) {
    if (count == answers.length) {
      answers = Arrays.copyOf(answers, 4 * count);
      wasAsked |= count >= MOST;
    }
    answers[count++] = answer;
  }

  /** Whether the game had better be watched from now on. */
  public boolean wasAsked() {
    return wasAsked;
  }

  /** The answers so far are the first {@link #count} of these, which never change. */
  public int[] answers() {
    return answers;
  }

  public int count() {
    return count;
  }

  /** The watched game after some answers. Any thread may ask. */
  public Interpreter replay(int[] given, int upTo) {
    wasAsked = true;
    Interpreter game = begin(true, null);
    for (int at = 0; at < upTo; at++) {
      game.answer(given[at]);
    }
    return game;
  }
}
