package quint.saves.internal;

import dev.dirs.ProjectDirectories;
import java.nio.file.Path;

/** The folder for settings, autosaves and logs. */
public final class UserFolder {
  private UserFolder() {}

  /**
   * {@code QUINT_HOME} if it is set, else the system's place for an application's data. It may not
   * exist yet.
   */
  public static Path locate() {
    String home = System.getenv("QUINT_HOME");
    return Path.of(
        home == null || home.isBlank() ? ProjectDirectories.from("", "", "Quint").dataDir : home);
  }

  /** The log of a user's folder. */
  public static Path log(Path folder) {
    return folder.resolve("logs").resolve("quint.log");
  }
}
