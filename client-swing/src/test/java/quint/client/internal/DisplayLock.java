package quint.client.internal;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;

/** Held while a test shows a real window, since one in another process would take its focus. */
public final class DisplayLock implements AutoCloseable {
  private final FileChannel file;

  /** Waits until the display is free. */
  public DisplayLock() {
    try {
      file =
          FileChannel.open(
              Path.of("target/display.lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
      file.lock();
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }

  @Override
  public void close() {
    try {
      file.close();
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }
}
