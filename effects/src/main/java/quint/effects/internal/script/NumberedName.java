package quint.effects.internal.script;

import java.util.Collection;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import quint.effects.internal.yaml.Node;

/** A keyword as a list gives it: "guard", or with a number, "armour 2". */
public record NumberedName(Node name, @Nullable Node number) {
  private static final Pattern NUMBERED = Pattern.compile("(.+)-([0-9]{1,4})");

  /** A known name is never split, even if it ends in a number. */
  public static NumberedName of(Node item, Collection<String> known) {
    Matcher numbered = NUMBERED.matcher(item.name());
    return known.contains(item.name()) || !numbered.matches()
        ? new NumberedName(item, null)
        : new NumberedName(
            new Node.Scalar(numbered.group(1), false, item.spot()),
            new Node.Scalar(numbered.group(2), false, item.spot()));
  }
}
