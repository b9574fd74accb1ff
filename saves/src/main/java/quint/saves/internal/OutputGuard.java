package quint.saves.internal;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import quint.engine.Refusal;
import quint.engine.Transcript;
import quint.saves.SaveHeader;

/**
 * Writes the files that users name, so that no output destroys one. A file of another kind is
 * refused unless forced. One of the same kind is replaced, after being kept under a new name if it
 * is worth keeping. A refusal and a failed write are each a {@link Refusal}, the second with a
 * cause, and change nothing. Not thread-safe.
 */
public final class OutputGuard {
  private static final Set<String> KNOWN_EXTENSIONS =
      Set.of(
          "csv", "doc", "docx", "gif", "htm", "html", "jpeg", "jpg", "json", "jsonl", "md", "odt",
          "pdf", "png", "svg", "txt", "webp", "xls", "xlsx", "xml", "yaml", "yml", "zip");

  private final Consumer<String> notices;
  private final Set<Path> misnamed = new HashSet<>();

  /** The hash of each file as it was written here. Unless it has changed, it need not be kept. */
  private final Map<Path, Integer> written = new HashMap<>();

  private boolean force;

  /** A guard that tells the user, in whole sentences, of what it keeps and of misleading names. */
  public OutputGuard(Consumer<String> notices) {
    this.notices = notices;
  }

  /** Sets whether a file of another kind is replaced from now on. */
  public OutputGuard force(boolean replaceAnything) {
    force = replaceAnything;
    return this;
  }

  /** Refuses now what writing would refuse. Call it before long work, or a {@link SaveWriter}. */
  public void check(Path file, FileKind kind) {
    if (!force && kind.wouldDestroy(file)) {
      throw new Refusal(
          "%s exists and is not %s, so it is left as it is. Name another file, or add --force to replace it."
              .formatted(file, kind.name()));
    }
    String extension = SaveNames.extensionOf(file).toLowerCase(Locale.ROOT);
    if (KNOWN_EXTENSIONS.contains(extension)
        && !kind.extensions().contains(extension)
        && misnamed.add(file)) {
      notices.accept(
          String.format(
              "%s will be %s, whatever its name says. End the name in .%s.",
              file, kind.name(), kind.extensions().get(0)));
    }
  }

  /** Writes text in UTF-8. */
  public void write(Path file, FileKind kind, String text) {
    write(file, kind, text.getBytes(StandardCharsets.UTF_8));
  }

  public void write(Path file, FileKind kind, byte[] bytes) {
    check(file, kind);
    try (AtomicFile draft = AtomicFile.draft(file, out -> out.write(bytes))) {
      if (mustKeep(file, kind, draft)) {
        notices.accept(keptAs(file, "file", draft.commitKeepingOld()));
      } else {
        draft.commit();
      }
      written.put(file, Arrays.hashCode(bytes));
    } catch (IOException failure) {
      throw cannotWrite(file, failure);
    }
  }

  /** Writes all of these files or none. Unless forced, they replace only empty ones. */
  public void create(Map<Path, byte[]> files) {
    for (Path file : files.keySet()) {
      if (!force && Files.isRegularFile(file) && file.toFile().length() > 0) {
        throw new Refusal(
            file
                + " is already there, so nothing was written. Name another folder, or add --force"
                + " to replace it.");
      }
    }
    Deque<AtomicFile> drafts = new ArrayDeque<>();
    Path file = null;
    try {
      for (Map.Entry<Path, byte[]> next : files.entrySet()) {
        file = next.getKey();
        drafts.push(AtomicFile.draft(file, out -> out.write(next.getValue())));
      }
      for (AtomicFile draft : drafts) {
        draft.commit();
      }
    } catch (IOException failure) {
      throw cannotWrite(Objects.requireNonNull(file), failure);
    } finally {
      drafts.forEach(AtomicFile::close);
    }
  }

  /** Writes text as a new file of this name or, if it is taken, of a numbered one. */
  public static synchronized Path writeNew(Path wanted, String text) {
    Path file = SaveNames.unused(wanted);
    new OutputGuard(none -> {}).create(Map.of(file, text.getBytes(StandardCharsets.UTF_8)));
    return file;
  }

  /** Writes a save. */
  public void save(Path file, SaveHeader header, Transcript game) {
    check(file, FileKind.SAVE);
    try {
      SaveWriter.writeOnce(file, header, game, notices);
    } catch (IOException failure) {
      throw cannotWrite(file, failure);
    }
  }

  static String keptAs(Path file, String what, Path kept) {
    return "The " + what + " that was in " + file + " is kept as " + kept.getFileName() + ".";
  }

  private boolean mustKeep(Path file, FileKind kind, AtomicFile draft) throws IOException {
    if (!Files.exists(file) || Files.size(file) == 0 || kind.wouldDestroy(file)) {
      return false;
    }
    Integer hash = written.get(file);
    return kind.isWorthKeeping().test(file)
        && Files.mismatch(file, draft.path()) >= 0
        && (hash == null || hash != Arrays.hashCode(Files.readAllBytes(file)));
  }

  private static Refusal cannotWrite(Path file, IOException failure) {
    Refusal refusal = new Refusal(file + " can't be written: " + AtomicFile.reason(failure));
    refusal.initCause(failure);
    return refusal;
  }
}
