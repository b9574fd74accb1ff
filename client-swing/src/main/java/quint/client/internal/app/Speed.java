package quint.client.internal.app;

/** How fast animations run. */
public enum Speed {
  SLOW("Slow", 0.6),
  NORMAL("Normal", 1),
  FAST("Fast", 1.7),
  VERY_FAST("Very fast", 3),
  NONE("No animation", Double.POSITIVE_INFINITY);

  private final String label;
  private final double pace;

  Speed(String label, double pace) {
    this.label = label;
    this.pace = pace;
  }

  String label() {
    return label;
  }

  double pace() {
    return pace;
  }
}
