package quint.studio.internal.balance;

/**
 * The shares between which a figure should lie. Chance may leave it neither kept nor broken.
 *
 * @param flag what is raised if it is broken
 * @param least 0 if the figure can't be too low
 * @param most 1 if it can't be too high
 */
public record Limit(Flag.Kind flag, Figure figure, double least, double most) {
  /** Whether the whole interval is inside. */
  public boolean isKept() {
    return figure.low() >= least && figure.high() <= most;
  }

  /** Whether the whole interval is outside. */
  public boolean isBroken() {
    return figure.low() > most || figure.high() < least;
  }

  /** Whether the figure is inside, whatever its interval. */
  boolean looksKept() {
    return allows(figure.value());
  }

  /** Whether a share is inside. */
  public boolean allows(double share) {
    return share >= least && share <= most;
  }

  /** Whether the figure is nearer to being too high than too low. */
  boolean leansHigh() {
    return figure.value() > (least + most) / 2;
  }
}
