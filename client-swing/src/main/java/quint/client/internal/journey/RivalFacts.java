package quint.client.internal.journey;

import java.util.Optional;
import quint.ai.Level;
import quint.art.internal.PackArt;
import quint.art.internal.pixel.PixelFont;
import quint.art.internal.pixel.Shade;
import quint.client.internal.ui.Pen;
import quint.client.internal.ui.Rect;
import quint.client.internal.ui.Widget;
import quint.effects.internal.words.English;
import quint.journey.internal.Relic;
import quint.journey.internal.Rival;
import quint.journey.internal.Run;

/** What a rival brings: their level, their twist and the relic that they guard. */
final class RivalFacts extends Widget {
  private static final int LINE = PixelFont.TEXT.lineHeight();
  private static final int HEAD = LINE + 3;
  private static final int MARGIN = 6;

  private final JourneyArt art;
  private final Run run;
  private Rival rival;

  RivalFacts(JourneyArt art, Run run, Rival rival) {
    this.art = art;
    this.run = run;
    this.rival = rival;
  }

  /** From 0 for a player who moves at random. */
  static int stars(Run run, Rival rival) {
    return run.level(rival).agent() instanceof Level level ? level.ordinal() : 0;
  }

  void show(Rival other) {
    rival = other;
    repaint();
  }

  /** The height that holds all of it at some width. */
  int height(int width) {
    Rect inside = new Rect(0, 0, width, 0).inset(MARGIN, 0);
    int twist = PixelFont.TEXT.wrap(twistText(), twistBox(inside).width()).size();
    int relic =
        relic()
            .map(
                kept ->
                    Math.max(2, PixelFont.TEXT.wrap(kept.text(), relicBox(inside).width()).size()))
            .orElse(0);
    return HEAD + (1 + Math.max(twist, relic)) * LINE + 2 * MARGIN - 2;
  }

  @Override
  public String name() {
    return rival.fullName()
        + ". "
        + level()
        + ". "
        + twistName()
        + ": "
        + twistText()
        + relic().map(kept -> " Prize: " + kept.name() + ": " + kept.text()).orElse("");
  }

  @Override
  protected void paint(Pen pen) {
    pen.plate(box(), Shade.PAPER, Shade.INK);
    Rect inside = box().inset(MARGIN, MARGIN - 1);
    Rect head = inside.takeTop(LINE);
    String level = "★".repeat(stars(run, rival)) + " " + level();
    pen.right(PixelFont.TEXT, level, head, Shade.INK);
    pen.left(
        PixelFont.BOLD,
        rival.fullName(),
        head.dropRight(PixelFont.TEXT.width(level) + 4),
        Shade.INK);
    pen.fill(inside.dropTop(LINE).takeTop(1), Shade.LIGHT);
    Rect rest = inside.dropTop(HEAD);
    paintRule(pen, twistName(), twistText(), twistBox(rest));
    relic()
        .ifPresent(
            relic -> {
              Rect words = relicBox(rest);
              pen.sprite(art.relic(relic), words.x() - PackArt.TOKEN - 3, words.y() + 2);
              paintRule(pen, "Prize: " + relic.name(), relic.text(), words);
            });
  }

  private static void paintRule(Pen pen, String name, String text, Rect box) {
    pen.paragraph(PixelFont.BOLD, name, box.takeTop(LINE), Shade.DARK);
    pen.paragraph(PixelFont.TEXT, text, box.dropTop(LINE), Shade.INK);
  }

  private Rect twistBox(Rect room) {
    return relic().isEmpty() ? room : room.takeLeft((room.width() - PackArt.TOKEN) / 2 - 4);
  }

  private static Rect relicBox(Rect room) {
    return room.takeRight((room.width() - PackArt.TOKEN) / 2 - 4);
  }

  private Optional<Relic> relic() {
    return run.relicOf(rival);
  }

  private String level() {
    return English.title(run.level(rival).agent().id()) + (rival.goesFirst() ? ", goes first" : "");
  }

  private String twistName() {
    return rival.twist() == null ? "No twist" : "Twist: " + rival.twist().name();
  }

  private String twistText() {
    return rival.twist() == null ? rival.about() : rival.twist().text();
  }
}
