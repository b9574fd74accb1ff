package quint.cli.internal;

import java.io.OutputStream;
import java.io.Reader;
import java.nio.file.Path;
import java.util.Map;
import quint.cli.internal.Device.Channel;
import quint.saves.internal.UserFolder;

/** All that a command knows of the world outside it, so that a test can supply its own. */
public final class Shell {
  private final Reader in;
  private final Output out;
  private final Output err;
  private final Map<String, String> environment;
  private final Device device;

  public Shell(
      Reader in,
      OutputStream out,
      OutputStream err,
      Map<String, String> environment,
      Device device) {
    boolean plain =
        !environment.getOrDefault("NO_COLOR", "").isEmpty()
            || "dumb".equals(environment.get("TERM"));
    this.in = in;
    this.out = new Output(out, device.isTerminal(Channel.OUT), plain, /* essential= */ true);
    this.err = new Output(err, device.isTerminal(Channel.ERR), plain, /* essential= */ false);
    this.environment = Map.copyOf(environment);
    this.device = device;
  }

  public static Shell ofThisProcess() {
    ProcessDevice device = ProcessDevice.ofThisSystem();
    return new Shell(
        device.input(),
        device.output(Channel.OUT),
        device.output(Channel.ERR),
        System.getenv(),
        device);
  }

  public Reader in() {
    return in;
  }

  public Output out() {
    return out;
  }

  public Output err() {
    return err;
  }

  /** Prints a warning or a notice on standard error, after the program's name. */
  public void warn(String text) {
    err.text("quint: " + text);
  }

  public Map<String, String> environment() {
    return environment;
  }

  /** The folder for settings, autosaves and logs. */
  public Path home() {
    return UserFolder.locate(environment);
  }

  /** Whether a person is typing the input, which their terminal then echoes. */
  public boolean isInteractive() {
    return device.isTerminal(Channel.IN) && out.isTerminal();
  }

  /** How many columns of text fit on a line. */
  public int columns() {
    String told = environment.getOrDefault("COLUMNS", "");
    int columns = told.matches("[0-9]{1,4}") ? Integer.parseInt(told) : device.columns();
    return columns > 0 ? columns : 80;
  }

  /** Runs an action if Ctrl-C comes before the watch is closed. The process ends after it. */
  public Device.Watch onInterrupt(Runnable action) {
    return device.onInterrupt(action);
  }

  /** Whether a window can open. This starts AWT, so ask only when about to show one. */
  public boolean hasDisplay() {
    return Display.isAvailable(this);
  }
}
