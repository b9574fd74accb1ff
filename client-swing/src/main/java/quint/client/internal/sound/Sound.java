package quint.client.internal.sound;

import java.io.IOException;
import java.util.Random;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import quint.engine.internal.Daemons;

/**
 * The window's music and effects. Every method may be called from any thread and returns at once:
 * it queues a request for the one thread that touches the mixer and the speaker.
 *
 * <p>The audio device is opened when there is first something to hear and given back when there is
 * not, so silence costs no CPU. Without a device, nothing is heard and nothing fails. Set the
 * volumes and mute before the first scene.
 */
public final class Sound implements AutoCloseable {
  /** The loudest volume; 0 is off. */
  public static final int MAX_VOLUME = 10;

  public static final int DEFAULT_MUSIC_VOLUME = 4;

  public static final int DEFAULT_EFFECTS_VOLUME = 6;

  private static final Logger LOG = LoggerFactory.getLogger(Sound.class);

  /** Silence played before closing, to empty the buffer and avoid reopening between effects. */
  private static final int LINGER_BLOCKS = 2 * Synth.RATE / Mixer.BLOCK;

  private static final long RETRY_NANOS = TimeUnit.SECONDS.toNanos(10);

  private final BlockingQueue<Consumer<Mixer>> requests = new LinkedBlockingQueue<>();
  private final Speaker.Source speakers;
  private final Random random;
  private final Thread thread = Daemons.named("sound").newThread(this::run);
  private volatile boolean closed;

  /** Starts in {@link MusicScene#SILENCE}, unmuted, at the default volumes. */
  public Sound() {
    this(LineSpeaker::open, new Random());
  }

  Sound(Speaker.Source speakers, Random random) {
    this.speakers = speakers;
    this.random = random;
  }

  /** Plays an effect over the music. A burst of the same effect is heard as one. */
  public void play(Sfx effect) {
    send(mixer -> mixer.play(effect));
  }

  /** Plays the note for one card of a winning row as it lights up: from 0, each step is higher. */
  public void playQuintNote(int step) {
    send(mixer -> mixer.playQuintNote(step));
  }

  /** Fades to the scene's music, without tension. Naming the current scene changes nothing. */
  public void setScene(MusicScene scene) {
    send(mixer -> mixer.setScene(scene));
  }

  /** While tense, the tune carries on in a faster, driving arrangement, from its next bar. */
  public void setTense(boolean tense) {
    send(mixer -> mixer.setTense(tense));
  }

  /** From 0 to {@link #MAX_VOLUME}; anything else counts as the nearer of those. */
  public void setMusicVolume(int volume) {
    send(mixer -> mixer.setMusicVolume(volume));
  }

  /** From 0 to {@link #MAX_VOLUME}; anything else counts as the nearer of those. */
  public void setEffectsVolume(int volume) {
    send(mixer -> mixer.setEffectsVolume(volume));
  }

  /** Muting pauses the music and drops effects, and leaves the volumes as they are. */
  public void setMuted(boolean muted) {
    send(mixer -> mixer.setMuted(muted));
  }

  /** Fades out and gives the device back, without waiting. Later calls do nothing. */
  @Override
  public synchronized void close() {
    closed = true;
    requests.add(mixer -> mixer.setMuted(true));
  }

  /** Whether the thread has nothing to do and uses no CPU. */
  boolean isAsleep() {
    return requests.isEmpty() && (!thread.isAlive() || thread.getState() == Thread.State.WAITING);
  }

  private synchronized void send(Consumer<Mixer> request) {
    if (closed) {
      return;
    }
    requests.add(request);
    if (thread.getState() == Thread.State.NEW) {
      thread.start();
    }
  }

  private void run() {
    try {
      Mixer mixer = new Mixer(random);
      long nextTry = System.nanoTime();
      while (!closed) {
        requests.take().accept(mixer);
        runRequests(mixer);
        if (mixer.isAudible() && System.nanoTime() - nextTry >= 0 && !playUntilQuiet(mixer)) {
          nextTry = System.nanoTime() + RETRY_NANOS;
        }
        mixer.dropEffects(); // Any that are left found no device, and must not be heard late.
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    } finally {
      close();
    }
  }

  /** Returns false if there is no device, or it failed. */
  private boolean playUntilQuiet(Mixer mixer) {
    try (Speaker speaker = speakers.open()) {
      int quietBlocks = 0;
      while (quietBlocks < LINGER_BLOCKS) {
        speaker.write(mixer.render());
        runRequests(mixer);
        quietBlocks = mixer.isAudible() ? 0 : quietBlocks + 1;
      }
      return true;
    } catch (IOException e) {
      LOG.debug("Playing without sound: {}", e.toString());
      return false;
    }
  }

  private void runRequests(Mixer mixer) {
    for (Consumer<Mixer> next = requests.poll(); next != null; next = requests.poll()) {
      next.accept(mixer);
    }
  }
}
