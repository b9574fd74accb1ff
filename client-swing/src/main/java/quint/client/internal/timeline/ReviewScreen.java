package quint.client.internal.timeline;

import java.awt.EventQueue;
import java.awt.event.KeyEvent;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import quint.ai.Computer;
import quint.ai.Level;
import quint.ai.internal.Review;
import quint.art.internal.pixel.PixelFont;
import quint.art.internal.pixel.Shade;
import quint.client.internal.app.App;
import quint.client.internal.inspector.InspectorText;
import quint.client.internal.recording.Recording;
import quint.client.internal.ui.Button;
import quint.client.internal.ui.Key;
import quint.client.internal.ui.Label;
import quint.client.internal.ui.Page;
import quint.client.internal.ui.Pen;
import quint.client.internal.ui.Rect;
import quint.client.internal.ui.ScrollList;
import quint.engine.Components;
import quint.engine.PlayerId;
import quint.engine.Result;
import quint.engine.text.Narrator;

/** The expert goes over a game: who was winning when, and which moves cost most. */
public final class ReviewScreen extends Page {
  private static final int ROW = 22;
  private static final int CAPTION = 22;

  private final App app;
  private final Recording recording;
  private final ScrollList<Review.Played> mistakes = new ScrollList<>("Costly moves", this::spoken);
  private final Label caption = new Label(this::caption);
  private final Label scores = new Label(this::finalScores).style(PixelFont.TEXT, Shade.DARK);
  private final Button otherSide = new Button("Other side (S)", this::turnAround);
  private final Button timeline = add(new Button("Timeline (T)", this::openTimeline));
  private final Runnable stopReviewing;
  private @Nullable ReviewModel model;
  private @Nullable ChanceGraph graph;
  private double progress;

  /** {@code effort} is the expert's: see {@link Computer#effort}. */
  ReviewScreen(App app, Recording recording, double effort) {
    super("Review");
    this.app = app;
    this.recording = recording;
    mistakes
        .paintedBy(ROW, this::paintMistake)
        .whenEmpty("No move cost much. The expert would have done about as well.")
        .onSelect(this::lookAt)
        .onChoose(this::open);
    otherSide.setVisible(components().players().size() > 1);
    if (components().players().size() > 2) {
      otherSide.setLabel("Next player (S)");
    }
    Narrator narrator = recording.players().narratorOnScreen();
    Supplier<Review> review =
        () -> Review.of(recording.transcript(), narrator, effort, this::reached);
    stopReviewing = app.inBackground("Can't review this game", review, this::show);
  }

  public static void open(App app, Recording recording) {
    if (recording.isSecret()) {
      app.notice("A network game can be reviewed once it is over.");
    } else {
      app.push(new ReviewScreen(app, recording, 1));
    }
  }

  @Override
  protected void closed() {
    stopReviewing.run();
  }

  @Override
  protected String help() {
    return model == null
        ? ""
        : "Click a move or a turn, or press Enter, to see it on the timeline.";
  }

  @Override
  protected boolean key(Key key) {
    if (key.is(KeyEvent.VK_S)) {
      turnAround();
    } else if (key.is(KeyEvent.VK_T)) {
      openTimeline();
    } else {
      return graph != null && graph.key(key);
    }
    return true;
  }

  @Override
  protected void layout(Rect body) {
    Rect head = head();
    timeline.place(head.takeRight(timeline.width()));
    otherSide.place(head.dropRight(timeline.width() + 3).takeRight(otherSide.width()));
    Rect room = inside().dropTop(head.height() + 1);
    scores.place(room.takeTop(scores.name().isEmpty() ? 0 : scores.height(room.width())));
    room = room.dropTop(scores.box().height());
    int list = Math.max(1, Math.min(mistakes.items().size(), room.height() * 2 / 5 / ROW)) * ROW;
    mistakes.place(room.takeBottom(list));
    caption.place(room.dropBottom(list + 2).takeBottom(CAPTION));
    if (graph != null) {
      graph.place(room.dropBottom(list + CAPTION + 4));
    }
  }

