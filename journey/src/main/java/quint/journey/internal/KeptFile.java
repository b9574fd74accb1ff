package quint.journey.internal;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import quint.effects.BadInput;
import quint.effects.internal.yaml.FormatKey;
import quint.effects.internal.yaml.Node;
import quint.effects.internal.yaml.Problems;
import quint.effects.internal.yaml.TextFiles;
import quint.effects.internal.yaml.Yaml;
import quint.saves.internal.AtomicFile;
import quint.saves.internal.SaveNames;

/**
 * A small YAML file in the user's folder. Trouble with it is only ever a warning, and nothing in it
 * is lost: a damaged one is set aside, and one that a newer or another Quint has written is left
 * alone. Thread-safe.
 */
final class KeptFile {
  private static final int MOST_BYTES = 1 << 20;

  private final Path path;
  private final String noun;
  private final Consumer<String> warn;

  /** What the file held when it was last read or written here. */
  private byte[] known = {};

  private boolean damaged;
  private boolean newer;
  private boolean warned;

  /** The noun is what warnings call its content, such as "Your run". */
  KeptFile(Path path, String noun, Consumer<String> warn) {
    this.path = path;
    this.noun = noun;
    this.warn = warn;
  }

  /** What a reader makes of the file, if there is one. It may note problems, or throw them. */
  synchronized <T> Optional<T> read(BiFunction<Node, Problems, T> reader) {
    Optional<T> read = Optional.empty();
    try {
      known = bytes();
      if (Files.exists(path)) {
        Node root = Yaml.parse(path.toString(), TextFiles.decode(path.toString(), known));
        newer =
            root.entry("format")
                .filter(format -> FormatKey.isNewer(format, RunYaml.FORMAT))
                .isPresent();
        root.entry("format").ifPresent(format -> FormatKey.check(format, RunYaml.FORMAT, "file"));
        Problems problems = new Problems();
        read = Optional.of(reader.apply(root, problems));
        problems.throwIfAny();
      }
    } catch (BadInput bad) {
      damaged = true;
      warn.accept(
          "%s can't%s be read. %s"
              .formatted(noun, read.isPresent() ? " all" : "", bad.problems().get(0).headline()));
    }
    return read;
  }

  /** Whether the file may be replaced. If not, that is warned of. */
  synchronized boolean isOurs() {
    try {
      if (newer) {
        return failed("a newer Quint has written it");
      }
      return damaged
          || !Files.exists(path)
          || Arrays.equals(known, bytes())
          || failed(
              "another Quint has played on meanwhile. Open the journey again to go on from there");
    } catch (BadInput unreadable) {
      return failed(unreadable.problems().get(0).message());
    }
  }

  synchronized void write(String text) {
    if (!isOurs()) {
      return;
    }
    try {
      if (damaged && Files.exists(path)) {
        warn.accept(
            "The file that could not be read is kept as " + Files.move(path, aside(path)) + ".");
      }
      damaged = false;
      AtomicFile.replace(path, text);
      known = text.getBytes(StandardCharsets.UTF_8);
      warned = false;
    } catch (IOException failure) {
      failed(AtomicFile.reason(failure));
    }
  }

  /** An unused name for a damaged file. */
  static Path aside(Path file) {
    return SaveNames.unused(file.resolveSibling("damaged-" + file.getFileName()));
  }

  private byte[] bytes() {
    return Files.exists(path)
        ? TextFiles.bytes(path, MOST_BYTES, "it may have at most 1 MB")
        : new byte[0];
  }

  private boolean failed(String reason) {
    if (!warned) {
      warned = true;
      warn.accept("%s can't be saved to %s: %s.".formatted(noun, path, reason));
    }
    return false;
  }
}
