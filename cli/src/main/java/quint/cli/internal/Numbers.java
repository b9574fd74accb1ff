package quint.cli.internal;

import java.util.Locale;

/** Numbers as reports write them. */
public final class Numbers {
  private Numbers() {}

  /** Such as "2,000". */
  public static String count(long number) {
    return String.format(Locale.ROOT, "%,d", number);
  }

  /** Such as "52.1%". */
  public static String percent(double share) {
    return String.format(Locale.ROOT, "%.1f%%", 100 * share);
  }

  /** For JSON, with so many decimal places. */
  public static double rounded(double number, int places) {
    double scale = Math.pow(10, places);
    return Math.round(number * scale) / scale;
  }
}
