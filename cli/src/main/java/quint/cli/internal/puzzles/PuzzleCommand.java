package quint.cli.internal.puzzles;

import java.io.IOException;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import quint.cli.internal.Failure;
import quint.cli.internal.Line;
import quint.cli.internal.Progress;
import quint.cli.internal.Subcommand;
import quint.cli.internal.play.Terminal;
import quint.client.internal.Client;
import quint.client.internal.puzzle.PuzzleMenu;
import quint.effects.Pack;
import quint.effects.Packs;
import quint.engine.BrokenRules;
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
import quint.saves.internal.AtomicFile;
import quint.studio.internal.booklet.Booklet;

/** Plays puzzles, or makes many of them. */
@Command(
    name = "puzzle",
    description = "Plays puzzles, or makes them as files or a booklet. Each is proven solvable.",
    footer = {
      "  quint puzzle                              the campaign, where you left it",
      "  quint puzzle --tier 3                     endless puzzles of one tier",
      "  quint puzzle --daily",
      "  quint puzzle --tier 4 --seed 7 --count 10 --out puzzles",
      "  quint puzzle --count 30 --pdf booklet.pdf",
      "  quint puzzle --tier 3 --require prior --where \"count(their.board) == 0\" --stats"
    })
public final class PuzzleCommand extends Subcommand {
  private static final int MAX_COUNT = 100_000;
  private static final int USUAL_BATCH = 30;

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

  @Option(names = "--pack", paramLabel = "P", description = "A bundled pack's name, or a path.")
  private String pack = Packs.DEFAULT;

  @Option(
      names = "--count",
      paramLabel = "N",
      description = "Make N puzzles instead of playing. Default: 1, or 30 with --pdf or --stats.")
  private @Nullable Integer count;

  @Option(names = "--out", paramLabel = "DIR", description = "Write a .yaml file for each puzzle.")
  private @Nullable Path folder;

  @Option(
      names = "--pdf",
      paramLabel = "FILE",
      description = "Print a booklet, solutions at the back.")
  private @Nullable Path pdf;

  @Option(names = "--stats", description = "Count the cards in solutions, and the rejections.")
  private boolean stats;

  @Mixin private final ConstraintOptions constraints = new ConstraintOptions();

  @Override
  protected int run() throws IOException, InterruptedException {
    checkUsage();
    Pack rules = packs().load(pack);
    long luck = seed != null ? seed : ThreadLocalRandom.current().nextInt(Integer.MAX_VALUE);
    try {
      if (file != null) {
        play(Puzzle.of(open(file, null)));
      } else if (code != null) {
        Puzzle puzzle = CodeLookup.find(code, rules, packs());
        if (folder != null) {
          write(folder, puzzle.info().code(), puzzle);
        } else {
          play(puzzle);
        }
      } else if (makesABatch()) {
        make(rules, luck);
      } else {
        try (PuzzleSupply supply = new PuzzleSupply(rules, luck, constraints.on(rules))) {
          play(rules, mode(supply));
        }
      }
    } catch (NoPuzzle | BrokenRules none) {
      throw new Failure(String.valueOf(none.getMessage()), none);
    }
    return DONE;
  }

  private boolean makesABatch() {
    return count != null || folder != null || pdf != null || stats;
  }

  private void checkUsage() {
    long modes =
        Stream.of(file != null, code != null, daily, race, challenge).filter(is -> is).count();
    boolean savesACode = code != null && count == null && pdf == null && !stats;
    if (modes > 1) {
      throw wrongUsage("give only one of FILE, --code, --daily, --race and --challenge");
    } else if (modes == 1
        && (tier != null || constraints.areGiven() || (makesABatch() && !savesACode))) {
      throw wrongUsage(
          "FILE, --code, --daily, --race and --challenge choose their own puzzles, so leave out the options that make or narrow them");
    } else if (seed != null && (file != null || code != null || daily)) {
      throw wrongUsage("this puzzle is the same for everyone, so leave out --seed");
    }
    if (count != null) {
      requireRange("--count", count, 1, MAX_COUNT);
    }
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

  private void play(Pack rules, Function<PuzzleProgress, PuzzleMode> mode)
      throws InterruptedException {
    if (!tui && shell().hasDisplay()) {
      Client.open(packs(), window -> PuzzleMenu.play(window, rules, mode));
      return;
    }
    PuzzleProgress progress =
        new PuzzleProgress(
            shell().home(), rules, Runnable::run, text -> err().text("quint: " + text));
    new PuzzleSitting(new Terminal(shell()), mode.apply(progress)).run();
  }

  private void make(Pack rules, long luck) throws IOException {
    Generator generator = new Generator(rules, luck, constraints.on(rules));
    List<Tier> tiers = chosen(generator.tiers());
    int wanted = count != null ? count : pdf != null || stats ? USUAL_BATCH : 1;
    Batch batch = new Batch(rules, generator);
    if (seed == null) {
      err().text("quint: to get these puzzles again, add --seed " + luck);
    }
    boolean lists = folder == null && pdf == null && !stats;
    try (Progress progress = new Progress(shell(), "Puzzles", wanted)) {
      batch.make(
          tiers,
          wanted,
          puzzle -> {
            progress.reached(batch.size());
            if (folder != null) {
              String number = String.format(Locale.ROOT, "%03d", batch.size());
              write(
                  folder,
                  "tier" + puzzle.info().tier() + "-" + number + "-" + puzzle.info().code(),
                  puzzle);
            }
          },
          text -> err().text("quint: " + text));
    } finally {
      if (stats) {
        out().lines(batch.stats());
      }
      if (lists) {
        batch.easiestFirst().forEach(this::list);
      }
    }
    if (folder != null) {
      out().text("Wrote " + PuzzleText.count(wanted, "puzzle") + " to " + folder + ".");
    }
    if (pdf != null) {
      print(pdf, rules, batch.easiestFirst());
    }
  }

  private void print(Path target, Pack rules, List<Puzzle> puzzles) throws IOException {
    byte[] booklet = Booklet.of(rules, puzzles);
    try {
      AtomicFile.replace(target, booklet);
    } catch (IOException failure) {
      throw unwritable(target, failure);
    }
    out().text("Printed " + PuzzleText.count(puzzles.size(), "puzzle") + " to " + target + ".");
  }

  private static Failure unwritable(Path target, IOException failure) {
    return new Failure(target + " can't be written: " + AtomicFile.reason(failure), failure);
  }

  private void list(Puzzle puzzle) {
    out().line(PuzzleText.heading(puzzle));
    out().lines(PuzzleText.table(puzzle, shell().columns()));
    out().line(Line.EMPTY);
  }

  /** The code is in the name, so another run's puzzles are never overwritten. */
  private static void write(Path folder, String name, Puzzle puzzle) {
    Path target = folder.resolve(name + ".yaml");
    try {
      AtomicFile.replace(target, puzzle.toYaml());
    } catch (IOException failure) {
      throw unwritable(target, failure);
    }
  }
}
