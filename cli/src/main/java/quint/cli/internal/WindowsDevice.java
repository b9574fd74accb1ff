package quint.cli.internal;

import java.io.Console;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.Reader;
import java.nio.charset.StandardCharsets;
import java.util.EnumMap;
import java.util.Map;
import org.jline.nativ.Kernel32;

/**
 * The streams and console of a process on Windows. A console would read UTF-8 by its own code page
 * and print colour codes as they are, so it is given characters, and told to obey the codes.
 */
final class WindowsDevice extends ProcessDevice {
  private static final int ENABLE_VIRTUAL_TERMINAL_PROCESSING = 4;

  /** The handles of those streams that are not redirected. */
  private final Map<Channel, Long> consoles = new EnumMap<>(Channel.class);

  WindowsDevice() {
    try {
      attach(Channel.IN, Kernel32.STD_INPUT_HANDLE, 0);
      attach(Channel.OUT, Kernel32.STD_OUTPUT_HANDLE, ENABLE_VIRTUAL_TERMINAL_PROCESSING);
      attach(Channel.ERR, Kernel32.STD_ERROR_HANDLE, ENABLE_VIRTUAL_TERMINAL_PROCESSING);
    } catch (LinkageError noNativeLibrary) {
      // Every stream is then treated as a file.
    }
  }

  private void attach(Channel channel, int standardHandle, int extraMode) {
    long handle = Kernel32.GetStdHandle(standardHandle);
    int[] mode = new int[1];
    if (Kernel32.GetConsoleMode(handle, mode) != 0) {
      Kernel32.SetConsoleMode(handle, mode[0] | extraMode);
      consoles.put(channel, handle);
    }
  }

  @Override
  @SuppressWarnings("SystemConsoleNull")
  Reader input() {
    Console console = isTerminal(Channel.IN) ? System.console() : null;
    return new InputStreamReader(
        System.in, console == null ? StandardCharsets.UTF_8 : console.charset());
  }

  @Override
  OutputStream output(Channel channel) {
    Long handle = consoles.get(channel);
    return handle == null ? super.output(channel) : new Screen(handle);
  }

  @Override
  public boolean isTerminal(Channel channel) {
    return consoles.containsKey(channel);
  }

  private static final class Screen extends OutputStream {
    private final long handle;

    Screen(long handle) {
      this.handle = handle;
    }

    @Override
    public void write(int ascii) throws IOException {
      write(new byte[] {(byte) ascii});
    }

    @Override
    public void write(byte[] utf8, int offset, int length) throws IOException {
      char[] text = new String(utf8, offset, length, StandardCharsets.UTF_8).toCharArray();
      if (Kernel32.WriteConsoleW(handle, text, text.length, new int[1], 0) == 0) {
        throw new IOException(Kernel32.getLastErrorMessage());
      }
    }
  }
}
