package quint.studio.internal.pdf;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.PDPageContentStream;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.pdmodel.graphics.image.LosslessFactory;
import org.apache.pdfbox.pdmodel.graphics.image.PDImageXObject;
import org.jspecify.annotations.Nullable;

/** A document that is drawn one page after another. For Quint's own modules. */
public final class Pdf implements AutoCloseable {
  private final PDDocument document = new PDDocument();
  private final Lettering lettering;
  private final PDRectangle paper;
  private @Nullable PDPageContentStream open;

  public Pdf(String title, PDRectangle paper) throws IOException {
    this.paper = paper;
    this.lettering = new Lettering(document);
    document.getDocumentInformation().setTitle(title);
    document.getDocumentInformation().setCreator("Quint");
  }

  public Lettering lettering() {
    return lettering;
  }

  public int pageCount() {
    return document.getNumberOfPages();
  }

  /** Starts a page, and finishes the one before. */
  public Sheet newSheet() throws IOException {
    finishSheet();
    PDPage page = new PDPage(paper);
    document.addPage(page);
    PDPageContentStream stream = new PDPageContentStream(document, page);
    open = stream;
    return new Sheet(stream, lettering, paper.getHeight());
  }

  /** Stores a picture once, for any number of sheets to draw. */
  public PDImageXObject embed(BufferedImage image) throws IOException {
    return LosslessFactory.createFromImage(document, image);
  }

  /** Finishes the document, and gives its file. */
  public byte[] bytes() throws IOException {
    finishSheet();
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    document.save(bytes);
    return bytes.toByteArray();
  }

  @Override
  public void close() throws IOException {
    finishSheet();
    document.close();
  }

  private void finishSheet() throws IOException {
    if (open != null) {
      open.close();
      open = null;
    }
  }
}
