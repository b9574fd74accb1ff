package quint.client.internal.studio;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import quint.effects.PackFiles;
import quint.effects.internal.PackPaths;

/**
 * Where the edited pack is: a folder, a zip, or one YAML file with a name of its own. What a folder
 * would hold in {@code tests/} lies beside {@code owls.yaml} in {@code owls-tests/}.
 *
 * @param path absolute
 */
record PackLocation(Path path, boolean isFolder) {
  /** The key of the zip itself among {@link #files}. */
  static final String ZIP = "";

  private static final int DEPTH = 3;

  static PackLocation of(Path path) {
    return new PackLocation(path, Files.isDirectory(path));
  }

  String name() {
    String name = String.valueOf(path.getFileName());
    return isFolder ? name : name.replaceFirst("\\.[^.]*$", "");
  }

  /** A zip can be read and tried, but not edited. */
  boolean isZip() {
    return PackPaths.isZip(path);
  }

  Path tests() {
    return subfolder("tests");
  }

  Path report() {
    return subfolder("balance").resolve("report.html");
  }

  Path sweepReport() {
    return report().resolveSibling("sweep.html");
  }

  /** The YAML files, the tests, the sheets and the art, by their paths in the pack. */
  Map<String, Path> files() throws IOException {
    Map<String, Path> files = new TreeMap<>();
    if (isFolder) {
      addAll(path, "", files);
      return files;
    }
    files.put(isZip() ? ZIP : PackFiles.MAIN, path);
    if (Files.isDirectory(tests())) {
      addAll(tests(), PackPaths.TESTS, files);
    }
    return files;
  }

  /** What to call a file that a problem, a trace or {@link #files} names. */
  String shown(String file) {
    if (isFolder || isZip()) {
      return file;
    }
    if (file.equals(PackFiles.MAIN) || file.equals(name() + "/" + PackFiles.MAIN)) {
      return String.valueOf(path.getFileName());
    }
    return file.startsWith(PackPaths.TESTS) ? name() + "-" + file : file;
  }

  private Path subfolder(String name) {
    return isFolder ? path.resolve(name) : path.resolveSibling(name() + "-" + name);
  }

  private static void addAll(Path folder, String prefix, Map<String, Path> files)
      throws IOException {
    try (Stream<Path> paths =
        Files.find(folder, DEPTH, (file, attributes) -> attributes.isRegularFile())) {
      for (Path file : paths.toList()) {
        String key = prefix + PackPaths.of(folder.relativize(file).toString());
        if (PackPaths.belongs(key)
            || (!key.matches("(.*/)?[.~].*")
                && PackPaths.hasRules(key)
                && !key.startsWith("balance/"))) {
          files.put(key, file);
        }
      }
    } catch (UncheckedIOException failure) {
      throw failure.getCause();
    }
  }
}
