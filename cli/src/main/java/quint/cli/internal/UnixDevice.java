package quint.cli.internal;

import java.io.Console;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;

/** The streams and terminal of a process on Linux, macOS or the like. */
final class UnixDevice extends ProcessDevice {
  @Override
  Reader input() {
    return wasClosed(Channel.IN)
        ? Reader.nullReader()
        : new InputStreamReader(System.in, StandardCharsets.UTF_8);
  }

  /** Started with a stream closed, Java opens its own class library in that stream's place. */
  private static boolean wasClosed(Channel channel) {
    try {
      return Files.isSameFile(
          fileOf(channel), Path.of(System.getProperty("java.home"), "lib", "modules"));
    } catch (IOException cannotTell) {
      return false;
    }
  }

  @Override
  public boolean isTerminal(Channel channel) {
    try {
      String target = Files.readSymbolicLink(fileOf(channel)).toString();
      return target.startsWith("/dev/pts/") || target.startsWith("/dev/tty");
    } catch (IOException notLinux) {
      return hasConsole() && !Files.isRegularFile(fileOf(channel));
    }
  }

  private static Path fileOf(Channel channel) {
    return Path.of("/dev/fd/" + channel.ordinal());
  }

  /** Java 22 to 24 have a console even on a pipe, and a method to tell. */
  @SuppressWarnings("SystemConsoleNull")
  private static boolean hasConsole() {
    Console console = System.console();
    try {
      return console != null && (Boolean) Console.class.getMethod("isTerminal").invoke(console);
    } catch (ReflectiveOperationException beforeJava22) {
      return true;
    }
  }
}
