package quint.client.internal.sound;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;

/**
 * What each channel plays, step by step: in one bar of a tune, or in a whole effect.
 *
 * @param step the length of a step in samples
 */
record Arrangement(int step, List<Part> parts) {
  private static final List<String> MELODY = List.of("melody");
  private static final String HOLD = "-";
  private static final String REST = ".";
  private static final int LOWEST_BASS_ROOT = 41;
  private static final int LOWEST_ROOT = 52;

  /** Each step is a note, a degree of the chord, a hold or a rest; or all are the word "melody". */
  record Part(Channel channel, Instrument instrument, List<String> steps) {}

  /** Reads a block whose first line ends with the step's length in milliseconds. */
  static Arrangement parse(List<List<String>> block, Function<String, Instrument> instruments) {
    List<String> heading = block.get(0);
    List<Part> parts = new ArrayList<>();
    for (List<String> line : block.subList(1, block.size())) {
      Channel channel = Channel.valueOf(line.get(0).toUpperCase(Locale.ROOT));
      parts.add(new Part(channel, instruments.apply(line.get(1)), line.subList(2, line.size())));
    }
    return new Arrangement(Synth.samples(Integer.parseInt(heading.get(heading.size() - 1))), parts);
  }

  /** The length of the longest part, in samples. */
  int length() {
    return step * parts.stream().mapToInt(part -> part.steps().size()).max().orElse(0);
  }

  /** The notes of an effect, which has neither chords nor a melody. */
  List<Note> notes() {
    return notes(new Chord(0, false), List.of());
  }

  /** The notes of one bar. A part with twice the melody's steps goes twice as fast. */
  List<Note> notes(Chord chord, List<String> melody) {
    List<Note> notes = new ArrayList<>();
    for (Part part : parts) {
      List<String> steps = part.steps().equals(MELODY) ? melody : part.steps();
      int length = melody.isEmpty() ? step : step * melody.size() / steps.size();
      int lowest = part.channel() == Channel.WAVE ? LOWEST_BASS_ROOT : LOWEST_ROOT;
      int start = 0;
      while (start < steps.size()) {
        int end = start + 1;
        while (end < steps.size() && steps.get(end).equals(HOLD)) {
          end++;
        }
        if (!steps.get(start).equals(REST)) {
          // A short gap before the next note lets a repeated one be heard as two.
          int held = (end - start) * length - length / 5;
          int pitch = chord.pitch(steps.get(start), lowest);
          notes.add(new Note(part.channel(), part.instrument(), pitch, start * length, held));
        }
        start = end;
      }
    }
    return notes;
  }
}
