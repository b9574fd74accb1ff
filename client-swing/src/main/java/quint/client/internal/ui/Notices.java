package quint.client.internal.ui;

import javax.swing.Timer;
import quint.art.internal.pixel.PixelFont;
import quint.art.internal.pixel.Shade;

/** A toast at the top of the stage. It stays long enough to be read, at any speed setting. */
final class Notices {
  private static final int LEAST_MILLIS = 2500;
  private static final int MILLIS_PER_LETTER = 50;
  private static final int MAX_LINES = 5;

  private final Stage stage;
  private final Timer timer = new Timer(0, event -> hide());
  private String text = "";

  Notices(Stage stage) {
    this.stage = stage;
    timer.setRepeats(false);
  }

  String text() {
    return text;
  }

  void show(String news) {
    text = news;
    timer.setInitialDelay(LEAST_MILLIS + MILLIS_PER_LETTER * news.length());
    timer.restart();
    stage.wake();
  }

  void paint(Pen pen, Rect area) {
    if (text.isEmpty()) {
      return;
    }
    PixelFont font = PixelFont.TEXT;
    int width = Math.min(font.width(text), area.width() - 40);
    int height = Math.min(MAX_LINES, font.wrap(text, width).size()) * font.lineHeight();
    Rect words = new Rect((area.width() - width) / 2, 6, width, height);
    pen.round(words.inset(-7, -4), Shade.INK);
    pen.outline(words.inset(-6, -3), Shade.PAPER);
    pen.paragraph(font, text, words, Shade.PAPER);
  }

  private void hide() {
    text = "";
    stage.wake();
  }
}
