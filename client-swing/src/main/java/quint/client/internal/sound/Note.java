package quint.client.internal.sound;

/**
 * One note. Times are in samples.
 *
 * @param pitch in semitones, with middle C at 60
 */
record Note(Channel channel, Instrument instrument, int pitch, int start, int length) {
  Note raised(int semitones) {
    return new Note(channel, instrument, pitch + semitones, start, length);
  }
}
