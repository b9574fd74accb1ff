package quint.studio.internal.pdf;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.PDPageContentStream;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.pdmodel.graphics.image.JPEGFactory;
import org.apache.pdfbox.pdmodel.graphics.image.LosslessFactory;
import org.apache.pdfbox.pdmodel.graphics.image.PDImageXObject;
import org.apache.pdfbox.pdmodel.interactive.viewerpreferences.PDViewerPreferences;
import org.jspecify.annotations.Nullable;
import quint.saves.internal.FileKind;

/** A document that is drawn one page after another. For Quint's own modules. */
public final class Pdf implements AutoCloseable {
  private static final String CREATOR = "Quint";
  private static final float QUALITY = 0.95f;

  /** A PDF that another program made can't be printed again, so it is worth keeping. */
  public static final FileKind KIND =
      FileKind.matching("a PDF", "\\A%PDF-", "pdf").keeping(file -> !isOurs(file));

  private final PDDocument document = new PDDocument();
  private final PdfFont font;
  private final PDRectangle paper;
  private @Nullable PDPageContentStream open;

  public Pdf(String title, PDRectangle paper) throws IOException {
    this.paper = paper;
    this.font = new PdfFont(document);
    document.getDocumentInformation().setTitle(title);
    document.getDocumentInformation().setCreator(CREATOR);
  }

  public PdfFont font() {
    return font;
  }

  public int pageCount() {
    return document.getNumberOfPages();
  }

  /** Starts a page, and finishes the one before. */
  public PdfPage newPage() throws IOException {
    finishPage();
    PDPage page = new PDPage(paper);
    document.addPage(page);
    PDPageContentStream stream = new PDPageContentStream(document, page);
    open = stream;
    return new PdfPage(stream, font, paper.getHeight());
  }

  /** Stores a picture once, for any number of pages to draw. Every pixel stays as it is. */
  public PDImageXObject embed(BufferedImage image) throws IOException {
    return LosslessFactory.createFromImage(document, image);
  }

  /** The same for a painting, in a tenth of the room and with no loss that can be seen. */
  public PDImageXObject embedCompressed(BufferedImage image) throws IOException {
    PDImageXObject picture = JPEGFactory.createFromImage(document, image, QUALITY);
    picture.setInterpolate(true);
    return picture;
  }

  /**
   * Asks that it is printed at its size, and on both sides if it has backs. A reader may not obey.
   */
  public void askToPrint(boolean twoSided) {
    PDViewerPreferences wishes = new PDViewerPreferences();
    wishes.setPrintScaling(PDViewerPreferences.PRINT_SCALING.None);
    wishes.setDuplex(
        twoSided
            ? PDViewerPreferences.DUPLEX.DuplexFlipLongEdge
            : PDViewerPreferences.DUPLEX.Simplex);
    document.getDocumentCatalog().setViewerPreferences(wishes);
  }

  /** Finishes the document, and gives its file. */
  public byte[] bytes() throws IOException {
    finishPage();
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    document.save(bytes);
    return bytes.toByteArray();
  }

  @Override
  public void close() throws IOException {
    finishPage();
    document.close();
  }

  private static boolean isOurs(Path file) {
    try (PDDocument old = Loader.loadPDF(file.toFile())) {
      return CREATOR.equals(old.getDocumentInformation().getCreator());
    } catch (IOException unreadable) {
      return false;
    }
  }

  private void finishPage() throws IOException {
    if (open != null) {
      open.close();
      open = null;
    }
  }
}
