package quint.saves;

import java.nio.file.Path;
import quint.effects.BadInput;
import quint.effects.Pack;
import quint.effects.Packs;
import quint.engine.Transcript;
import quint.saves.internal.position.PositionReader;
import quint.saves.internal.position.PositionText;

/** Reads and writes positions: tables in YAML, for people to type. Thread-safe. */
public final class Positions {
  private final PositionReader reader;

  /** A reader that loads the pack which a position names from these packs. */
  public Positions(Packs packs) {
    this.reader = new PositionReader(packs);
  }

  /**
   * Reads a file. A pack's path is tried from the file's folder, then from the working folder.
   *
   * @throws BadInput with every problem in it
   */
  public Position read(Path file) {
    return reader.read(file).position();
  }

  /**
   * Reads text, such as the clipboard's.
   *
   * @param name what errors call it
   * @param folder where a pack's path starts
   * @throws BadInput with every problem in it
   */
  public Position parse(String name, String text, Path folder) {
    return reader.parse(name, text, folder).position();
  }

  /**
   * A position that loads back to the game at the end of a transcript, on any machine: the start of
   * its last turn and the answers since. A pack that is not a bundled one is written into it.
   *
   * @throws quint.engine.Refusal if it would be past the limits on a position
   */
  public static String write(Pack pack, Transcript transcript) {
    return PositionText.whole(pack, transcript);
  }
}
