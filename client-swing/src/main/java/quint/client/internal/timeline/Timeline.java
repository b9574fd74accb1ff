package quint.client.internal.timeline;

import java.util.function.Consumer;
import java.util.function.Supplier;
import quint.client.internal.recording.Recording;
import quint.client.internal.shell.DamagedSave;
import quint.client.internal.shell.OpeningOverlay;
import quint.client.internal.shell.Shell;
import quint.effects.Pack;
import quint.engine.Transcript;
import quint.saves.Position;
import quint.saves.SaveHeader;
import quint.saves.internal.GameFile;

/** The ways into the timeline and its tools. Each pushes a screen over the present one. */
public final class Timeline {
  private Timeline() {}

  /** Opens a save or a position. It may be damaged, or an unfinished network game. */
  public static void open(Shell shell, GameFile file) {
    DamagedSave.ifAccepted(shell, file, () -> open(shell, () -> Recording.of(file), screen -> {}));
  }

  /** Opens a game that is being played, at its last event. */
  public static void open(Shell shell, SaveHeader seats, Transcript game) {
    open(
        shell,
        () -> Recording.of(seats, game),
        screen -> screen.cursor().moveTo(game.events().size()));
  }

  /** Reviews a finished game. */
  public static void review(Shell shell, SaveHeader seats, Transcript game) {
    OpeningOverlay.cover(
        shell, () -> Recording.of(seats, game), recording -> review(shell, recording));
  }

  /** Opens the inspector on a position's first decision. */
  public static void explain(Shell shell, Pack pack, Transcript position) {
    open(shell, () -> Recording.ofPosition(pack, position), TimelineScreen::inspect);
  }

  static void open(Shell shell, Position position) {
    open(shell, () -> Recording.ofPosition(position.pack(), position.transcript()), screen -> {});
  }

  static void review(Shell shell, Recording recording) {
    if (recording.isSecret()) {
      shell.notice("A network game can be reviewed once it is over.");
    } else {
      shell.push(new ReviewScreen(shell, recording, 1));
    }
  }

  private static void open(
      Shell shell, Supplier<Recording> recording, Consumer<TimelineScreen> then) {
    OpeningOverlay.cover(
        shell,
        recording,
        ready -> {
          TimelineScreen screen = new TimelineScreen(shell, ready);
          shell.push(screen);
          then.accept(screen);
        });
  }
}
