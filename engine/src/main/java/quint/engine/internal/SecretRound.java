package quint.engine.internal;

import java.util.List;
import java.util.stream.Stream;
import quint.engine.internal.program.Step;

/**
 * Choices that the players make one after another, without seeing each other's. Until the last is
 * made, a view is of the game as it was before the first. Immutable.
 *
 * @param before the game as the round began
 * @param first the step that begins it
 */
record SecretRound(Interpreter before, Step first, List<Given> answers) {
  /** One answer, by its index. */
  record Given(int player, int index) {}

  SecretRound answered(int player, int index) {
    return new SecretRound(
        before,
        first,
        Stream.concat(answers.stream(), Stream.of(new Given(player, index))).toList());
  }

  List<Integer> answersOf(int player) {
    return answers.stream().filter(given -> given.player() == player).map(Given::index).toList();
  }
}
