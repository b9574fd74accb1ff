package quint.client.internal.shell;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import quint.effects.BadInput;
import quint.effects.Problem;
import quint.saves.internal.AtomicFile;

/** Writes positions and scenarios. A failure is {@link BadInput}, in words fit to show. */
public final class YamlFiles {
  private YamlFiles() {}

  /** Writes {@code stem.yaml}, or {@code stem-2.yaml} and so on if that name is taken. */
  public static synchronized Path writeNew(Path folder, String stem, String text) {
    Path file = folder.resolve(stem + ".yaml");
    for (int number = 2; Files.exists(file, LinkOption.NOFOLLOW_LINKS); number++) {
      file = folder.resolve(stem + "-" + number + ".yaml");
    }
    return replace(file, text);
  }

  public static Path replace(Path file, String text) {
    try {
      AtomicFile.replace(file, text);
      return file;
    } catch (IOException failure) {
      throw new BadInput(
          Problem.in(file.toString(), "can't be written: " + AtomicFile.reason(failure)));
    }
  }
}
