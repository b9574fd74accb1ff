package quint.client.internal.app;

import quint.ai.Level;

/** Wins, losses and draws against each level, kept with the settings. */
public final class Scores {
  /** How a game came out for the person. */
  public enum Result {
    WINS,
    LOSSES,
    DRAWS
  }

  private final Settings settings;

  public Scores(Settings settings) {
    this.settings = settings;
  }

  public int count(Level level, Result result) {
    return settings.get(SettingKey.record(level, result));
  }

  public void add(Level level, Result result) {
    settings.set(
        SettingKey.record(level, result),
        Math.min(Integer.MAX_VALUE - 1, count(level, result)) + 1);
  }

  /** Such as "3 won, 1 lost". */
  public String summary(Level level) {
    int draws = count(level, Result.DRAWS);
    return count(level, Result.WINS)
        + " won, "
        + count(level, Result.LOSSES)
        + " lost"
        + (draws > 0 ? ", " + draws + " drawn" : "");
  }
}
