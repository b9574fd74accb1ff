package quint.effects.internal.yaml;

/** A file's {@code format:}, which says what version of Quint it takes to read it. */
public final class FormatKey {
  private FormatKey() {}

  public static boolean isNewer(Node format, int supported) {
    return format.integer(1, Integer.MAX_VALUE) > supported;
  }

  /** Refuses a later version's file, which the message calls a {@code noun}. */
  public static void check(Node format, int supported, String noun) {
    if (isNewer(format, supported)) {
      throw format.error(
          "this "
              + noun
              + " needs a newer version of Quint, one that reads format "
              + format.text()
              + ". This one reads format "
              + supported
              + ".");
    }
  }
}
