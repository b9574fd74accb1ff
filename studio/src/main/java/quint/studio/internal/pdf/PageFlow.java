package quint.studio.internal.pdf;

import java.io.IOException;
import java.util.List;

/** Lays things out one under another, and starts a numbered page when one is full. */
public final class PageFlow {
  public static final float LEFT = 50;
  public static final float WIDTH = 495;

  private static final float TOP = 44;
  private static final float BOTTOM = 746;
  private static final TextStyle FOOT = TextStyle.faint(8);

  private final Pdf pdf;
  private final String title;
  private PdfPage page;
  private float y = TOP;

  public PageFlow(Pdf pdf, String title) throws IOException {
    this.pdf = pdf;
    this.title = title;
    this.page = pdf.newPage();
  }

  public PdfPage page() {
    return page;
  }

  public void newPage() throws IOException {
    page = pdf.newPage();
    page.centred(title + "  ·  " + pdf.pageCount(), FOOT, LEFT, BOTTOM + 12, WIDTH);
    y = TOP;
  }

  /** Turns the page unless this much fits on it. */
  public void keepTogether(float height) throws IOException {
    if (y + height > BOTTOM && y > TOP) {
      newPage();
    }
  }

  /** Reserves room, on a new page if need be, and returns its top. */
  public float take(float height) throws IOException {
    keepTogether(height);
    y += height;
    return y - height;
  }

  public void skip(float height) {
    y += height;
  }

  public void paragraph(String text, TextStyle style) throws IOException {
    entry("", style, 0, text, style);
  }

  /** A paragraph that is indented, with a label beside its first line. */
  public void entry(String label, TextStyle labelStyle, float indent, String text, TextStyle style)
      throws IOException {
    List<String> lines = pdf.font().wrap(text, style.size(), WIDTH - indent);
    for (int line = 0; line < lines.size(); line++) {
      float top = take(style.lineHeight());
      if (line == 0 && !label.isEmpty()) {
        page.text(
            pdf.font().shortened(label, labelStyle.size(), indent - 4), labelStyle, LEFT, top);
      }
      if (TextDirection.isRightToLeft(text)) {
        page.rightAligned(lines.get(line), style, LEFT + WIDTH, top);
      } else {
        page.text(lines.get(line), style, LEFT + indent, top);
      }
    }
  }
}
