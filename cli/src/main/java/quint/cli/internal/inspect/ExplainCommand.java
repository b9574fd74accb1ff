package quint.cli.internal.inspect;

import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import quint.ai.Computer;
import quint.ai.Distances;
import quint.ai.Explanation;
import quint.ai.Level;
import quint.cli.internal.SeatKind;
import quint.cli.internal.Seats;
import quint.cli.internal.Subcommand;
import quint.cli.internal.Thinking;
import quint.engine.Game;
import quint.engine.Player;
import quint.engine.Transcript;
import quint.engine.text.Narrator;
import quint.saves.internal.GameFile;

/** Shows why a computer player moves as it does. */
@Command(
    name = "explain",
    description = "Ranks the moves that a computer player weighs, and shows its pick.",
    footer = {
      "  quint explain position.yaml --ai expert --top 5",
      "  quint explain game.jsonl --at 40     the very decision that was made there",
      "  quint explain game.jsonl --at 40 --save-test odd.yaml --forbid"
    })
public final class ExplainCommand extends Subcommand {
  @Parameters(paramLabel = "FILE", description = "A position or a save.")
  private Path file;

  @Option(
      names = "--at",
      paramLabel = "N",
      description = "Explain the decision after the first N events; quint replay shows them.")
  private @Nullable Integer at;

  @Option(
      names = "--ai",
      paramLabel = "SEAT",
      converter = SeatKind.ComputerOnly.class,
      completionCandidates = SeatKind.ComputerOnly.class,
      description = "${COMPLETION-CANDIDATES}. Default: the save's own player, else classic.")
  private @Nullable Level level;

  @Option(
      names = "--seed",
      paramLabel = "N",
      description = "The player's own seed. Default: the one in the save, else 0.")
  private @Nullable Long seed;

  @Mixin private final Thinking thinking = new Thinking();

  @Option(
      names = "--top",
      paramLabel = "N",
      description = "Print only the best N moves and the pick.")
  private int top = Integer.MAX_VALUE;

  @Option(names = "--edits", description = "Print the nearest winning rows after every move.")
  private boolean edits;

  @Option(names = "--json", description = "Print one line of JSON, with every move.")
  private boolean json;

  @Mixin private final SaveAsTest saveAsTest = new SaveAsTest();

  @Override
  protected int run() {
    requireRange("--top", top, 1, Integer.MAX_VALUE);
    if (saveAsTest.lacksItsFile()) {
      throw wrongUsage("--move and --forbid describe a test, so they need --save-test FILE");
    }
    GameFile game = open(file, at);
    Transcript transcript = game.transcript();
    Explanation explanation = explain(game, transcript);
    if (json) {
      // The turn's first moves may have been forced, and the distances are for the table as given.
      boolean asGiven = explanation.followed() == 0 && transcript.table().winner() == null;
      Distances distances =
          asGiven ? Distances.of(transcript.rules(), transcript.table()) : explanation.distances();
      out().json(ExplanationJson.of(explanation, distances));
    } else {
      boolean real = saved(game, explanation.player()).equals(Optional.of(explanation.computer()));
      out()
          .lines(new ExplanationText(game, explanation, shell().columns()).lines(real, top, edits));
    }
    saveAsTest.write(game, explanation, err());
    return DONE;
  }

  /** Halfway through a turn, only the computer that began it has a plan to be following. */
  private Explanation explain(GameFile game, Transcript transcript) {
    Narrator names = Seats.narrator(game);
    Game next = transcript.game();
    if (next.isWaiting() && next.decision() > 0) {
      Computer computer = computer(game, next.chooser());
      if (!saved(game, next.chooser()).equals(Optional.of(computer))) {
        return Explanation.of(next.view(next.chooser()), computer, names);
      }
    }
    return Explanation.of(transcript, player -> computer(game, player), names);
  }

  private Computer computer(GameFile game, Player player) {
    Computer usual = saved(game, player).orElse(new Computer(Level.CLASSIC, 0));
    return new Computer(
        level == null ? usual.level() : level,
        seed == null ? usual.seed() : seed,
        thinking.or(usual.effort()));
  }

  private Optional<Computer> saved(GameFile game, Player player) {
    return game.header()
        .map(header -> header.seat(player))
        .filter(seat -> level == null || Level.of(seat.kind()).isPresent())
        .flatMap(Seats::computer);
  }
}
