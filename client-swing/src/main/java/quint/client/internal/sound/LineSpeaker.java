package quint.client.internal.sound;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.LineUnavailableException;
import javax.sound.sampled.SourceDataLine;

/** The system's audio device. */
final class LineSpeaker implements Speaker {
  private static final AudioFormat FORMAT = new AudioFormat(Synth.RATE, 16, 1, true, false);

  /** About 90 ms: effects still feel prompt, and music rides out a busy moment. */
  private static final int BUFFER_BYTES = 8192;

  private final SourceDataLine line;

  LineSpeaker(SourceDataLine line) throws LineUnavailableException {
    this.line = line;
    line.open(FORMAT, BUFFER_BYTES);
    line.start();
  }

  static Speaker open() throws IOException {
    try {
      return new LineSpeaker(AudioSystem.getSourceDataLine(FORMAT));
    } catch (LineUnavailableException | IllegalArgumentException | SecurityException e) {
      throw new IOException("no audio device", e);
    }
  }

  @Override
  public void write(float[] samples) throws IOException {
    byte[] bytes = new byte[samples.length * Short.BYTES];
    ByteBuffer pcm = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    for (float sample : samples) {
      pcm.putShort((short) Math.round(Math.max(-1, Math.min(1, sample)) * Short.MAX_VALUE));
    }
    if (line.write(bytes, 0, bytes.length) < bytes.length) {
      throw new IOException("the audio device has gone");
    }
  }

  @Override
  public void close() {
    line.close();
  }
}
