package quint.engine;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What a counter's value stands for. The counter itself is a marker on a player's board or the
 * table's.
 *
 * @param attribute for {@link Type#ATTRIBUTE}, whose values it holds
 * @param shown whether it is drawn. One that is not is still no secret
 * @param logged whether the log tells of its changes
 * @param ofTeam whether teammates share it. It then lies with the team's first player
 */
public record CounterRule(
    Type type, @Nullable Attribute attribute, boolean shown, boolean logged, boolean ofTeam) {

  /** The id of the table's counter for the phase, in a game that has phases. */
  public static final String PHASE = "phase";

  /**
   * The id of the table's counter for the round, from 1. It goes up as the first phase comes again.
   */
  public static final String ROUND = "round";

  /** The id of the counter that is 0 until its player drops out, in a game that lets them. */
  public static final String OUT = "out";

  /** What a counter holds. */
  public enum Type {
    /** A number. */
    NUMBER,
    /** 1 for yes, and 0 for no. */
    YES_OR_NO,
    /** A player's {@linkplain PlayerId#number number}, or 0 for nobody. */
    PLAYER,
    /** The number of an attribute's value, or {@link Attribute#NONE}. */
    ATTRIBUTE
  }

  /**
   * A value's spelling in files, such as {@code 3}, {@code yes}, {@code player2} or {@code clubs}.
   */
  public String spell(int value) {
    return switch (type) {
      case NUMBER -> String.valueOf(value);
      case YES_OR_NO -> value == 0 ? "no" : "yes";
      case PLAYER -> value == 0 ? "nobody" : PlayerId.of(value - 1).id();
      case ATTRIBUTE -> named(value).map(Attribute.Value::id).orElse("none");
    };
  }

  /** A value for players to read. A player is called by {@link PlayerId#title}. */
  public String text(int value) {
    return type == Type.PLAYER && value > 0
        ? PlayerId.of(value - 1).title()
        : named(value).map(Attribute.Value::title).orElse(spell(value));
  }

  private Optional<Attribute.Value> named(int value) {
    return attribute == null ? Optional.empty() : attribute.numbered(value);
  }
}
