package quint.client.internal.sound;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class MusicTest {
  private static final SoundLibrary LIBRARY = new SoundLibrary();

  static Stream<String> tunes() {
    return Arrays.stream(MusicScene.values()).flatMap(s -> LIBRARY.playlist(s).stream()).distinct();
  }

  @ParameterizedTest
  @MethodSource("tunes")
  void everyBarIsFullAndStartsOnItsChord(String name) {
    Tune tune = LIBRARY.tune(name);
    assertThat(tune.forms().stream().flatMap(List::stream))
        .hasSameElementsAs(tune.sections().keySet());
    List<List<String>> bars = tune.sections().values().stream().flatMap(List::stream).toList();
    for (List<String> bar : bars) {
      assertThat(bar).hasSameSizeAs(bars.get(0));
      Chord chord = Chord.parse(bar.get(0));
      List<String> melody = bar.subList(1, bar.size());
      if (!melody.get(0).equals(".")) {
        assertThat(Stream.of("1", "3", "5").map(degree -> chord.pitch(degree, 0) % 12))
            .as("%s", bar)
            .contains(chord.pitch(melody.get(0), 0) % 12);
      }
      for (Arrangement arrangement : arrangements(tune)) {
        assertThat(arrangement.notes(chord, melody))
            .allMatch(n -> n.pitch() > 36 && n.pitch() < 100);
        assertThat(arrangement.parts())
            .allMatch(p -> p.steps().size() == 1 || p.steps().size() % melody.size() == 0);
      }
    }
  }

  @ParameterizedTest
  @MethodSource("tunes")
  void noArrangementIsTooLoudOrClicks(String name) {
    Tune tune = LIBRARY.tune(name);
    for (Arrangement arrangement : arrangements(tune)) {
      Synth synth = new Synth();
      Audio music = new Audio(new float[0]);
      for (Tune.Bar bar : tune.perform(new Random(1)).subList(0, 3)) {
        synth.play(arrangement.notes(bar.chord(), bar.melody()));
        music = music.then(Audio.of(synth, arrangement.step() * bar.melody().size()));
      }
      music = music.then(Audio.of(synth, Synth.RATE / 2));
      assertThat(music.peak()).isBetween(0.1, 0.4);
      assertThat(music.mean()).isCloseTo(0, within(0.002));
      assertThat(music.hardestEdge()).isLessThan(0.04);
      assertThat(synth.isSilent()).isTrue();
    }
  }

  @ParameterizedTest
  @MethodSource("tunes")
  void tensionIsFasterAndPerformancesDiffer(String name) {
    Tune tune = LIBRARY.tune(name);
    Random random = new Random(2);
    assertThat(tune.perform(random)).allMatch(bar -> bar.tense().step() < bar.calm().step());
    assertThat(IntStream.range(0, 10).mapToObj(i -> tune.perform(random)).distinct())
        .hasSizeGreaterThan(7);
  }

  @Test
  void aGamePlaysEveryTuneBeforeRepeatingOne() {
    Jukebox jukebox = new Jukebox(LIBRARY, new Random(3));
    jukebox.setScene(MusicScene.GAME);
    List<String> heard = new ArrayList<>();
    List<String> playlist = LIBRARY.playlist(MusicScene.GAME);
    for (int seconds = 0; seconds < 900 && heard.size() < playlist.size(); seconds++) {
      jukebox.render(Synth.RATE);
      if (heard.isEmpty() || !heard.get(heard.size() - 1).equals(jukebox.tune())) {
        heard.add(jukebox.tune());
      }
    }
    assertThat(heard).hasSizeGreaterThan(2).containsExactlyInAnyOrderElementsOf(playlist);
  }

  private static List<Arrangement> arrangements(Tune tune) {
    return Stream.concat(tune.calm().stream(), tune.tense().stream()).toList();
  }
}
