package quint.art.internal;

import quint.engine.CardKind;

/** A counter that starts at its highest value, such as life, and so is drawn with a bar. */
public final class Gauge {
  private Gauge() {}

  public static boolean is(CardKind kind) {
    return kind.role() == CardKind.Role.COUNTER
        && kind.value() == kind.range().max()
        && kind.range().max() - kind.range().min() > 1;
  }

  /** How many of some equal parts a value fills. Only the lowest value fills none. */
  public static int filled(CardKind kind, int value, int parts) {
    CardKind.Range range = kind.range();
    return -Math.floorDiv(-(range.clamp(value) - range.min()) * parts, range.max() - range.min());
  }
}
