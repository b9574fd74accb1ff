package quint.client.internal.journey;

import java.util.Collections;
import java.util.Optional;
import quint.art.internal.pixel.PixelFont;
import quint.art.internal.pixel.Shade;
import quint.art.internal.pixel.Sprite;
import quint.client.internal.ui.Pen;
import quint.client.internal.ui.Rect;
import quint.client.internal.ui.Widget;
import quint.journey.internal.Rival;
import quint.journey.internal.Run;

/** A rival on the map: their face, their level in pips, and the relic that they guard. */
final class RivalToken extends Widget {
  /** Where a rival stands in a run. */
  enum State {
    BEATEN("beaten"),
    OPEN("can be met now"),
    AHEAD("further on"),
    MISSED("out of reach");

    private final String words;

    State(String words) {
      this.words = words;
    }
  }

  private static final int BADGE = 18;
  private static final Sprite ARROW =
      Sprite.of(7, 13, (x, y) -> x + Math.abs(y - 6) <= 6 ? Shade.INK : null).outlined(Shade.PAPER);

  private final Rival rival;
  private final State state;
  private final Sprite portrait;
  private final Optional<Sprite> relic;
  private final int stars;
  private final int losses;
  private final Runnable pointed;
  private final Runnable chosen;

  RivalToken(JourneyArt art, Run run, Rival rival, State state, Runnable pointed, Runnable chosen) {
    this.rival = rival;
    this.state = state;
    this.pointed = pointed;
    this.chosen = chosen;

    relic =
        run.relicOf(rival)
            .filter(any -> state == State.OPEN || state == State.AHEAD)
            .map(art::relic);
    stars = RivalFacts.stars(run, rival);
    losses = Collections.frequency(run.games(), new Run.Played(rival, false));
    portrait =
        state == State.MISSED && losses == 0 ? art.portrait(rival).faded() : art.portrait(rival);
  }

  State state() {
    return state;
  }

  @Override
  public String name() {
    return rival.name() + ", " + state.words;
  }

  @Override
  public boolean isFocusable() {
    return true;
  }

  @Override
  public void activate() {
    chosen.run();
  }

  @Override
  protected void focusChanged(boolean gained) {
    if (gained) {
      pointed.run();
    }
  }

  @Override
  protected void paint(Pen pen) {
    Rect frame = box();
    if (hasFocus() || state == State.OPEN) {
      pen.round(frame.inset(-3), hasFocus() ? Shade.PAPER : Shade.INK);
      pen.round(frame.inset(-2), hasFocus() ? Shade.INK : Shade.PAPER);
    }
    if (state == State.OPEN) {
      pen.sprite(ARROW, frame.x() - ARROW.width() - 1, frame.centerY() - 8);
    }
    pen.plate(
        frame,
        state == State.OPEN ? Shade.PAPER : state == State.MISSED ? Shade.LIGHT : Shade.DARK,
        state == State.MISSED ? Shade.DARK : Shade.INK);
    pen.clipped(frame.inset(1), inside -> inside.centered(portrait, frame));
    if (state == State.OPEN || state == State.AHEAD) {
      paintLevel(pen);
    }
    relic.ifPresent(
        picture ->
            pen.miniature(
                picture, frame.takeRight(BADGE).takeBottom(BADGE).moved(7, 4), Shade.PAPER));
    String record = "✗".repeat(losses) + (state == State.BEATEN ? "✓" : "");
    if (!record.isEmpty()) {
      Rect tag = new Rect(frame.x() - 2, frame.y() - 2, PixelFont.TEXT.width(record) + 4, 11);
      pen.round(tag, Shade.INK);
      pen.centered(PixelFont.TEXT, record, tag, Shade.PAPER);
    }
  }

  private void paintLevel(Pen pen) {
    pen.round(box().takeBottom(5).takeLeft(4 * stars + 1), Shade.INK);
    for (int star = 0; star < stars; star++) {
      pen.round(new Rect(box().x() + 1 + 4 * star, box().bottom() - 4, 3, 3), Shade.PAPER);
    }
  }
}
