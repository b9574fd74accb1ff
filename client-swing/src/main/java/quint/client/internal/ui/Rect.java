package quint.client.internal.ui;

/** A rectangle in logical pixels, with the ways of cutting one up that layouts need. */
public record Rect(int x, int y, int width, int height) {
  public static final Rect EMPTY = new Rect(0, 0, 0, 0);

  public Rect {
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

  /** Smaller on every side, or larger for a negative margin. */
  public Rect inset(int margin) {
    return inset(margin, margin);
  }

  public Rect inset(int across, int down) {
    return new Rect(x + across, y + down, width - 2 * across, height - 2 * down);
  }

  public Rect moved(int dx, int dy) {
    return new Rect(x + dx, y + dy, width, height);
  }

  /** A box of this size, or less if there is no room, in the middle of this one. */
  public Rect centered(int across, int down) {
    int w = Math.min(across, width);
    int h = Math.min(down, height);
    return new Rect(x + (width - w) / 2, y + (height - h) / 2, w, h);
  }

  public Rect takeTop(int size) {
    return new Rect(x, y, width, size);
  }

  public Rect takeBottom(int size) {
    return new Rect(x, bottom() - size, width, size);
  }

  public Rect takeLeft(int size) {
    return new Rect(x, y, size, height);
  }

  public Rect takeRight(int size) {
    return new Rect(right() - size, y, size, height);
  }

  public Rect dropTop(int size) {
    return new Rect(x, y + size, width, height - size);
  }

  public Rect dropBottom(int size) {
    return new Rect(x, y, width, height - size);
  }

  public Rect dropLeft(int size) {
    return new Rect(x + size, y, width - size, height);
  }

  public Rect dropRight(int size) {
    return new Rect(x, y, width - size, height);
  }

  /** One of {@code count} equal columns that lie {@code gap} apart. */
  public Rect column(int index, int count, int gap) {
    int from = (width + gap) * index / count;
    return new Rect(x + from, y, (width + gap) * (index + 1) / count - gap - from, height);
  }
}
