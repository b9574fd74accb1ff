package quint.client.internal.local;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import quint.client.internal.shell.Shell;
import quint.engine.Event;
import quint.engine.Match;
import quint.engine.Table;
import quint.engine.Transcript;
import quint.saves.internal.SaveWriter;

/**
 * Passes a game on to a save writer on the disk's thread, so that the window never waits for it.
 */
final class Autosaver implements Match.Listener {
  private final Shell shell;
  private final Supplier<SaveWriter> opener;
  private @Nullable SaveWriter writer;

  /** The file is opened at the last moment, when the game that had it before has let it go. */
  Autosaver(Shell shell, Supplier<SaveWriter> opener) {
    this.shell = shell;
    this.opener = opener;
  }

  @Override
  public void began(Transcript transcript) {
    shell.onDisk(() -> writer().began(transcript));
  }

  @Override
  public void happened(Table before, List<Event> events) {
    shell.onDisk(() -> writer().happened(before, events));
  }

  void close() {
    shell.onDisk(() -> Optional.ofNullable(writer).ifPresent(SaveWriter::close));
  }

  private SaveWriter writer() {
    if (writer == null) {
      writer = opener.get();
    }
    return writer;
  }
}
