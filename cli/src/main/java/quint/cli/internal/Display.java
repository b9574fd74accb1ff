package quint.cli.internal;

import java.awt.Toolkit;
import java.lang.reflect.Field;
import java.lang.reflect.InaccessibleObjectException;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.regex.Pattern;
import quint.client.internal.Client;

/** Finds out whether a window can open, and makes Java ready to open one. */
final class Display {
  /** Window managers that draw no frames. Java waits for a frame, and leaves its windows blank. */
  private static final Pattern FRAMELESS =
      Pattern.compile("(?i)sway|wlroots|hyprland|xmonad|dwm|bspwm|river|niri|ratpoison|satellite");

  private final Map<String, String> environment;
  private final Output err;

  Display(Map<String, String> environment, Output err) {
    this.environment = environment;
    this.err = err;
  }

  /** Whether a window can open. If there seems to be a desktop and none can, it says why. */
  boolean connect() {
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
    suitWindowManager();
    return true;
  }

  private static boolean isHeadlessJava() {
    return Files.notExists(Path.of(System.getProperty("java.home"), "lib", "libawt_xawt.so"));
  }

  /**
   * Java's only switch for this is an environment variable, which a running program can't set. So
   * this sets the field that the variable is read into, which the jar's manifest opens.
   */
  private void suitWindowManager() {
    if (environment.containsKey("_JAVA_AWT_WM_NONREPARENTING")) {
      return;
    }
    String desktop = variable("XDG_CURRENT_DESKTOP") + " " + variable("DESKTOP_SESSION");
    try {
      Toolkit.getDefaultToolkit();
      Class<?> manager = Class.forName("sun.awt.X11.XWM");
      if (FRAMELESS.matcher(desktop + " " + announcedName(manager)).find()) {
        field(manager, "awtWMNonReparenting").setInt(null, 1);
      }
    } catch (ReflectiveOperationException | InaccessibleObjectException anotherJava) {
      if (FRAMELESS.matcher(desktop).find()) {
        err.text(
            "quint: Java's windows can stay blank under this window manager."
                + " If this one does, set _JAVA_AWT_WM_NONREPARENTING=1.");
      }
    }
  }

  /** A window manager that was started by hand sets no variable, but tells X its name. */
  private static String announcedName(Class<?> manager) throws ReflectiveOperationException {
    Object protocol = field(manager, "g_net_protocol").get(null);
    if (protocol == null) {
      return "";
    }
    Method name = protocol.getClass().getMethod("getWMName");
    name.setAccessible(true);
    return String.valueOf(name.invoke(protocol));
  }

  private static Field field(Class<?> owner, String name) throws NoSuchFieldException {
    Field field = owner.getDeclaredField(name);
    field.setAccessible(true);
    return field;
  }

  private String variable(String name) {
    return environment.getOrDefault(name, "");
  }
}
