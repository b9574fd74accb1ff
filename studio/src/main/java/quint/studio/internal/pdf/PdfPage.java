package quint.studio.internal.pdf;

import java.awt.Color;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.PathIterator;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import java.io.IOException;
import java.util.Optional;
import org.apache.pdfbox.pdmodel.PDPageContentStream;
import org.apache.pdfbox.pdmodel.graphics.image.PDImageXObject;
import org.apache.pdfbox.pdmodel.graphics.state.RenderingMode;
import org.apache.pdfbox.util.Matrix;

/** One page, measured in points from its top left corner. Greys go from 0, black, to 1, white. */
public final class PdfPage {
  /** The font has one weight, so bold letters are outlined this thickly for each point of size. */
  private static final float BOLD_OUTLINE = 0.035f;

  private static final float EDGE = 0.8f;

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
    Optional<Shape> outline = font.outline(text, style.size(), x, y + style.size());
    if (outline.isPresent()) {
      shape(
          outline.get(), style.ink(), style.ink(), style.bold() ? style.size() * BOLD_OUTLINE : 0);
      return;
    }
    stream.setNonStrokingColor(style.ink());
    stream.setStrokingColor(style.ink());
    stream.setLineWidth(style.size() * BOLD_OUTLINE);
    stream.beginText();
    stream.setFont(font.typeface(), style.size());
    stream.setRenderingMode(style.bold() ? RenderingMode.FILL_STROKE : RenderingMode.FILL);
    stream.newLineAtOffset(x, height - y - style.size());
    stream.showText(font.printable(text));
    stream.endText();
  }

  /** One line with its middle at {@code x}. */
  public void around(String text, TextStyle style, float x, float y) throws IOException {
    text(text, style, x - font.width(text, style.size()) / 2, y);
  }

  /** One line in the middle of a width, shortened to fit. */
  public void centred(String text, TextStyle style, float x, float y, float width)
      throws IOException {
    around(font.shortened(text, style.size(), width), style, x + width / 2, y);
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
    transformed(new Matrix(-1, 0, 0, -1, 2 * x, 2 * (height - y)), drawing);
  }

  /** Draws something as if this point were the page's top left corner. */
  public void at(float x, float y, Drawing drawing) throws IOException {
    transformed(Matrix.getTranslateInstance(x, -y), drawing);
  }

  private void transformed(Matrix matrix, Drawing drawing) throws IOException {
    stream.saveGraphicsState();
    stream.transform(matrix);
    drawing.draw();
    stream.restoreGraphicsState();
  }

  /** Draws only the part of something that is inside a shape. */
  public void inside(Shape shape, Drawing drawing) throws IOException {
    stream.saveGraphicsState();
    trace(shape);
    stream.clip();
    drawing.draw();
    stream.restoreGraphicsState();
  }

  public void fill(Shape shape, Color fill) throws IOException {
    shape(shape, fill, fill, 0);
  }

  /** A shape, filled and outlined. */
  public void shape(Shape shape, Color fill, Color edge) throws IOException {
    shape(shape, fill, edge, EDGE);
  }

  private void shape(Shape shape, Color fill, Color edge, float thickness) throws IOException {
    stream.setNonStrokingColor(fill);
    stream.setStrokingColor(edge);
    stream.setLineWidth(thickness);
    trace(shape);
    if (thickness > 0) {
      stream.fillAndStroke();
    } else {
      stream.fill();
    }
  }

  private void trace(Shape shape) throws IOException {
    float[] at = new float[6];
    float x = 0;
    float y = 0;
    AffineTransform upwards = new AffineTransform(1, 0, 0, -1, 0, height);
    for (PathIterator path = shape.getPathIterator(upwards); !path.isDone(); path.next()) {
      int last = 0;
      switch (path.currentSegment(at)) {
        case PathIterator.SEG_MOVETO -> stream.moveTo(at[0], at[1]);
        case PathIterator.SEG_LINETO -> stream.lineTo(at[0], at[1]);
        case PathIterator.SEG_QUADTO -> {
          // A PDF has only cubic curves.
          stream.curveTo(
              (x + 2 * at[0]) / 3,
              (y + 2 * at[1]) / 3,
              (at[2] + 2 * at[0]) / 3,
              (at[3] + 2 * at[1]) / 3,
              at[2],
              at[3]);
          last = 2;
        }
        case PathIterator.SEG_CUBICTO -> {
          stream.curveTo(at[0], at[1], at[2], at[3], at[4], at[5]);
          last = 4;
        }
        default -> stream.closePath();
      }
      x = at[last];
      y = at[last + 1];
    }
  }

  /** A picture in the middle of a box, as large as fits. */
  public void picture(PDImageXObject picture, Rectangle2D.Float box) throws IOException {
    picture(
        picture, box, Math.min(box.width / picture.getWidth(), box.height / picture.getHeight()));
  }

  /** A picture that is just large enough to cover a box, less what would lie outside it. */
  public void cover(PDImageXObject picture, Rectangle2D.Float box) throws IOException {
    float scale = Math.max(box.width / picture.getWidth(), box.height / picture.getHeight());
    inside(box, () -> picture(picture, box, scale));
  }

  private void picture(PDImageXObject picture, Rectangle2D.Float box, float scale)
      throws IOException {
    float wide = picture.getWidth() * scale;
    float tall = picture.getHeight() * scale;
    stream.drawImage(
        picture,
        box.x + (box.width - wide) / 2,
        height - box.y - (box.height + tall) / 2,
        wide,
        tall);
  }

  /** A box with rounded corners, filled and outlined. */
  public void roundedBox(
      float x, float y, float width, float tall, float radius, float fill, float edge)
      throws IOException {
    shape(
        new RoundRectangle2D.Float(x, y, width, tall, 2 * radius, 2 * radius),
        new Color(fill, fill, fill),
        new Color(edge, edge, edge));
  }
}
