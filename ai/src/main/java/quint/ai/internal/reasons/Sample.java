package quint.ai.internal.reasons;

/** The mean of some measurements, and how far off it may be. */
public final class Sample {
  private int count;
  private double sum;
  private double squares;

  public void add(double value) {
    count++;
    sum += value;
    squares += value * value;
  }

  int count() {
    return count;
  }

  public double mean() {
    return sum / Math.max(1, count);
  }

  double deviation() {
    return Math.sqrt(Math.max(0, squares - sum * mean()) / Math.max(1, count - 1));
  }

  /** The standard error of the mean. */
  double error() {
    return deviation() / Math.sqrt(Math.max(1, count));
  }

  /** The true mean is within this of the sample's, 19 times in 20. */
  public double margin() {
    return 2 * error();
  }
}
