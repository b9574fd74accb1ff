package quint.web.internal.room;

import java.io.IOException;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import quint.presenter.internal.FrontEnd;
import quint.presenter.internal.SharedGame;
import quint.saves.internal.AtomicFile;

/** Keeps a table's file in step with it, on the disk's thread. */
final class RecordKeeper {
  private final FrontEnd frontEnd;
  private @Nullable TableRecord written;
  private boolean failing;

  RecordKeeper(FrontEnd frontEnd) {
    this.frontEnd = frontEnd;
  }

  /**
   * Writes the record with the name of its game's autosave, if that is news. A failure is reported
   * once.
   */
  void keep(TableRecord record, Optional<SharedGame> game) {
    frontEnd.onDisk(
        () -> {
          TableRecord whole = record.savedIn(game.flatMap(SharedGame::autosave));
          try {
            if (!whole.equals(written)) {
              whole.write(frontEnd.autosaves());
            }
            written = whole;
            failing = false;
          } catch (IOException failure) {
            if (!failing) {
              frontEnd.warn(
                  "The table can't be saved: "
                      + AtomicFile.reason(failure)
                      + ". If it is started again, guests must join anew.");
            }
            failing = true;
          }
        });
  }

  void delete(int port) {
    frontEnd.onDisk(() -> frontEnd.autosaves().tableFile(port).toFile().delete());
  }
}
