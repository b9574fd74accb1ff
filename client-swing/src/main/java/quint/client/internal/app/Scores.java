package quint.client.internal.app;

import quint.ai.Level;
import quint.presenter.internal.view.GameResult.Outcome;

/** Wins, losses and draws against each level, kept with the settings. */
public record Scores(Settings settings) {

  public int count(Level level, Outcome result) {
    return settings.get(SettingKey.record(level, result));
  }

  public void add(Level level, Outcome result) {
    settings.set(
        SettingKey.record(level, result),
        Math.min(Integer.MAX_VALUE - 1, count(level, result)) + 1);
  }

  /** Such as "3 won, 1 lost". */
  public String summary(Level level) {
    int draws = count(level, Outcome.DRAW);
    String decided = count(level, Outcome.WIN) + " won, " + count(level, Outcome.LOSS) + " lost";
    return draws > 0 ? decided + ", " + draws + " drawn" : decided;
  }
}
