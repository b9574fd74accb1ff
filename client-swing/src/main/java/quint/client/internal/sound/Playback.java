package quint.client.internal.sound;

import java.io.IOException;
import java.util.Random;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * The one thread that touches the mixer and the speaker. It sleeps while nothing is to be heard.
 */
final class Playback {
  private static final Logger LOG = LoggerFactory.getLogger(Playback.class);

  /**
   * Silence played before closing, which empties the buffer and saves reopening between effects.
   */
  private static final int LINGER_BLOCKS = 2 * Synth.RATE / Mixer.BLOCK;

  private static final long RETRY_NANOS = TimeUnit.SECONDS.toNanos(10);

  private final BlockingQueue<Consumer<Mixer>> requests = new LinkedBlockingQueue<>();
  private final Speaker.Source speakers;
  private final Random random;
  private final Thread thread = new Thread(this::run, "quint-sound");
  private volatile boolean closed;

  Playback(Speaker.Source speakers, Random random) {
    this.speakers = speakers;
    this.random = random;
    thread.setDaemon(true);
  }

  synchronized void send(Consumer<Mixer> request) {
    if (closed) {
      return;
    }
    requests.add(request);
    if (thread.getState() == Thread.State.NEW) {
      thread.start();
    }
  }

  synchronized void close() {
    closed = true;
    requests.add(mixer -> mixer.setMuted(true));
  }

  /** Whether the thread has nothing to do and uses no CPU. */
  boolean isAsleep() {
    return requests.isEmpty() && (!thread.isAlive() || thread.getState() == Thread.State.WAITING);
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
