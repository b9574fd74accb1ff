package quint.client.internal.editor;

import java.util.function.Consumer;
import quint.client.internal.shell.OpeningOverlay;
import quint.client.internal.shell.Shell;
import quint.effects.Pack;
import quint.engine.Transcript;

/** The way into the table editor. */
public final class TableEditor {
  private TableEditor() {}

  /** Opens it over the present screen, on the table that a game's last turn began with. */
  public static void open(Shell shell, Pack pack, Transcript game) {
    open(shell, pack, game, shell::push);
  }

  static void open(Shell shell, Pack pack, Transcript game, Consumer<EditorScreen> show) {
    OpeningOverlay.cover(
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
}
