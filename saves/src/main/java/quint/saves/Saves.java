package quint.saves;

import java.io.IOException;
import java.nio.file.Path;
import quint.effects.BadInput;
import quint.effects.Packs;
import quint.effects.Problem;
import quint.engine.Transcript;
import quint.saves.internal.GameFile;
import quint.saves.internal.GameFiles;
import quint.saves.internal.SaveWriter;

/** Reads and writes saves: whole games in JSON Lines, each with its pack inside. Thread-safe. */
public final class Saves {
  private final GameFiles files;

  /** A reader that compiles the pack inside a save with these packs' plug-ins. */
  public Saves(Packs packs) {
    this.files = new GameFiles(packs);
  }

  /**
   * Reads a save. A last line that an interrupted write has torn is dropped.
   *
   * @throws BadInput if it is not a save, is damaged, or is an unfinished network game, whose
   *     hidden cards stay hidden
   */
  public Save read(Path file) {
    return saveIn(files.open(file));
  }

  /**
   * Reads only so many of a save's events, so that damage further on does not matter.
   *
   * @throws BadInput as {@link #read(Path)} does, or if it has fewer good events
   */
  public Save read(Path file, int events) {
    return saveIn(files.open(file, events));
  }

  /**
   * Replaces a file with a save, atomically.
   *
   * @throws IOException if it can't be written, or a running game is writing it
   */
  public static void write(Path file, SaveHeader header, Transcript transcript) throws IOException {
    SaveWriter.writeOnce(file, header, transcript, null);
  }

  private static Save saveIn(GameFile file) {
    if (file.header().isEmpty()) {
      throw new BadInput(Problem.in(file.path().toString(), "this is a position, not a save"));
    }
    return new Save(file.header().get(), file.transcript());
  }
}
