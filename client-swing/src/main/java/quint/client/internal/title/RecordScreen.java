package quint.client.internal.title;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import quint.ai.Level;
import quint.art.internal.pixel.Icon;
import quint.art.internal.pixel.PixelFont;
import quint.art.internal.pixel.Shade;
import quint.client.internal.app.App;
import quint.client.internal.app.Scores;
import quint.client.internal.ui.Page;
import quint.client.internal.ui.Pen;
import quint.client.internal.ui.Rect;
import quint.client.internal.ui.Widget;
import quint.presenter.internal.Lineup;
import quint.presenter.internal.view.GameResult.Outcome;

/** Wins, losses and draws against each level. */
final class RecordScreen extends Page {
  private static final int LINE = 20;

  private final Scores scores;
  private final Map<Level, Widget> lines = new EnumMap<>(Level.class);

  RecordScreen(App app) {
    super("Record");
    scores = new Scores(app.settings());
    for (Level level : Level.values()) {
      lines.put(level, add(new Line(level)));
    }
  }

  @Override
  protected void layout(Rect body) {
    lines.forEach(
        (level, line) -> line.place(table().takeTop(LINE).moved(0, LINE * (level.ordinal() + 1))));
  }

  @Override
  protected void paintBody(Pen pen) {
    pen.panel(table().inset(-Pen.PADDING - 3));
    List<String> heads = List.of("Won", "Lost", "Drawn");
    for (int i = 0; i < heads.size(); i++) {
      pen.centered(PixelFont.BOLD, heads.get(i), column(table().takeTop(LINE), i), Shade.DARK);
    }
  }

  @Override
  protected String help() {
    return "Games count in which all your opponents had one level. A crown marks a win.";
  }

  private Rect table() {
    return body().centered(250, LINE * (lines.size() + 1));
  }

  private static Rect column(Rect line, int index) {
    return line.dropLeft(100).column(index, Outcome.values().length, 0);
  }

  private final class Line extends Widget {
    private final Level level;

    Line(Level level) {
      this.level = level;
    }

    @Override
    public String name() {
      return Lineup.name(level) + ": " + scores.summary(level);
    }

    @Override
    protected void paint(Pen pen) {
      pen.fill(box().takeTop(1), Shade.LIGHT);
      if (scores.count(level, Outcome.WIN) > 0) {
        pen.icon(Icon.CROWN, box().x() + 2, box().centerY() - 4, Shade.INK);
      }
      pen.left(PixelFont.BOLD, Lineup.name(level), box().dropLeft(15), Shade.INK);
      for (Outcome result : Outcome.values()) {
        String count = String.valueOf(scores.count(level, result));
        pen.centered(PixelFont.DISPLAY, count, column(box(), result.ordinal()), Shade.INK);
      }
    }
  }
}
