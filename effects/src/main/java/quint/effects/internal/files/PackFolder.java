package quint.effects.internal.files;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import quint.effects.BadInput;
import quint.effects.Problem;
import quint.effects.internal.PackPaths;
import quint.effects.internal.yaml.Names;
import quint.effects.internal.yaml.TextFiles;
import quint.effects.internal.zip.ByteBudget;

/**
 * The files in one pack's folder, which may be on the disk or in a zip. None has been read yet.
 *
 * @param items all but the hidden ones and links
 * @param labels what errors call the file with a key
 * @param neighbours finds the pack of some name that lies beside this one
 */
public record PackFolder(
    String name,
    List<Item> items,
    UnaryOperator<String> labels,
    Function<String, Optional<PackFolder>> neighbours) {
  /** How many levels of folders count, with the pack's own. Scenarios may lie deeper. */
  static final int DEPTH = 3;

  /**
   * One file.
   *
   * @param path inside the folder, as it is spelt there
   * @param label what errors call it
   */
  public record Item(String path, String label, Function<ByteBudget, byte[]> bytes) {
    /** Its path as a system that ignores case would find it. */
    public String key() {
      return PackPaths.of(path);
    }

    public String text(ByteBudget budget) {
      return TextFiles.decode(label, bytes.apply(budget));
    }
  }

  /** Opens a folder, its main file, a pack that is one YAML file, or a zip. */
  public static PackFolder open(Path path) {
    return PackPaths.isZip(path) ? ZippedPacks.open(path) : DiskPacks.open(path);
  }

  /** Does something with a bundled pack by name, or with any other by its path. */
  public static <T> T using(String nameOrPath, Function<PackFolder, T> user) {
    Optional<String> bundled = BundledPacks.find(nameOrPath);
    return bundled.isPresent()
        ? BundledPacks.using(bundled.get(), user)
        : user.apply(open(locate(nameOrPath, Path.of(""))));
  }

  /** The path of a pack that is not bundled. */
  public static Path locate(String typed, Path base) {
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

  /** Whether this is a pack's folder, or a zip that opens and has one. */
  public static boolean isPack(Path path) {
    try {
      return PackPaths.isZip(path)
          ? Files.isRegularFile(path) && !open(path).items.isEmpty()
          : PackPaths.isPack(path);
    } catch (BadInput other) {
      return false;
    }
  }

  /** By their keys, the files that are wanted. No two of them may have the same. */
  public Map<String, Item> select(Predicate<String> wanted) {
    Map<String, Item> found = new TreeMap<>();
    for (Item item : items) {
      Item twin = wanted.test(item.key()) ? found.put(item.key(), item) : null;
      if (twin != null) {
        throw new BadInput(
            Problem.in(
                item.label,
                "this and "
                    + twin.label
                    + " count as the same file. Remove or rename one of them."));
      }
    }
    return found;
  }

  /** The folder as an editor has it, under this name, and with these in place of its YAML files. */
  public PackFolder edited(String newName, Map<String, String> yaml) {
    UnaryOperator<String> named = path -> newName + "/" + path;
    List<Item> all = new ArrayList<>(items);
    all.removeIf(item -> item.key().endsWith(".yaml"));
    yaml.forEach(
        (path, text) ->
            all.add(
                new Item(
                    path, named.apply(path), budget -> text.getBytes(StandardCharsets.UTF_8))));
    return new PackFolder(newName, all, named, neighbours);
  }

  static boolean isWithinDepth(String path) {
    return PackPaths.of(path).startsWith(PackPaths.TESTS)
        || path.chars().filter(c -> c == '/').count() < DEPTH;
  }
}
