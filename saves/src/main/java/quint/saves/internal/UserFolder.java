package quint.saves.internal;

import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;

/** The folder for settings, autosaves and logs. */
public final class UserFolder {
  private UserFolder() {}

  /**
   * {@code QUINT_HOME} if it is set, else the system's place for an application's data. It may not
   * exist yet.
   */
  public static Path locate(Map<String, String> environment) {
    return locate(environment, System.getProperty("os.name"), System.getProperty("user.home"));
  }

  static Path locate(Map<String, String> environment, String system, String home) {
    return folder(environment, "QUINT_HOME").orElseGet(() -> usual(environment, system, home));
  }

  private static Path usual(Map<String, String> environment, String system, String home) {
    if (system.startsWith("Windows")) {
      return folder(environment, "APPDATA")
          .orElseGet(() -> Path.of(home, "AppData", "Roaming"))
          .resolve(Path.of("Quint", "data"));
    } else if (system.startsWith("Mac")) {
      return Path.of(home, "Library", "Application Support", "Quint");
    }
    return folder(environment, "XDG_DATA_HOME")
        .orElseGet(() -> Path.of(home, ".local", "share"))
        .resolve("quint");
  }

  private static Optional<Path> folder(Map<String, String> environment, String variable) {
    return Optional.ofNullable(environment.get(variable))
        .filter(name -> !name.isBlank())
        .map(Path::of);
  }

  /** The log of a user's folder. */
  public static Path log(Path folder) {
    return folder.resolve("logs").resolve("quint.log");
  }
}
