package quint.cli.internal;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import quint.client.internal.Client;

/** Finds out whether a window can open. */
final class Display {
  private final Map<String, String> environment;
  private final Output err;

  Display(Map<String, String> environment, Output err) {
    this.environment = environment;
    this.err = err;
  }

  /** Whether a window can open. If there seems to be a desktop and none can, it says why. */
  boolean isAvailable() {
    String system = System.getProperty("os.name", "");
    if (system.startsWith("Windows") || system.startsWith("Mac")) {
      return Client.hasDisplay();
    } else if (variable("DISPLAY").isBlank()) {
      if (!variable("WAYLAND_DISPLAY").isBlank()) {
        err.text("quint: on Wayland, Java's windows need Xwayland, but DISPLAY is not set.");
      }
      return false;
    } else if (!Client.hasDisplay()) {
      err.text(
          isHeadlessJava()
              ? "quint: this Java can't open windows. Install a full one"
                  + " (Debian: apt install default-jre)."
              : "quint: Java can't use the display " + variable("DISPLAY") + ".");
      return false;
    }
    return true;
  }

  private static boolean isHeadlessJava() {
    return Files.notExists(Path.of(System.getProperty("java.home"), "lib", "libawt_xawt.so"));
  }

  private String variable(String name) {
    return environment.getOrDefault(name, "");
  }
}
