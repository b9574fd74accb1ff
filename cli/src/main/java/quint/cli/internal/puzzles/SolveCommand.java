package quint.cli.internal.puzzles;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import quint.cli.internal.Failure;
import quint.cli.internal.Progress;
import quint.cli.internal.Style;
import quint.cli.internal.Subcommand;
import quint.cli.internal.TextLine;
import quint.effects.internal.words.English;
import quint.engine.BrokenRules;
import quint.engine.Refusal;
import quint.puzzles.internal.NoPuzzle;
import quint.puzzles.internal.Puzzle;
import quint.puzzles.internal.Solution;
import quint.puzzles.internal.Solver;
import quint.puzzles.internal.SolverResult;
import quint.saves.internal.GameFile;
import quint.saves.internal.position.Notation;

/** Finds the shortest forced win in positions. */
@Command(
    name = "solve",
    description = {
      "Finds the fewest turns in which player 1 can force a win.",
      "The opponent takes no turns."
    },
    footer = {
      "  quint solve puzzle.yaml",
      "  quint solve --json puzzles/*.yaml",
      "  quint solve game.jsonl --at 120 --max-turns 3"
    })
public final class SolveCommand extends Subcommand {
  private static final int MAX_TURNS = 40;
  private static final long MILLION = 1_000_000;

  @Parameters(paramLabel = "FILE", arity = "1..*", description = "Puzzles, positions or saves.")
  private List<Path> files;

  @Option(
      names = "--max-turns",
      paramLabel = "N",
      description =
          "Look at most N turns ahead. Default: "
              + Solver.USUAL_TURNS
              + ", or a longer puzzle's own.")
  private @Nullable Integer maxTurns;

  @Option(
      names = "--budget",
      paramLabel = "N",
      description = "Try at most N million answers for each file. Default: ${DEFAULT-VALUE}.")
  private long budget = Solver.USUAL_BUDGET / MILLION;

  @Option(names = "--at", paramLabel = "N", description = "Stop after the first N events.")
  private @Nullable Integer at;

  @Option(names = "--json", description = "Print one line of JSON for each file.")
  private boolean json;

  /** Stops at the first bad file, so that the nth line of JSON is always the nth file's. */
  @Override
  protected int run() {
    if (maxTurns != null) {
      requireRange("--max-turns", maxTurns, 1, MAX_TURNS);
    }
    requireRange("--budget", budget, 1, MILLION);
    for (Path path : files) {
      GameFile file = open(path, at);
      SolverResult result = solve(file);
      List<String> moves = result.solution().map(Solution::moves).orElse(List.of());
      if (json) {
        ObjectNode line = JsonNodeFactory.instance.objectNode();
        line.put("turns", result.turns().isPresent() ? result.turns().getAsInt() : null);
        line.put("solutions", result.solutions());
        moves.forEach(line.putArray("moves")::add);
        stoppedBy(result).map(limit -> Notation.of(limit)).forEach(line.putArray("limits")::add);
        out().json(line);
      } else {
        out().line(TextLine.of(path + ": " + verdict(file, result), Style.STRONG));
        for (int turn = 0; turn < moves.size(); turn++) {
          TextLine number = TextLine.of("  " + (turn + 1) + ". ", Style.FAINT);
          out().lines(number.thenWrapped(moves.get(turn) + ".", Style.PLAIN, columns()));
        }
      }
      stoppedBy(result).forEach(limit -> warn(path + ": " + inWords(limit, result)));
    }
    return DONE;
  }

  private SolverResult solve(GameFile file) {
    int own = Puzzle.turnsIn(file).orElse(0);
    int turns = maxTurns != null ? maxTurns : Math.max(own, Solver.USUAL_TURNS);
    try (Progress progress = new Progress(shell(), "Solving", Progress.UNKNOWN)) {
      return new Solver(file.pack(), turns, budget * MILLION)
          .solve(
              file.transcript(), answers -> progress.note(answers / MILLION + " million answers"));
    } catch (Refusal | BrokenRules | NoPuzzle stopped) {
      throw new Failure(file.path() + ": " + stopped.getMessage(), stopped);
    }
  }

  private static String verdict(GameFile file, SolverResult result) {
    if (file.table().result() != null) {
      return result.turns().isPresent() ? "player 1 has already won" : "the game is already over";
    } else if (result.turns().isPresent()) {
      return "player 1 wins in "
          + English.count(result.turns().getAsInt(), "turn")
          + (result.limits().contains(SolverResult.Limit.BUDGET) ? "; at least " : "; ")
          + English.count(result.solutions(), "solution");
    }
    return result.limits().isEmpty() || result.ruledOut() == 0
        ? "no forced win" + (result.limits().isEmpty() ? "" : " was found")
        : "no forced win within " + English.count(result.ruledOut(), "turn");
  }

  /** Once there is a solution, only the budget can have hidden anything. */
  private static Stream<SolverResult.Limit> stoppedBy(SolverResult result) {
    return Arrays.stream(SolverResult.Limit.values())
        .filter(result.limits()::contains)
        .filter(limit -> result.turns().isEmpty() || limit == SolverResult.Limit.BUDGET);
  }

  private String inWords(SolverResult.Limit limit, SolverResult result) {
    String stopped = "the search stopped at its limit of ";
    String missed =
        result.turns().isPresent()
            ? "so there may be more solutions"
            : "before it had tried every line of " + English.count(result.ruledOut() + 1, "turn");
    return switch (limit) {
      case TURNS ->
          stopped + English.count(result.ruledOut(), "turn") + ". Raise it with --max-turns.";
      case BUDGET -> stopped + budget + " million answers, " + missed + ". Raise it with --budget.";
      case CHANCE -> "lines that cross a reshuffle or need other luck were left out.";
      case LOOP -> "a turn that never ends, or asks hundreds of questions, was left out as a loop.";
    };
  }
}
