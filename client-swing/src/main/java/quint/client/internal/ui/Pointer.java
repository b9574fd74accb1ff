package quint.client.internal.ui;

/** Where the mouse is, in logical pixels of the stage. */
public record Pointer(double x, double y) {
  public boolean isIn(Rect box) {
    return box.contains(x, y);
  }

  public double distanceTo(Pointer other) {
    return Math.hypot(x - other.x, y - other.y);
  }
}
