package quint.cli.internal;

import ch.qos.logback.classic.Level;
import ch.qos.logback.classic.LoggerContext;
import ch.qos.logback.classic.encoder.PatternLayoutEncoder;
import ch.qos.logback.classic.spi.Configurator;
import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.core.rolling.FixedWindowRollingPolicy;
import ch.qos.logback.core.rolling.RollingFileAppender;
import ch.qos.logback.core.rolling.SizeBasedTriggeringPolicy;
import ch.qos.logback.core.spi.ContextAwareBase;
import ch.qos.logback.core.status.NopStatusListener;
import ch.qos.logback.core.util.FileSize;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import org.slf4j.Logger;
import quint.saves.UserFolder;

/**
 * Sends the log to a file in the user's folder. Logback finds this class when the first logger is
 * asked for, so a command that logs nothing pays nothing, and there is no XML to parse.
 */
public final class LogFile extends ContextAwareBase implements Configurator {
  public static Path path() {
    return UserFolder.locate().resolve("logs").resolve("quint.log");
  }

  @Override
  public ExecutionStatus configure(LoggerContext logs) {
    // With no listener, Logback would report an unwritable folder on standard output.
    logs.getStatusManager().add(new NopStatusListener());

    PatternLayoutEncoder encoder = new PatternLayoutEncoder();
    encoder.setContext(logs);
    encoder.setCharset(StandardCharsets.UTF_8);
    encoder.setPattern("%date %-5level [%thread] %logger{24}: %message%n");
    encoder.start();

    RollingFileAppender<ILoggingEvent> file = new RollingFileAppender<>();
    file.setContext(logs);
    file.setFile(path().toString());
    file.setEncoder(encoder);
    keepSmall(file, logs);
    file.start();

    var root = logs.getLogger(Logger.ROOT_LOGGER_NAME);
    root.setLevel(Level.INFO);
    root.addAppender(file);
    return ExecutionStatus.DO_NOT_INVOKE_NEXT_IF_ANY;
  }

  private static void keepSmall(RollingFileAppender<ILoggingEvent> file, LoggerContext logs) {
    FixedWindowRollingPolicy older = new FixedWindowRollingPolicy();
    older.setContext(logs);
    older.setParent(file);
    // Brackets and percent signs in a folder's name would be read as part of the pattern.
    older.setFileNamePattern(
        path().toString().replace('\\', '/').replaceAll("[()%]", "\\\\$0") + ".%i");
    older.setMaxIndex(1);
    older.start();
    file.setRollingPolicy(older);

    SizeBasedTriggeringPolicy<ILoggingEvent> full = new SizeBasedTriggeringPolicy<>();
    full.setContext(logs);
    full.setMaxFileSize(new FileSize(FileSize.MB_COEFFICIENT));
    full.start();
    file.setTriggeringPolicy(full);
  }
}
