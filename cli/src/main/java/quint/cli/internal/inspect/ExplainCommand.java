package quint.cli.internal.inspect;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import quint.ai.Computer;
import quint.ai.Distances;
import quint.ai.Entrant;
import quint.ai.Explanation;
import quint.ai.Level;
import quint.ai.Move;
import quint.cli.internal.Progress;
import quint.cli.internal.SeatKind;
import quint.cli.internal.Subcommand;
import quint.cli.internal.ThinkOption;
import quint.engine.PlayerId;
import quint.engine.Transcript;
import quint.engine.text.Narrator;
import quint.presenter.internal.Lineup;
import quint.saves.internal.GameFile;
import quint.studio.internal.inspect.BotMove;
import quint.studio.internal.inspect.Inspection;

/** Shows why a computer player moves as it does. */
@Command(
    name = "explain",
    description = "Ranks the moves that a computer player weighs, and gives its reasons.",
    footer = {
      "  quint explain position.yaml --ai expert --top 5",
      "  quint explain game.jsonl --at 40     the very decision that was made there",
      "  quint explain game.jsonl --at 40 --move 3 --versus \"pilgrim, slot 2\"",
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
      completionCandidates = SeatKind.LevelNames.class,
      description = SeatKind.CHOICES + ". Default: the save's own player, else classic.")
  private @Nullable SeatKind ai;

  @Option(
      names = "--seed",
      paramLabel = "N",
      description = "The player's own seed. Default: the one in the save, else 0.")
  private @Nullable Long seed;

  @Mixin private final ThinkOption thinking = new ThinkOption();

  @Option(
      names = "--top",
      paramLabel = "N",
      description = "Print only the best N moves and the pick.")
  private int top = Integer.MAX_VALUE;

  @Option(names = "--edits", description = "Print the nearest winning rows after every move.")
  private boolean edits;

  @Option(
      names = "--move",
      paramLabel = "MOVE",
      description =
          "The move to give the reasons for, or to test: its number in the list, or its answers with commas between them. Default: the pick.")
  private @Nullable String move;

  @Option(
      names = "--versus",
      paramLabel = "MOVE",
      description = "Compare it with this move, in the same imagined deals.")
  private @Nullable String versus;

  @Option(names = "--steps", description = "Print the table after each step of the line of play.")
  private boolean steps;

  @Option(names = "--json", description = "Print one line of JSON, with every move.")
  private boolean json;

  @Mixin private final SaveAsTest saveAsTest = new SaveAsTest();

  @Override
  protected int run() {
    requireRange("--top", top, 1, Integer.MAX_VALUE);
    if (saveAsTest.lacksItsFile()) {
      throw wrongUsage("--forbid describes a test, so it needs --save-test FILE");
    }
    GameFile game = open(file, at);
    Transcript transcript = game.transcript();
    Entrant asked = ai == null ? null : entrant(ai, thinking.or(1));
    Inspection inspection = Progress.during(shell(), "Thinking", () -> inspect(game, transcript));
    Optional<BotMove> bot = botMove(game, inspection, asked);
    Explanation explanation = inspection.explanation();
    Move about = NamedMove.read("--move", move, inspection);
    Move other = versus == null ? null : NamedMove.read("--versus", versus, inspection);
    Optional<MoveReport> report =
        Progress.during(shell(), "Thinking", () -> MoveReport.of(inspection, about, other));
    if (json) {
      // The turn's first moves may have been forced, and the distances are for the table as given.
      // At other tables, they could tell of cards that the player can't see.
      boolean asGiven =
          transcript.rules().components().isBasic()
              && explanation.followed() == 0
              && transcript.table().result() == null;
      Distances distances =
          asGiven ? Distances.of(transcript.rules(), transcript.table()) : explanation.distances();
      ObjectNode all = ExplanationJson.of(inspection, distances);
      new ReasonsJson(explanation, transcript.rules()).addTo(all, report);
      bot.ifPresent(own -> all.set("bot", BotMoveOutput.json(own)));
      out().json(all);
    } else {

      var text = new ExplanationText(game.pack(), game.header(), inspection, columns());
      text.addMoves(top, edits);
      report.ifPresent(found -> text.addReasons(found, steps));
      out().lines(text.lines());
      bot.ifPresent(own -> out().lines(BotMoveOutput.lines(own, top, columns())));
    }
    if (at == null) {
      game.header()
          .filter(seats -> seats.seat(explanation.chooser()).isHuman())
          .flatMap(seats -> LastMove.of(seats, transcript))
          .map(
              last -> "that is a person's move. For the computer's last one, add --at " + last.at())
          .ifPresent(this::warn);
    }
    saveAsTest.write(game.pack(), inspection, about, shell());
    return DONE;
  }

  private Inspection inspect(GameFile game, Transcript transcript) {
    Narrator names = Lineup.of(game).narrator();
    return Inspection.of(transcript, player -> seated(game, player), this::withOptions, names);
  }

  /** What a player of one's own does here: the one that is asked, or else the one in the save. */
  private Optional<BotMove> botMove(GameFile game, Inspection inspection, @Nullable Entrant asked) {
    Lineup players = Lineup.of(game);
    if (inspection.explanation().answer().isEmpty()) {
      return Optional.empty();
    } else if (asked == null || asked.agent() instanceof Level) {
      return BotMove.recorded(
          game.wholeTranscript(),
          inspection.start().events().size(),
          player -> players.seat(player).isBot(),
          players.narrator());
    }
    long luck = seed == null ? players.seat(inspection.explanation().chooser()).seed() : seed;
    return Optional.of(BotMove.asked(asked, luck, inspection.start(), players.narrator()));
  }

  /** A bot lists no whole moves, so a level's are shown beside its own. */
  private Computer withOptions(Computer usual) {
    long luck = seed == null ? usual.seed() : seed;
    double effort = thinking.or(usual.effort());
    return Optional.ofNullable(ai)
        .flatMap(seat -> entrant(seat, effort).computer(luck))
        .orElseGet(() -> new Computer(usual.level(), luck, effort));
  }

  /** With --ai, a saved seat of a level that this version doesn't know is ignored. */
  private Optional<Computer> seated(GameFile game, PlayerId player) {
    return game.header()
        .map(header -> header.seat(player))
        .filter(seat -> ai == null || Level.of(seat.kind()).isPresent())
        .flatMap(Lineup::computerIn);
  }
}
