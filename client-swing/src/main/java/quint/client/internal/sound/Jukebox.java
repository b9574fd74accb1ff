package quint.client.internal.sound;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Random;

/** Plays a scene's tunes bar by bar, each once before any comes again, with a rest between them. */
final class Jukebox {
  private static final int REST = Synth.samples(3000);

  private final SoundLibrary library;
  private final Random random;
  private final Fader fader = new Fader(400);
  private final Deque<String> playlist = new ArrayDeque<>();
  private final Deque<Tune.Bar> bars = new ArrayDeque<>();
  private Synth synth = new Synth();
  private MusicScene playing = MusicScene.SILENCE;
  private MusicScene wanted = MusicScene.SILENCE;
  private String tune = "";
  private boolean tense;
  private boolean rested = true;
  private int untilNextBar;

  Jukebox(SoundLibrary library, Random random) {
    this.library = library;
    this.random = random;
  }

  void setScene(MusicScene scene) {
    tense &= scene == wanted;
    wanted = scene;
  }

  void setTense(boolean tense) {
    this.tense = tense;
  }

  boolean isPlaying() {
    return playing != MusicScene.SILENCE || wanted != MusicScene.SILENCE;
  }

  /** The name of the tune that was started last. */
  String tune() {
    return tune;
  }

  /** Changes scene at once, if a change is due. For when the music can't be heard anyway. */
  void skipFade() {
    if (playing != wanted) {
      playing = wanted;
      playlist.clear();
      bars.clear();
      synth = new Synth();
      rested = true;
      untilNextBar = 0;
      fader.jump(0);
    }
  }

  float[] render(int count) {
    fader.set(playing == wanted ? 1 : 0);
    if (fader.isOff() || playing == MusicScene.SILENCE) {
      skipFade();
    }
    float[] samples = new float[count];
    int done = 0;
    while (playing != MusicScene.SILENCE && done < count) {
      if (untilNextBar == 0) {
        untilNextBar = startBar();
      }
      int part = Math.min(untilNextBar, count - done);
      synth.addTo(samples, done, done + part);
      done += part;
      untilNextBar -= part;
    }
    fader.apply(samples);
    return samples;
  }

  /** Returns the bar's length. */
  private int startBar() {
    if (bars.isEmpty()) {
      if (!rested && !tense) {
        rested = true;
        return REST;
      }
      rested = false;
      tune = nextTune();
      bars.addAll(library.tune(tune).perform(random));
    }
    Tune.Bar bar = bars.remove();
    Arrangement arrangement = tense ? bar.tense() : bar.calm();
    synth.play(arrangement.notes(bar.chord(), bar.melody()));
    return arrangement.step() * bar.melody().size();
  }

  private String nextTune() {
    if (playlist.isEmpty()) {
      List<String> tunes = new ArrayList<>(library.playlist(playing));
      Collections.shuffle(tunes, random);
      if (tunes.get(0).equals(tune)) {
        Collections.reverse(tunes);
      }
      playlist.addAll(tunes);
    }
    return playlist.remove();
  }
}
