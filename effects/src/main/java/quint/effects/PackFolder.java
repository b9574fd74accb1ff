package quint.effects;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import quint.effects.internal.PackPaths;
import quint.effects.internal.yaml.Names;
import quint.effects.internal.yaml.Node;
import quint.effects.internal.yaml.Problems;
import quint.effects.internal.yaml.Text;
import quint.effects.internal.yaml.Yaml;

/** Reads a pack from disk. It follows no link, so a pack reaches nothing outside its folder. */
final class PackFolder {
  private static final int DEPTH = 3;
  private static final String LIMIT = "a pack may have at most 8 MB";

  private PackFolder() {}

  static Path locate(String typed, Path base) {
    try {
      Path path = base.resolve(typed);
      if (Files.exists(path)) {
        return path;
      }
    } catch (InvalidPathException notAPath) {
      // Reported below, like any other name that leads nowhere.
    }
    throw new BadInput(
        Problem.in(
            typed,
            "there is no such pack or folder."
                + Names.didYouMean(typed, BundledPacks.names())
                + " The bundled packs are "
                + String.join(", ", BundledPacks.names())
                + "."));
  }

  static PackFiles read(Path path) {
    Optional<Path> folder = folderOf(path);
    String name =
        Objects.toString(folder.orElse(path).toAbsolutePath().normalize().getFileName(), "pack");
    PackFiles.Layer own =
        folder.isPresent()
            ? readLayer(folder.get(), name)
            : new PackFiles.Layer(
                name.replaceFirst("\\.[^.]*$", ""),
                Map.of(PackFiles.MAIN, Text.read(path, PackPaths.MAX_BYTES, LIMIT)));
    return withBases(own, labels(path));
  }

  /** How errors name each file of a pack at this path. */
  static UnaryOperator<String> labels(Path path) {
    Optional<Path> folder = folderOf(path);
    return file -> folder.isPresent() ? folder.get().resolve(file).toString() : path.toString();
  }

  static PackFiles withBases(PackFiles.Layer own, String prefix) {
    return withBases(own, file -> prefix + file);
  }

  private static PackFiles withBases(PackFiles.Layer own, UnaryOperator<String> labels) {
    String main = own.files().getOrDefault(PackFiles.MAIN, "");
    Optional<Node> base =
        Yaml.parse(labels.apply(PackFiles.MAIN), main, new Problems()).entry("extends");
    List<PackFiles.Layer> layers = new ArrayList<>();
    if (base.isPresent()) {
      String name = base.get().oneOf("bundled pack", BundledPacks.names());
      layers.addAll(withBases(BundledPacks.read(name), name + "/").layers());
    }
    layers.add(own);
    return new PackFiles(layers);
  }

  /** Empty for a pack that is one YAML file with a name of its own. */
  private static Optional<Path> folderOf(Path path) {
    if (Files.isDirectory(path)) {
      return Optional.of(path);
    }
    return PackFiles.MAIN.equals(String.valueOf(path.getFileName()))
        ? Optional.of(path.resolveSibling(""))
        : Optional.empty();
  }

  static PackFiles.Layer readLayer(Path folder, String name) {
    Map<String, String> files = new TreeMap<>();
    int bytesLeft = PackPaths.MAX_BYTES;
    for (Map.Entry<String, Path> file : contents(folder).entrySet()) {
      byte[] bytes = Text.bytes(file.getValue(), bytesLeft, LIMIT);
      bytesLeft -= bytes.length;
      files.put(
          file.getKey(),
          file.getKey().endsWith(".png")
              ? Base64.getEncoder().encodeToString(bytes)
              : Text.decode(file.getValue().toString(), bytes));
    }
    return new PackFiles.Layer(name, files);
  }

  /**
   * The pack's files by their paths in lower case, as a system that ignores case would find them.
   */
  private static Map<String, Path> contents(Path folder) {
    Map<String, Path> found = new TreeMap<>();
    try {
      requireMain(folder);
      Path real = folder.toRealPath();
      try (Stream<Path> paths = Files.walk(real, DEPTH)) {
        paths
            .filter(path -> Files.isRegularFile(path, LinkOption.NOFOLLOW_LINKS))
            .map(real::relativize)
            .forEach(
                path -> {
                  String key = PackPaths.of(path.toString());
                  if (PackPaths.belongs(key)) {
                    found.put(key, folder.resolve(path));
                  }
                });
      }
    } catch (IOException | UncheckedIOException failure) {
      throw new BadInput(
          Problem.in(folder.toString(), "this folder can't be read: " + failure.getMessage()));
    }
    return found;
  }

  private static void requireMain(Path folder) throws IOException {
    try (Stream<Path> paths = Files.list(folder)) {
      if (paths.noneMatch(
          path ->
              PackPaths.of(path.getFileName().toString()).equals(PackFiles.MAIN)
                  && !Files.isSymbolicLink(path))) {
        throw new BadInput(
            Problem.in(
                folder.toString(),
                "this folder has no "
                    + PackFiles.MAIN
                    + ", so it is not a pack. `quint new DIR` starts one."));
      }
    }
  }
}
