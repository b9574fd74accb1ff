package quint.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import quint.cli.internal.Device;
import quint.cli.internal.Invocation;
import quint.cli.internal.Shell;

/** Runs the command inside the test's own process, with streams and an environment of its own. */
public final class CommandRunner {
  private final Map<String, String> environment = new HashMap<>();
  private final ByteArrayOutputStream out = new ByteArrayOutputStream();
  private final ByteArrayOutputStream err = new ByteArrayOutputStream();
  private final List<Runnable> onInterrupt = new CopyOnWriteArrayList<>();
  private InputStream in = InputStream.nullInputStream();
  private OutputStream results = out;
  private boolean terminal;

  /** How a command ended. */
  public record Result(int status, String out, String err) {
    /** Waits for a process to end, which must print little on standard error. */
    static Result of(Process process) throws IOException, InterruptedException {
      String out = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
      String err = new String(process.getErrorStream().readAllBytes(), StandardCharsets.UTF_8);
      return new Result(process.waitFor(), out, err);
    }

    /** The output, which must be one object on one line. */
    public JsonNode json() {
      assertThat(status).as(err).isZero();
      assertThat(out).hasLineCount(1);
      try {
        return new ObjectMapper().readTree(out);
      } catch (IOException notJson) {
        throw new AssertionError(out, notJson);
      }
    }
  }

  /** A session with no display and no input, which keeps the user's files in this folder. */
  public CommandRunner(Path home) {
    environment.put("QUINT_HOME", home.toString());
  }

  public CommandRunner typing(String... lines) {
    String text = String.join("\n", lines) + "\n";
    return reading(new ByteArrayInputStream(text.getBytes(StandardCharsets.UTF_8)));
  }

  public CommandRunner reading(InputStream input) {
    in = input;
    return this;
  }

  public CommandRunner writingTo(OutputStream output) {
    results = output;
    return this;
  }

  public CommandRunner with(String variable, String value) {
    environment.put(variable, value);
    return this;
  }

  public CommandRunner onATerminal() {
    terminal = true;
    return this;
  }

  /** Runs a command line to its end. Each argument is passed as its text. */
  public Result run(Object... args) {
    out.reset();
    err.reset();
    int status =
        RootCommand.run(
            new Invocation(shell()), Stream.of(args).map(String::valueOf).toArray(String[]::new));
    return new Result(status, outSoFar(), errSoFar());
  }

  /** For watching a command that runs on another thread. */
  public String outSoFar() {
    return out.toString(StandardCharsets.UTF_8);
  }

  public String errSoFar() {
    return err.toString(StandardCharsets.UTF_8);
  }

  /** Presses Ctrl-C, and says whether the command was listening for it. */
  public boolean interrupt() {
    List<Runnable> actions = List.copyOf(onInterrupt);
    actions.forEach(Runnable::run);
    return !actions.isEmpty();
  }

  public Shell shell() {
    return new Shell(
        new InputStreamReader(in, StandardCharsets.UTF_8),
        results,
        err,
        environment,
        new Device() {
          @Override
          public boolean isTerminal(Channel channel) {
            return terminal;
          }

          @Override
          public int columns() {
            return 0;
          }

          @Override
          public Watch onInterrupt(Runnable action) {
            onInterrupt.add(action);
            return () -> onInterrupt.remove(action);
          }
        });
  }
}
