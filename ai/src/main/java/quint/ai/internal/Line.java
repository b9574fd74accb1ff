package quint.ai.internal;

import static quint.engine.internal.Internals.INTERNALS;

import java.util.Arrays;
import java.util.List;
import quint.ai.Move;
import quint.engine.Game;
import quint.engine.internal.Run;

/**
 * Answers that a player can commit to. A line ends with the turn, or earlier if the opponent must
 * choose or something unseen turns up; its score then supposes the best play from there.
 */
final class Line {
  /** No line is longer. A player who is still asked after it plans again. */
  static final int MAX_LENGTH = 96;

  /** Commits to nothing. */
  static final Line EMPTY = new Line(new int[0], 0, 0, 0, 0);

  final int score;

  /** Equal for lines that end alike, and otherwise random, so that it also orders ties. */
  final long ticket;

  /** Of lines that end alike, the one with the highest claim stands for them all. */
  final long claim;

  private final int[] answers;

  Line(int[] path, int length, int score, long ticket, long claim) {
    this.answers = Arrays.copyOf(path, length);
    this.score = score;
    this.ticket = ticket;
    this.claim = claim;
  }

  /** Whether a line that began when its player had had so many surprises can go on in this game. */
  static boolean goesOn(Game game, int player, int surprises) {
    Run run = INTERNALS.run(game);
    return run.answerCount() > 0 && run.chooser() == player && run.surprises(player) == surprises;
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
