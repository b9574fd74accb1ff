package quint.effects.internal.zip;

import java.nio.file.Path;
import quint.effects.BadInput;
import quint.effects.Problem;
import quint.effects.internal.yaml.TextFiles;

/** A limit on size that several files share. */
public final class ByteBudget {
  private final String limit;
  private int left;

  /**
   * @param limit says what the limit is, such as "a pack may have at most 8 MB"
   */
  public ByteBudget(int bytes, String limit) {
    this.left = bytes;
    this.limit = limit;
  }

  /** Throws a {@link BadInput} about that file if there is not so much left. */
  public void take(String file, long bytes) {
    if (bytes < 0 || bytes > left) {
      throw new BadInput(Problem.in(file, "this is too big: " + limit));
    }
    left -= (int) bytes;
  }

  public byte[] read(Path file) {
    byte[] bytes = TextFiles.bytes(file, left, limit);
    left -= bytes.length;
    return bytes;
  }
}
