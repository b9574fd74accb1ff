package quint.cli.internal;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.OutputStream;
import java.io.Reader;
import java.lang.ref.Reference;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.jline.terminal.impl.jni.JniTerminalProvider;
import org.jline.terminal.spi.SystemStream;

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

  /** JLine unpacks a native library to ask, so a command in a pipe does without. */
  @Override
  public final int columns() {
    if (!isTerminal(Channel.OUT)) {
      return 0;
    }
    // Where that fails, as with a read-only temporary folder, the width is simply not known.
    Logger log = Logger.getLogger("org.jline");
    log.setLevel(Level.OFF);
    try {
      return Math.max(0, new JniTerminalProvider().systemStreamWidth(SystemStream.Output));
    } finally {
      Reference.reachabilityFence(log);
    }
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