  @Override
  protected void paintBody(Pen pen) {
    pen.panel(body().inset(-4));
    if (model == null) {
      Rect bar = inside().centered(200, 9);
      Rect above = inside().centered(inside().width(), 12).moved(0, -16);
      pen.centered(PixelFont.BOLD, "The expert is going over every move…", above, Shade.INK);
      pen.plate(bar, Shade.PAPER, Shade.INK);
      pen.fill(bar.inset(2).takeLeft((int) (progress * (bar.width() - 4))), Shade.DARK);
      return;
    }
    PlayerId side = model.side();
    String whose =
        recording.players().you().equals(Optional.of(side))
            ? "Your"
            : recording.players().name(side) + "'s";
    Rect title = head().takeLeft(otherSide.box().x() - head().x() - 3);
    pen.left(PixelFont.BOLD, whose + " chance of winning, by turn", title, Shade.INK);
    pen.fill(mistakes.box().moved(0, -3).takeTop(1), Shade.DARK);
  }

  private Rect inside() {
    return body().inset(3, 2);
  }

  private Rect head() {
    return inside().takeTop(Button.HEIGHT);
  }

  private void reached(double share) {
    EventQueue.invokeLater(
        () -> {
          progress = share;
          repaint();
        });
  }

  private void show(Review review) {
    model = new ReviewModel(review, components(), recording.side());
    graph = add(new ChanceGraph(model, this::repaint, this::open));
    List.of(otherSide, scores, caption, mistakes).forEach(this::add);
    mistakes.setItems(model.mistakes());
    place(box());
    (model.mistakes().isEmpty() ? graph : mistakes).focus();
  }

  private void turnAround() {
    if (model != null) {
      model.turnAround();
    }
  }

  private void lookAt(Review.Played move) {
    Objects.requireNonNull(model).lookAt(move.turn());
    repaint();
  }

  private void openTimeline() {
    app.push(new TimelineScreen(app, recording));
  }

  /** Shows a move on the timeline, with what the expert makes of it. */
  private void open(Review.Played move) {
    TimelineScreen screen = new TimelineScreen(app, recording);
    screen.cursor().moveTo(move.at() + 1);
    app.push(screen);
    screen.inspect(Level.EXPERT);
  }

  private String caption() {
    Review.Point point = Objects.requireNonNull(model).point().orElse(null);
    Review.Played move = model.move().orElse(null);
    if (point == null || move == null) {
      return "Nobody has made a move yet.";
    }
    String chance = InspectorText.percent(point.chance()) + " after turn " + point.turn();
    return chance + ". " + recording.players().name(move.player()) + ": " + move.text() + ".";
  }

  private String cost(Review.Played move) {
    String name = recording.players().name(move.player());
    // In a game with scores, "points" would be taken for those.
    String unit = components().isBasic() ? " points" : "%";
    return "Turn " + move.turn() + ", " + name + ", −" + Math.round(move.cost() * 100) + unit;
  }

  private String finalScores() {
    Result result = recording.transcript().table().result();
    if (result == null || result.scores().isEmpty()) {
      return "";
    }
    return components().players().stream()
        .sorted(Comparator.comparing(player -> result.ranks().get(player.ordinal())))
        .map(
            player ->
                recording.players().name(player) + ": " + result.scores().get(player.ordinal()))
        .collect(Collectors.joining("  ·  ", "Final scores  ·  ", ""));
  }

  private Components components() {
    return recording.pack().rules().components();
  }

  private String spoken(Review.Played move) {
    return cost(move) + ". " + move.text() + ". Better: " + move.better();
  }

  private void paintMistake(Pen pen, Review.Played move, Rect box, Shade ink) {
    ChanceGraph.paintNumber(pen, mistakes.items().indexOf(move) + 1, box.x() + 2, box.y() + 5);
    Rect top = box.dropLeft(17).dropRight(2).takeTop(ROW / 2 + 1);
    pen.left(PixelFont.BOLD, cost(move), top, ink);
    pen.left(PixelFont.TEXT, move.text(), top.dropLeft(PixelFont.BOLD.width(cost(move)) + 6), ink);
    pen.left(PixelFont.TEXT, "Better: " + move.better(), top.moved(0, ROW / 2 - 1), ink);
  }
}
