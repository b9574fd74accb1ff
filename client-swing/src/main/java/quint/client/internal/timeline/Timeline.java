package quint.client.internal.timeline;

import java.util.function.Consumer;
import java.util.function.Supplier;
import quint.client.internal.app.App;
import quint.client.internal.app.DamagedSave;
import quint.client.internal.app.OpeningOverlay;
import quint.client.internal.recording.Recording;
import quint.effects.Pack;
import quint.engine.Transcript;
import quint.saves.Position;
import quint.saves.SaveHeader;
import quint.saves.internal.GameFile;

/** The ways into the timeline and its tools. Each pushes a screen over the present one. */
public final class Timeline {
  private Timeline() {}

  /** Opens a save or a position. It may be damaged, or an unfinished network game. */
  public static void open(App app, GameFile file) {
    DamagedSave.ifAccepted(app, file, () -> open(app, () -> Recording.of(file), screen -> {}));
  }

  /** Opens a game that is being played, at its last event. */
  public static void open(App app, SaveHeader seats, Transcript game) {
    open(
        app,
        () -> Recording.of(seats, game),
        screen -> screen.cursor().moveTo(game.events().size()));
  }

  /** Reviews a finished game. */
  public static void review(App app, SaveHeader seats, Transcript game) {
    OpeningOverlay.cover(app, () -> Recording.of(seats, game), recording -> review(app, recording));
  }

  /** Opens the inspector on a position's first decision. */
  public static void explain(App app, Pack pack, Transcript position) {
    open(app, () -> Recording.ofPosition(pack, position), TimelineScreen::inspect);
  }

  static void open(App app, Position position) {
    open(app, () -> Recording.ofPosition(position.pack(), position.transcript()), screen -> {});
  }

  static void review(App app, Recording recording) {
    if (recording.isSecret()) {
      app.notice("A network game can be reviewed once it is over.");
    } else {
      app.push(new ReviewScreen(app, recording, 1));
    }
  }

  private static void open(App app, Supplier<Recording> recording, Consumer<TimelineScreen> then) {
    OpeningOverlay.cover(
        app,
        recording,
        ready -> {
          TimelineScreen screen = new TimelineScreen(app, ready);
          app.push(screen);
          then.accept(screen);
        });
  }
}
