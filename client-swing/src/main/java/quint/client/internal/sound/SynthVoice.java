package quint.client.internal.sound;

import org.jspecify.annotations.Nullable;

/**
 * One channel's oscillator and envelope. Neither its phase nor its level ever jumps, even when one
 * note cuts another short, and that is what keeps it from clicking.
 */
final class SynthVoice {
  /** Samples between updates of the pitch and the envelope. */
  private static final int TICK = 32;

  /** The fastest that the level may change in a sample: a loud note takes 3 ms to come or go. */
  private static final float STEEPEST = 0.15f / Synth.samples(3);

  /** The noise is clocked this much faster than its note, so that high notes hiss. */
  private static final int NOISE_CLOCK = 8;

  private static final float[] WAVE = wave();

  private final Channel channel;
  private @Nullable Note note;
  private int age;
  private double phase;
  private double stride;
  private float level;
  private float target;
  private float slope;
  private int shiftRegister = 0x5A3C;

  SynthVoice(Channel channel) {
    this.channel = channel;
  }

  /** 32 steps of a round tone, with enough overtones for a bass to carry on small speakers. */
  private static float[] wave() {
    float[] steps = new float[32];
    for (int i = 0; i < steps.length; i++) {
      double angle = 2 * Math.PI * i / steps.length;
      steps[i] =
          (float) (0.8 * Math.sin(angle) + 0.3 * Math.sin(2 * angle) + 0.15 * Math.sin(3 * angle));
    }
    return steps;
  }

  void start(Note next) {
    note = next;
    age = 0;
  }

  void stop() {
    if (note != null) {
      age = Math.max(age, note.length() + note.instrument().release());
    }
    target = 0;
    slope = STEEPEST;
  }

  boolean isSilent() {
    return note == null;
  }

  void addTo(float[] samples, int from, int to) {
    Note playing = note;
    if (playing == null) {
      return;
    }
    for (int i = from; i < to; i++) {
      if (age++ % TICK == 0) {
        follow(playing);
      }
      level = level < target ? Math.min(target, level + slope) : Math.max(target, level - slope);
      samples[i] += level * oscillate(playing.instrument().duty());
    }
    if (level == 0 && age > playing.length()) {
      note = null;
    }
  }

  private void follow(Note playing) {
    Instrument instrument = playing.instrument();
    double hertz = 440 * Math.pow(2, (playing.pitch() + instrument.bend(age) - 69) / 12);
    stride = Math.min(0.45, hertz / Synth.RATE * (channel == Channel.NOISE ? NOISE_CLOCK : 1));
    float released = (float) Math.max(0, age - playing.length()) / instrument.release();
    target = instrument.level(age) * Math.max(0, 1 - released);
    slope =
        level < target ? Math.min(STEEPEST, instrument.volume() / instrument.attack()) : STEEPEST;
  }

  private float oscillate(float duty) {
    phase += stride;
    if (phase >= 1) {
      phase -= 1;
      shiftRegister = (shiftRegister >> 1) | (((shiftRegister ^ (shiftRegister >> 1)) & 1) << 14);
    }
    return switch (channel) {
      case PULSE1, PULSE2 -> pulse(duty);
      case WAVE -> waveAt(phase * WAVE.length);
      case NOISE -> (shiftRegister & 1) * 2 - 1;
    };
  }

  private static float waveAt(double position) {
    int step = (int) position;
    return WAVE[step] + (float) (position - step) * (WAVE[(step + 1) % WAVE.length] - WAVE[step]);
  }

  /** Centred on zero at any duty, since an offset would thump at the start of each note. */
  private float pulse(float duty) {
    double sinceFall = phase < duty ? phase - duty + 1 : phase - duty;
    return (float) ((phase < duty ? 2 : 0) - 2 * duty + rounding(phase) - rounding(sinceFall));
  }

  /** Spreads an edge over two samples (PolyBLEP), or high notes would have false undertones. */
  private double rounding(double sinceEdge) {
    if (sinceEdge < stride) {
      double after = 1 - sinceEdge / stride;
      return -after * after;
    }
    if (sinceEdge > 1 - stride) {
      double before = 1 - (1 - sinceEdge) / stride;
      return before * before;
    }
    return 0;
  }
}
