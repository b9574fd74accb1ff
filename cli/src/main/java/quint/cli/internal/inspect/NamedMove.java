package quint.cli.internal.inspect;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import quint.ai.Move;
import quint.ai.internal.Analyst;
import quint.cli.internal.Failure;
import quint.effects.internal.yaml.Names;
import quint.effects.internal.yaml.Node;
import quint.effects.internal.yaml.Yaml;
import quint.engine.Game;
import quint.saves.internal.position.AnswerNotation;
import quint.studio.internal.inspect.Inspection;

/**
 * Reads a move that an option names: by its number in the list, or by its answers as a position has
 * them.
 */
final class NamedMove {
  private NamedMove() {}

  /** Null names the pick. */
  static Move read(String option, @Nullable String typed, Inspection inspection) {
    List<Move> moves = inspection.explanation().moves();
    if (typed == null) {
      return inspection.explanation().pick();
    } else if (!typed.strip().matches("[+-]?\\d{1,9}")) {
      return byAnswers(option, typed.strip(), inspection);
    }
    int number = Integer.parseInt(typed.strip());
    if (number < 1 || number > moves.size()) {
      throw new Failure(
          "there is no move " + number + "; " + option + " goes from 1 to " + moves.size());
    }
    return moves.get(number - 1);
  }

  private static Move byAnswers(String option, String typed, Inspection inspection) {
    Analyst analyst =
        inspection
            .analyst()
            .orElseThrow(
                () ->
                    new Failure(
                        "there is nothing to choose in this turn, so "
                            + option
                            + " has no move to name"));
    Node list = Yaml.parse(option, typed.startsWith("[") ? typed : "[" + typed + "]");
    if (!(list instanceof Node.Sequence words) || words.nodes().isEmpty()) {
      throw new Failure(option + " takes a move's number, or its answers with commas between them");
    }
    List<Integer> answers = new ArrayList<>();
    for (Node word : words.nodes()) {
      Game game =
          analyst
              .after(answers)
              .orElseThrow(
                  () ->
                      word.error(
                          "the move is over before "
                              + Names.quote(word.text())
                              + ", so leave that out"));
      answers.add(new AnswerNotation(game).read(word));
    }
    return analyst.move(answers);
  }
}
