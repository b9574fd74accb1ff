package quint.studio.internal.pdf;

import java.io.IOException;
import java.util.List;

/** Sets things one under another, and starts a numbered page when one is full. */
public final class PageFlow {
  public static final float LEFT = 50;
  public static final float WIDTH = 495;

  private static final float TOP = 44;
  private static final float BOTTOM = 746;
  private static final TextStyle FOOT = TextStyle.faint(8);

  private final Pdf pdf;
  private final String title;
  private PdfPage sheet;
  private float y = TOP;

  public PageFlow(Pdf pdf, String title) throws IOException {
    this.pdf = pdf;
    this.title = title;
    this.sheet = pdf.newSheet();
  }

  public PdfPage sheet() {
    return sheet;
  }

  public void newPage() throws IOException {
    sheet = pdf.newSheet();
    sheet.centred(title + "  ·  " + pdf.pageCount(), FOOT, LEFT, BOTTOM + 12, WIDTH);
    y = TOP;
  }

  /** Turns the page unless this much fits on it. */
  public void keepTogether(float height) throws IOException {
    if (y + height > BOTTOM && y > TOP) {
      newPage();
    }
  }

  /** Reserves room on what is then the {@link #sheet}, and returns its top. */
  public float take(float height) throws IOException {
    keepTogether(height);
    y += height;
    return y - height;
  }

  public void skip(float height) {
    y += height;
  }

  public void paragraph(String text, TextStyle type) throws IOException {
    entry("", type, 0, text, type);
  }

  /** A paragraph that is indented, with a label beside its first line. */
  public void entry(String label, TextStyle labelType, float indent, String text, TextStyle type)
      throws IOException {
    List<String> lines = pdf.lettering().wrap(text, type.size(), WIDTH - indent);
    for (int line = 0; line < lines.size(); line++) {
      float top = take(type.lineHeight());
      if (line == 0 && !label.isEmpty()) {
        sheet.text(
            pdf.lettering().shortened(label, labelType.size(), indent - 4), labelType, LEFT, top);
      }
      if (TextDirection.isRightToLeft(text)) {
        sheet.rightAligned(lines.get(line), type, LEFT + WIDTH, top);
      } else {
        sheet.text(lines.get(line), type, LEFT + indent, top);
      }
    }
  }
}
