package quint.client.internal.app;

import quint.client.internal.ui.Dialog;
import quint.effects.Problem;
import quint.saves.internal.GameFile;

/** The question that comes before a damaged save is used. */
public final class DamagedSave {
  private DamagedSave() {}

  /** Uses an intact file at once, showing its notices, and a damaged one if the user agrees. */
  public static void ifAccepted(App app, GameFile file, Runnable use) {
    Problem damage = file.damage().orElse(null);
    if (damage != null) {
      String good = "\n\nThe first " + file.eventCount() + " events are good.";
      String text = damage.headline() + good + " The file is left as it is.";
      app.push(
          new Dialog("This save is damaged", text)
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
