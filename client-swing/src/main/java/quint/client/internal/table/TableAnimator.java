package quint.client.internal.table;

import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import quint.client.internal.ui.Stage;
import quint.client.internal.ui.Theme;
import quint.engine.Pile;
import quint.engine.Zone;
import quint.presenter.internal.view.Beat;
import quint.presenter.internal.view.TableSnapshot;
import quint.presenter.internal.view.Underway;

/** Shows each beat on a table: it sends the cards on their way, and makes the sounds. */
public final class TableAnimator {
  final BeatPlayer beats = new BeatPlayer(this::prepare, this::perform, this::playNote);
  private final TableView view;
  private final TableSprites sprites;
  private Consumer<Beat> onBeat = beat -> {};

  /** Whether the player is jumping to the end, which is silent. */
  private boolean skipping;

  TableAnimator(TableView view, TableSprites sprites) {
    this.view = view;
    this.sprites = sprites;
  }

  /** Tells a listener of each beat as it begins. */
  public void onBeat(Consumer<Beat> listener) {
    onBeat = listener;
  }

  /** Animates beats that follow on from the table, and then runs {@code whenDone}. */
  public void play(Supplier<Optional<Beat>> source, Runnable whenDone) {
    beats.play(
        source,
        () -> {
          sprites.featured = null;
          view.arrange();
          whenDone.run();
        });
    view.repaint();
  }

  /** Starts the queued beats now instead of at the next frame, so that input has no lag. */
  public void startNow() {
    beats.advance(0);
  }

  /** Holds the animation after the present beat, or lets it go on. */
  public void setPaused(boolean paused) {
    beats.setPaused(paused);
    view.repaint();
  }

  public boolean isPaused() {
    return beats.isPaused();
  }

  /** Jumps to the end of every animation. */
  public void skip() {
    advance(Double.POSITIVE_INFINITY);
    view.repaint();
  }

  /** Returns whether anything is still moving. */
  boolean advance(double seconds) {
    skipping =
        Double.isInfinite(seconds)
            && theme().filter(theme -> Double.isFinite(theme.pace())).isPresent();
    beats.advance(seconds);
    return sprites.advance(seconds) || (beats.isPlaying() && !beats.isPaused());
  }

  /** A finished trick stays for a moment, with the card that takes it picked out. */
  private double prepare(Beat beat) {
    if (beat.kind() != Beat.Kind.TRICK) {
      return 0;
    }
    sprites.taker = beat.player();
    onBeat.accept(beat);
    return BeatEffects.TRICK_SECONDS;
  }

  private double perform(Beat beat) {
    view.moveOn(beat);
    Optional.ofNullable(beat.goal())
        .ifPresent(winner -> beats.light(sprites.row(Pile.of(winner, Zone.BOARD))));
    if (beat.kind() == Beat.Kind.SAY) {
      lunge(sprites.seen);
    }
    if (!skipping) {
      theme().ifPresent(theme -> BeatEffects.sound(beat).ifPresent(theme::play));
    }
    if (beat.kind() != Beat.Kind.TRICK) {
      onBeat.accept(beat);
    }
    return BeatEffects.seconds(beat, view.painter().isAllPlain());
  }

  /** A card on a board darts at its target as the pack's line tells of it. */
  private void lunge(TableSnapshot table) {
    Underway latest = table.latest().orElse(null);
    if (latest != null && !table.chain().contains(latest.card())) {
      Optional.ofNullable(view.scene().spots().get(view.spot(latest.targets().get(0))))
          .ifPresent(sprites.piece(latest.card())::lunge);
    }
  }

  private void playNote(int step) {
    if (!skipping) {
      theme().ifPresent(theme -> theme.playNote(step));
    }
  }

  private Optional<Theme> theme() {
    return view.stage().map(Stage::theme);
  }
}
