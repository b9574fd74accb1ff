package quint.saves.internal;

import static quint.saves.internal.AtomicFile.hiddenBeside;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * The right to write one save, which the system releases if the process dies. It locks a hidden
 * file beside the save, since the save itself is replaced at each rewind. Where the file system has
 * no locks, as on some NFS mounts, it keeps out only the other games of this process.
 */
final class SaveLock implements AutoCloseable {
  /** Closing any channel to a file drops a process's POSIX lock on it, so none is opened twice. */
  private static final Set<Path> HELD = ConcurrentHashMap.newKeySet();

  private final Path file;
  private final FileChannel channel;

  private final List<Path> madeFolders;

  /** Locks a file unless another process has, and returns whether it did. */
  interface Locking {
    boolean tryLock(FileChannel channel) throws IOException;
  }

  private SaveLock(Path file, FileChannel channel, List<Path> madeFolders) {
    this.madeFolders = madeFolders;
    this.file = file;
    this.channel = channel;
  }

  /** Empty if another game, in this process or another, has the file. */
  static Optional<SaveLock> tryAcquire(Path wanted) throws IOException {
    return tryAcquire(wanted, channel -> channel.tryLock() != null);
  }

  static Optional<SaveLock> tryAcquire(Path wanted, Locking locking) throws IOException {
    List<Path> missing = AtomicFile.missingFolders(wanted);
    Path file = AtomicFile.resolve(wanted);
    if (!HELD.add(file)) {
      return Optional.empty();
    }
    FileChannel channel = null;
    try {
      channel = lock(hiddenBeside(file, ".lock"), locking);
      return channel == null ? Optional.empty() : Optional.of(new SaveLock(file, channel, missing));
    } finally {
      if (channel == null) {
        HELD.remove(file);
      }
    }
  }

  /** Whether a running game is writing this file. */
  static boolean isTaken(Path file) {
    if (!Files.exists(hiddenBeside(file, ".lock"))) {
      return false;
    }
    try {
      Optional<SaveLock> lock = tryAcquire(file);
      lock.ifPresent(SaveLock::close);
      return lock.isEmpty();
    } catch (IOException unwritable) {
      return false;
    }
  }

  /** The save's real path. */
  Path file() {
    return file;
  }

  /** A draft under a fixed name, so that the next holder clears up after a killed game. */
  AtomicFile draft(AtomicFile.Content content) throws IOException {
    return AtomicFile.draft(file, "", content);
  }

  @Override
  public void close() {
    try (channel) {
      Files.deleteIfExists(hiddenBeside(file, ".tmp"));
      Files.deleteIfExists(hiddenBeside(file, ".lock"));
    } catch (IOException leftBehind) {
      // A lock file that nobody holds does no harm, and the next holder takes it over.
    } finally {
      AtomicFile.removeIfEmpty(madeFolders);
      HELD.remove(file);
    }
  }

  /**
   * The last holder deletes the lock file, so a lock counts only if its file is still the one
   * there.
   */
  private static @Nullable FileChannel lock(Path lockFile, Locking locking) throws IOException {
    while (true) {
      Optional<Object> before = identity(lockFile);
      FileChannel channel =
          FileChannel.open(lockFile, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
      boolean held = false;
      try {
        if (!locking.tryLock(channel)) {
          return null;
        }
        held = before.isPresent() && before.equals(identity(lockFile));
        if (held) {
          return channel;
        }
      } catch (IOException | UnsupportedOperationException noLocks) {
        held = true;
        return channel;
      } finally {
        if (!held) {
          channel.close();
        }
      }
    }
  }

  private static Optional<Object> identity(Path file) throws IOException {
    try {
      Object key = Files.readAttributes(file, BasicFileAttributes.class).fileKey();
      return Optional.of(Objects.requireNonNullElse(key, file));
    } catch (NoSuchFileException missing) {
      return Optional.empty();
    }
  }
}
