package quint.client.internal.ui;

import java.awt.HeadlessException;
import java.awt.Toolkit;
import java.awt.datatransfer.DataFlavor;
import java.awt.datatransfer.StringSelection;
import java.awt.datatransfer.UnsupportedFlavorException;
import java.io.IOException;
import java.util.Optional;

/** Text on the system's clipboard, which may be missing or held by another program. */
public final class Clipboard {
  private Clipboard() {}

  /** Returns whether it worked. */
  public static boolean copy(String text) {
    try {
      Toolkit.getDefaultToolkit().getSystemClipboard().setContents(new StringSelection(text), null);
      return true;
    } catch (HeadlessException | IllegalStateException unavailable) {
      return false;
    }
  }

  public static Optional<String> paste() {
    try {
      return Optional.of(
          (String)
              Toolkit.getDefaultToolkit().getSystemClipboard().getData(DataFlavor.stringFlavor));
    } catch (HeadlessException
        | IllegalStateException
        | UnsupportedFlavorException
        | IOException noText) {
      return Optional.empty();
    }
  }
}
