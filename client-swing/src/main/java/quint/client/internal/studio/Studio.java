package quint.client.internal.studio;

import com.formdev.flatlaf.FlatLightLaf;
import java.awt.EventQueue;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import quint.effects.Packs;

/** Opens the designer's window. */
public final class Studio {
  private Studio() {}

  /** Edits the pack in a folder, which need not load, and returns when the window is closed. */
  public static void open(Packs packs, Path folder) throws IOException {
    Path real = folder.toRealPath();
    CompletableFuture.supplyAsync(() -> show(packs, real), EventQueue::invokeLater)
        .thenCompose(StudioWindow::closed)
        .join();
  }

  static StudioWindow show(Packs packs, Path folder) {
    FlatLightLaf.setup();
    return new StudioWindow(packs, folder);
  }
}
