package quint.engine.internal.program;

/** Tells equal cards in a row apart, in the log and in a pack's own lines. */
public final class Twins {
  private Twins() {}

  /**
   * For a copy in a row, counted from 1, such as "left " or "3rd ". Nothing if it is the only one.
   */
  public static String which(int copy, int copies) {
    int unit = copy % 100 / 10 == 1 ? 0 : copy % 10;
    return switch (copies) {
      case 1 -> "";
      case 2 -> copy == 1 ? "left " : "right ";
      default -> copy + (unit == 1 ? "st " : unit == 2 ? "nd " : unit == 3 ? "rd " : "th ");
    };
  }
}
