package quint.cli.internal;

import ch.qos.logback.classic.Level;
import ch.qos.logback.classic.LoggerContext;
import ch.qos.logback.classic.PatternLayout;
import ch.qos.logback.classic.spi.Configurator;
import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.core.AppenderBase;
import ch.qos.logback.core.spi.ContextAwareBase;
import ch.qos.logback.core.status.NopStatusListener;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.Optional;
import org.slf4j.Logger;
import quint.saves.internal.UserFolder;

/**
 * Sends the log to a file in the user's folder. Logback finds this class when the first logger is
 * asked for, so a command that logs nothing pays nothing, and there is no XML to parse.
 */
public final class LogFile extends ContextAwareBase implements Configurator {
  private static final long MOST_BYTES = 1 << 20;

  /** Empty if the user's folder has a name that this system can't use. */
  public static Optional<Path> path() {
    try {
      return Optional.of(UserFolder.log(UserFolder.locate(System.getenv())));
    } catch (InvalidPathException unusable) {
      return Optional.empty();
    }
  }

  @Override
  public ExecutionStatus configure(LoggerContext logs) {
    path().ifPresent(file -> send(logs, file));
    return ExecutionStatus.DO_NOT_INVOKE_NEXT_IF_ANY;
  }

  static void send(LoggerContext logs, Path to) {
    // With no listener, Logback would report its own troubles on standard output.
    logs.getStatusManager().add(new NopStatusListener());
    PatternLayout layout = new PatternLayout();
    layout.setContext(logs);
    layout.setPattern("%date %-5level [%thread] %logger{24}: %message%n");
    layout.start();
    AppenderBase<ILoggingEvent> file =
        new AppenderBase<>() {
          @Override
          protected void append(ILoggingEvent event) {
            write(to, layout.doLayout(event));
          }
        };
    file.setContext(logs);
    file.start();
    var root = logs.getLogger(Logger.ROOT_LOGGER_NAME);
    root.setLevel(Level.INFO);
    root.addAppender(file);
  }

  /**
   * Sets a full log aside first. The file is not held open, since several copies of Quint may share
   * it. Logback's own rolling reads the path as a pattern, and fails on a folder with % in its
   * name.
   */
  private static void write(Path log, String entry) {
    try {
      if (log.toFile().length() > MOST_BYTES) {
        Files.move(log, Path.of(log + ".old"), StandardCopyOption.REPLACE_EXISTING);
      }
      Files.createDirectories(log.resolveSibling(""));
      Files.write(
          log,
          entry.getBytes(StandardCharsets.UTF_8),
          StandardOpenOption.CREATE,
          StandardOpenOption.APPEND);
    } catch (IOException unwritable) {
      // There is nowhere left to report it.
    }
  }
}
