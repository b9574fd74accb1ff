package quint.studio.internal.balance;

import java.util.Locale;

/**
 * One figure under two packs.
 *
 * @param margin half the width of the change's own 95% interval
 * @param real whether chance is ruled out, allowing for how many figures were compared
 */
public record Difference(Figure before, Figure after, double margin, boolean real) {
  public Measure measure() {
    return before.measure();
  }

  public double change() {
    return after.value() - before.value();
  }

  /** Such as "+3.2 ± 1.1", in percentage points for a share. */
  public String changeText() {
    int scale = before.isMean() ? 1 : 100;
    return String.format(Locale.ROOT, "%+.1f ± %.1f", change() * scale, margin * scale);
  }
}
