package quint.client.internal.sound;

/** The synthesizer's voices. Each plays one note at a time. */
enum Channel {
  PULSE1,
  PULSE2,
  WAVE,
  NOISE
}
