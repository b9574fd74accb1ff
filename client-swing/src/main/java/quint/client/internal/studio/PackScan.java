package quint.client.internal.studio;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import quint.effects.BadInput;
import quint.effects.internal.PackPaths;
import quint.effects.internal.files.DiskPacks;
import quint.effects.internal.files.PackFolder;
import quint.effects.internal.zip.ByteBudget;

/**
 * Looks at a pack's files again and again. Polling works with every editor and file system, and a
 * file is only read when its size, time or identity has changed. For one thread.
 */
final class PackScan {
  /** A YAML file as it was read. */
  @SuppressWarnings("ArrayRecordComponent") // An unchanged file keeps the very same array.
  record Found(Path path, byte[] bytes, String stamp) {}

  /**
   * @param yaml by their paths in the pack
   * @param stamps differ whenever a file has been saved, here or in a pack that this one extends
   */
  record Result(Map<String, Found> yaml, Map<Path, String> stamps) {}

  private final PackLocation location;
  private Result last = new Result(Map.of(), Map.of());
  private Map<String, Found> zipped = Map.of();

  PackScan(PackLocation location) {
    this.location = location;
  }

  /**
   * @param neighbours the names of the packs beside this one to watch too
   */
  Result scan(Set<String> neighbours) throws IOException {
    Map<String, Found> yaml = new TreeMap<>();
    Map<Path, String> stamps = new HashMap<>();
    for (Map.Entry<String, Path> file : location.files().entrySet()) {
      Path path = file.getValue();
      String stamp = stamp(path);
      stamps.put(path, stamp);
      if (file.getKey().equals(PackLocation.ZIP)) {
        zipped = stamp.equals(last.stamps.get(path)) ? zipped : unzip(path);
        yaml.putAll(zipped);
      } else if (file.getKey().endsWith(".yaml")) {
        yaml.put(file.getKey(), read(path, stamp, last.yaml.get(file.getKey())));
      }
    }
    for (String name : neighbours) {
      for (Path neighbour : DiskPacks.beside(location.path(), name).stream().toList()) {
        for (Path path : PackLocation.of(neighbour).files().values()) {
          stamps.put(path, stamp(path));
        }
      }
    }
    last = new Result(yaml, stamps);
    return last;
  }

  private static String stamp(Path path) throws IOException {
    BasicFileAttributes file = Files.readAttributes(path, BasicFileAttributes.class);
    return file.size() + " " + file.lastModifiedTime() + " " + file.fileKey();
  }

  private static Found read(Path path, String stamp, @Nullable Found before) throws IOException {
    if (before != null && before.stamp.equals(stamp)) {
      return before;
    }
    try (InputStream in = Files.newInputStream(path)) {
      return new Found(path, in.readNBytes(PackPaths.MAX_BYTES + 1), stamp);
    }
  }

  private static Map<String, Found> unzip(Path zip) {
    Map<String, Found> yaml = new TreeMap<>();
    ByteBudget budget = new ByteBudget(PackPaths.MAX_BYTES, PackPaths.LIMIT);
    try {
      PackFolder.open(zip)
          .select(key -> key.endsWith(".yaml") && PackPaths.belongs(key))
          .forEach((key, file) -> yaml.put(key, new Found(zip, file.bytes().apply(budget), "")));
    } catch (BadInput broken) {
      // Compiling the pack meets this again, and reports it.
    }
    return yaml;
  }
}
