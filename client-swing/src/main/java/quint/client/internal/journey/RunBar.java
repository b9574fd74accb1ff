package quint.client.internal.journey;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import javax.accessibility.AccessibleRole;
import quint.art.internal.pixel.PixelFont;
import quint.art.internal.pixel.Shade;
import quint.art.internal.pixel.Sprite;
import quint.client.internal.ui.Button;
import quint.client.internal.ui.Pen;
import quint.client.internal.ui.Rect;
import quint.client.internal.ui.Widget;
import quint.journey.internal.Relic;
import quint.journey.internal.Run;

/**
 * The top of a run's screens: the lives, the relics, the deck and the seed, and in any room that is
 * left, what to do.
 */
final class RunBar extends Widget {
  static final int HEIGHT = 28;
  private static final int TIP_WIDTH = 170;

  private final String task;
  private final Button back;
  private final List<Button> tools;
  private final Lives lives;
  private final List<Explained> relics = new ArrayList<>();
  private Rect spare = Rect.EMPTY;

  RunBar(JourneyFlow flow, String task, Runnable leave) {
    this.task = task;
    Run run = flow.run();
    back = add(new Button("◀ Back", leave));
    lives = add(new Lives(flow.art, run));
    run.relics().forEach(relic -> relics.add(add(new RelicIcon(flow.art.relic(relic), relic))));
    tools =
        List.of(
            add(
                new Button(
                    "Deck: " + run.deck().size(), () -> flow.app.push(CardsScreen.deck(flow)))),
            add(new Button("Seed", flow::copySeed)));
  }

  @Override
  protected void layout() {
    Rect rest = box().inset(4, 1);
    Button.row(List.of(back), rest.takeLeft(back.width()));
    int width = tools.stream().mapToInt(tool -> tool.width() + 4).sum() - 4;
    Button.row(tools, rest.takeRight(width));
    rest = rest.dropLeft(back.width() + 6).dropRight(width + 6);
    lives.place(rest.takeLeft(lives.width()));
    rest = rest.dropLeft(lives.width() + 4);
    int size = rest.height();
    int step = Math.min(size + 2, (rest.width() - size) / Math.max(1, relics.size() - 1));
    for (int at = 0; at < relics.size(); at++) {
      relics.get(at).place(rest.takeLeft(size).moved(at * step, 0));
    }
    spare = rest.dropLeft(relics.size() * step);
  }

  @Override
  protected void paint(Pen pen) {
    pen.fill(box(), Shade.INK);
    if (PixelFont.BOLD.width(task) <= spare.width()) {
      pen.centered(PixelFont.BOLD, task, spare, Shade.PAPER);
    }
  }

  /** The bar is drawn last, so that this lies over the rest of the screen. */
  @Override
  protected void paintOver(Pen pen) {
    for (Widget child : children()) {
      if (child instanceof Explained pointed && child.hasFocus()) {
        int lines = 1 + PixelFont.TEXT.wrap(pointed.text, TIP_WIDTH).size();
        int x = Math.min(child.box().x(), box().right() - TIP_WIDTH - 2 * Pen.PADDING);
        Rect words =
            new Rect(
                x, box().bottom() + Pen.PADDING, TIP_WIDTH, lines * PixelFont.TEXT.lineHeight());
        pen.panel(words.inset(-Pen.PADDING, 1 - Pen.PADDING));
        pen.paragraph(
            PixelFont.BOLD, pointed.title, words.takeTop(PixelFont.BOLD.lineHeight()), Shade.INK);
        pen.paragraph(
            PixelFont.TEXT, pointed.text, words.dropTop(PixelFont.BOLD.lineHeight()), Shade.INK);
      }
    }
  }

  /** A picture that says what it is while it is pointed at. */
  private abstract static class Explained extends Widget {
    final String title;
    final String text;

    Explained(String title, String text) {
      this.title = title;
      this.text = text;
    }

    @Override
    public String name() {
      return title + ": " + text;
    }

    @Override
    public AccessibleRole role() {
      return AccessibleRole.ICON;
    }

    @Override
    public boolean isFocusable() {
      return true;
    }

    @Override
    protected boolean keepsFocus() {
      return false;
    }
  }

  private static final class Lives extends Explained {
    private final List<Sprite> pictures;

    Lives(JourneyArt art, Run run) {
      super(
          run.livesLeft(),
          "Each game that you don't win costs one. The run ends when none is left.");
      pictures =
          IntStream.range(0, run.journey().lives())
              .mapToObj(at -> art.life(at < run.lives()))
              .toList();
    }

    int width() {
      return pictures.stream().mapToInt(picture -> picture.width() + 2).sum();
    }

    @Override
    protected void paint(Pen pen) {
      for (int at = 0; at < pictures.size(); at++) {
        pen.centered(pictures.get(at), box().column(at, pictures.size(), 0));
      }
    }
  }

  private static final class RelicIcon extends Explained {
    private final Sprite picture;

    RelicIcon(Sprite picture, Relic relic) {
      super(relic.name(), relic.text());
      this.picture = picture;
    }

    @Override
    protected void paint(Pen pen) {
      pen.round(box(), hasFocus() ? Shade.PAPER : Shade.LIGHT);
      pen.centered(picture, box());
    }
  }
}
