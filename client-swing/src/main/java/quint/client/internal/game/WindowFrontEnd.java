package quint.client.internal.game;

import java.awt.EventQueue;
import java.util.List;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;
import quint.ai.Level;
import quint.ai.internal.reasons.Sequel;
import quint.bots.Roster;
import quint.client.internal.app.App;
import quint.client.internal.app.Scores;
import quint.client.internal.app.SettingKey;
import quint.client.internal.sound.Sfx;
import quint.client.internal.ui.Dialog;
import quint.effects.Pack;
import quint.presenter.internal.FrontEnd;
import quint.presenter.internal.view.GameResult;
import quint.saves.internal.Autosaves;

/** The window's threads, messages and record, as the presenter needs them. */
public abstract class WindowFrontEnd implements FrontEnd {
  protected final App app;

  protected WindowFrontEnd(App app) {
    this.app = app;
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
  public final boolean warnsOfThreats() {
    return app.settings().get(SettingKey.AID);
  }

  @Override
  public final Executor workers() {
    return app.workers();
  }

  @Override
  public final void onDisk(Runnable task) {
    app.onDisk(task);
  }

  @Override
  public final Roster roster() {
    return app.roster();
  }

  @Override
  public final Autosaves autosaves() {
    return app.autosaves();
  }

  @Override
  public void finish(String title, String summary, List<Sequel> sequels) {
    if (!summary.isEmpty()) {
      Dialog dialog = Dialog.message(title, summary);
      sequels.forEach(sequel -> dialog.button(sequel.label(), sequel.start()));
      app.push(dialog);
    }
  }

  @Override
  public final void notice(String text) {
    app.play(Sfx.CHAT);
    app.notice(text);
  }

  @Override
  public final void warn(String text) {
    app.notice(text);
  }

  @Override
  public final void fail(String title, Throwable cause) {
    app.failed(title, cause);
  }

  @Override
  public final void hinted(long seed) {
    new Scores(app.settings()).hinted(seed);
  }

  @Override
  public final List<String> record(
      Pack pack, long seed, @Nullable Level opponent, GameResult.Outcome outcome) {
    return new Scores(app.settings()).add(pack, seed, opponent, outcome);
  }

  @Override
  public final void promoted(Level opponent) {
    app.settings().set(SettingKey.LEVEL, opponent);
  }
}
