package quint.studio.internal.pdf;

import java.awt.Color;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.PathIterator;
import java.io.IOException;
import org.apache.pdfbox.pdmodel.PDPageContentStream;
import org.apache.pdfbox.pdmodel.graphics.image.PDImageXObject;
import org.apache.pdfbox.pdmodel.graphics.state.RenderingMode;
import org.apache.pdfbox.util.Matrix;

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
    write(text, style, x, y);
  }

  /** One line in a colour, with its middle at {@code x}. */
  public void coloured(String text, TextStyle style, Color ink, float x, float y)
      throws IOException {
    stream.setNonStrokingColor(ink);
    stream.setStrokingColor(ink);
    write(text, style, x - font.width(text, style.size()) / 2, y);
  }

  private void write(String text, TextStyle style, float x, float y) throws IOException {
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

  /** Something to draw. */
  public interface Drawing {
    void draw() throws IOException;
  }

  /** Draws something, and then again upside down, turned about a point. */
  public void bothWaysUp(float x, float y, Drawing drawing) throws IOException {
    drawing.draw();
    stream.saveGraphicsState();
    stream.transform(new Matrix(-1, 0, 0, -1, 2 * x, 2 * (height - y)));
    drawing.draw();
    stream.restoreGraphicsState();
  }

  /** A shape of lines and cubic curves, filled and outlined. */
  public void shape(Shape shape, Color fill, Color edge) throws IOException {
    stream.setNonStrokingColor(fill);
    stream.setStrokingColor(edge);
    stream.setLineWidth(0.8f);
    float[] at = new float[6];
    AffineTransform upwards = new AffineTransform(1, 0, 0, -1, 0, height);
    for (PathIterator path = shape.getPathIterator(upwards); !path.isDone(); path.next()) {
      switch (path.currentSegment(at)) {
        case PathIterator.SEG_MOVETO -> stream.moveTo(at[0], at[1]);
        case PathIterator.SEG_LINETO -> stream.lineTo(at[0], at[1]);
        case PathIterator.SEG_CUBICTO -> stream.curveTo(at[0], at[1], at[2], at[3], at[4], at[5]);
        case PathIterator.SEG_CLOSE -> stream.closePath();
        default -> throw new IllegalArgumentException("a PDF has no quadratic curves");
      }
    }
    stream.fillAndStroke();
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
