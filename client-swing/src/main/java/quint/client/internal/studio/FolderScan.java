package quint.client.internal.studio;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import quint.effects.internal.PackPaths;

/**
 * Reads a pack's folder again and again. Polling works with every editor and file system, and a
 * file is only read when its size, time or identity has changed. For one thread.
 */
final class FolderScan {
  private static final int DEPTH = 3;

  /** A file as it was read. */
  static final class Found {
    final Path path;
    final byte[] bytes;
    private final String stamp;

    private Found(Path path, byte[] bytes, String stamp) {
      this.path = path;
      this.bytes = bytes;
      this.stamp = stamp;
    }
  }

  private final Path folder;
  private Map<String, Found> last = Map.of();

  FolderScan(Path folder) {
    this.folder = folder;
  }

  /** The YAML files and the art, by their paths in the pack. */
  Map<String, Found> scan() throws IOException {
    Map<String, Found> files = new TreeMap<>();
    try (Stream<Path> paths =
        Files.find(folder, DEPTH, (path, attributes) -> attributes.isRegularFile())) {
      for (Path path : paths.toList()) {
        String key = PackPaths.of(folder.relativize(path).toString());
        if (PackPaths.belongs(key)
            || (key.startsWith("tests/") && key.endsWith(".yaml") && !key.contains("/."))) {
          files.put(key, read(path, last.get(key)));
        }
      }
    } catch (UncheckedIOException failure) {
      throw failure.getCause();
    }
    last = files;
    return files;
  }

  private static Found read(Path path, @Nullable Found before) throws IOException {
    BasicFileAttributes file = Files.readAttributes(path, BasicFileAttributes.class);
    String stamp = file.size() + " " + file.lastModifiedTime() + " " + file.fileKey();
    if (before != null && before.stamp.equals(stamp)) {
      return before;
    }
    try (InputStream in = Files.newInputStream(path)) {
      return new Found(path, in.readNBytes(PackPaths.MAX_BYTES + 1), stamp);
    }
  }
}
