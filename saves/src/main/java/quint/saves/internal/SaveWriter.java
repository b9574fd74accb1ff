package quint.saves.internal;

import static quint.engine.internal.Internals.INTERNALS;

import java.io.IOException;
import java.io.OutputStream;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import quint.engine.BotNote;
import quint.engine.Event;
import quint.engine.Match;
import quint.engine.Table;
import quint.engine.Transcript;
import quint.engine.internal.EventLog;
import quint.saves.SaveHeader;

/**
 * Keeps a save in step with a match: it appends each answer's events, and replaces the file at a
 * rewind. It never throws. A failure is reported once, and the whole file is written as soon as it
 * can be. Thread-safe.
 */
public final class SaveWriter implements Match.Listener, AutoCloseable {
  private final Path wanted;
  private final boolean mayReplace;
  private final Consumer<String> warnings;
  private EventLog events = new EventLog();

  private SaveHeader header;
  private @Nullable Transcript start;
  private @Nullable SaveLock lock;

  /** The latest note, by its event's index. Empty until one has been made since the match began. */
  private Map<Integer, BotNote> lastNote = Map.of();

  private boolean needsRewriting;

  /** The file's length when it was last written here, or 0 if it has not been. */
  private long length;

  private boolean failing;
  private boolean closed;

  SaveWriter(Path wanted, boolean mayReplace, SaveHeader header, Consumer<String> warnings) {
    this.wanted = wanted;
    this.mayReplace = mayReplace;
    this.header = header;
    this.warnings = warnings;
  }

  /**
   * Saves to a file that the user has named, and that {@link OutputGuard#check} has passed. It is
   * replaced once the match begins, and another unfinished game in it is kept under a new name. If
   * a running game has that file, it says so and takes a new name beside it. After loading a game,
   * pass the name through {@link GameFile#saveTarget}.
   *
   * @param warnings is given sentences for the user, on the match's thread
   */
  public static SaveWriter to(Path file, SaveHeader header, Consumer<String> warnings) {
    return new SaveWriter(file, true, header, warnings);
  }

  /**
   * Replaces a file with a save, atomically, unless a running game is writing it.
   *
   * @param notices if given, another unfinished game is first kept, and this is told where
   */
  public static void writeOnce(
      Path file, SaveHeader header, Transcript game, @Nullable Consumer<String> notices)
      throws IOException {
    try (SaveLock lock =
        SaveLock.tryAcquire(file)
            .orElseThrow(() -> new IOException("a running game is writing it"))) {
      replace(lock, header, game, notices);
    }
  }

  /** The file that is being written. */
  public synchronized Path file() {
    return lock == null ? wanted : lock.file();
  }

  /** Whether {@link #file} has the game so far. It has not while writing fails. */
  public synchronized boolean isUpToDate() {
    return lock != null && !failing;
  }

  /** Changes the header, as when a peer's name or the data for resuming becomes known. */
  public synchronized void update(SaveHeader changed) {
    header = changed;
    write(0);
  }

  @Override
  public synchronized void began(Transcript transcript) {
    start = transcript;
    lastNote = Map.of();
    events = new EventLog(transcript.events());

    write(0);
  }

  @Override
  public synchronized void noted(int at, BotNote note) {
    if (start != null) {
      // The first note may raise the format, which is in the header.
      needsRewriting = lastNote.isEmpty();
      start = INTERNALS.noted(INTERNALS.transcript(start, events.snapshot()), at, note);
      lastNote = Map.of(at, note);
    }
  }

  @Override
  public synchronized void happened(Table before, List<Event> more) {
    int written = events.size();
    more.forEach(events::add);
    write(failing || needsRewriting ? 0 : written);
    needsRewriting = false;
  }

  /** Stops writing, and lets other games have the file. */
  @Override
  public synchronized void close() {
    if (failing) {
      write(0);
    }
    if (lock != null && !closed) {
      lock.close();
    }
    closed = true;
  }

  /** Appends the events from this index on, or for 0 replaces the file. */
  private void write(int from) {
    if (closed || start == null) {
      return;
    }
    try {
      if (lock == null) {
        lock = lockOrRename(mayReplace ? SaveLock.tryAcquire(wanted) : lockIfNew(wanted));
      } else if (isChangedByOthers()) {
        // Where there are no locks, this is how a second game in the file shows.
        SaveLock lost = lock;
        lock = lockOrRename(Optional.empty());
        lost.close();
        length = 0;
      }
      if (from == 0 || !append(lock.file(), from)) {
        replace(
            lock,
            header,
            INTERNALS.transcript(start, events.snapshot()),
            length > 0 ? null : warnings);
      }
      length = file().toFile().length();
      if (failing) {
        warnings.accept("Saving works again: " + file() + " has the whole game.");
      }
      failing = false;
    } catch (IOException failure) {
      if (!failing) {
        warnings.accept(
            "The game can't be saved to %s: %s. Play goes on, and it will be saved as soon as it can be."
                .formatted(file(), AtomicFile.reason(failure)));
      }
      failing = true;
    }
  }

  private boolean isChangedByOthers() {
    long now = file().toFile().length();
    return length > 0 && now > 0 && now != length && !failing;
  }

  private static void replace(
      SaveLock lock, SaveHeader header, Transcript game, @Nullable Consumer<String> notices)
      throws IOException {
    Path file = lock.file();
    try (AtomicFile draft = lock.draft(out -> SaveText.write(out, SaveText.lines(header, game)))) {
      if (notices != null && SaveProbe.wouldBeLost(file, draft.path())) {
        notices.accept(OutputGuard.keptAs(file, "unfinished game", draft.commitKeepingOld()));
      } else {
        draft.commit();
      }
    }
  }

  /**
   * False if someone has deleted or emptied the file. If it fails, none of these events is left in
   * it.
   */
  private boolean append(Path file, int from) throws IOException {
    if (length == 0 || file.toFile().length() != length) {
      return false;
    }
    try (OutputStream out = Files.newOutputStream(file, StandardOpenOption.APPEND)) {
      SaveText.write(out, SaveText.eventLines(events.snapshot(), from, lastNote));
      return true;
    } catch (IOException failure) {
      try (RandomAccessFile torn = new RandomAccessFile(file.toFile(), "rw")) {
        torn.setLength(length);
      } catch (IOException leftTorn) {
        failure.addSuppressed(leftTorn);
      }
      throw failure;
    }
  }

  /** The first lock if it was granted, or else one on a new name beside the wanted file. */
  private SaveLock lockOrRename(Optional<SaveLock> first) throws IOException {
    if (first.isPresent()) {
      return first.get();
    }
    for (Iterator<Path> names = SaveNames.numbered(wanted).iterator(); ; ) {
      Path name = names.next();
      Optional<SaveLock> other = lockIfNew(name);
      if (other.isPresent()) {
        if (mayReplace) {
          warnings.accept(
              "Another running game is writing %s, so this one is saved to %s."
                  .formatted(wanted, name));
        }
        return other.get();
      }
    }
  }

  private static Optional<SaveLock> lockIfNew(Path file) throws IOException {
    Optional<SaveLock> lock = Files.exists(file) ? Optional.empty() : SaveLock.tryAcquire(file);
    if (lock.isPresent() && Files.exists(file)) {
      lock.get().close();
      return Optional.empty();
    }
    return lock;
  }
}
