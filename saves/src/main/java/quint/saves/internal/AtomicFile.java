package quint.saves.internal;

import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.Objects;

/** Replaces a file so that, whenever the program or the machine stops, it is all old or all new. */
public final class AtomicFile {
  private AtomicFile() {}

  /** Writes text in UTF-8. Missing folders are made, and a link is followed. */
  public static void replace(Path file, String text) throws IOException {
    replace(file, text.getBytes(StandardCharsets.UTF_8));
  }

  /** Writes bytes. Missing folders are made, and a link is followed. */
  public static void replace(Path file, byte[] bytes) throws IOException {
    Path target = resolve(file);
    Path draft =
        target.resolveSibling(
            "."
                + target.getFileName()
                + "."
                + ProcessHandle.current().pid()
                + "-"
                + System.nanoTime()
                + ".tmp");
    replace(target, draft, bytes);
  }

  /** Replaces a file that {@link #resolve} gave, by way of a draft that nobody else is writing. */
  static void replace(Path target, Path draft, byte[] bytes) throws IOException {
    try {
      Files.deleteIfExists(draft);
      // Not a channel, which would give up if its thread had been interrupted.
      try (FileOutputStream out = new FileOutputStream(Files.createFile(draft).toFile())) {
        keepPermissions(target, draft);
        out.write(bytes);
        out.getFD().sync();
      }
      Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(draft);
    }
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

  /** The real path to write, in a folder that exists. A rename would replace what a write can't. */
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
