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
import org.apache.pdfbox.pdmodel.graphics.image.LosslessFactory;
import org.apache.pdfbox.pdmodel.graphics.image.PDImageXObject;
import org.jspecify.annotations.Nullable;
import quint.saves.internal.FileKind;

/** A document that is drawn one page after another. For Quint's own modules. */
public final class Pdf implements AutoCloseable {
  private static final String CREATOR = "Quint";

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

  /** Stores a picture once, for any number of sheets to draw. */
  public PDImageXObject embed(BufferedImage image) throws IOException {
    return LosslessFactory.createFromImage(document, image);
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
