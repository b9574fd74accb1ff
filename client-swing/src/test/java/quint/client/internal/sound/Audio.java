package quint.client.internal.sound;

import java.util.Arrays;

/** Rendered samples, and the measures that tests take of them. */
@SuppressWarnings("ArrayRecordComponent") // Never compared, and too many to box.
record Audio(float[] samples) {
  static Audio of(Mixer mixer, int millis) {
    float[] samples = new float[Synth.samples(millis) / Mixer.BLOCK * Mixer.BLOCK];
    for (int i = 0; i < samples.length; i += Mixer.BLOCK) {
      System.arraycopy(mixer.render(), 0, samples, i, Mixer.BLOCK);
    }
    return new Audio(samples);
  }

  static Audio of(Synth synth, int count) {
    float[] samples = new float[count];
    synth.addTo(samples, 0, count);
    return new Audio(samples);
  }

  Audio then(Audio next) {
    float[] both = Arrays.copyOf(samples, samples.length + next.samples.length);
    System.arraycopy(next.samples, 0, both, samples.length, next.samples.length);
    return new Audio(both);
  }

  double peak() {
    return peak(0, samples.length);
  }

  private double peak(int from, int to) {
    double peak = 0;
    for (int i = Math.max(0, from); i < Math.min(to, samples.length); i++) {
      peak = Math.max(peak, Math.abs(samples[i]));
    }
    return peak;
  }

  double mean() {
    double sum = 0;
    for (float sample : samples) {
      sum += sample;
    }
    return sum / samples.length;
  }

  /**
   * The largest change between samples, from the silence before them on. A click in a round tone.
   */
  double steepest() {
    double steepest = Math.abs(samples[0]);
    for (int i = 1; i < samples.length; i++) {
      steepest = Math.max(steepest, Math.abs(samples[i] - samples[i - 1]));
    }
    return steepest;
  }

  /**
   * The loudest sample within a quarter of a millisecond of a silence. Square waves are all jumps,
   * so in them a click is a sound that starts or stops at full strength.
   */
  double hardestEdge() {
    int near = Synth.samples(1) / 4;
    int silence = Synth.samples(2);
    double hardest = 0;
    int quiet = silence;
    for (int i = 0; i < samples.length; i++) {
      if (Math.abs(samples[i]) > 1e-5) {
        hardest = quiet >= silence ? Math.max(hardest, peak(i, i + near)) : hardest;
        quiet = 0;
      } else if (++quiet == silence) {
        hardest = Math.max(hardest, peak(i - silence - 2 * near, i));
      }
    }
    return hardest;
  }

  /** Upward crossings of zero, which for one steady note count its cycles. */
  int cycles() {
    int cycles = 0;
    for (int i = 1; i < samples.length; i++) {
      cycles += samples[i - 1] < 0 && samples[i] >= 0 ? 1 : 0;
    }
    return cycles;
  }
}
