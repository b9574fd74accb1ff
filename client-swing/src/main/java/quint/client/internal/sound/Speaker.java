package quint.client.internal.sound;

import java.io.IOException;

/** Where samples go. */
interface Speaker extends AutoCloseable {
  /** Finds a speaker, or throws if there is none. */
  interface Source {
    Speaker open() throws IOException;
  }

  /** Plays mono samples from -1 to 1, waiting for as long as earlier ones fill the buffer. */
  void write(float[] samples) throws IOException;

  @Override
  void close();
}
