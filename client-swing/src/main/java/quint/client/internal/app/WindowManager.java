package quint.client.internal.app;

import java.awt.Desktop;
import java.awt.desktop.QuitStrategy;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.util.Optional;
import java.util.regex.Pattern;
import javax.swing.JFrame;
import javax.swing.WindowConstants;

/** What the game's window and the studio's both need from the desktop. */
public final class WindowManager {
  private static final Pattern FRAMELESS =
      Pattern.compile(
          "(.*/)?(dwm|dwl|bspwm|xmonad|ratpoison|spectrwm|leftwm|sway|[Hh]yprland|river|niri)([.-][^/]*)?");

  private WindowManager() {}

  /** Leaves closing to an action, whether it is asked for by the frame's button or by Cmd+Q. */
  public static void onClose(JFrame frame, Runnable action) {
    frame.setDefaultCloseOperation(WindowConstants.DO_NOTHING_ON_CLOSE);
    frame.addWindowListener(
        new WindowAdapter() {
          @Override
          public void windowClosing(WindowEvent event) {
            action.run();
          }
        });
    if (System.getProperty("os.name").startsWith("Mac")) {
      Desktop.getDesktop().setQuitStrategy(QuitStrategy.CLOSE_ALL_WINDOWS);
    }
  }

  /**
   * Under an X11 window manager that draws no frames, Java waits for one for ever and leaves a
   * decorated window blank. An undecorated one is drawn, and looks no different there. Java can't
   * ask the display, so this looks for such a program among the user's own.
   */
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
