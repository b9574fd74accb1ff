package quint.cli.internal;

import ch.qos.logback.classic.Level;
import ch.qos.logback.classic.LoggerContext;
import ch.qos.logback.classic.encoder.PatternLayoutEncoder;
import ch.qos.logback.classic.spi.Configurator;
import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.core.FileAppender;
import ch.qos.logback.core.spi.ContextAwareBase;
import ch.qos.logback.core.status.NopStatusListener;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import org.slf4j.Logger;
import quint.saves.internal.UserFolder;

/**
 * Sends the log to a file in the user's folder. Logback finds this class when the first logger is
 * asked for, so a command that logs nothing pays nothing, and there is no XML to parse.
 */
public final class LogFile extends ContextAwareBase implements Configurator {
  private static final long MOST_BYTES = 1 << 20;

  public static Path path() {
    return UserFolder.log(UserFolder.locate());
  }

  @Override
  public ExecutionStatus configure(LoggerContext logs) {
    send(logs, path());
    return ExecutionStatus.DO_NOT_INVOKE_NEXT_IF_ANY;
  }

  static void send(LoggerContext logs, Path to) {
    // With no listener, Logback would report an unwritable folder on standard output.
    logs.getStatusManager().add(new NopStatusListener());
    setAsideIfLong(to);

    PatternLayoutEncoder encoder = new PatternLayoutEncoder();
    encoder.setContext(logs);
    encoder.setCharset(StandardCharsets.UTF_8);
    encoder.setPattern("%date %-5level [%thread] %logger{24}: %message%n");
    encoder.start();

    FileAppender<ILoggingEvent> file = new FileAppender<>();
    file.setContext(logs);
    file.setFile(to.toString());
    file.setEncoder(encoder);
    file.start();

    var root = logs.getLogger(Logger.ROOT_LOGGER_NAME);
    root.setLevel(Level.INFO);
    root.addAppender(file);
  }

  /**
   * Logback's own rolling reads the path as a pattern, and fails on a folder with % in its name.
   */
  private static void setAsideIfLong(Path log) {
    try {
      if (Files.size(log) > MOST_BYTES) {
        Files.move(log, Path.of(log + ".old"), StandardCopyOption.REPLACE_EXISTING);
      }
    } catch (IOException missingOrInUse) {
      // The next start tries again.
    }
  }
}
