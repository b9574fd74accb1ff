package quint.client.internal.game;

import java.awt.EventQueue;
import java.util.Optional;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;
import quint.ai.Level;
import quint.client.internal.shell.Scores;
import quint.client.internal.shell.Setting;
import quint.client.internal.shell.Shell;
import quint.client.internal.sound.Effect;
import quint.client.internal.ui.Dialog;
import quint.presenter.internal.FrontEnd;
import quint.presenter.internal.view.GameResult;
import quint.saves.internal.Autosaves;

/** The window's threads, messages and record, as the presenter needs them. */
public abstract class WindowFrontEnd implements FrontEnd {
  protected final Shell shell;

  protected WindowFrontEnd(Shell shell) {
    this.shell = shell;
  }

  @Override
  public final void execute(Runnable task) {
    EventQueue.invokeLater(task);
  }

  @Override
  public final boolean isAttended() {
    return true;
  }

  @Override
  public final Executor workers() {
    return shell.workers();
  }

  @Override
  public final void onDisk(Runnable task) {
    shell.onDisk(task);
  }

  @Override
  public final Autosaves autosaves() {
    return shell.autosaves();
  }

  @Override
  public void finish(String title, String summary, @Nullable Runnable again) {
    if (!summary.isEmpty()) {
      Dialog dialog = Dialog.message(title, summary);
      shell.push(again == null ? dialog : dialog.button("Again", again));
    }
  }

  @Override
  public final void notice(String text) {
    shell.play(Effect.CHAT);
    shell.notice(text);
  }

  @Override
  public final void warn(String text) {
    shell.notice(text);
  }

  @Override
  public final void fail(String title, Throwable cause) {
    shell.failed(title, cause);
  }

  @Override
  public final Optional<String> record(Level opponent, GameResult.Outcome outcome) {
    Scores scores = new Scores(shell.settings());
    scores.add(
        opponent,
        switch (outcome) {
          case WIN -> Scores.Result.WINS;
          case LOSS -> Scores.Result.LOSSES;
          case DRAW -> Scores.Result.DRAWS;
        });
    return Optional.of(scores.summary(opponent));
  }

  @Override
  public final void promoted(Level opponent) {
    shell.settings().set(Setting.LEVEL, opponent);
  }
}
