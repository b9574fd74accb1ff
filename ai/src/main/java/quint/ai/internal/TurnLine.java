package quint.ai.internal;

import static quint.engine.internal.Internals.INTERNALS;

import java.util.Arrays;
import java.util.List;
import quint.ai.Move;
import quint.engine.Game;
import quint.engine.internal.Interpreter;

/**
 * A sequence of answers that a player can commit to. A line ends with the turn, or earlier if
 * another * player must choose or something unseen turns up; its score then supposes the best play
 * from there.
 */
final class TurnLine {
  /** No line is longer. A player who is still asked after it plans again. */
  static final int MAX_LENGTH = 96;

  /** The line with no answers. */
  static final TurnLine EMPTY = new TurnLine(new int[0], 0, 0, 0, 0);

  final int score;

  /**
   * A seeded hash of the table that it ends in. It finds duplicate lines, and orders ties at
   * random.
   */
  final long endKey;

  /** Of lines with one {@link #endKey}, the one with the highest priority is kept. */
  final long priority;

  private final int[] answers;

  TurnLine(int[] path, int length, int score, long endKey, long priority) {
    this.answers = Arrays.copyOf(path, length);
    this.score = score;
    this.endKey = endKey;
    this.priority = priority;
  }

  /**
   * Whether the player is still being asked, and {@link Game#surprises} is as it was when the line
   * began.
   */
  static boolean goesOn(Game game, int player, int surprises) {
    return goesOn(INTERNALS.interpreter(game), player, surprises);
  }

  static boolean goesOn(Interpreter run, int player, int surprises) {
    return run.answerCount() > 0 && run.chooser() == player && run.surprises(player) == surprises;
  }

  /** Gives its answers. A line that was found in another deal may not fit this one to its end. */
  void follow(Interpreter game) {
    int player = game.chooser();
    int surprises = game.surprises(player);
    for (int step = 0;
        step < answers.length
            && answers[step] < game.answerCount()
            && goesOn(game, player, surprises);
        step++) {
      game.answer(answers[step]);
    }
  }

  int length() {
    return answers.length;
  }

  int answer(int step) {
    return answers[step];
  }

  List<Integer> answers() {
    return Arrays.stream(answers).boxed().toList();
  }

  boolean wins() {
    return score == Move.WIN;
  }
}
