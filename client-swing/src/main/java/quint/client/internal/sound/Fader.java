package quint.client.internal.sound;

/** A gain that glides to where it is set, because a jump would click. It starts at zero. */
final class Fader {
  private final float stride;
  private float gain;
  private float target;

  /** Takes this long to go from 0 to 1. */
  Fader(int millis) {
    stride = 1f / Synth.samples(millis);
  }

  void set(float target) {
    this.target = target;
  }

  /** Goes straight to a gain, which is safe only while nothing sounds. */
  void jump(float to) {
    gain = to;
    target = to;
  }

  boolean isOff() {
    return gain == 0 && target == 0;
  }

  void apply(float[] samples) {
    for (int i = 0; i < samples.length; i++) {
      gain = gain < target ? Math.min(target, gain + stride) : Math.max(target, gain - stride);
      samples[i] *= gain;
    }
  }
}
