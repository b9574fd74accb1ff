package quint.client.internal.sound;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;

/** Adds effects to the music at their volumes. Effects have synthesizers of their own. */
final class Mixer {
  /** Samples rendered at a time: about 12 ms. */
  static final int BLOCK = 512;

  /** More at once would be noisy, and could clip. */
  private static final int MAX_EFFECTS = 3;

  private static final int BURST = Synth.samples(45);
  private static final int DUCK_AFTER = Synth.samples(400);
  private static final int[] PENTATONIC = {0, 2, 4, 7, 9, 12, 14, 16, 19, 21, 24};

  /** Two poles at about 5 kHz soften square waves, as a small speaker does. */
  private static final float SMOOTHING = 0.5f;

  private record Playing(String name, long start, Synth synth) {}

  private final SoundLibrary library = new SoundLibrary();
  private final List<Playing> effects = new ArrayList<>();
  private final Fader musicFader = new Fader(150);
  private final Fader effectsFader = new Fader(30);
  private final Jukebox jukebox;
  private float musicGain = gain(Sound.DEFAULT_MUSIC_VOLUME);
  private float effectsGain = gain(Sound.DEFAULT_EFFECTS_VOLUME);
  private boolean muted;
  private long now;
  private long duckedUntil;
  private float smoothed;
  private float output;

  Mixer(Random random) {
    jukebox = new Jukebox(library, random);
  }

  void play(Sfx effect) {
    String name = effect.name().toLowerCase(Locale.ROOT).replace('_', '-');
    start(name, 0, effect == Sfx.WIN || effect == Sfx.LOSE || effect == Sfx.TIE);
  }

  void playQuintNote(int step) {
    start("quint-note", PENTATONIC[Math.max(0, Math.min(PENTATONIC.length - 1, step))], true);
  }

  private void start(String name, int semitones, boolean duck) {
    String key = name + semitones;
    if (muted
        || effectsGain == 0
        || effects.stream().anyMatch(e -> e.name().equals(key) && now - e.start() < BURST)) {
      return;
    }
    if (effects.isEmpty()) {
      effectsFader.jump(effectsGain);
    }
    for (int i = 0; i <= effects.size() - MAX_EFFECTS; i++) {
      effects.get(i).synth().stop();
    }
    Arrangement effect = library.effect(name);
    Synth synth = new Synth();
    synth.play(effect.notes().stream().map(note -> note.raised(semitones)).toList());
    effects.add(new Playing(key, now, synth));
    if (duck) {
      duckedUntil = Math.max(duckedUntil, now + effect.length() + DUCK_AFTER);
    }
  }

  void dropEffects() {
    effects.clear();
    duckedUntil = 0;
  }

  void setScene(MusicScene scene) {
    jukebox.setScene(scene);
  }

  void setTense(boolean tense) {
    jukebox.setTense(tense);
  }

  void setMusicVolume(int volume) {
    musicGain = gain(volume);
  }

  void setEffectsVolume(int volume) {
    effectsGain = gain(volume);
  }

  void setMuted(boolean muted) {
    this.muted = muted;
  }

  /** Curved, so that the steps sound about even. */
  private static float gain(int volume) {
    return (float) Math.pow(Math.max(0, Math.min(1, (double) volume / Sound.MAX_VOLUME)), 1.5);
  }

  /** Whether anything is sounding, or will without a further request. */
  boolean isAudible() {
    boolean musicWanted = !muted && musicGain > 0;
    return !effects.isEmpty() || (jukebox.isPlaying() && (musicWanted || !musicFader.isOff()));
  }

  /** The next {@link #BLOCK} samples. */
  float[] render() {
    float[] mix = renderMusic();
    float[] extra = renderEffects();
    for (int i = 0; i < BLOCK; i++) {
      smoothed += SMOOTHING * (mix[i] + extra[i] - smoothed);
      output += SMOOTHING * (smoothed - output);
      mix[i] = output;
    }
    now += BLOCK;
    return mix;
  }

  private float[] renderMusic() {
    musicFader.set(muted || now < duckedUntil ? 0 : musicGain);
    if (musicFader.isOff()) {
      jukebox.skipFade();
      return new float[BLOCK];
    }
    float[] music = jukebox.render(BLOCK);
    musicFader.apply(music);
    return music;
  }

  private float[] renderEffects() {
    float[] samples = new float[BLOCK];
    effects.forEach(effect -> effect.synth().addTo(samples, 0, BLOCK));
    effectsFader.set(muted ? 0 : effectsGain);
    effectsFader.apply(samples);
    effects.removeIf(effect -> effectsFader.isOff() || effect.synth().isSilent());
    return samples;
  }
}
