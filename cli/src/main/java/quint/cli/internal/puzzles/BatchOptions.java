package quint.cli.internal.puzzles;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import quint.cli.internal.ForceOption;
import quint.cli.internal.Progress;
import quint.cli.internal.Shell;
import quint.cli.internal.TextLine;
import quint.cli.internal.drawing.TableDrawing;
import quint.cli.internal.play.Introduction;
import quint.effects.Pack;
import quint.effects.internal.words.English;
import quint.engine.text.Narrator;
import quint.puzzles.internal.Generator;
import quint.puzzles.internal.Puzzle;
import quint.puzzles.internal.Tier;
import quint.saves.internal.FileKind;
import quint.saves.internal.OutputGuard;
import quint.studio.internal.booklet.Booklet;
import quint.studio.internal.pdf.Paper;
import quint.studio.internal.pdf.Pdf;

/** The options with which {@code quint puzzle} makes puzzles instead of playing them. */
final class BatchOptions {
  static final int MAX_COUNT = 100_000;

  private static final int USUAL_COUNT = 30;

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

  @Option(
      names = "--paper",
      paramLabel = "SIZE",
      description = "The booklet's: a4 (default) or letter.")
  private @Nullable Paper paper;

  @Option(names = "--stats", description = "Count the cards in solutions, and the rejections.")
  private boolean stats;

  @Mixin private final ForceOption force = new ForceOption();

  boolean areGiven() {
    return folder != null || areGivenBesidesOut();
  }

  boolean areGivenBesidesOut() {
    return count != null || pdf != null || stats;
  }

  boolean hasPaperWithoutPdf() {
    return paper != null && pdf == null;
  }

  int count() {
    return count != null ? count : pdf != null || stats ? USUAL_COUNT : 1;
  }

  /** Makes the puzzles, and writes, prints, counts or else lists them. */
  void make(Pack pack, Generator generator, List<Tier> tiers, Shell shell) throws IOException {
    Batch batch = new Batch(pack, generator);

    // Each is listed as it is found, so that `| head` can stop a long run.
    boolean lists = !stats && folder == null && pdf == null;
    OutputGuard guard = force.guard(shell);
    if (pdf != null) {
      guard.check(pdf, Pdf.KIND);
    }
    try (Progress progress = new Progress(shell, "Puzzles", count())) {
      batch.make(
          tiers,
          count(),
          progress,
          puzzle -> {
            if (lists) {
              progress.makeRoomFor(() -> list(puzzle, shell));
            }
            int tier = puzzle.info().tier();
            write(String.format(Locale.ROOT, "tier%d-%03d-", tier, batch.size()), puzzle, shell);
          },
          shell::warn);
    } finally {
      if (stats) {
        shell.out().lines(batch.stats(shell.columns()));
      }
    }
    String made = English.count(count(), "puzzle");
    if (folder != null) {
      shell.out().text("Wrote " + made + " to " + folder + ".");
    }
    if (pdf != null) {
      Paper size = paper == null ? Paper.A4 : paper;
      guard.write(pdf, Pdf.KIND, Booklet.of(pack, batch.easiestFirst(), size, shell::warn));
      shell.out().text("Printed " + made + " to " + pdf + ".");
    }
  }

  /**
   * Writes a puzzle's file, if --out is given. The code is in the name, so another run's puzzles
   * are never overwritten.
   */
  Optional<Path> write(String prefix, Puzzle puzzle, Shell shell) {
    Optional<Path> file =
        Optional.ofNullable(folder)
            .map(out -> out.resolve(prefix + puzzle.info().code() + ".yaml"));
    file.ifPresent(target -> force.guard(shell).write(target, FileKind.POSITION, puzzle.toYaml()));
    return file;
  }

  private static void list(Puzzle puzzle, Shell shell) {
    shell.out().line(Introduction.heading(puzzle.task(), puzzle.info()));
    var drawing = new TableDrawing(puzzle.pack(), new Narrator("You", "Opponent"), shell.columns());
    shell.out().lines(drawing.lines(puzzle.table(), Puzzle.SOLVER));
    shell.out().line(TextLine.EMPTY);
  }
}
