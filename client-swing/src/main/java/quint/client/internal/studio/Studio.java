package quint.client.internal.studio;

import com.formdev.flatlaf.FlatLightLaf;
import java.awt.EventQueue;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import javax.swing.JDialog;
import javax.swing.JFrame;
import quint.bots.Roster;
import quint.client.internal.app.WindowManager;
import quint.client.internal.ui.KeyboardLayouts;
import quint.effects.Packs;

/** Opens the designer's window. */
public final class Studio {
  private Studio() {}

  /**
   * Edits a pack, which is a folder or one file and need not load. Returns when the window is
   * closed.
   */
  public static void open(Packs packs, Roster roster, Path pack) throws IOException {
    Path real = pack.toRealPath();
    CompletableFuture.supplyAsync(() -> show(packs, roster, real), EventQueue::invokeLater)
        .thenCompose(StudioWindow::closed)
        .join();
  }

  static StudioWindow show(Packs packs, Roster roster, Path pack) {
    FlatLightLaf.setup();
    KeyboardLayouts.applyToSwing();
    if (WindowManager.drawsNoFrames()) {
      JFrame.setDefaultLookAndFeelDecorated(true);
      JDialog.setDefaultLookAndFeelDecorated(true);
    }
    return new StudioWindow(packs, roster, PackLocation.of(pack));
  }
}
