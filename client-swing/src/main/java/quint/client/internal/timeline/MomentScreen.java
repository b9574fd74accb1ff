package quint.client.internal.timeline;

import java.awt.event.KeyEvent;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import quint.ai.Level;
import quint.ai.internal.Review;
import quint.art.internal.pixel.PixelFont;
import quint.art.internal.pixel.Shade;
import quint.client.internal.app.App;
import quint.client.internal.app.Scores;
import quint.client.internal.app.SettingKey;
import quint.client.internal.recording.Recording;
import quint.client.internal.table.Hotspot;
import quint.client.internal.table.Marks;
import quint.client.internal.table.TableListener;
import quint.client.internal.table.TableView;
import quint.client.internal.ui.Button;
import quint.client.internal.ui.Key;
import quint.client.internal.ui.Label;
import quint.client.internal.ui.Pen;
import quint.client.internal.ui.Rect;
import quint.client.internal.ui.Screen;
import quint.client.internal.ui.Widget;
import quint.engine.Transcript;
import quint.presenter.internal.LocalGame;
import quint.presenter.internal.MovePlayback;

/**
 * A moment of a review on the table: the move that was played, the better one, and the chance to
 * try it again.
 */
final class MomentScreen extends Screen {
  private static final int HEAD = 14;
  private static final int LINE = Button.HEIGHT + 2;

  private final App app;
  private final Recording recording;
  private final Review review;
  private final Review.Moment moment;
  private final Transcript from;
  private final TableView table;
  private final Label reason;
  private final MovePanel played;
  private final MovePanel better;
  private final Button again = new Button("Try it again", this::tryAgain).prominent();
  private final Button back = new Button("Back", this::back);
  private final Button inspector = new Button("Inspector (I)", this::inspect);
  private final Button before;
  private final Button next = new Button("Next ▶", () -> step(1)).enabledWhen(() -> hasMoment(1));

  private Rect side = Rect.EMPTY;

  MomentScreen(App app, Recording recording, Review review, Review.Moment moment) {
    this.app = app;
    this.recording = recording;
    this.review = review;
    this.moment = moment;
    from = recording.transcript().upTo(moment.at());
    table = add(new TableView(recording.pack()));
    table.setPlayers(
        from.rules().components().players().stream().map(recording.players()::view).toList());
    table.setListener(
        new TableListener() {
          @Override
          public void clicked(Hotspot spot) {
            CardDialogs.of(table, spot).ifPresent(app::push);
          }
        });
    reason = new Label(moment.reason()).centered();
    boolean own = recording.players().you().equals(Optional.of(review.player()));
    before = add(new Button("Turn " + moment.turn() + ", before", () -> show(null)));
    played =
        add(
            new MovePanel(
                own ? "Your move" : "Played", moment.played(), () -> show(moment.played())));
    better = add(new MovePanel("Better", moment.better(), () -> show(moment.better())));
    List.of(again, inspector, back, next).forEach(this::add);
    add(reason);

    show(moment.played());
  }

  @Override
  public String name() {
    return "Moment " + (index() + 1) + " of " + review.moments().size();
  }

  @Override
  protected Optional<Widget> firstFocus() {
    return Optional.of(better);
  }

  @Override
  protected boolean key(Key key) {
    if (key.is(KeyEvent.VK_PAGE_UP) || key.is(KeyEvent.VK_PAGE_DOWN)) {
      step(key.is(KeyEvent.VK_PAGE_UP) ? -1 : 1);
    } else if (key.is(KeyEvent.VK_I)) {
      inspect();
    } else {
      return false;
    }
    return true;
  }

  @Override
  protected void layout() {
    side = box().takeRight(Math.max(110, Math.min(150, box().width() - TableView.LEAST.width())));
    Rect left = box().dropRight(side.width());
    int band = Math.max(24, reason.height(left.width() - 12) + 7);
    table.place(left.dropBottom(band));
    reason.place(left.takeBottom(band).inset(6, 3));

    Rect room = side.inset(3).dropTop(HEAD);
    back.place(room.takeBottom(Button.HEIGHT).column(0, 2, 3));
    next.place(room.takeBottom(Button.HEIGHT).column(1, 2, 3));
    inspector.place(room.dropBottom(LINE).takeBottom(Button.HEIGHT));
    again.place(room.dropBottom(2 * LINE).takeBottom(Button.HEIGHT + 3));
    before.place(room.takeTop(Button.HEIGHT));
    room = room.dropTop(LINE + 1).dropBottom(3 * LINE + 4);
    int first = played.height(room.width());
    int second = better.height(room.width());
    int spare = room.height() - 4;
    played.place(room.takeTop(Math.min(first, Math.max(spare / 2, spare - second))));
    room = room.dropTop(played.box().height() + 4);
    better.place(room.takeTop(Math.min(second, room.height())));
  }

  @Override
  protected void paint(Pen pen) {
    pen.fill(box(), Shade.INK);
    pen.plate(reason.box().inset(-5, -2), Shade.PAPER, Shade.INK);
    pen.centered(PixelFont.BOLD, name(), side.takeTop(14).moved(0, 2), Shade.PAPER);
  }

  /**
   * Plays a move from the moment's table, and then points at the cards that it has touched. For
   * null, the table stays as it was.
   */
  private void show(Review.@Nullable Choice move) {
    before.setAdvised(move == null);
    played.setShown(moment.played().equals(move));
    better.setShown(moment.better().equals(move));
    MovePlayback playback =
        new MovePlayback(
            from,
            move == null ? List.of() : move.answers(),
            recording.players().narratorOnScreen());
    table.setMarks(Marks.NONE);
    table.show(playback.before(), review.player());
    table
        .animator()
        .play(
            playback::next,
            () ->
                table.setMarks(
                    Marks.NONE.withPointers(
                        playback.touched().stream().map(table::spot).toList())));
  }

  private int index() {
    return review.moments().indexOf(moment);
  }

  private boolean hasMoment(int by) {
    return index() + by >= 0 && index() + by < review.moments().size();
  }

  private void step(int by) {
    if (hasMoment(by)) {
      app.stage()
          .replace(
              this, new MomentScreen(app, recording, review, review.moments().get(index() + by)));
    }
  }

  /**
   * Whoever has seen the better move has had a hint, should the new game ever come to be recorded.
   */
  private void tryAgain() {
    BranchSetup branch =
        new BranchSetup(
            recording.pack(),
            recording.players(),
            from,
            app.settings().get(SettingKey.LEVEL),
            app.roster());
    branch.sitAs(review.player());
    new Scores(app.settings()).hinted(from.seed());
    app.navigator().playOn(new LocalGame(branch.seats(), from));
  }

  private void inspect() {
    TimelineScreen screen = new TimelineScreen(app, recording);
    screen.cursor().moveTo(moment.at() + 1);
    app.push(screen);
    screen.inspect(Level.EXPERT);
  }
}
