package quint.client.internal.timeline;

import java.util.function.Consumer;
import java.util.function.Supplier;
import quint.client.internal.shell.Shell;
import quint.client.internal.ui.Dialog;
import quint.effects.Pack;
import quint.effects.Problem;
import quint.engine.Transcript;
import quint.saves.SaveHeader;
import quint.saves.internal.GameFile;

/** The ways into the timeline and its tools. Each pushes a screen over the present one. */
public final class Timeline {
  private Timeline() {}

  /** Opens a save or a position. It may be damaged, or an unfinished network game. */
  public static void open(Shell shell, GameFile file) {
    ifAccepted(shell, file, () -> open(shell, () -> Recording.of(file), screen -> {}));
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
    prepare(shell, () -> Recording.of(seats, game), recording -> review(shell, recording));
  }

  /** Opens the table editor on the table that a game has reached. */
  public static void edit(Shell shell, Pack pack, Transcript game) {
    edit(shell, pack, game, shell::push);
  }

  static void edit(Shell shell, Pack pack, Transcript game, Consumer<EditorScreen> show) {
    prepare(
        shell,
        () -> Draft.of(pack, game),
        draft -> {
          show.accept(new EditorScreen(shell, draft));
          if (game.table().turn() > 0 && !draft.table().equals(game.table())) {
            shell.notice(
                "A position begins a turn, so this is the table as turn "
                    + draft.table().turn()
                    + " began.");
          }
        });
  }

  static void open(Shell shell, Pack pack, Transcript position, Consumer<TimelineScreen> then) {
    open(shell, () -> Recording.ofPosition(pack, position), then);
  }

  static void review(Shell shell, Recording recording) {
    if (recording.isSecret()) {
      shell.notice("A network game can be reviewed once it is over.");
    } else {
      shell.push(new ReviewScreen(shell, recording, 1));
    }
  }

  /** Passes on a file's notices, and asks before using one that is damaged. */
  static void ifAccepted(Shell shell, GameFile file, Runnable use) {
    Problem damage = file.damage().orElse(null);
    if (damage != null) {
      shell.push(
          new Dialog(
                  "This save is damaged",
                  damage.headline()
                      + "\n\nThe first "
                      + file.eventCount()
                      + " events are good. The file is left as it is.")
              .width(320)
              .button("Open up to there", use)
              .button("Cancel", () -> {}));
      return;
    }
    if (!file.notices().isEmpty()) {
      shell.notice(String.join(" ", file.notices()));
    }
    use.run();
  }

  /** Holds the keyboard and the mouse while slow work is done, so that a screen opens only once. */
  static <T> void prepare(Shell shell, Supplier<T> work, Consumer<T> done) {
    shell.push(new Waiting<>(shell, work, done));
  }

  private static void open(
      Shell shell, Supplier<Recording> recording, Consumer<TimelineScreen> then) {
    prepare(
        shell,
        recording,
        ready -> {
          TimelineScreen screen = new TimelineScreen(shell, ready);
          shell.push(screen);
          then.accept(screen);
        });
  }
}
