package quint.presenter.internal;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import quint.ai.internal.Judgements;
import quint.ai.internal.judgement.Learned;
import quint.ai.internal.judgement.LearnedFile;
import quint.effects.BadInput;
import quint.effects.internal.PackPaths;
import quint.effects.internal.yaml.TextFiles;
import quint.engine.Refusal;
import quint.saves.internal.AtomicFile;

/**
 * Keeps, in the user's folder, what the computer players have learned of packs that came without
 * it.
 */
public record LearnedFolder(Path userFolder, Consumer<String> notices)
    implements Judgements.Keeper {
  /** Every edit of a pack leaves a file, so only the latest are kept. */
  private static final int MOST_FILES = 100;

  @Override
  public Optional<Learned> find(String key) {
    Path file = file(key);
    try {
      return Files.exists(file)
          ? Optional.of(
              LearnedFile.read(TextFiles.read(file, PackPaths.MAX_BYTES, "the limit is 8 MB")))
          : Optional.empty();
    } catch (Refusal | BadInput damaged) {
      notice(file + " is damaged, so it is ignored.");
      return Optional.empty();
    }
  }

  @Override
  public void keep(String key, Learned learned) {
    try {
      AtomicFile.replace(file(key), LearnedFile.write(learned));
      try (Stream<Path> files = Files.list(folder())) {
        files
            .map(Path::toFile)
            .sorted(Comparator.comparingLong(File::lastModified).reversed())
            .skip(MOST_FILES)
            .forEach(File::delete);
      }
    } catch (IOException failure) {
      notice("What was learned can't be kept in " + folder() + ": " + AtomicFile.reason(failure));
    }
  }

  @Override
  public void notice(String text) {
    notices.accept(text);
  }

  private Path folder() {
    return userFolder.resolve("learned");
  }

  private Path file(String key) {
    return folder().resolve(key + ".yaml");
  }
}
