package quint.client.internal.shell;

import java.util.Optional;
import java.util.regex.Pattern;

/**
 * Under an X11 window manager that draws no frames, Java waits for one for ever and leaves a
 * decorated window blank. An undecorated one is drawn, and looks no different there.
 */
public final class WindowManager {
  private static final Pattern FRAMELESS =
      Pattern.compile(
          "(.*/)?(dwm|dwl|bspwm|xmonad|ratpoison|spectrwm|leftwm|sway|[Hh]yprland|river|niri)([.-][^/]*)?");

  private WindowManager() {}

  /** Java can't ask the display, so this looks for such a program among the user's own. */
  public static boolean drawsNoFrames() {
    Optional<String> user = ProcessHandle.current().info().user();
    return System.getenv("DISPLAY") != null
        && ProcessHandle.allProcesses()
            .map(ProcessHandle::info)
            .filter(process -> process.user().equals(user))
            .flatMap(process -> process.command().stream())
            .anyMatch(FRAMELESS.asMatchPredicate());
  }
}
