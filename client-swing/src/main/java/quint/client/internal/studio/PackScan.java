package quint.client.internal.studio;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import quint.effects.internal.PackPaths;

/**
 * Reads a pack's files again and again. Polling works with every editor and file system, and a file
 * is only read when its size, time or identity has changed. For one thread.
 */
final class PackScan {

  /** A file as it was read. */
  @SuppressWarnings("ArrayRecordComponent") // An unchanged file keeps the very same array.
  record Found(Path path, byte[] bytes, String stamp) {}

  private final PackLocation location;
  private Map<String, Found> last = Map.of();

  PackScan(PackLocation location) {
    this.location = location;
  }

  /** By their paths in the pack. */
  Map<String, Found> scan() throws IOException {
    Map<String, Found> files = new TreeMap<>();
    for (Map.Entry<String, Path> file : location.files().entrySet()) {
      files.put(file.getKey(), read(file.getValue(), last.get(file.getKey())));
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
