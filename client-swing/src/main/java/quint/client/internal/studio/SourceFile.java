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
import quint.effects.internal.yaml.Text;
import quint.saves.internal.AtomicFile;

/** One YAML file being edited: what is typed, what is on disk, and whether the two have clashed. */
final class SourceFile {
  private final Path path;
  private byte[] onDisk = new byte[0];
  private String base = "";
  private String text = "";
  private boolean clashed;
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
  boolean hasClashed() {
    return clashed;
  }

  /** Why the file on disk is not text, if it isn't. */
  Optional<Problem> unreadable() {
    return Optional.ofNullable(unreadable);
  }

  void type(String typed) {
    text = typed;
    clashed &= isUnsaved();
  }

  /** Takes in what is on disk now. Unsaved typing stays. Returns whether the file had changed. */
  boolean diskIs(byte[] bytes) {
    if (Arrays.equals(bytes, onDisk)) {
      return false;
    }
    boolean unsaved = isUnsaved();
    onDisk = bytes;
    try {
      base = Text.decode(path.getFileName().toString(), bytes);
      unreadable = null;
      text = unsaved ? text : base;
      clashed = isUnsaved();
    } catch (BadInput notText) {
      unreadable = notText.problems().get(0);
      clashed = true;
    }
    return true;
  }

  /** Ends a clash: with the other program's text, or with leave to overwrite it. */
  void resolve(boolean keepMine) {
    text = keepMine ? text : base;
    clashed = false;
  }

  /** Saves with the file's own encoding and line ends, unless it has clashed, even just now. */
  void save() throws IOException {
    if (isUnsaved() && Files.exists(path)) {
      diskIs(Files.readAllBytes(path));
    }
    if (isUnsaved() && !clashed) {
      Charset charset = Text.charsetOf(onDisk);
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
