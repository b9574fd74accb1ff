package quint.client.internal.game;

import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import quint.client.internal.shell.Shell;
import quint.client.internal.sound.Effect;
import quint.engine.Answer;
import quint.engine.Game;
import quint.engine.Transcript;
import quint.saves.internal.Undo;

/**
 * Going back: taking back a choice that has shown nothing, and undo and redo where they are
 * allowed.
 */
final class Rewinder {
  private final Shell shell;
  private final GameScreen screen;
  private final MatchMirror mirror;
  private final boolean allowed;
  private @Nullable Undo undo;

  Rewinder(Shell shell, GameScreen screen, MatchMirror mirror, boolean allowed) {
    this.shell = shell;
    this.screen = screen;
    this.mirror = mirror;
    this.allowed = allowed;
  }

  boolean canUndo() {
    return mirror.hasBegun() && undoer().canUndo(screen.transcript());
  }

  boolean canRedo() {
    return mirror.hasBegun() && undoer().canRedo(screen.transcript());
  }

  /** A loaded or rewound game has no draft, so there the match itself is wound back. */
  boolean takeBack() {
    if (mirror.takeBack()) {
      return true;
    }
    Game now = mirror.asking().orElse(null);
    if (now == null || !allowed || now.decision() == 0) {
      return false;
    }
    Optional<Transcript> earlier =
        new Undo(screen.here())
            .undo(screen.transcript())
            .filter(
                before ->
                    before.game().decision() == now.decision() - 1
                        && MatchMirror.isReversible(before.game(), now));
    earlier.ifPresent(screen::rewind);
    return earlier.isPresent();
  }

  void undo() {
    travel(undoer()::undo);
  }

  void redo() {
    travel(undoer()::redo);
  }

  /** Steps once, and on past any prompt at which a choice is only half made. */
  private void travel(Function<Transcript, Optional<Transcript>> step) {
    Transcript to = allowed ? step.apply(screen.transcript()).orElse(null) : null;
    if (to == null) {
      shell.play(Effect.REFUSED);
      return;
    }
    while (to.game().isWaiting() && to.game().prompt().answers().get(0) instanceof Answer.Slot) {
      Optional<Transcript> further = step.apply(to);
      if (further.isEmpty()) {
        break;
      }
      to = further.get();
    }
    shell.play(Effect.BACK);
    screen.rewind(to);
  }

  private Undo undoer() {
    if (undo == null) {
      undo = new Undo(screen.here());
    }
    return undo;
  }
}
