package quint.ai;

import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;
import quint.engine.Strategy;

/** The computer players, weakest first. Each plays any pack, from its seat's view alone. */
public enum Level implements Agent {
  RANDOM("Answers every question at random."),
  EASY("Plays loosely to help itself. It may hit your cards, but never with a plan."),
  CLASSIC("Weighs every way to play this turn, but never looks ahead."),
  HARD("Tries its most promising moves a few turns ahead."),
  EXPERT("Plays out many games in its head before every move.");

  private final String description;

  Level(String description) {
    this.description = description;
  }

  /** The level with this {@link #id}, in any letter case. */
  public static Optional<Level> of(String id) {
    return Arrays.stream(values()).filter(level -> level.id().equalsIgnoreCase(id)).findFirst();
  }

  /** The spelling in files and commands, such as {@code classic}. */
  @Override
  public String id() {
    return name().toLowerCase(Locale.ROOT);
  }

  /** One sentence for a player who is choosing an opponent. */
  @Override
  public String description() {
    return description;
  }

  /** Whether it looks ahead, so that it can be slow and {@link Computer#effort} matters. */
  public boolean searches() {
    return this == HARD || this == EXPERT;
  }

  /** Short for {@code new Computer(this, seed).strategy()}. */
  public Strategy strategy(long seed) {
    return new Computer(this, seed).strategy();
  }

  @Override
  public Strategy strategy(long seed, double effort) {
    return new Computer(this, seed, effort).strategy();
  }
}
