package quint.client.internal.ui;

/** A rectangle in logical pixels, with the ways of cutting one up that layouts need. */
public record Box(int x, int y, int width, int height) {
  public static final Box EMPTY = new Box(0, 0, 0, 0);

  public Box {
    width = Math.max(0, width);
    height = Math.max(0, height);
  }

  public int right() {
    return x + width;
  }

  public int bottom() {
    return y + height;
  }

  public int centerX() {
    return x + width / 2;
  }

  public int centerY() {
    return y + height / 2;
  }

  public boolean contains(double px, double py) {
    return px >= x && px < right() && py >= y && py < bottom();
  }

  /** Smaller on every side, or larger for a negative margin. */
  public Box inset(int margin) {
    return inset(margin, margin);
  }

  public Box inset(int across, int down) {
    return new Box(x + across, y + down, width - 2 * across, height - 2 * down);
  }

  public Box moved(int dx, int dy) {
    return new Box(x + dx, y + dy, width, height);
  }

  /** A box of this size, or less if there is no room, in the middle of this one. */
  public Box centered(int across, int down) {
    int w = Math.min(across, width);
    int h = Math.min(down, height);
    return new Box(x + (width - w) / 2, y + (height - h) / 2, w, h);
  }

  public Box takeTop(int size) {
    return new Box(x, y, width, size);
  }

  public Box takeBottom(int size) {
    return new Box(x, bottom() - size, width, size);
  }

  public Box takeLeft(int size) {
    return new Box(x, y, size, height);
  }

  public Box takeRight(int size) {
    return new Box(right() - size, y, size, height);
  }

  public Box dropTop(int size) {
    return new Box(x, y + size, width, height - size);
  }

  public Box dropBottom(int size) {
    return new Box(x, y, width, height - size);
  }

  public Box dropLeft(int size) {
    return new Box(x + size, y, width - size, height);
  }

  public Box dropRight(int size) {
    return new Box(x, y, width - size, height);
  }

  /** One of {@code count} equal columns that lie {@code gap} apart. */
  public Box column(int index, int count, int gap) {
    int from = (width + gap) * index / count;
    return new Box(x + from, y, (width + gap) * (index + 1) / count - gap - from, height);
  }
}
