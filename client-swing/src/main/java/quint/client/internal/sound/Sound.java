package quint.client.internal.sound;

import java.util.Random;

/**
 * The window's music and effects. Every method may be called from any thread and returns at once.
 *
 * <p>The audio device is opened when there is first something to hear and given back when there is
 * not, so silence costs no CPU. Without a device, nothing is heard and nothing fails. Set the
 * volumes and mute before the first scene.
 */
public final class Sound implements AutoCloseable {
  /** The loudest volume; 0 is off. */
  public static final int MAX_VOLUME = 10;

  /** The music's volume until it is set. */
  public static final int DEFAULT_MUSIC_VOLUME = 4;

  /** The effects' volume until it is set. */
  public static final int DEFAULT_EFFECTS_VOLUME = 6;

  private final Playback playback;

  /** Starts in {@link MusicScene#SILENCE}, unmuted, at the default volumes. */
  public Sound() {
    this(new Playback(LineSpeaker::open, new Random()));
  }

  Sound(Playback playback) {
    this.playback = playback;
  }

  /** Plays an effect over the music. A burst of the same effect is heard as one. */
  public void play(Sfx effect) {
    playback.send(mixer -> mixer.play(effect));
  }

  /** Plays the note for one card of a winning row as it lights up: from 0, each step is higher. */
  public void playQuintNote(int step) {
    playback.send(mixer -> mixer.playQuintNote(step));
  }

  /** Fades to the scene's music, without tension. Naming the current scene changes nothing. */
  public void setScene(MusicScene scene) {
    playback.send(mixer -> mixer.setScene(scene));
  }

  /** While tense, the tune carries on in a faster, driving arrangement, from its next bar. */
  public void setTense(boolean tense) {
    playback.send(mixer -> mixer.setTense(tense));
  }

  /** From 0 to {@link #MAX_VOLUME}; anything else counts as the nearer of those. */
  public void setMusicVolume(int volume) {
    playback.send(mixer -> mixer.setMusicVolume(volume));
  }

  /** From 0 to {@link #MAX_VOLUME}; anything else counts as the nearer of those. */
  public void setEffectsVolume(int volume) {
    playback.send(mixer -> mixer.setEffectsVolume(volume));
  }

  /** Muting pauses the music and drops effects, and leaves the volumes as they are. */
  public void setMuted(boolean muted) {
    playback.send(mixer -> mixer.setMuted(muted));
  }

  /** Fades out and gives the device back, without waiting. Later calls do nothing. */
  @Override
  public void close() {
    playback.close();
  }
}
