package quint.client.internal.journey;

import java.util.List;
import java.util.Optional;
import quint.art.internal.PackArt;
import quint.art.internal.pixel.PixelFont;
import quint.art.internal.pixel.Shade;
import quint.art.internal.pixel.Sprite;
import quint.client.internal.sound.Sfx;
import quint.client.internal.ui.Pen;
import quint.client.internal.ui.Rect;
import quint.client.internal.ui.Widget;
import quint.journey.internal.Rival;

/** A rival in their stage, saying a line. */
final class Scene extends Widget {
  static final int HEIGHT = JourneyArt.SCENE_HEIGHT * JourneyArt.ZOOM;
  private static final int WIDTH = 384;
  private static final int LONG_LINE = 120;
  private static final int LETTERS_A_SECOND = 70;
  private static final int LETTERS_A_SOUND = 5;

  private final Optional<Sprite> backdrop;
  private final Sprite ground;
  private final Sprite portrait;
  private final String speaker;
  private final String line;
  private double said;

  Scene(JourneyFlow flow, Rival rival, String line) {
    backdrop =
        flow.journey().stages().stream()
            .filter(stage -> stage.rivals().contains(rival))
            .findAny()
            .flatMap(flow.art::scene);
    ground = flow.art.ground();
    portrait = flow.art.portrait(rival).outlined(Shade.PAPER);
    speaker = rival.name();
    this.line = line.isEmpty() ? "…" : line;
  }

  @Override
  public String name() {
    return speaker + ": " + line;
  }

  @Override
  protected boolean advance(double seconds) {
    int before = (int) said / LETTERS_A_SOUND;
    said = Math.min(line.length(), said + seconds * LETTERS_A_SECOND);
    if ((int) said / LETTERS_A_SOUND == before + 1) {
      play(Sfx.SPEECH);
    }
    return said < line.length();
  }

  @Override
  protected void paint(Pen pen) {
    pen.clipped(box(), this::paintInside);
  }

  private void paintInside(Pen pen) {
    Rect stage = box().centered(WIDTH, box().height());
    int zoom = JourneyArt.ZOOM;
    backdrop.ifPresentOrElse(
        scene -> pen.frieze(scene, box(), zoom), () -> pen.tile(ground, box()));
    // Short of height, it loses its shoulders before its hat.
    int top = Math.max(box().bottom() - (portrait.height() - 1) * zoom, box().y() - 3 * zoom);
    pen.sprite(portrait, stage.x() + 4, top, zoom);
    paintLine(pen, stage.dropLeft((PackArt.FACE + 10) * zoom).inset(Pen.PADDING));
  }

  private void paintLine(Pen pen, Rect room) {
    PixelFont font = PixelFont.TEXT;
    List<String> lines =
        font.wrap(line, line.length() < LONG_LINE ? room.width() * 2 / 3 : room.width());
    int width =
        Math.max(
            PixelFont.BOLD.width(speaker), lines.stream().mapToInt(font::width).max().orElse(0));
    Rect words = room.takeLeft(width).centered(width, (lines.size() + 1) * font.lineHeight());

    Rect bubble = words.inset(-6, -4);
    pen.plate(bubble, Shade.PAPER, Shade.INK);
    for (int step = 0; step < 6; step++) {
      pen.fill(bubble.x() - step, bubble.bottom() - 14 + step, 1, 8 - step, Shade.INK);
      pen.fill(bubble.x() - step, bubble.bottom() - 13 + step, 1, 6 - step, Shade.PAPER);
    }
    pen.text(PixelFont.BOLD, speaker, words.x(), words.y(), Shade.DARK);
    String text = String.join("\n", lines);
    pen.paragraph(
        font,
        said < line.length() ? text.substring(0, Math.min(text.length(), (int) said)) : text,
        words.dropTop(font.lineHeight()),
        Shade.INK);
  }
}
