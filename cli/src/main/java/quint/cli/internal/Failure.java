package quint.cli.internal;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.util.Objects;

/** Stops a command with a message for its user, and exit status 1. */
public final class Failure extends RuntimeException {
  private static final long serialVersionUID = 1L;

  /** The message says what is wrong and what to do about it. */
  public Failure(String message) {
    super(message);
  }

  public Failure(String message, Throwable cause) {
    super(message, cause);
  }

  /** What went wrong with a file. Java's own message is often just the file's name. */
  public static String reason(IOException failure) {
    if (!(failure instanceof FileSystemException problem) || problem.getReason() != null) {
      return Objects.toString(failure.getMessage(), failure.toString());
    } else if (problem instanceof NoSuchFileException) {
      return problem.getFile() + ": there is no such file or folder";
    } else if (problem instanceof AccessDeniedException) {
      return problem.getFile() + ": permission denied";
    } else if (problem instanceof FileAlreadyExistsException) {
      return problem.getFile() + ": a file of that name is in the way";
    }
    return problem.toString();
  }
}
