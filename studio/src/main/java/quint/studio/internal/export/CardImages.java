package quint.studio.internal.export;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.rendering.PDFRenderer;
import quint.engine.CardKind;
import quint.studio.internal.card.CardArt;
import quint.studio.internal.card.PokerCard;
import quint.studio.internal.pdf.Pdf;

/**
 * Cards as pixels. Each is printed on a page of its own, and that is painted, so it looks as on
 * paper.
 */
public final class CardImages implements AutoCloseable {
  private static final float POINTS_TO_THE_INCH = 72;

  private final Map<String, Integer> pages = new HashMap<>();
  private final List<String> warnings;
  private final PDDocument document;

  public CardImages(CardArt art, List<CardKind> kinds) throws IOException {
    try (Pdf pdf = new Pdf("", new PDRectangle(PokerCard.WIDTH, PokerCard.HEIGHT))) {
      PokerCard painter = new PokerCard(pdf, art);
      painter.drawBack(pdf.newPage(), 0, 0);
      for (CardKind kind : kinds) {
        pages.put(kind.id(), pdf.pageCount());
        painter.drawFront(pdf.newPage(), kind, 0, 0);
      }
      warnings = painter.warnings();
      document = Loader.loadPDF(pdf.bytes());
    }
  }

  /** One of the cards, at so many dots to the inch. */
  public BufferedImage front(CardKind kind, int dots) throws IOException {
    return paint(Objects.requireNonNull(pages.get(kind.id())), dots);
  }

  public BufferedImage back(int dots) throws IOException {
    return paint(0, dots);
  }

  private BufferedImage paint(int page, int dots) throws IOException {
    // PDFBox rounds the size down, and would lose a pixel to the error of a float.
    return new PDFRenderer(document).renderImage(page, dots / POINTS_TO_THE_INCH + 1e-5f);
  }

  /** What is missing from the cards, or does not fit. */
  public List<String> warnings() {
    return warnings;
  }

  @Override
  public void close() throws IOException {
    document.close();
  }
}
