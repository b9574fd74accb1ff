package quint.puzzles.internal.modes;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.Function;
import quint.effects.Pack;
import quint.saves.internal.AtomicFile;
import quint.saves.internal.SaveNames;

/**
 * A player's progress and best scores with one pack, kept in the user's folder. Trouble with the
 * file is only ever a warning, given once. Thread-safe.
 */
public final class PuzzleProgress {
  private static final Object WRITING = new Object();

  private final Path path;
  private final String pack;
  private final Executor writer;
  private final Consumer<String> warn;
  private final PackProgress done;
  private boolean failing;

  /** Reads the file now, and writes it on {@code writer} after each change. */
  public PuzzleProgress(Path home, Pack pack, Executor writer, Consumer<String> warn) {
    this.path = home.resolve(ProgressFile.NAME);
    this.pack = pack.name();
    this.writer = writer;
    this.warn = warn;
    ProgressFile file = ProgressFile.read(path);
    this.done = file.of(this.pack);
    if (file.damage().isPresent()) {
      failing = !canReplace(file);
      warn.accept(
          (failing
                  ? "Your progress can't be read or kept. "
                  : "Some of your progress can't be read. ")
              + file.damage().get().headline());
    }
  }

  /** Looks something up. The answer must not share a collection with what it is given. */
  synchronized <T> T get(Function<PackProgress, T> question) {
    return question.apply(done);
  }

  void update(Consumer<PackProgress> change) {
    synchronized (this) {
      change.accept(done);
    }
    writer.execute(this::write);
  }

  /** The file is read again first, so that what another window has written since is kept. */
  private void write() {
    synchronized (WRITING) {
      ProgressFile file = ProgressFile.read(path);
      synchronized (this) {
        file.of(pack).add(done);
      }
      try {
        if (file.damage().isPresent() && !canReplace(file)) {
          failed(file.damage().get().message());
          return;
        } else if (file.damage().isPresent()) {
          setAside();
        }
        AtomicFile.replace(path, file.yaml());
        failing = false;
      } catch (IOException failure) {
        failed(AtomicFile.reason(failure));
      }
    }
  }

  private boolean canReplace(ProgressFile damaged) {
    return !damaged.isNewer() && Files.isRegularFile(path) && Files.isReadable(path);
  }

  private void setAside() throws IOException {
    Path aside = path.resolveSibling("progress-damaged.yaml");
    Path copy = Files.copy(path, Files.exists(aside) ? SaveNames.branchOf(aside) : aside);
    warn.accept("The damaged progress file is kept as " + copy + ".");
  }

  private void failed(String reason) {
    if (!failing) {
      failing = true;
      warn.accept("Your progress can't be kept in " + path + ": " + reason);
    }
  }
}
