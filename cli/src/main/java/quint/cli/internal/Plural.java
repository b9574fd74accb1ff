package quint.cli.internal;

import java.util.Locale;

/** Numbers of things, in words. */
public final class Plural {
  private Plural() {}

  /** Such as "1 move" or "2,000 moves". */
  public static String count(long count, String noun) {
    return String.format(Locale.ROOT, "%,d %s%s", count, noun, count == 1 ? "" : "s");
  }
}
