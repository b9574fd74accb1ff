package quint.client.internal.ui;

import java.util.function.Supplier;
import quint.art.internal.pixel.PixelFont;
import quint.art.internal.pixel.Shade;

/** Text that wraps to its box. It is asked for afresh for each frame. */
public final class Label extends Widget {
  private final Supplier<String> text;
  private PixelFont font = PixelFont.TEXT;
  private Shade shade = Shade.INK;
  private boolean centered;

  public Label(String text) {
    this(() -> text);
  }

  public Label(Supplier<String> text) {
    this.text = text;
  }

  public Label style(PixelFont lettering, Shade ink) {
    font = lettering;
    shade = ink;
    return this;
  }

  /** Centres the text both ways. */
  public Label centered() {
    centered = true;
    return this;
  }

  /** The height that it needs at some width. */
  public int height(int width) {
    return font.wrap(text.get(), width).size() * font.lineHeight();
  }

  @Override
  public String name() {
    return text.get();
  }

  @Override
  protected void paint(Pen pen) {
    int needed = height(box().width());
    if (!centered || needed > box().height()) {
      pen.paragraph(font, text.get(), box(), shade);
      return;
    }
    Rect line = box().centered(box().width(), needed).takeTop(font.lineHeight());
    for (String words : font.wrap(text.get(), box().width())) {
      pen.centered(font, words, line.moved(0, 1), shade);
      line = line.moved(0, font.lineHeight());
    }
  }
}
