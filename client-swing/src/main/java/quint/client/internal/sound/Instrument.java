package quint.client.internal.sound;

import java.util.List;

/**
 * How a note sounds over time. Times are in samples.
 *
 * @param duty the part of each cycle that a pulse is high
 * @param decay the half-life of the fall from the peak to {@code sustain}
 * @param sustain the level that a held note settles at, as a part of the peak
 * @param vibrato its depth in semitones
 * @param slide semitones a second
 */
record Instrument(
    float volume,
    float duty,
    int attack,
    int decay,
    float sustain,
    int release,
    float vibrato,
    float slide) {
  private static final double VIBRATO_HERTZ = 5.2;
  private static final double VIBRATO_DELAY_SECONDS = 0.2;

  /** Reads the columns of a row of instruments.txt. */
  static Instrument parse(List<String> columns) {
    List<Integer> numbers = columns.stream().map(Integer::valueOf).toList();
    return new Instrument(
        numbers.get(0) / 1000f,
        numbers.get(1) / 100f,
        Synth.samples(numbers.get(2)),
        Synth.samples(numbers.get(3)),
        numbers.get(4) / 100f,
        Synth.samples(numbers.get(5)),
        numbers.get(6) / 100f,
        numbers.get(7));
  }

  /** The level of a note that has been held for {@code age}, once its attack is over. */
  float level(int age) {
    double fall = Math.pow(0.5, (double) Math.max(0, age - attack) / decay);
    return (float) (volume * (sustain + (1 - sustain) * fall));
  }

  /** How many semitones the pitch has strayed by {@code age}. */
  double bend(int age) {
    double seconds = (double) age / Synth.RATE;
    double depth = vibrato * Math.max(0, Math.min(1, seconds / VIBRATO_DELAY_SECONDS - 1));
    return slide * seconds + depth * Math.sin(2 * Math.PI * VIBRATO_HERTZ * seconds);
  }
}
