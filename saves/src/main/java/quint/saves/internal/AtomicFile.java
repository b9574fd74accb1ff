package quint.saves.internal;

import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;

/**
 * Replaces a file so that, whenever the program or the machine stops, it is all old or all new. An
 * instance is the new content in a hidden draft beside the file. Closing one that has not been
 * committed removes it, and the folders that were made for it.
 */
public final class AtomicFile implements AutoCloseable {
  /**
   * On Windows, a file can't be renamed or replaced while a virus scanner or an indexer has it
   * open. That passes, so a move is tried for about a second. Elsewhere a refusal is final.
   */
  private static final int MOVE_ATTEMPTS = File.separatorChar == '\\' ? 8 : 1;

  private final Path target;
  private final Path draft;
  private final List<Path> madeFolders;

  /** What a file is to hold. */
  public interface Content {
    void writeTo(OutputStream out) throws IOException;
  }

  /** One try at renaming a file. */
  interface Move {
    void run() throws IOException;
  }

  private AtomicFile(Path target, Path draft, List<Path> madeFolders) {
    this.target = target;
    this.draft = draft;
    this.madeFolders = madeFolders;
  }

  /** Writes text in UTF-8. Missing folders are made, and a link is followed. */
  public static void replace(Path file, String text) throws IOException {
    replace(file, text.getBytes(StandardCharsets.UTF_8));
  }

  /** Writes bytes. Missing folders are made, and a link is followed. */
  public static void replace(Path file, byte[] bytes) throws IOException {
    try (AtomicFile draft = draft(file, out -> out.write(bytes))) {
      draft.commit();
    }
  }

  static AtomicFile draft(Path file, Content content) throws IOException {
    return draft(file, "." + ProcessHandle.current().pid() + "-" + System.nanoTime(), content);
  }

  /** A draft whose name has this tag, which nobody else may be using. */
  static AtomicFile draft(Path file, String tag, Content content) throws IOException {
    List<Path> missing = missingFolders(file);
    Path target = resolve(file);
    AtomicFile made = new AtomicFile(target, hiddenBeside(target, tag + ".tmp"), missing);
    boolean whole = false;
    try {
      Files.deleteIfExists(made.draft);
      // Not a channel, which would give up if its thread had been interrupted.
      try (FileOutputStream out = new FileOutputStream(Files.createFile(made.draft).toFile())) {
        keepPermissions(target, made.draft);
        content.writeTo(out);
        out.getFD().sync();
      }
      whole = true;
      return made;
    } finally {
      if (!whole) {
        made.close();
      }
    }
  }

  Path path() {
    return draft;
  }

  void commit() throws IOException {
    retrying(MOVE_ATTEMPTS, () -> Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE));
  }

  /** Commits after giving the old file a new name, which it returns. */
  Path commitKeepingOld() throws IOException {
    Path kept = SaveNames.unusedBeside(target);
    retrying(MOVE_ATTEMPTS, () -> Files.move(target, kept));
    try {
      commit();
    } catch (IOException failure) {
      Files.move(kept, target);
      throw failure;
    }
    return kept;
  }

  @Override
  public void close() {
    if (draft.toFile().delete() || !Files.exists(target)) {
      removeIfEmpty(madeFolders);
    }
  }

  static void retrying(int attempts, Move move) throws IOException {
    for (int attempt = 1; ; attempt++) {
      try {
        move.run();
        return;
      } catch (FileSystemException held) {
        if (attempt == attempts || held instanceof NoSuchFileException) {
          throw held;
        }
        LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(4L << attempt));
      }
    }
  }

  /** The folders that writing a file would make, the innermost first. */
  static List<Path> missingFolders(Path file) {
    return Stream.iterate(
            file.toAbsolutePath().getParent(),
            folder -> folder != null && Files.notExists(folder, LinkOption.NOFOLLOW_LINKS),
            Path::getParent)
        .toList();
  }

  static void removeIfEmpty(List<Path> folders) {
    folders.stream().map(Path::toFile).forEach(File::delete);
  }

  static Path hiddenBeside(Path file, String ending) {
    return file.resolveSibling("." + file.getFileName() + ending);
  }

  /** Why a write failed, in a few words such as "permission denied". */
  public static String reason(IOException failure) {
    if (failure instanceof AccessDeniedException) {
      return "permission denied";
    } else if (failure instanceof NoSuchFileException) {
      return "its folder is missing, and can't be made";
    } else if (failure instanceof FileAlreadyExistsException inTheWay) {
      return inTheWay.getFile() + " is a file, not a folder";
    }
    String reason =
        failure instanceof FileSystemException system ? system.getReason() : failure.getMessage();
    return reason == null || reason.isEmpty()
        ? failure.getClass().getSimpleName()
        : Character.toLowerCase(reason.charAt(0)) + reason.substring(1);
  }

  /**
   * The real path to write, after making its folder. It refuses what a plain write would, since a
   * rename would not.
   */
  static Path resolve(Path file) throws IOException {
    if (!Files.exists(file)) {
      Path folder = Objects.requireNonNull(file.toAbsolutePath().getParent());
      if (!Files.isDirectory(folder)) {
        Files.createDirectories(folder);
      }
      return folder.toRealPath().resolve(file.getFileName());
    } else if (!Files.isRegularFile(file)) {
      throw new IOException(
          Files.isDirectory(file) ? "it is a folder" : "it is not an ordinary file");
    } else if (!Files.isWritable(file)) {
      throw new AccessDeniedException(file.toString());
    }
    return file.toRealPath();
  }

  private static void keepPermissions(Path target, Path draft) throws IOException {
    PosixFileAttributeView view = Files.getFileAttributeView(draft, PosixFileAttributeView.class);
    if (view != null
        && Files.exists(target)
        && !view.readAttributes().permissions().equals(Files.getPosixFilePermissions(target))) {
      view.setPermissions(Files.getPosixFilePermissions(target));
    }
  }
}
