package quint.engine;

/** Where in a pack a step is written, with line and column counted from 1. */
public record Origin(String file, int line, int column, String step) {
  @Override
  public String toString() {
    return file + ":" + line + ":" + column + " " + step;
  }
}
