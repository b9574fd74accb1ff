package quint.client.internal.timeline;

import java.awt.EventQueue;
import java.awt.event.KeyEvent;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import quint.ai.Computer;
import quint.ai.internal.Review;
import quint.art.internal.pixel.PixelFont;
import quint.art.internal.pixel.Shade;
import quint.bots.internal.Sides;
import quint.client.internal.app.App;
import quint.client.internal.recording.Recording;
import quint.client.internal.ui.Button;
import quint.client.internal.ui.Key;
import quint.client.internal.ui.Label;
import quint.client.internal.ui.Page;
import quint.client.internal.ui.Pen;
import quint.client.internal.ui.Rect;
import quint.client.internal.ui.Widget;
import quint.engine.Components;
import quint.engine.PlayerId;
import quint.engine.text.Narrator;

/** The expert goes over one player's game: how their chance went, and the moments that mattered. */
public final class ReviewScreen extends Page {
  private static final int LEAST_GRAPH = 56;

  private final App app;
  private final Recording recording;
  private final double effort;
  private final Button otherSide = add(new Button("Other side (S)", this::turnAround));
  private final Button timeline = add(new Button("Timeline (T)", this::openTimeline));
  private final Label verdict = add(new Label(this::verdict).style(PixelFont.TEXT, Shade.DARK));
  private final Map<PlayerId, Review> reviews = new EnumMap<>(PlayerId.class);
  private final List<MomentRow> rows = new ArrayList<>();
  private Runnable stopReviewing = () -> {};
  private @Nullable ChanceGraph graph;
  private PlayerId side;
  private double progress;

  /** {@code effort} is the expert's: see {@link Computer#effort}. */
  ReviewScreen(App app, Recording recording, double effort) {
    super("Review");
    this.app = app;
    this.recording = recording;
    this.effort = effort;
    otherSide.setVisible(components().players().size() > 1);
    if (components().players().size() > 2) {
      otherSide.setLabel("Next player (S)");
    }
    side = recording.side();
    review();
  }

  public static void open(App app, Recording recording) {
    if (recording.isSecret()) {
      app.notice("A network game can be reviewed once it is over.");
    } else {
      app.push(new ReviewScreen(app, recording, 1));
    }
  }

  @Override
  public String name() {
    return "Review: " + whose() + " moves";
  }

  @Override
  protected void closed() {
    stopReviewing.run();
  }

  @Override
  protected String help() {
    return rows.isEmpty() ? "" : "Choose a moment to see it on the table, and to try it again.";
  }

  @Override
  protected boolean key(Key key) {
    if (key.is(KeyEvent.VK_S)) {
      turnAround();
    } else if (key.is(KeyEvent.VK_T)) {
      openTimeline();
    } else {
      return false;
    }
    return true;
  }

  @Override
  protected void layout(Rect body) {
    Rect head = head();
    timeline.place(head.takeRight(timeline.width()));
    otherSide.place(head.dropRight(timeline.width() + 3).takeRight(otherSide.width()));
    Rect room = inside().dropTop(head.height());
    int width = room.width();
    int words = verdict.name().isEmpty() ? 0 : verdict.height(width) + 3;
    int tall =
        Math.max(
            LEAST_GRAPH,
            room.height() - words - 2 - rows.stream().mapToInt(row -> row.height(width)).sum());
    if (graph != null) {
      graph.place(room.takeTop(tall));
    }
    room = room.dropTop(tall + 2);
    verdict.place(room.takeTop(words));
    for (MomentRow row : rows) {
      row.place(room.takeTop(row.height(width)));
      room = room.dropTop(row.height(width));
    }
  }

  @Override
  protected void paintBody(Pen pen) {
    pen.panel(body().inset(-4));
    Rect title =
        head().takeLeft((otherSide.isVisible() ? otherSide : timeline).box().x() - head().x() - 3);
    pen.left(PixelFont.BOLD, whose() + " chance of winning", title, Shade.INK);
    if (!reviews.containsKey(side)) {
      Rect bar = inside().centered(200, 9);
      Rect above = inside().centered(inside().width(), 12).moved(0, -16);
      pen.centered(PixelFont.BOLD, "The expert is going over every move…", above, Shade.INK);
      pen.plate(bar, Shade.PAPER, Shade.INK);
      pen.fill(bar.inset(2).takeLeft((int) (progress * (bar.width() - 4))), Shade.DARK);
    }
  }

  private Rect inside() {
    return body().inset(3, 2);
  }

  private Rect head() {
    return inside().takeTop(Button.HEIGHT);
  }

  /** Shows the side's review, making it first if need be. */
  private void review() {
    stopReviewing.run();
    progress = 0;
    PlayerId player = side;
    if (!reviews.containsKey(player)) {
      Narrator narrator = recording.players().narratorOnScreen();
      Supplier<Review> work =
          () -> Review.of(recording.transcript(), player, narrator, effort, this::reached);
      stopReviewing =
          app.inBackground(
              "Can't review this game",
              work,
              review -> {
                reviews.put(player, review);
                show();
              });
    }
    show();
  }

  private void reached(double share) {
    EventQueue.invokeLater(
        () -> {
          progress = share;
          repaint();
        });
  }

  private void show() {
    rows.forEach(this::remove);
    rows.clear();
    Optional.ofNullable(graph).ifPresent(this::remove);
    graph = null;
    Review review = reviews.get(side);
    if (review != null && !review.graph().isEmpty()) {
      Consumer<Review.Moment> open =
          moment -> app.push(new MomentScreen(app, recording, review, moment));
      int teams = Sides.of(components()).size();
      graph = add(new ChanceGraph(review, 1.0 / Math.max(2, teams), open));
      review
          .moments()
          .forEach(
              moment ->
                  rows.add(add(new MomentRow(moment, rows.size() + 1, () -> open.accept(moment)))));
      rows.stream().findFirst().ifPresent(Widget::focus);
    }
    place(box());
    repaint();
  }

  private void turnAround() {
    side = components().players().get(side.number() % components().players().size());
    review();
  }

  private void openTimeline() {
    app.push(new TimelineScreen(app, recording));
  }

  /** What to say where there are no moments. */
  private String verdict() {
    Review review = reviews.get(side);
    if (review == null || !review.moments().isEmpty()) {
      return "";
    }
    return review.graph().size() < 2
        ? "There are too few moves to go over."
        : "No move cost much. The expert would have done about as well.";
  }

  private String whose() {
    return recording.players().you().equals(Optional.of(side))
        ? "Your"
        : recording.players().name(side) + "'s";
  }

  private Components components() {
    return recording.pack().rules().components();
  }
}
