package quint.client.internal.studio;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import quint.effects.BadInput;
import quint.effects.Problem;
import quint.effects.internal.yaml.TextFiles;
import quint.saves.internal.AtomicFile;

/** One YAML file being edited: what is typed, what is on disk, and whether the two conflict. */
final class SourceFile {
  private final Path path;
  private byte[] onDisk = new byte[0];
  private String base = "";
  private String text = "";
  private boolean conflict;
  private @Nullable Problem unreadable;

  SourceFile(Path path) {
    this.path = path;
  }

  Path path() {
    return path;
  }

  String text() {
    return text;
  }

  boolean isUnsaved() {
    return !text.equals(base);
  }

  /** Whether another program changed the file while it had unsaved typing here. */
  boolean hasConflict() {
    return conflict;
  }

  /** Why the file on disk is not text, if it isn't. */
  Optional<Problem> unreadable() {
    return Optional.ofNullable(unreadable);
  }

  void type(String typed) {
    text = typed;
    conflict &= isUnsaved();
  }

  /** Takes in what is on disk now. Unsaved typing stays. */
  void updateFromDisk(byte[] bytes) {
    if (Arrays.equals(bytes, onDisk)) {
      return;
    }
    boolean unsaved = isUnsaved();
    onDisk = bytes;
    try {
      base = TextFiles.decode(path.getFileName().toString(), bytes);
      unreadable = null;
      text = unsaved ? text : base;
      conflict = isUnsaved();
    } catch (BadInput notText) {
      unreadable = notText.problems().get(0);
      conflict = true;
    }
  }

  /** Ends a conflict, by taking the other program's text or by letting a save overwrite it. */
  void resolve(boolean keepMine) {
    text = keepMine ? text : base;
    conflict = false;
  }

  /** Saves with the file's own encoding and line ends, unless a last check finds a conflict. */
  void save() throws IOException {
    if (isUnsaved() && Files.exists(path)) {
      updateFromDisk(Files.readAllBytes(path));
    }
    if (isUnsaved() && !conflict) {
      Charset charset = TextFiles.charsetOf(onDisk);
      String before = new String(onDisk, charset);
      byte[] bytes =
          ((before.startsWith("\uFEFF") ? "\uFEFF" : "")
                  + (before.contains("\r\n") ? text.replace("\n", "\r\n") : text))
              .getBytes(charset);
      AtomicFile.replace(path, bytes);
      onDisk = bytes;
      base = text;
      unreadable = null;
    }
  }
}
