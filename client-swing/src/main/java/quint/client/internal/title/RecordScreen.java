package quint.client.internal.title;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import quint.ai.Level;
import quint.art.internal.pixel.Icon;
import quint.art.internal.pixel.PixelFont;
import quint.art.internal.pixel.Shade;
import quint.client.internal.app.App;
import quint.client.internal.app.Scores;
import quint.client.internal.ui.Page;
import quint.client.internal.ui.Pen;
import quint.client.internal.ui.Rect;
import quint.client.internal.ui.ScrollList;
import quint.client.internal.ui.Widget;
import quint.presenter.internal.Lineup;

/** Wins, losses and draws against each level: over all games, and in each that has been played. */
final class RecordScreen extends Page {
  private static final Scores.Game ALL = new Scores.Game("", "All games");
  private static final List<String> HEADS = List.of("Won", "With hints", "Lost", "Drawn");
  private static final int LINE = 22;
  private static final int NAME = 62;

  private final Scores scores;
  private final ScrollList<Scores.Game> games = add(new ScrollList<>("Game", Scores.Game::title));
  private final List<Line> lines = new ArrayList<>();

  RecordScreen(App app) {
    super("Record");
    scores = new Scores(app.settings());
    games
        .paintedBy(
            14,
            (pen, game, box, ink) -> pen.left(PixelFont.BOLD, game.title(), box.inset(3, 0), ink))
        .selectOnClick()
        .onSelect(this::show)
        .setItems(Stream.concat(Stream.of(ALL), scores.games().stream()).toList());
    show(ALL);
  }

  @Override
  protected void layout(Rect body) {
    games.place(listPanel().inset(Pen.PADDING - 2));
    for (int at = 0; at < lines.size(); at++) {
      lines.get(at).place(heads().moved(0, LINE * (at + 1)));
    }
  }

  @Override
  protected void paintBody(Pen pen) {
    pen.panel(listPanel());
    pen.panel(tablePanel());
    pen.left(
        PixelFont.DISPLAY,
        games.selected().orElse(ALL).title(),
        heads().moved(2, -LINE),
        Shade.INK);
    for (int at = 0; at < HEADS.size(); at++) {
      pen.centered(PixelFont.TEXT, HEADS.get(at), column(heads(), at).inset(-6, 0), Shade.DARK);
    }
    Rect key = tablePanel().inset(Pen.PADDING + 2).takeBottom(10);
    pen.icon(Icon.CROWN, key.x(), key.y(), Shade.INK);
    key =
        key.dropLeft(
            24 + pen.text(PixelFont.TEXT, "Won without hints", key.x() + 12, key.y(), Shade.DARK));
    pen.icon(Icon.STAR, key.x(), key.y(), Shade.DARK);
    pen.text(PixelFont.TEXT, "Won only with them", key.x() + 12, key.y(), Shade.DARK);
  }

  @Override
  protected String help() {
    return "A game counts if it is played from the deal, alone or against one level.";
  }

  private void show(Scores.Game game) {
    lines.forEach(this::remove);
    lines.clear();
    for (Level level : Level.values()) {
      lines.add(
          new Line(
              Lineup.name(level),
              game.equals(ALL) ? scores.overall(level) : scores.of(game, level)));
    }
    Scores.Line alone = scores.of(game, null);
    if (!alone.isEmpty()) {
      lines.removeIf(line -> line.games.isEmpty());
      lines.add(0, new Line("Alone", alone));
    }
    lines.forEach(this::add);
    layout(body());
  }

  private Rect room() {
    return body().inset(-3).centered(400, 9 * LINE + 8);
  }

  private Rect listPanel() {
    return room().takeLeft(room().width() * 3 / 10);
  }

  private Rect tablePanel() {
    return room().dropLeft(listPanel().width() + 4);
  }

  private Rect heads() {
    return tablePanel().inset(Pen.PADDING).takeTop(LINE).moved(0, LINE - 2);
  }

  private static Rect column(Rect line, int index) {
    return line.dropLeft(NAME).column(index, HEADS.size(), 0);
  }

  private static final class Line extends Widget {
    private final String opponent;
    private final Scores.Line games;

    Line(String opponent, Scores.Line games) {
      this.opponent = opponent;
      this.games = games;
    }

    @Override
    public String name() {
      return opponent + ": " + games.summary();
    }

    @Override
    protected void paint(Pen pen) {
      pen.fill(box().takeTop(1), Shade.LIGHT);
      if (games.won() > 0) {
        boolean unaided = games.won() > games.hinted();
        pen.icon(
            unaided ? Icon.CROWN : Icon.STAR,
            box().x() + 2,
            box().centerY() - 5,
            unaided ? Shade.INK : Shade.DARK);
      }
      pen.left(PixelFont.BOLD, opponent, box().dropLeft(15), Shade.INK);
      List<Integer> counts = List.of(games.won(), games.hinted(), games.lost(), games.drawn());
      for (int at = 0; at < counts.size(); at++) {
        int count = counts.get(at);
        pen.centered(
            count == 0 ? PixelFont.TEXT : PixelFont.DISPLAY,
            count == 0 ? "–" : String.valueOf(count),
            column(box(), at),
            count == 0 ? Shade.DARK : Shade.INK);
      }
    }
  }
}
