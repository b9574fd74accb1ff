package quint.cli.internal.journey;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import quint.ai.Entrant;
import quint.cli.internal.Failure;
import quint.cli.internal.PackOption;
import quint.cli.internal.Progress;
import quint.cli.internal.SeatKind;
import quint.cli.internal.Subcommand;
import quint.cli.internal.ThreadsOption;
import quint.cli.internal.play.TerminalFrontEnd;
import quint.client.internal.Client;
import quint.client.internal.journey.JourneyFlow;
import quint.effects.Packs;
import quint.engine.Refusal;
import quint.journey.internal.Autopilot;
import quint.journey.internal.Journey;
import quint.journey.internal.JourneyFolder;
import quint.journey.internal.JourneyProgress;
import quint.journey.internal.JourneyTotals;
import quint.journey.internal.RunCode;

/** Plays a pack's journey, or has a computer play it many times. */
@Command(
    name = "journey",
    description = {
      "Plays a run of games against rivals, with a deck that grows.",
      "It is saved after every choice, and goes on where you left it. With --as, a computer plays many runs, and it reports on each rival and reward."
    },
    footer = {
      "  quint journey                          go on, or begin",
      "  quint journey --seed 48213-1-0         the run that a friend had",
      "  quint journey --as classic --runs 500",
      "  quint journey --as classic --trials 50 --pack my-pack"
    })
public final class JourneyCommand extends Subcommand {
  private static final int USUAL_RUNS = 100;

  @Option(
      names = "--pack",
      paramLabel = "PACK",
      completionCandidates = PackOption.Bundled.class,
      description = "A bundled pack's name, or a path. Default: ${DEFAULT-VALUE}.")
  private String pack = Packs.DEFAULT;

  @Option(names = "--new", description = "Begin a new run, and give up the saved one.")
  private boolean fresh;

  @Option(
      names = "--seed",
      paramLabel = "SEED",
      description = "Begin this run: a shared seed, or a number.")
  private @Nullable String seed;

  @Option(names = "--rank", paramLabel = "N", description = "Begin at this rank, from 1.")
  private @Nullable Integer rank;

  @Option(names = "--tui", description = "Play in the terminal, not in a window.")
  private boolean tui;

  @Option(
      names = "--as",
      paramLabel = "SEAT",
      completionCandidates = SeatKind.LevelNames.class,
      description = "Let a computer play: " + SeatKind.CHOICES + ".")
  private @Nullable SeatKind seat;

  @Option(
      names = "--runs",
      paramLabel = "N",
      description = "How many runs it plays. Default: " + USUAL_RUNS + ".")
  private @Nullable Integer runs;

  @Option(
      names = "--trials",
      paramLabel = "N",
      description = "It tries each reward in N games and takes the best, instead of one at random.")
  private @Nullable Integer trials;

  @Option(names = "--json", description = "Print its report as one line of JSON.")
  private boolean json;

  @Mixin private final ThreadsOption threads = new ThreadsOption();

  @Override
  protected int run() throws InterruptedException {
    if (seat == null && (runs != null || trials != null || json)) {
      throw wrongUsage(
          "--runs, --trials and --json are for a computer's runs, so name one, as in --as classic");
    } else if (seat != null && (fresh || tui)) {
      throw wrongUsage("a computer's runs leave yours alone, so leave out --new and --tui");
    }
    Journey journey = Journey.read(packs(), packs().load(pack));
    requireRange("--rank", rankIndex() + 1L, 1, journey.ranks().size());
    if (seat != null) {
      simulate(journey, entrant(seat, 1));
    } else {
      play(journey);
    }
    return DONE;
  }

  private void simulate(Journey journey, Entrant entrant) {
    int count = Objects.requireNonNullElse(runs, USUAL_RUNS);
    Autopilot computer = new Autopilot(entrant, Objects.requireNonNullElse(trials, 0));
    requireRange("--runs", count, 1, 10_000_000);
    requireRange("--trials", computer.trials(), 0, 10_000);
    RunCode first = code(journey, RunCode.fresh(rankIndex(), journey.unlocks().size()));
    JourneyTotals totals;
    try (Progress progress = new Progress(shell(), "Runs", count)) {
      totals = computer.play(journey, first, count, threads.count(), progress::reached);
    }
    JourneyReport report = new JourneyReport(journey, entrant, first, totals);
    if (json) {
      out().json(report.json());
    } else {
      out().lines(report.lines(columns()));
    }
  }

  private void play(Journey journey) throws InterruptedException {
    if (!tui && canOpenWindow()) {
      RunCode wanted =
          wanted(journey, new JourneyFolder(shell().home(), journey, this::warn).readProgress());
      Client.open(packs(), roster(), window -> JourneyFlow.open(window, pack, wanted));
      return;
    }
    try (TerminalFrontEnd terminal = new TerminalFrontEnd(shell(), roster(), true)) {
      TerminalJourney screens = new TerminalJourney(terminal, packs(), journey, shell().home());
      RunCode wanted = wanted(journey, screens.session().progress());
      if (wanted != null && (seed != null || rank != null)) {
        screens.begin(wanted, fresh);
      } else {
        screens.start(fresh);
      }
      terminal.run();
    }
  }

  /** The new run that the options ask for, if they do. */
  private @Nullable RunCode wanted(Journey journey, JourneyProgress progress) {
    if (rankIndex() > progress.rank()) {
      throw new Failure(
          "rank %s is not open yet. Finish a run at rank %s first."
              .formatted(rank, progress.rank() + 1));
    }
    return seed == null && rank == null && !fresh
        ? null
        : code(journey, RunCode.fresh(rankIndex(), journey.unlocked(progress.wins())));
  }

  private int rankIndex() {
    return rank == null ? 0 : rank - 1;
  }

  private RunCode code(Journey journey, RunCode usual) {
    try {
      RunCode code = seed == null ? usual : RunCode.parse(seed, journey, usual);
      if (rank != null && code.rank() != rankIndex()) {
        throw wrongUsage("this seed has its own rank, so leave out --rank");
      }
      return code;
    } catch (Refusal unfit) {
      throw wrongUsage(String.valueOf(unfit.getMessage()));
    }
  }
}
