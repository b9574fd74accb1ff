package quint.client.internal.journey;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import quint.art.internal.PackArt;
import quint.art.internal.pixel.PixelFont;
import quint.art.internal.pixel.Shade;
import quint.art.internal.pixel.Sprite;
import quint.client.internal.ui.Button;
import quint.client.internal.ui.Pen;
import quint.client.internal.ui.Rect;
import quint.client.internal.ui.Widget;
import quint.journey.internal.Journey;
import quint.journey.internal.Rival;
import quint.journey.internal.Run;

/**
 * The stages from left to right, with their rivals and the paths between them. A long one scrolls.
 */
final class MapView extends Widget {
  private static final int NAMES = 12;
  private static final int MARGIN = 4;
  private static final int WIDEST_STAGE = 110;
  private static final int LEAST_LANE = 30;
  private static final int ROOMY_LANE = 42;

  private final JourneyArt art;
  private final Run run;
  private final List<Journey.Stage> stages;
  private final Map<String, RivalToken> tokens = new LinkedHashMap<>();
  private final List<Rival> beaten;
  private final Button earlier;
  private final Button later;
  private Rect ground = Rect.EMPTY;
  private int first;
  private boolean showsNames;

  MapView(JourneyArt art, Run run, Consumer<Rival> pointed, Consumer<Rival> chosen) {
    this.art = art;
    this.run = run;
    stages = run.journey().stages();
    beaten = run.games().stream().filter(Run.Played::won).map(Run.Played::rival).toList();
    Set<String> ahead = new HashSet<>();
    List<Rival> open = run.isOver() ? List.of() : run.open();
    open.forEach(rival -> ahead.add(rival.id()));
    for (Rival rival : run.journey().rivals()) {
      boolean reachable = ahead.contains(rival.id());
      if (reachable) {
        ahead.addAll(rival.next());
      }
      RivalToken.State state =
          beaten.contains(rival)
              ? RivalToken.State.BEATEN
              : open.contains(rival)
                  ? RivalToken.State.OPEN
                  : reachable ? RivalToken.State.AHEAD : RivalToken.State.MISSED;
      tokens.put(
          rival.id(),
          add(
              new RivalToken(
                  art,
                  run,
                  rival,
                  state,
                  () -> {
                    pointed.accept(rival);
                    bringIntoView(rival);
                  },
                  () -> chosen.accept(rival))));
    }
    earlier = add(new Button("◀", () -> scroll(-3)));
    later = add(new Button("▶", () -> scroll(3)));
    first = run.stage() - 1;
  }

  RivalToken token(Rival rival) {
    return token(rival.id());
  }

  private RivalToken token(String id) {
    return Objects.requireNonNull(tokens.get(id));
  }

  @Override
  protected boolean scroll(int notches) {
    first += notches;
    layout();
    return true;
  }

  @Override
  protected void layout() {
    first = Math.max(0, Math.min(first, stages.size() - fitting()));
    int lanes = stages.stream().mapToInt(stage -> stage.rivals().size()).max().orElseThrow();
    int tallest =
        stages.stream()
            .flatMap(stage -> art.place(stage).stream())
            .mapToInt(Sprite::height)
            .max()
            .orElse(0);
    int room = box().height() - NAMES;
    int sky =
        tallest == 0
            ? 0
            : Math.min(
                room - lanes * LEAST_LANE,
                tallest + Math.max(0, (room - tallest - lanes * ROOMY_LANE) / 2));
    ground = box().dropTop(sky + NAMES);
    int lane = Math.min(2 * ROOMY_LANE, (ground.height() - 2) / lanes);
    int size = Math.min(Math.min(lane - 6, stageWidth() - 22), PackArt.FACE + 2) / 2 * 2;
    showsNames = lane - size > NAMES + 4;
    for (int at = 0; at < stages.size(); at++) {
      List<Rival> rivals = stages.get(at).rivals();
      Rect row = column(at, ground).centered(stageWidth(), rivals.size() * lane).takeTop(lane);
      for (int index = 0; index < rivals.size(); index++) {
        token(rivals.get(index)).place(row.moved(0, index * lane).centered(size, size));
      }
    }
    earlier.setVisible(first > 0);
    later.setVisible(first + fitting() < stages.size());
    Rect arrows = ground.takeTop(Button.HEIGHT).moved(0, -NAMES - 1);
    earlier.place(arrows.takeLeft(Button.HEIGHT));
    later.place(arrows.takeRight(Button.HEIGHT));
  }

