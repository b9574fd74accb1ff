package quint.ai.internal.judgement;

/**
 * Judges a position by its features: their rows of weights are added up, the negative sums dropped,
 * and the rest weighed into a chance and a gain. The pack's distance is added to the odds as it is,
 * so it plays by that until it has learned better. Every machine agrees on the arithmetic.
 *
 * <p>Speed costs clarity here. A search asks a million times a second, so a row has its parents'
 * added in beforehand, and is packed four weights to a {@code long}.
 */
public final class Judgement {
  private static final int LANES = 4;
  private static final int WORDS = Learned.WIDTH / LANES;

  /** Starting each lane halfway up keeps a negative sum from borrowing from the next. */
  private static final long HALFWAY = 0x8000_8000_8000_8000L;

  private final Features features;
  private final Learned learned;
  private final long[] rows;
  private final short[] toChance;
  private final short[] toGain;
  private final double ofHint;
  private final double gainOfHint;

  /**
   * What a position is judged to be, for its viewer.
   *
   * @param chance of winning. A draw counts as a share of a win
   * @param gain how much the lead in score will yet grow in this deal, in {@link Learned.Units}
   */
  public record Verdict(double chance, double gain) {}

  public Judgement(Features features, Learned learned) {
    this.features = features;
    this.learned = learned;
    FeatureList list = features.list();
    rows = new long[list.size() * WORDS];
    for (int id = 1; id < list.size(); id++) {
      short[] own = learned.weights().get(list.name(id));
      for (int unit = 0; own != null && unit < Learned.WIDTH; unit++) {
        rows[id * WORDS + unit / LANES] += (long) own[unit] << Short.SIZE * (unit % LANES);
      }
      for (int parent : list.parents(id)) {
        for (int word = 0; word < WORDS; word++) {
          rows[id * WORDS + word] += rows[parent * WORDS + word];
        }
      }
    }
    toChance = learned.row(Learned.CHANCE);
    toGain = learned.row(Learned.GAIN);
    ofHint = 1 + (double) learned.row(Learned.HINT)[0] / Learned.ONE;
    gainOfHint = (double) learned.row(Learned.HINT)[1] / Learned.ONE;
  }

  public Features features() {
    return features;
  }

  public Learned learned() {
    return learned;
  }

  public Verdict judge(ActiveFeatures active) {
    long chance = 0;
    long gain = 0;
    for (int word = 0; word < WORDS; word += 4) {
      long a = HALFWAY;
      long b = HALFWAY;
      long c = HALFWAY;
      long d = HALFWAY;
      for (int index = 0; index < active.count(); index++) {
        int at = active.id(index) * WORDS + word;
        a += rows[at];
        b += rows[at + 1];
        c += rows[at + 2];
        d += rows[at + 3];
      }
      for (int lane = 0; lane < 4 * LANES; lane++) {
        long sums = lane < LANES ? a : lane < 2 * LANES ? b : lane < 3 * LANES ? c : d;
        int sum = Math.max(0, (char) (sums >>> Short.SIZE * lane) - 0x8000);
        chance += sum * toChance[word * LANES + lane];
        gain += sum * toGain[word * LANES + lane];
      }
    }
    double unit = 1.0 / Learned.ONE / Learned.ONE;
    return new Verdict(
        squashed(ofHint * active.hint() + chance * unit), gainOfHint * active.hint() + gain * unit);
  }

  /**
   * An S-shaped curve from 0 to 1. A square root is exact on every machine, unlike an exponential.
   */
  static double squashed(double odds) {
    return 0.5 + 0.5 * odds / Math.sqrt(1 + odds * odds);
  }
}
