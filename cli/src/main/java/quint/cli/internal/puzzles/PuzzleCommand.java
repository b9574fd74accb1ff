package quint.cli.internal.puzzles;

import java.io.IOException;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import quint.cli.internal.Failure;
import quint.cli.internal.PackOption;
import quint.cli.internal.Progress;
import quint.cli.internal.Subcommand;
import quint.cli.internal.play.TerminalFrontEnd;
import quint.client.internal.Client;
import quint.client.internal.puzzle.PuzzleMenu;
import quint.effects.Pack;
import quint.engine.BrokenRules;
import quint.presenter.internal.PuzzleSession;
import quint.presenter.internal.Tutorial;
import quint.puzzles.internal.Generator;
import quint.puzzles.internal.NoPuzzle;
import quint.puzzles.internal.Puzzle;
import quint.puzzles.internal.Tier;
import quint.puzzles.internal.modes.Campaign;
import quint.puzzles.internal.modes.Challenge;
import quint.puzzles.internal.modes.CodeLookup;
import quint.puzzles.internal.modes.Daily;
import quint.puzzles.internal.modes.Endless;
import quint.puzzles.internal.modes.PuzzleMode;
import quint.puzzles.internal.modes.PuzzleProgress;
import quint.puzzles.internal.modes.PuzzleSupply;
import quint.puzzles.internal.modes.Race;
import quint.puzzles.internal.modes.SinglePuzzle;
import quint.saves.internal.GameFile;

/** Plays puzzles, or makes many of them. */
@Command(
    name = "puzzle",
    description = {
      "Plays puzzles, or makes them as files or a booklet.",
      "Each is proven solvable."
    },
    footer = {
      "  quint puzzle                              the campaign, where you left it",
      "  quint puzzle --tier 3                     endless puzzles of one tier",
      "  quint puzzle --daily",
      "  quint puzzle --tier 4 --seed 7 --count 10 --out puzzles",
      "  quint puzzle --count 30 --pdf booklet.pdf",
      "  quint puzzle --tier 3 --require prior --stats",
      "  quint puzzle --count 5 --where \"count(their.board) == 0\""
    })
public final class PuzzleCommand extends Subcommand {

  @Parameters(paramLabel = "FILE", arity = "0..1", description = "Play this puzzle or position.")
  private @Nullable Path file;

  @Option(names = "--code", paramLabel = "CODE", description = "The puzzle that has this code.")
  private @Nullable String code;

  @Option(names = "--daily", description = "Play today's puzzle.")
  private boolean daily;

  @Option(names = "--race", description = "Solve as many as you can in three minutes.")
  private boolean race;

  @Option(names = "--challenge", description = "Solve harder and harder ones, until three misses.")
  private boolean challenge;

  @Option(names = "--tui", description = "Play in the terminal, not in a window.")
  private boolean tui;

  @Option(names = "--tier", paramLabel = "N", description = "Only puzzles of this tier, from 1.")
  private @Nullable Integer tier;

  @Option(names = "--seed", paramLabel = "N", description = "The same seed gives the same puzzles.")
  private @Nullable Long seed;

  @Mixin private final PackOption packOption = new PackOption();

  @Mixin private final BatchOptions batch = new BatchOptions();
  @Mixin private final ConstraintOptions constraints = new ConstraintOptions();

  @Override
  protected int run() throws IOException, InterruptedException {
    checkUsage();
    Pack pack = packOption.load(packs(), shell().home());
    long usedSeed = seed != null ? seed : ThreadLocalRandom.current().nextInt(Integer.MAX_VALUE);
    try {
      if (file != null) {
        GameFile opened = open(file, null);
        play(Progress.during(shell(), "Solving", () -> Puzzle.of(opened)));
      } else if (code != null) {
        String typed = code;
        Puzzle puzzle =
            Progress.during(shell(), "Solving", () -> CodeLookup.find(typed, pack, packs()));
        Optional<Path> written = batch.write("", puzzle, shell());
        if (written.isPresent()) {
          out().text("Wrote " + written.get() + ".");
        } else {
          play(puzzle);
        }
      } else if (batch.areGiven()) {
        make(pack, usedSeed);
      } else {
        try (PuzzleSupply supply =
            race || challenge
                ? PuzzleSupply.forContests(pack, usedSeed, () -> Tutorial.tables(packs(), pack))
                : new PuzzleSupply(pack, usedSeed, constraints.on(pack))) {
          play(pack, mode(supply));
        }
      }
    } catch (NoPuzzle | BrokenRules none) {
      throw new Failure(String.valueOf(none.getMessage()), none);
    }
    return DONE;
  }

  private void checkUsage() {
    long modes =
        Stream.of(file != null, code != null, daily, race, challenge).filter(is -> is).count();
    boolean makes = code != null ? batch.areGivenBesidesOut() : batch.areGiven();
    if (modes > 1) {
      throw wrongUsage("give only one of FILE, --code, --daily, --race and --challenge");
    } else if (modes == 1 && (tier != null || constraints.areGiven() || makes)) {
      throw wrongUsage(
          "FILE, --code, --daily, --race and --challenge choose their own puzzles, so leave out the options that make or narrow them");
    } else if (seed != null && (file != null || code != null || daily)) {
      throw wrongUsage("this puzzle is the same for everyone, so leave out --seed");
    } else if (batch.hasPaperWithoutPdf()) {
      throw wrongUsage("--paper describes a booklet, so it needs --pdf FILE");
    }
    requireRange("--count", batch.count(), 1, BatchOptions.MAX_COUNT);
    Integer turns = constraints.turns();
    if (turns != null) {
      requireRange("--turns", turns, 1, Tier.MAX_TURNS);
    }
  }

  private List<Tier> chosen(List<Tier> tiers) {
    if (tier == null) {
      return constraints.suiting(tiers);
    }
    requireRange("--tier", tier, 1, tiers.size());
    return List.of(tiers.get(tier - 1));
  }

  private Function<PuzzleProgress, PuzzleMode> mode(PuzzleSupply supply) {
    if (daily) {
      return progress -> new Daily(supply, progress, LocalDate.now(ZoneId.systemDefault()));
    } else if (race) {
      return progress -> new Race(supply, progress, System::nanoTime);
    } else if (challenge) {
      return progress -> new Challenge(supply, progress);
    } else if (tier == null && seed == null && !constraints.areGiven()) {
      return progress -> new Campaign(supply, progress);
    }
    Tier only = chosen(supply.tiers()).get(0);
    return progress -> new Endless(supply, only);
  }

  private void play(Puzzle puzzle) throws InterruptedException {
    play(puzzle.pack(), progress -> SinglePuzzle.of(puzzle));
  }

  private void play(Pack pack, Function<PuzzleProgress, PuzzleMode> mode)
      throws InterruptedException {
    if (!tui && canOpenWindow()) {
      Client.open(packs(), roster(), window -> PuzzleMenu.play(window, pack, mode));
      return;
    }
    PuzzleProgress progress = new PuzzleProgress(shell().home(), pack, Runnable::run, this::warn);
    try (TerminalFrontEnd terminal = new TerminalFrontEnd(shell(), roster(), true)) {
      new PuzzleSession(terminal, () -> mode.apply(progress)).start();
      terminal.run();
    }
  }

  private void make(Pack pack, long usedSeed) throws IOException {
    Generator generator = new Generator(pack, usedSeed, constraints.on(pack));
    List<Tier> tiers = chosen(generator.tiers());

    if (seed == null) {
      warn("to get these puzzles again, add --seed " + usedSeed);
    }
    batch.make(pack, generator, tiers, shell());
  }
}
