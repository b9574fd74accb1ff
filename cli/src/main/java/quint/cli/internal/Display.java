package quint.cli.internal;

import java.nio.file.Files;
import java.nio.file.Path;
import quint.client.internal.Client;

/** Finds out whether a window can open. */
final class Display {
  private Display() {}

  /** Whether a window can open. If there seems to be a desktop and none can, it says why. */
  static boolean isAvailable(Shell shell) {
    String display = shell.environment().getOrDefault("DISPLAY", "");
    String system = System.getProperty("os.name", "");
    if (system.startsWith("Windows") || system.startsWith("Mac")) {
      return Client.hasDisplay();
    } else if (display.isBlank()) {
      if (!shell.environment().getOrDefault("WAYLAND_DISPLAY", "").isBlank()) {
        shell.warn("on Wayland, Java's windows need Xwayland, but DISPLAY is not set.");
      }
      return false;
    } else if (!Client.hasDisplay()) {
      shell.warn(
          isHeadlessJava()
              ? "this Java can't open windows. Install a full one"
                  + " (Debian: apt install default-jre)."
              : "Java can't use the display " + display + ".");
      return false;
    }
    return true;
  }

  private static boolean isHeadlessJava() {
    return Files.notExists(Path.of(System.getProperty("java.home"), "lib", "libawt_xawt.so"));
  }
}
