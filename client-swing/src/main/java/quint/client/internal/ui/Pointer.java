package quint.client.internal.ui;

/** Where the mouse is, in logical pixels of the stage. */
public record Pointer(double x, double y) {
  public boolean isIn(Rect box) {
    return x >= box.x() && x < box.right() && y >= box.y() && y < box.bottom();
  }

  public double distanceTo(Pointer other) {
    return Math.hypot(x - other.x, y - other.y);
  }
}
