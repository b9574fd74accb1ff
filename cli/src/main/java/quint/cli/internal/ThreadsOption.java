package quint.cli.internal;

import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** The {@code --threads} option, to be mixed into a command that plays many games. */
public final class ThreadsOption {
  private static final int MOST = 1_024;

  @Option(names = "--threads", paramLabel = "N", description = "Default: one for each core.")
  private int threads = Runtime.getRuntime().availableProcessors();

  @Spec(Spec.Target.MIXEE)
  private CommandSpec command;

  public int count() {
    if (threads < 1 || threads > MOST) {
      throw new ParameterException(
          command.commandLine(), "--threads must be from 1 to 1,024, not " + threads);
    }
    return threads;
  }
}
