package quint.client.internal.sound;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.lang.reflect.Proxy;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicInteger;
import javax.sound.sampled.SourceDataLine;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(30)
class SoundTest {
  private final AtomicInteger opened = new AtomicInteger();
  private final AtomicInteger closed = new AtomicInteger();
  private final AtomicInteger heard = new AtomicInteger();
  private final Semaphore device = new Semaphore(1);
  private volatile boolean present = true;

  private final Sound sound = new Sound(this::open, new Random(1));

  @AfterEach
  void close() {
    sound.close();
  }

  @Test
  void theDeviceIsHeldOnlyWhileThereIsSomethingToHear() {
    sound.setMusicVolume(3);
    until(sound::isAsleep);
    assertThat(opened).hasValue(0);
    sound.play(Sfx.SELECT);
    until(() -> closed.get() == 1 && sound.isAsleep());
    assertThat(heard).hasPositiveValue();
  }

  @Test
  void mutingPutsTheThreadToSleepAndUnmutingWakesIt() {
    sound.setScene(MusicScene.TITLE);
    until(() -> heard.get() > 0);
    sound.setMuted(true);
    until(() -> closed.get() == 1);
    sound.play(Sfx.WIN);
    sound.playQuintNote(0);
    until(sound::isAsleep);
    assertThat(opened).hasValue(1);
    heard.set(0);
    sound.setMuted(false);
    until(() -> heard.get() > 0);
  }

  @Test
  void withoutADeviceItSleepsAndDoesNotKeepAsking() {
    present = false;
    sound.setScene(MusicScene.GAME);
    for (Sfx effect : Sfx.values()) {
      sound.play(effect);
      until(sound::isAsleep);
    }
    assertThat(opened.get()).isBetween(1, 3);
  }

  @Test
  void aDeviceThatIsUnpluggedIsGivenBack() {
    sound.setScene(MusicScene.GAME);
    until(() -> heard.get() > 0);
    present = false;
    until(() -> closed.get() == 1 && sound.isAsleep());
  }

  @Test
  void aStuckDeviceBlocksNoCallerAndClosingIsFinal() {
    device.acquireUninterruptibly();
    sound.setScene(MusicScene.GAME);
    until(device::hasQueuedThreads);
    sound.play(Sfx.PLAY);
    sound.close();
    sound.setMuted(false);
    device.release();
    until(() -> closed.get() == 1);
    assertThat(opened).hasValue(1);
  }

  @Test
  void aLineGetsLittleEndianSamplesAndAShortWriteIsAFailure() throws Exception {
    List<byte[]> written = new ArrayList<>();
    SourceDataLine line =
        (SourceDataLine)
            Proxy.newProxyInstance(
                getClass().getClassLoader(),
                new Class<?>[] {SourceDataLine.class},
                (proxy, method, args) ->
                    method.getName().equals("write") && written.add((byte[]) args[0])
                        ? (Object) 6
                        : null);
    try (Speaker speaker = new LineSpeaker(line)) {
      speaker.write(new float[] {0.25f, 2, -1});
      assertThat(written.get(0)).containsExactly(0x00, 0x20, 0xFF, 0x7F, 0x01, 0x80);
      assertThatThrownBy(() -> speaker.write(new float[4])).isInstanceOf(IOException.class);
    }
  }

  private Speaker open() throws IOException {
    opened.incrementAndGet();
    checkPresent();
    return new Speaker() {
      @Override
      public void write(float[] samples) throws IOException {
        device.acquireUninterruptibly();
        device.release();
        checkPresent();
        heard.addAndGet(new Audio(samples).peak() > 0.001 ? 1 : 0);
      }

      @Override
      public void close() {
        closed.incrementAndGet();
      }
    };
  }

  private void checkPresent() throws IOException {
    if (!present) {
      throw new IOException("no device");
    }
  }

  private static void until(Callable<Boolean> condition) {
    await().pollInterval(Duration.ofMillis(5)).until(condition);
  }
}