  @Override
  protected void paint(Pen pen) {
    Rect names = ground.takeTop(NAMES).moved(0, -NAMES);
    pen.clipped(box().takeTop(names.y() - box().y()), sky -> paintSky(sky, names.y()));
    pen.tile(art.ground(), ground);
    pen.fill(names, Shade.INK);
    for (int at = 0; at < stages.size(); at++) {
      Rect label = column(at, names);
      String name = stages.get(at).name();
      boolean fits =
          stages.stream().allMatch(stage -> PixelFont.TEXT.width(stage.name()) <= label.width());
      String shown = fits ? name : name.replaceFirst("^The ", "");
      boolean here = at == run.stage() && !run.isOver();
      if (here) {
        pen.round(
            label.inset(-MARGIN, 0).centered(PixelFont.TEXT.width(shown) + 8, NAMES - 1),
            Shade.PAPER);
      }
      pen.centered(PixelFont.TEXT, shown, label.inset(-MARGIN, 0), here ? Shade.INK : Shade.LIGHT);
    }
    // Every edge is drawn before any road, so that roads run together where they meet.
    for (boolean edge : List.of(true, false)) {
      for (Rival from : run.journey().rivals()) {
        from.next().forEach(to -> paintPath(pen, token(from), token(to), edge));
      }
    }
    if (showsNames) {
      run.journey().rivals().forEach(rival -> paintName(pen, rival));
    }
  }

  @Override
  protected void paintOver(Pen pen) {
    Sprite traveller = art.traveller();
    if (beaten.isEmpty()) {
      Rect start = token(stages.get(0).rivals().get(0)).box();
      pen.sprite(
          traveller, start.x() - traveller.width() + 2, start.bottom() - traveller.height() + 12);
    } else {
      Rect last = token(beaten.get(beaten.size() - 1)).box();
      pen.sprite(
          traveller,
          last.right() - traveller.width() / 2.0,
          last.bottom() - traveller.height() + 4);
    }
  }

  private void paintName(Pen pen, Rival rival) {
    Rect under =
        token(rival).box().takeBottom(NAMES - 1).moved(0, NAMES + 3).inset(-stageWidth(), 0);
    Rect plate =
        under.centered(
            Math.min(stageWidth() - 2, PixelFont.TEXT.width(rival.name()) + 6), under.height());
    pen.round(plate, Shade.PAPER);
    pen.centered(PixelFont.TEXT, rival.name(), plate.inset(1, 0), Shade.INK);
  }

  private void paintSky(Pen pen, int horizon) {
    pen.fill(box(), art.sky().isPresent() ? Shade.INK : Shade.DARK);
    art.sky()
        .ifPresent(
            sky ->
                pen.tile(
                    sky, new Rect(box().x(), horizon - sky.height(), box().width(), sky.height())));
    for (int at = 0; at < stages.size(); at++) {
      int middle = column(at, ground).centerX();
      art.place(stages.get(at))
          .ifPresent(
              place ->
                  pen.sprite(place, middle - place.width() / 2.0, horizon - place.height() + 1));
    }
  }

  /** The way that was taken is dark, what can still be taken is light, and the rest is dotted. */
  private static void paintPath(Pen pen, RivalToken from, RivalToken to, boolean edge) {
    boolean walked =
        from.state() == RivalToken.State.BEATEN && to.state() == RivalToken.State.BEATEN;
    boolean missed =
        from.state() == RivalToken.State.MISSED || to.state() == RivalToken.State.MISSED;
    int across = to.box().x() - from.box().right() + 6;
    int down = to.box().centerY() - from.box().centerY();
    int steps = (across + Math.abs(down)) / (missed ? 6 : 1) + 1;
    for (int step = 0; step <= steps; step++) {
      double part = (double) step / steps;
      int x = from.box().right() - 3 + (int) Math.round(across * part);
      int y = from.box().centerY() + (int) Math.round(down * part * part * (3 - 2 * part));
      if (!missed) {
        pen.round(
            new Rect(x - 1, y - 1, 3, 3).inset(edge ? -1 : 0),
            walked ? Shade.INK : edge ? Shade.DARK : Shade.PAPER);
      } else if (edge) {
        pen.fill(x, y, 1, 1, Shade.DARK);
      }
    }
  }

  private void bringIntoView(Rival rival) {
    Rect token = token(rival).box();
    int hidden =
        token.x() < box().x() ? token.x() - box().x() : Math.max(0, token.right() - box().right());
    if (hidden != 0) {
      scroll(hidden / stageWidth() + Integer.signum(hidden));
    }
  }

  private int fitting() {
    return Math.max(1, Math.min(stages.size(), (box().width() - 2 * MARGIN) / JourneyArt.PLACE));
  }

  private int stageWidth() {
    return Math.min(WIDEST_STAGE, (box().width() - 2 * MARGIN) / fitting());
  }

  private Rect column(int stage, Rect band) {
    return band.centered(fitting() * stageWidth(), band.height())
        .takeLeft(stageWidth())
        .moved((stage - first) * stageWidth(), 0);
  }
}
