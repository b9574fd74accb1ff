package quint.studio.internal.pdf;

import java.io.IOException;
import org.apache.pdfbox.pdmodel.PDPageContentStream;
import org.apache.pdfbox.pdmodel.graphics.image.PDImageXObject;
import org.apache.pdfbox.pdmodel.graphics.state.RenderingMode;

/** One page, measured in points from its top left corner. Greys go from 0, black, to 1, white. */
public final class PdfPage {
  /** The font has one weight, so bold letters are outlined this thickly for each point of size. */
  private static final float BOLD_OUTLINE = 0.035f;

  /** How far a Bézier curve's control points lie from a corner, for a quarter circle. */
  private static final float BEND = 0.448f;

  private final PDPageContentStream stream;
  private final PdfFont font;
  private final float height;

  PdfPage(PDPageContentStream stream, PdfFont font, float height) {
    this.stream = stream;
    this.font = font;
    this.height = height;
  }

  public PdfFont font() {
    return font;
  }

  /** One line, from its top left corner. */
  public void text(String text, TextStyle style, float x, float y) throws IOException {
    stream.setNonStrokingColor(style.grey());
    stream.setStrokingColor(style.grey());
    stream.setLineWidth(style.size() * BOLD_OUTLINE);
    stream.beginText();
    stream.setFont(font.typeface(), style.size());
    stream.setRenderingMode(style.bold() ? RenderingMode.FILL_STROKE : RenderingMode.FILL);
    stream.newLineAtOffset(x, height - y - style.size());
    stream.showText(font.printable(text));
    stream.endText();
  }

  /** One line in the middle of a width, shortened to fit. */
  public void centred(String text, TextStyle style, float x, float y, float width)
      throws IOException {
    String line = font.shortened(text, style.size(), width);
    text(line, style, x + (width - font.width(line, style.size())) / 2, y);
  }

  /** One line that ends at {@code right}. */
  public void rightAligned(String text, TextStyle style, float right, float y) throws IOException {
    text(text, style, right - font.width(text, style.size()), y);
  }

  public void line(float x, float y, float toX, float toY, float grey) throws IOException {
    stream.setStrokingColor(grey);
    stream.setLineWidth(0.6f);
    stream.moveTo(x, height - y);
    stream.lineTo(toX, height - toY);
    stream.stroke();
  }

  /** A picture in the middle of a square, keeping its proportions. */
  public void picture(PDImageXObject picture, float x, float y, float side) throws IOException {
    float scale = side / Math.max(picture.getWidth(), picture.getHeight());
    float wide = picture.getWidth() * scale;
    float tall = picture.getHeight() * scale;
    stream.drawImage(picture, x + (side - wide) / 2, height - y - (side + tall) / 2, wide, tall);
  }

  /** A box with rounded corners, filled and outlined. */
  public void roundedBox(
      float x, float y, float width, float tall, float radius, float fill, float edge)
      throws IOException {
    float right = x + width;
    float top = height - y;
    float bottom = top - tall;
    float bend = radius * BEND;
    stream.setNonStrokingColor(fill);
    stream.setStrokingColor(edge);
    stream.setLineWidth(0.8f);
    stream.moveTo(x + radius, top);
    stream.lineTo(right - radius, top);
    stream.curveTo(right - bend, top, right, top - bend, right, top - radius);
    stream.lineTo(right, bottom + radius);
    stream.curveTo(right, bottom + bend, right - bend, bottom, right - radius, bottom);
    stream.lineTo(x + radius, bottom);
    stream.curveTo(x + bend, bottom, x, bottom + bend, x, bottom + radius);
    stream.lineTo(x, top - radius);
    stream.curveTo(x, top - bend, x + bend, top, x + radius, top);
    stream.closeAndFillAndStroke();
  }
}
