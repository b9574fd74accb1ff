package quint.saves.internal;

import static quint.saves.internal.AtomicFile.hiddenBeside;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * The right to write one save, which the system takes back if the process dies. It is a lock on a
 * hidden file beside the save, since the save itself is replaced at each rewind.
 */
final class Claim implements AutoCloseable {
  /** Closing any channel to a file drops a process's POSIX lock on it, so none is opened twice. */
  private static final Set<Path> HELD = ConcurrentHashMap.newKeySet();

  private final Path file;
  private final FileChannel channel;

  private Claim(Path file, FileChannel channel) {
    this.file = file;
    this.channel = channel;
  }

  /** Empty if another game, in this process or another, has the file. */
  static Optional<Claim> on(Path wanted) throws IOException {
    Path file = AtomicFile.resolve(wanted);
    if (!HELD.add(file)) {
      return Optional.empty();
    }
    FileChannel channel = null;
    try {
      channel = lock(hiddenBeside(file, ".lock"));
      return channel == null ? Optional.empty() : Optional.of(new Claim(file, channel));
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
      Optional<Claim> claim = on(file);
      claim.ifPresent(Claim::close);
      return claim.isEmpty();
    } catch (IOException unwritable) {
      return false;
    }
  }

  /** The save's real path. */
  Path file() {
    return file;
  }

  /** A draft under a fixed name, so that the next claim clears up after a killed game. */
  AtomicFile draft(AtomicFile.Content content) throws IOException {
    return AtomicFile.draft(file, "", content);
  }

  @Override
  public void close() {
    try (channel) {
      Files.deleteIfExists(hiddenBeside(file, ".tmp"));
      Files.deleteIfExists(hiddenBeside(file, ".lock"));
    } catch (IOException leftBehind) {
      // A lock file that nobody holds does no harm, and the next claim takes it over.
    } finally {
      HELD.remove(file);
    }
  }

  /**
   * The last holder deletes the lock file, so a lock counts only if its file is still the one
   * there.
   */
  private static @Nullable FileChannel lock(Path lockFile) throws IOException {
    while (true) {
      Optional<Object> before = identity(lockFile);
      FileChannel channel =
          FileChannel.open(lockFile, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
      boolean held = false;
      try {
        if (channel.tryLock() == null) {
          return null;
        }
        held = before.isPresent() && before.equals(identity(lockFile));
        if (held) {
          return channel;
        }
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
