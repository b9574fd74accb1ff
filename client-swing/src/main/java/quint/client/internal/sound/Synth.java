package quint.client.internal.sound;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Queue;

/** Two pulse channels, a wave channel and a noise channel, playing notes on time. */
final class Synth {
  static final int RATE = 44_100;

  private record Cue(long time, Note note) {}

  private final List<SynthVoice> voices =
      Arrays.stream(Channel.values()).map(SynthVoice::new).toList();
  private final Queue<Cue> cues = new PriorityQueue<>(Comparator.comparingLong(Cue::time));
  private long now;

  static int samples(int millis) {
    return (int) ((long) millis * RATE / 1000);
  }

  /** Plays notes, timed from now. */
  void play(List<Note> notes) {
    notes.forEach(note -> cues.add(new Cue(now + note.start(), note)));
  }

  /** Falls silent as fast as can be done without a click. */
  void stop() {
    cues.clear();
    voices.forEach(SynthVoice::stop);
  }

  boolean isSilent() {
    return cues.isEmpty() && voices.stream().allMatch(SynthVoice::isSilent);
  }

  /** Adds the next samples to part of a buffer. */
  void addTo(float[] samples, int from, int to) {
    int done = from;
    while (done < to) {
      while (!cues.isEmpty() && cues.element().time() <= now) {
        Note note = cues.remove().note();
        voices.get(note.channel().ordinal()).start(note);
      }
      int count = to - done;
      if (!cues.isEmpty()) {
        count = (int) Math.min(count, cues.element().time() - now);
      }
      for (SynthVoice voice : voices) {
        voice.addTo(samples, done, done + count);
      }
      done += count;
      now += count;
    }
  }
}
