package quint.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutionException;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;
import picocli.CommandLine;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;
import quint.cli.internal.Failure;
import quint.cli.internal.Invocation;
import quint.cli.internal.LogFile;
import quint.cli.internal.Output;
import quint.cli.internal.Subcommand;
import quint.effects.BadInput;
import quint.engine.BotFailure;
import quint.engine.BrokenRules;
import quint.engine.ImpossibleEvent;
import quint.engine.Refusal;

/** Turns whatever stopped a command into a message and an exit status. */
final class Errors {
  private static final int WRONG_USAGE = 2;
  private static final char UNDECODED = 0xFFFD;

  private final Invocation invocation;
  private final Output err;

  Errors(Invocation invocation) {
    this.invocation = invocation;
    this.err = invocation.shell().err();
  }

  int report(Throwable thrown) {
    Throwable failure = unwrapped(thrown);
    if (failure instanceof ParameterException wrong) {
      return usage(wrong);
    } else if (failure instanceof Output.Closed closed && closed.isPipe()) {
      return Subcommand.DONE; // The reader has all that it wants, as with `quint replay | head`.
    }
    String known = explain(failure);
    err.text(known == null ? unexpected(failure) : known);
    adviseOnLocale(failure);
    if (invocation.isDebugging()) {
      StringWriter trace = new StringWriter();
      failure.printStackTrace(new PrintWriter(trace));
      err.text(trace.toString());
    }
    return Subcommand.FAILED;
  }

  /**
   * Deals with what killed a thread other than the command's own. A lack of memory ends the
   * process, which might otherwise wait for that thread for ever.
   */
  void uncaught(Thread thread, Throwable thrown) {
    if (unwrapped(thrown) instanceof OutOfMemoryError) {
      try {
        report(thrown);
      } finally {
        Runtime.getRuntime().halt(Subcommand.FAILED);
      }
    }
    err.text(
        "quint: a task in the background failed: "
            + thrown
            + log("The thread " + thread.getName(), thrown));
  }

  private static Throwable unwrapped(Throwable failure) {
    boolean wrapper =
        failure.getCause() instanceof OutOfMemoryError
            || failure instanceof CommandLine.ExecutionException
            || failure instanceof CompletionException
            || failure instanceof ExecutionException;
    return wrapper && failure.getCause() != null ? unwrapped(failure.getCause()) : failure;
  }

  private int usage(ParameterException wrong) {
    err.text("quint: " + complaint(wrong));
    adviseOnLocale(wrong);
    if (wrong instanceof UnmatchedArgumentException unmatched) {
      Optional<String> meant = unmatched.getSuggestions().stream().findFirst();
      adviseOnPack(unmatched)
          .or(() -> meant.map(word -> "Did you mean " + word + "?"))
          .ifPresent(err::text);
    }
    String command = wrong.getCommandLine().getCommandSpec().qualifiedName();
    err.text("See `" + command + " --help` for the options and some examples.");
    return WRONG_USAGE;
  }

  /** Some commands take a pack as an argument and others as an option, which users mix up. */
  private static Optional<String> adviseOnPack(UnmatchedArgumentException wrong) {
    CommandLine.Model.CommandSpec command = wrong.getCommandLine().getCommandSpec();
    String word = wrong.getUnmatched().stream().findFirst().orElse("");
    if (word.matches("--pack(=.*)?")
        && command.positionalParameters().stream()
            .anyMatch(argument -> argument.paramLabel().contains("PACK"))) {
      return Optional.of("Name the pack without --pack.");
    } else if (!wrong.isUnknownOption()
        && command.positionalParameters().isEmpty()
        && command.findOption("--pack") != null) {
      return Optional.of("If it is a pack, write --pack " + word);
    }
    return Optional.empty();
  }

  private static String complaint(ParameterException wrong) {
    if (wrong instanceof UnmatchedArgumentException unmatched
        && !unmatched.isUnknownOption()
        && !unmatched.getUnmatched().isEmpty()) {
      String word = '"' + unmatched.getUnmatched().get(0) + '"';
      return wrong.getCommandLine().getParent() == null
          ? "there is no command " + word
          : word + " is one argument too many";
    }
    return String.valueOf(wrong.getMessage());
  }

  /** Java decodes arguments and the working folder by the locale, before any of our code runs. */
  private void adviseOnLocale(Throwable failure) {
    String names = failure.getMessage() + System.getProperty("user.dir");
    if (names.indexOf(UNDECODED) >= 0 && !"UTF-8".equals(System.getProperty("native.encoding"))) {
      err.text("In this locale, Java can't read names that are not ASCII. Set LC_ALL=C.UTF-8.");
    }
  }

  private static @Nullable String explain(Throwable failure) {
    if (failure instanceof BadInput) {
      return failure.getMessage();
    } else if (failure instanceof BrokenRules) {
      return "quint: the pack's rules can't go on: " + failure.getMessage();
    } else if (failure instanceof Failure
        || failure instanceof BotFailure
        || failure instanceof Refusal
        || failure instanceof ImpossibleEvent
        || failure instanceof Output.Closed) {
      return "quint: " + failure.getMessage();
    } else if (failure instanceof UncheckedIOException unchecked) {
      return explain(Objects.requireNonNull(unchecked.getCause()));
    } else if (failure instanceof IOException io) {
      return "quint: " + Failure.reason(io);
    } else if (failure instanceof InvalidPathException path) {
      return "quint: \"" + path.getInput() + "\" can't be a file's name: " + path.getReason();
    } else if (failure instanceof OutOfMemoryError) {
      return "quint: out of memory. Give Java more, such as with JAVA_TOOL_OPTIONS=-Xmx2g.";
    }
    return null;
  }

  private static String unexpected(Throwable failure) {
    return "quint: this is a fault in Quint itself: "
        + failure
        + "\nRun it again with --debug for the details."
        + log("A command", failure);
  }

  /** Logs a failure, and gives a line that says where, if there is a log. */
  private static String log(String what, Throwable failure) {
    LoggerFactory.getLogger(Quint.class).error("{} failed", what, failure);
    return LogFile.path()
        .filter(Files::isWritable)
        .map(log -> "\nIt is logged in " + log)
        .orElse("");
  }
}
