package quint.cli.internal.inspect;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import quint.ai.Outcome;
import quint.ai.Outcomes;
import quint.cli.internal.Columns;
import quint.cli.internal.Failure;
import quint.cli.internal.Progress;
import quint.cli.internal.Style;
import quint.cli.internal.Subcommand;
import quint.cli.internal.TextLine;
import quint.effects.internal.words.English;
import quint.engine.BrokenRules;
import quint.engine.PlayerId;
import quint.engine.Refusal;
import quint.engine.Result;
import quint.engine.Table;
import quint.engine.Transcript;
import quint.engine.text.Narrator;
import quint.presenter.internal.Lineup;
import quint.saves.internal.GameFile;

/** Lists how a turn can end. */
@Command(
    name = "outcomes",
    description = "Lists every way in which the current turn can end.",
    footer = {"  quint outcomes position.yaml", "  quint outcomes --json positions/*.yaml"})
public final class OutcomesCommand extends Subcommand {
  @Parameters(paramLabel = "FILE", arity = "1..*", description = "Positions or saves.")
  private List<Path> files;

  @Option(names = "--at", paramLabel = "N", description = "Stop after the first N events.")
  private @Nullable Integer at;

  @Option(names = "--json", description = "Print one line of JSON for each file.")
  private boolean json;

  /** Stops at the first bad file, so that the nth line of JSON is always the nth file's. */
  @Override
  protected int run() {
    for (Path file : files) {
      GameFile game = open(file, at);
      List<Outcome> outcomes = Progress.during(shell(), "Searching", () -> outcomes(game));
      if (json) {
        ObjectNode line = CommonJson.object();
        line.putArray("outcomes")
            .addAll(
                outcomes.stream()
                    .map(outcome -> CommonJson.outcome(game.table().components(), outcome))
                    .toList());
        out().json(line);
      } else {
        out().lines(text(game, outcomes));
      }
    }
    return DONE;
  }

  private static List<Outcome> outcomes(GameFile game) {
    try {
      return Outcomes.of(game.transcript());
    } catch (Refusal | BrokenRules stopped) {
      throw new Failure(game.path() + ": " + stopped.getMessage(), stopped);
    }
  }

  private List<TextLine> text(GameFile game, List<Outcome> outcomes) {
    Narrator names = Lineup.of(game).narrator();
    List<TextLine> lines = new ArrayList<>();
    lines.add(
        TextLine.of(game.path() + ": " + English.count(outcomes.size(), "outcome"), Style.STRONG));
    if (game.table().components().isBasic()) {
      lines.addAll(boards(outcomes, names));
    } else {
      Transcript given = game.transcript();
      Table start = (given.table().turn() == 0 ? given.settled() : given).table();
      OutcomeText words = new OutcomeText(game.pack(), start, names, columns());
      outcomes.forEach(outcome -> lines.addAll(words.lines(outcome)));
    }
    return lines;
  }

  private static List<TextLine> boards(List<Outcome> outcomes, Narrator names) {
    List<List<TextLine>> rows = new ArrayList<>();
    rows.add(
        List.of(
            TextLine.of(names.name(PlayerId.PLAYER1), Style.FAINT),
            TextLine.of(names.name(PlayerId.PLAYER2), Style.FAINT),
            TextLine.EMPTY));
    for (Outcome outcome : outcomes) {
      Result result = outcome.result();
      rows.add(
          List.of(
              TextLine.of(CommonText.board(outcome.board(PlayerId.PLAYER1))),
              TextLine.of(CommonText.board(outcome.board(PlayerId.PLAYER2))),
              result == null
                  ? TextLine.EMPTY
                  : TextLine.of(CommonText.result(result, names), Style.GOOD)));
    }
    return Columns.table(rows, column -> false);
  }
}
