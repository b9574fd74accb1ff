package quint.client.internal.sound;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class MixerTest {
  @ParameterizedTest
  @EnumSource(Sfx.class)
  void anEffectIsHeardAndEndsWithoutClippingOrClicking(Sfx effect) {
    Mixer mixer = loud(MusicScene.SILENCE);
    mixer.play(effect);
    Audio sound = Audio.of(mixer, 2600);
    assertThat(sound.peak()).isBetween(0.03, 0.4);
    assertThat(sound.hardestEdge()).isLessThan(0.03);
    assertThat(mixer.isAudible()).isFalse();
  }

  @Test
  void noTwoEffectsSoundAlike() {
    assertThat(
            Arrays.stream(Sfx.values()).map(e -> Arrays.hashCode(alone(m -> m.play(e)).samples())))
        .doesNotHaveDuplicates();
  }

  @Test
  void quintNotesRiseAndAnyStepHasOne() {
    assertThat(
            IntStream.range(0, 8)
                .mapToObj(step -> alone(m -> m.playQuintNote(step)).cycles())
                .toList())
        .isSorted()
        .doesNotHaveDuplicates();
    assertThat(alone(m -> m.playQuintNote(-1)).peak()).isPositive();
    assertThat(alone(m -> m.playQuintNote(99)).peak()).isPositive();
  }

  @Test
  void aStormOfEffectsOverTenseMusicDoesNotClip() {
    Mixer mixer = loud(MusicScene.GAME);
    mixer.setTense(true);
    Random random = new Random(4);
    for (int i = 0; i < 1500; i++) {
      for (int burst = random.nextInt(i % 50 == 0 ? 40 : 3); burst > 0; burst--) {
        mixer.play(
            Sfx.values()[random.nextInt(i < 1300 ? Sfx.WIN.ordinal() : Sfx.values().length)]);
      }
      assertThat(Audio.of(mixer, 24).peak()).isLessThan(0.95);
    }
  }

  @Test
  void everyWayOfStoppingTheMusicFadesIt() {
    List<Consumer<Mixer>> stops =
        List.of(
            m -> m.setMuted(true), m -> m.setMusicVolume(0), m -> m.setScene(MusicScene.SILENCE));
    for (Consumer<Mixer> stop : stops) {
      Mixer mixer = loud(MusicScene.TITLE);
      Audio before = Audio.of(mixer, 800);
      stop.accept(mixer);
      assertThat(before.then(Audio.of(mixer, 600)).hardestEdge()).isLessThan(0.005);
      assertThat(before.peak()).isGreaterThan(0.1);
      assertThat(mixer.isAudible()).isFalse();
    }
  }

  @Test
  void itIsQuietByDefault() {
    Mixer mixer = new Mixer(new Random(1));
    mixer.setScene(MusicScene.GAME);
    assertThat(Audio.of(mixer, 5000).peak()).isBetween(0.02, 0.1);
  }

  @Test
  void theVolumesAreSeparate() {
    Mixer noMusic = loud(MusicScene.GAME);
    noMusic.setMusicVolume(-3);
    noMusic.play(Sfx.PLAY);
    assertThat(Audio.of(noMusic, 500).samples()).isEqualTo(alone(m -> m.play(Sfx.PLAY)).samples());

    Mixer noEffects = loud(MusicScene.GAME);
    noEffects.setEffectsVolume(0);
    noEffects.play(Sfx.WIN);
    assertThat(Audio.of(noEffects, 500).samples())
        .isEqualTo(Audio.of(loud(MusicScene.GAME), 500).samples());
  }

  @Test
  void aBurstOfOneEffectIsHeardOnce() {
    assertThat(alone(m -> IntStream.range(0, 9).forEach(i -> m.play(Sfx.DRAW))).samples())
        .isEqualTo(alone(m -> m.play(Sfx.DRAW)).samples());
  }

  @Test
  void aJingleHushesTheMusicUntilItIsOver() {
    Mixer mixer = loud(MusicScene.GAME);
    mixer.play(Sfx.LOSE);
    assertThat(Audio.of(mixer, 500).samples()).isEqualTo(alone(m -> m.play(Sfx.LOSE)).samples());
    Audio.of(mixer, 2500);
    assertThat(Audio.of(mixer, 500).peak()).isGreaterThan(0.05);
  }

  @Test
  void tensionWaitsForTheBarLineAndEndsWithTheScene() {
    Mixer calm = loud(MusicScene.GAME);
    Mixer tense = loud(MusicScene.GAME);
    Audio.of(calm, 100);
    Audio.of(tense, 100);
    tense.setTense(true);
    tense.setScene(MusicScene.GAME);
    assertThat(Audio.of(tense, 1000).samples()).isEqualTo(Audio.of(calm, 1000).samples());
    assertThat(Arrays.mismatch(Audio.of(tense, 3000).samples(), Audio.of(calm, 3000).samples()))
        .isPositive();

    Mixer left = loud(MusicScene.GAME);
    left.setTense(true);
    left.setScene(MusicScene.TITLE);
    assertThat(Audio.of(left, 500).samples())
        .isEqualTo(Audio.of(loud(MusicScene.TITLE), 500).samples());
  }

  private static Audio alone(Consumer<Mixer> request) {
    Mixer mixer = loud(MusicScene.SILENCE);
    request.accept(mixer);
    return Audio.of(mixer, 500);
  }

  private static Mixer loud(MusicScene scene) {
    Mixer mixer = new Mixer(new Random(1));
    mixer.setMusicVolume(Sound.MAX_VOLUME);
    mixer.setEffectsVolume(Sound.MAX_VOLUME);
    mixer.setScene(scene);
    return mixer;
  }
}
