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
import java.util.regex.Pattern;
import java.util.stream.Stream;
import quint.effects.internal.PackPaths;
import quint.effects.internal.yaml.FormatKey;
import quint.effects.internal.yaml.Names;
import quint.effects.internal.yaml.Node;
import quint.effects.internal.yaml.TextFiles;
import quint.effects.internal.yaml.Yaml;
import quint.engine.internal.program.Schooling;

/** Reads a pack from disk. It follows no link, so a pack reaches nothing outside its folder. */
final class PackFolder {
  private static final int DEPTH = 3;
  private static final String LIMIT = "a pack may have at most 8 MB";

  private static final Pattern MISNAMED =
      Pattern.compile("(?i)pack(\\.ya?ml)?\\.(txt|rtf|docx?|ya?ml)");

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
                Map.of(PackFiles.MAIN, TextFiles.read(path, PackPaths.MAX_BYTES, LIMIT)));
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
    Optional<Node> base = Yaml.peek(labels.apply(PackFiles.MAIN), main, "extends");
    List<PackFiles.Layer> layers = new ArrayList<>();
    if (base.isPresent()) {
      String name = base.get().oneOf("bundled pack", BundledPacks.names());
      PackFiles.Layer bundled = BundledPacks.read(name);
      PackFiles.Layer edition =
          BundledPacks.firstEdition(bundled)
              .filter(first -> isInFormat1(main, labels))
              .orElse(bundled);
      layers.addAll(withBases(edition, name + "/").layers());
    }
    layers.add(own);
    return new PackFiles(layers);
  }

  private static boolean isInFormat1(String main, UnaryOperator<String> labels) {
    return Yaml.peek(labels.apply(PackFiles.MAIN), main, "format")
        .filter(format -> !format.isBlank() && FormatKey.isNewer(format, 1))
        .isEmpty();
  }

  /** Empty for a pack that is one YAML file with a name of its own. */
  private static Optional<Path> folderOf(Path path) {
    if (Files.isDirectory(path)) {
      return Optional.of(path);
    }
    return PackPaths.isMain(path) ? Optional.of(path.resolveSibling("")) : Optional.empty();
  }

  static PackFiles.Layer readLayer(Path folder, String name) {
    Map<String, String> files = new TreeMap<>();
    int bytesLeft = PackPaths.MAX_BYTES;
    for (Map.Entry<String, Path> file : contents(folder).entrySet()) {
      byte[] bytes = TextFiles.bytes(file.getValue(), bytesLeft, LIMIT);
      bytesLeft -= bytes.length;
      files.put(file.getKey(), text(file.getKey(), file.getValue(), bytes));
    }
    return new PackFiles.Layer(name, files);
  }

  /** A damaged learned file must not keep its pack from loading. */
  private static String text(String key, Path file, byte[] bytes) {
    if (key.equals(Schooling.FILE)) {
      return TextFiles.tidy(new String(bytes, TextFiles.charsetOf(bytes)));
    }
    return key.endsWith(".png")
        ? Base64.getEncoder().encodeToString(bytes)
        : TextFiles.decode(file.toString(), bytes);
  }

  /**
   * The pack's files by their paths in lower case, as a system that ignores case would find them.
   */
  private static Map<String, Path> contents(Path folder) {
    Map<String, Path> found = new TreeMap<>();
    try {
      collect(folder, folder, DEPTH, found);
      if (!found.containsKey(PackFiles.MAIN)) {
        throw new BadInput(Problem.in(folder.toString(), whyNoPack(folder)));
      }
    } catch (IOException | UncheckedIOException failure) {
      throw new BadInput(
          Problem.in(folder.toString(), "this folder can't be read: " + failure.getMessage()));
    }
    return found;
  }

  /** Hidden folders, such as a version control system's, are not even opened. */
  private static void collect(Path pack, Path folder, int depth, Map<String, Path> found)
      throws IOException {
    for (Path path : list(folder)) {
      String key = PackPaths.of(pack.relativize(path).toString());
      if (Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS)) {
        if (depth > 1 && !path.getFileName().toString().startsWith(".")) {
          collect(pack, path, depth - 1, found);
        }
      } else if (PackPaths.belongs(key) && Files.isRegularFile(path, LinkOption.NOFOLLOW_LINKS)) {
        Path twin = found.put(key, path);
        if (twin != null) {
          throw new BadInput(
              Problem.in(
                  path.toString(),
                  "this and " + twin + " count as the same file. Remove or rename one of them."));
        }
      }
    }
  }

  private static String whyNoPack(Path folder) throws IOException {
    String missing = "this folder has no " + PackFiles.MAIN + ", so it is not a pack. ";
    for (Path path : list(folder)) {
      String name = path.getFileName().toString();
      if (PackPaths.isMain(path)) {
        return name + " is not an ordinary file, and a pack follows no link. Copy the file here.";
      } else if (MISNAMED.matcher(name).matches()) {
        return missing + "Rename " + Names.quote(name) + ": your system may be hiding its ending.";
      }
    }
    return missing + "`quint new DIR` starts one.";
  }

  private static List<Path> list(Path folder) throws IOException {
    try (Stream<Path> paths = Files.list(folder)) {
      return paths.sorted().toList();
    }
  }
}
