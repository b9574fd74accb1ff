package quint.cli.internal;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.OutputStream;
import java.io.Reader;

/** This process's own streams and terminal. */
abstract sealed class ProcessDevice implements Device permits UnixDevice, WindowsDevice {
  static ProcessDevice ofThisSystem() {
    return System.getProperty("os.name", "").startsWith("Windows")
        ? new WindowsDevice()
        : new UnixDevice();
  }

  abstract Reader input();

  /**
   * Standard output or error, which is to be given whole characters in UTF-8. {@code System.out}
   * would hide a closed pipe.
   */
  OutputStream output(Channel channel) {
    return new FileOutputStream(channel == Channel.OUT ? FileDescriptor.out : FileDescriptor.err);
  }

  @Override
  public final Watch onInterrupt(Runnable action) {
    Thread hook = new Thread(action, "interrupted");
    try {
      Runtime.getRuntime().addShutdownHook(hook);
    } catch (IllegalStateException alreadyEnding) {
      return () -> {};
    }
    return () -> {
      try {
        Runtime.getRuntime().removeShutdownHook(hook);
      } catch (IllegalStateException alreadyRunning) {
        // The process is ending, and the action has its turn.
      }
    };
  }
}
