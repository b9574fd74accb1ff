package quint.effects.internal.files;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import quint.effects.BadInput;
import quint.effects.PackFiles;
import quint.effects.Problem;
import quint.effects.internal.PackPaths;
import quint.effects.internal.yaml.Names;

/**
 * Finds a pack's files on the disk. It follows no link, so a pack reaches nothing outside its
 * folder but another pack that lies beside it.
 */
public final class DiskPacks {
  private static final Pattern MISNAMED =
      Pattern.compile("(?i)pack(\\.ya?ml)?\\.(txt|rtf|docx?|ya?ml)");

  private DiskPacks() {}

  static PackFolder open(Path path) {
    if (Files.isDirectory(path) || PackPaths.isMain(path)) {
      Path folder = Files.isDirectory(path) ? path : path.resolveSibling("");
      return folder(folder, nameOf(folder));
    }
    return new PackFolder(
        stemOf(path),
        List.of(item(PackFiles.MAIN, path)),
        file -> path.toString(),
        name -> neighbour(path, name));
  }

  static PackFolder folder(Path folder, String name) {
    List<PackFolder.Item> items = new ArrayList<>();
    try {
      collect(folder, "", items);
      if (items.stream().noneMatch(item -> item.key().equals(PackFiles.MAIN))) {
        throw new BadInput(Problem.in(folder.toString(), whyNoPack(folder)));
      }
    } catch (IOException | UncheckedIOException failure) {
      throw new BadInput(
          Problem.in(folder.toString(), "this folder can't be read: " + failure.getMessage()));
    }
    return new PackFolder(
        name,
        items,
        key -> {
          String file = PackPaths.withoutTab(key);
          return folder.resolve(file) + key.substring(file.length());
        },
        other -> neighbour(folder, other));
  }

  /** What lies beside a pack under this name, in any letter case, unless that is a link. */
  public static Optional<Path> beside(Path pack, String name) {
    try {
      return list(pack.toAbsolutePath().toRealPath().resolveSibling("")).stream()
          .filter(path -> PackPaths.of(nameOf(path)).equals(PackPaths.of(name)))
          .filter(path -> !Files.isSymbolicLink(path))
          .min(Comparator.comparing(path -> !nameOf(path).equals(name)));
    } catch (IOException | UncheckedIOException unreadable) {
      return Optional.empty();
    }
  }

  static String stemOf(Path file) {
    return nameOf(file).replaceFirst("\\.[^.]*$", "");
  }

  private static String nameOf(Path path) {
    return Objects.toString(path.toAbsolutePath().normalize().getFileName(), "pack");
  }

  private static Optional<PackFolder> neighbour(Path pack, String name) {
    return beside(pack, name)
        .filter(path -> PackPaths.isZip(path) ? Files.isRegularFile(path) : PackPaths.isPack(path))
        .map(PackFolder::open);
  }

  private static PackFolder.Item item(String path, Path file) {
    return new PackFolder.Item(path, file.toString(), budget -> budget.read(file));
  }

  /** Hidden folders, such as a version control system's, are not even opened. */
  private static void collect(Path folder, String prefix, List<PackFolder.Item> found)
      throws IOException {
    for (Path path : list(folder)) {
      String name = path.getFileName().toString();
      if (name.startsWith(".")) {
        continue;
      }
      if (Files.isRegularFile(path, LinkOption.NOFOLLOW_LINKS)) {
        found.add(item(prefix + name, path));
      } else if (Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS)
          && PackFolder.isWithinDepth(prefix + name + "/")) {
        collect(path, prefix + name + "/", found);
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
