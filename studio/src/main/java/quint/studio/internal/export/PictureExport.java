package quint.studio.internal.export;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import quint.engine.CardKind;
import quint.saves.internal.OutputGuard;
import quint.studio.internal.card.CardArt;

/** Writes a PNG of each card, named by its id, and one of the back. */
public final class PictureExport {
  private static final int DOTS = 300;

  /** No card's id starts so. */
  private static final String BACK = "_back.png";

  private PictureExport() {}

  /** Writes nothing if any of the files would be refused. Returns the warnings. */
  public static List<String> write(
      CardArt art, List<CardKind> kinds, Path folder, OutputGuard guard) throws IOException {
    guard.check(folder.resolve(BACK), PngFile.KIND);
    kinds.forEach(kind -> guard.check(file(folder, kind), PngFile.KIND));
    try (CardImages images = new CardImages(art, kinds)) {
      guard.write(folder.resolve(BACK), PngFile.KIND, PngFile.of(images.back(DOTS), DOTS));
      for (CardKind kind : kinds) {
        guard.write(file(folder, kind), PngFile.KIND, PngFile.of(images.front(kind, DOTS), DOTS));
      }
      return images.warnings();
    }
  }

  private static Path file(Path folder, CardKind kind) {
    return folder.resolve(kind.id() + ".png");
  }
}
