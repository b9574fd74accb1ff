package quint.client.internal.app;

import quint.client.internal.ui.Dialog;
import quint.effects.Problem;
import quint.saves.internal.GameFile;

/** The question that comes before a damaged save is used. */
public final class DamagedSave {
  private DamagedSave() {}

  /**
   * Uses a sound file at once, after passing on its notices, and a damaged one if the user agrees.
   */
  public static void ifAccepted(App app, GameFile file, Runnable use) {
    Problem damage = file.damage().orElse(null);
    if (damage != null) {
      app.push(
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
      app.notice(String.join(" ", file.notices()));
    }
    use.run();
  }
}
