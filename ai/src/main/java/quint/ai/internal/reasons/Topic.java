package quint.ai.internal.reasons;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import quint.engine.Pile;
import quint.engine.PlayerId;

/**
 * What a group of a judgement's features is about: one card, pile or counter. It is read from their
 * names.
 *
 * @param holder of the pile or the counter; null for the table's, and where there is none
 * @param id of the card, pile or counter, or else empty
 */
public record Topic(Kind kind, @Nullable PlayerId holder, String id) {
  /** The kinds of topic, each with the names of its features. The first that fits a name counts. */
  public enum Kind {
    /** Who is to move and when. A move is not judged by that. */
    TURN("(?:\\d+ players|I am player \\d+|turn|HOLDER (?:turn|choice))()"),
    DISTANCE("()(?:own|rival|lead in) distance()"),
    SCORE("()(?:own|lead in) score()"),
    SUITS("(my) (hand)'s cards of suit \\d+"),
    RANKS("(my) (hand)'s cards of rank \\d+"),
    RUNS("(my) (hand)'s (?:neighbours|gaps) from rank \\d+"),
    CARD("()(?:.*: |supply of )(\\S+)"),
    SIZE("size of HOLDER (\\S+)"),
    VALUES("(?:value in|rise before) slot \\d+ of HOLDER (\\S+)"),
    NUMBERS("changed \\S+ in HOLDER (\\S+)"),
    MARKER("HOLDER (\\S+)"),
    OTHER("()(.*?)");

    @SuppressWarnings("ImmutableEnumChecker") // A pattern is immutable.
    private final Pattern names;

    /** The first group is the holder, and the second the id. */
    Kind(String names) {
      this.names =
          Pattern.compile(
              names.replace("HOLDER", "(my|the table's|seat \\+\\d's)") + "(?: [<>]= -?\\d+)?");
    }
  }

  /** The topic of a feature that a position has, for this viewer. */
  public static Topic of(String feature, PlayerId viewer, int players) {
    for (Kind kind : Kind.values()) {
      Matcher name = kind.names.matcher(feature);
      if (name.matches()) {
        String holder = kind == Kind.TURN ? "" : name.group(1);
        int seat =
            holder.equals("my")
                ? 0
                : holder.startsWith("seat") ? Integer.parseInt(holder.replaceAll("\\D", "")) : -1;
        return new Topic(
            kind,
            seat < 0 ? null : PlayerId.of((viewer.ordinal() + seat) % players),
            name.group(2));
      }
    }
    throw new IllegalArgumentException("a feature's name has a line break: " + feature);
  }

  Pile pile() {
    return new Pile(holder, id);
  }
}
