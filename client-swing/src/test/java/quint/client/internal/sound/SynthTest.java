package quint.client.internal.sound;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class SynthTest {
  /** Loud, and with no attack or release of its own to hide a click. */
  private static final Instrument ABRUPT = new Instrument(0.2f, 0.25f, 1, 1, 1, 1, 0, 0);

  @ParameterizedTest
  @EnumSource(names = {"PULSE1", "PULSE2", "WAVE"})
  void concertAIsInTuneAndCentredOnZero(Channel channel) {
    int pitch = Chord.parse("C").pitch("a4", 0);
    Audio second = Audio.of(playing(new Note(channel, ABRUPT, pitch, 0, Synth.RATE)), Synth.RATE);
    assertThat(second.cycles()).isBetween(439, 441);
    assertThat(second.mean()).isCloseTo(0, within(0.001));
  }

  @ParameterizedTest
  @EnumSource(Channel.class)
  void aNoteComesAndGoesWithoutAClick(Channel channel) {
    Synth synth = playing(new Note(channel, ABRUPT, 72, 500, 3000));
    Audio note = Audio.of(synth, 5000);
    assertThat(note.peak()).isGreaterThan(0.15);
    assertThat(note.hardestEdge()).isLessThan(0.04);
    assertThat(synth.isSilent()).isTrue();
  }

  @Test
  void cuttingANoteShortAtAnyMomentMakesNoClick() {
    Note held = new Note(Channel.WAVE, ABRUPT, 48, 0, 9000);
    double smooth = Audio.of(playing(held), 9000).steepest();
    for (int moment = 1000; moment < 1400; moment += 13) {
      Synth synth = playing(held, new Note(Channel.WAVE, ABRUPT, 47, moment, 9000));
      Audio start = Audio.of(synth, 2 * moment);
      synth.stop();
      assertThat(start.then(Audio.of(synth, 400)).steepest()).isLessThan(smooth * 1.5);
      assertThat(synth.isSilent()).isTrue();
    }
  }

  @Test
  void degreesFollowTheChord() {
    assertThat(
            List.of("1", "3", "5", "8", "10", "12").stream()
                .map(d -> Chord.parse("Dm").pitch(d, 60)))
        .containsExactly(62, 65, 69, 74, 77, 81);
    assertThat(Chord.parse("Bb").pitch("3", 48)).isEqualTo(62);
    assertThat(List.of("b4", "bb4", "f#5").stream().map(n -> Chord.parse("C").pitch(n, 0)))
        .containsExactly(71, 70, 78);
  }

  private static Synth playing(Note... notes) {
    Synth synth = new Synth();
    synth.play(List.of(notes));
    return synth;
  }
}
