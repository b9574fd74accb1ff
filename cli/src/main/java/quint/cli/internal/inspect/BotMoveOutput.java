package quint.cli.internal.inspect;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.List;
import quint.cli.internal.Style;
import quint.cli.internal.TextLine;
import quint.saves.internal.NoteJson;
import quint.studio.internal.inspect.BotMove;

/** A bot's own answers, notes and scores, as {@code quint explain} prints them. */
final class BotMoveOutput {
  private BotMoveOutput() {}

  /** Of each prompt's scores, the best {@code top} are shown, and that of the answer. */
  static List<TextLine> lines(BotMove move, int top, int columns) {
    List<TextLine> lines =
        new ArrayList<>(
            List.of(TextLine.EMPTY, TextLine.of(move.name() + "'s own answers", Style.STRONG)));
    for (BotMove.Step step : move.steps()) {
      lines.addAll(TextLine.indent(2).thenWrapped(step.question(), Style.FAINT, columns));
      List<Integer> ranked = step.ranked();
      if (!ranked.contains(step.answer())) {
        lines.addAll(answer(step, step.answer(), "", columns));
      }
      for (int rank = 0; rank < ranked.size(); rank++) {
        int index = ranked.get(rank);
        if (rank < top || index == step.answer()) {
          lines.addAll(answer(step, index, step.score(index), columns));
        }
      }
      step.note()
          .text()
          .lines()
          .forEach(
              line ->
                  lines.addAll(
                      TextLine.of("  note", Style.FAINT)
                          .padded(13)
                          .thenWrapped(line, Style.ACCENT, columns)));
    }
    return lines;
  }

  static ObjectNode json(BotMove move) {
    ObjectNode json = CommonJson.object().put("name", move.name());
    ArrayNode prompts = json.putArray("prompts");
    for (BotMove.Step step : move.steps()) {
      ObjectNode prompt = prompts.addObject().put("at", step.at()).put("question", step.question());
      step.labels().forEach(prompt.putArray("answers")::add);
      NoteJson.put(prompt.put("answer", step.answer() + 1), step.note());
    }
    return json;
  }

  private static List<TextLine> answer(BotMove.Step step, int index, String score, int columns) {
    boolean given = index == step.answer();
    return TextLine.of(given ? "▶" : " ", Style.GOOD)
        .then(TextLine.of(" " + score, Style.WARNING).rightAligned(10))
        .then("  ")
        .thenWrapped(step.labels().get(index), given ? Style.GOOD : Style.PLAIN, columns);
  }
}
