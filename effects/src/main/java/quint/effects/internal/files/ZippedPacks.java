package quint.effects.internal.files;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.zip.Deflater;
import quint.effects.BadInput;
import quint.effects.PackFiles;
import quint.effects.Problem;
import quint.effects.internal.PackMerger;
import quint.effects.internal.PackPaths;
import quint.effects.internal.yaml.Names;
import quint.effects.internal.yaml.TextFiles;
import quint.effects.internal.yaml.Yaml;
import quint.effects.internal.zip.Archive;
import quint.effects.internal.zip.ByteBudget;

/**
 * A pack as one zip file. It has a folder for the pack, and beside it one for each pack of the
 * user's own that this extends. Such a pack reaches nothing outside the zip.
 */
public final class ZippedPacks {
  private static final int MAX_BYTES = 32 << 20;
  private static final String LIMIT = "a zip may have at most 32 MB";

  /** Besides scenarios, what goes into a zip although the game doesn't need it. */
  private static final Pattern EXTRA =
      Pattern.compile("print/.*\\.png|(readme|licen[cs]e)(\\.(md|txt))?|pack\\.schema\\.json");

  private final Archive zip;

  /** By name, the folders nearest the top that have a main file, each as a prefix of paths. */
  private final Map<String, String> packs = new TreeMap<>();

  private ZippedPacks(Archive zip, String stem) {
    this.zip = zip;
    List<String> prefixes =
        zip.paths().stream()
            .filter(path -> PackPaths.of("/" + path).endsWith("/" + PackFiles.MAIN))
            .map(path -> path.substring(0, path.lastIndexOf('/') + 1))
            .toList();
    long top = prefixes.stream().mapToLong(ZippedPacks::depth).min().orElse(0);
    for (String prefix : prefixes) {
      if (depth(prefix) == top) {
        int start = prefix.lastIndexOf('/', prefix.length() - 2) + 1;
        String name = prefix.isEmpty() ? stem : prefix.substring(start, prefix.length() - 1);
        packs.put(packs.containsKey(name) ? prefix : name, prefix);
      }
    }
  }

  static PackFolder open(Path file) {
    return open(file.toString(), DiskPacks.stemOf(file), TextFiles.bytes(file, MAX_BYTES, LIMIT));
  }

  /**
   * Opens a zip that is in memory.
   *
   * @param label what errors call the zip
   * @param stem the pack's name if it has no folder of its own
   */
  public static PackFolder open(String label, String stem, byte[] bytes) {
    Archive zip = new Archive(label, bytes, "this is no zip file, or it has been cut short");
    return new ZippedPacks(zip, stem).topPack(label);
  }

  /**
   * Zips a pack with its scenarios, and with the packs beside it that it extends.
   *
   * @throws BadInput if a file can't be read, or the zip would not open
   */
  public static byte[] write(PackFolder pack) {
    PackReader reader = new PackReader();
    reader.read(pack);
    ByteBudget budget = new ByteBudget(MAX_BYTES, LIMIT);
    Map<String, byte[]> files = new TreeMap<>();
    Set<String> names = new HashSet<>();
    for (PackReader.Reached reached : reader.reached()) {
      if (!names.add(PackPaths.of(reached.name()))) {
        throw new BadInput(
            Problem.in(
                pack.name(),
                "two of the packs that make up this one are called "
                    + Names.quote(reached.name())
                    + ". Rename one of them."));
      }
      reached
          .folder()
          .select(
              key ->
                  reached.keys().contains(key)
                      || PackPaths.isScenario(key)
                      || EXTRA.matcher(key).matches())
          .values()
          .forEach(
              item -> files.put(reached.name() + "/" + item.path(), item.bytes().apply(budget)));
    }
    byte[] zip = Archive.write(files, Deflater.DEFAULT_COMPRESSION);
    new ByteBudget(MAX_BYTES, LIMIT).take(pack.name(), zip.length);
    new PackReader().read(open(pack.name() + ".zip", pack.name(), zip));
    return zip;
  }

  /** The one that none of the others extends. */
  private PackFolder topPack(String label) {
    List<String> tops = new ArrayList<>(packs.keySet());
    if (tops.size() > 1 && tops.size() <= PackMerger.MAX_LAYERS) {
      ByteBudget budget = new ByteBudget(PackPaths.MAX_BYTES, PackPaths.LIMIT);
      for (String name : packs.keySet()) {
        PackFolder.Item main =
            Objects.requireNonNull(folder(name).select(PackFiles.MAIN::equals).get(PackFiles.MAIN));
        Yaml.peek(main.label(), main.text(budget), "extends")
            .flatMap(PackReader::neighbourIn)
            .flatMap(this::find)
            .ifPresent(tops::remove);
      }
    }
    if (tops.size() == 1) {
      return folder(tops.get(0));
    }
    throw new BadInput(
        Problem.in(
            label,
            packs.isEmpty()
                ? "this zip has no " + PackFiles.MAIN + ", so it is not a pack"
                : "this zip has %s packs, and it can hold only one with those that it extends, %s in all. Zip each by itself."
                    .formatted(packs.size(), PackMerger.MAX_LAYERS)));
  }

  private Optional<String> find(String typed) {
    return packs.keySet().stream()
        .filter(name -> PackPaths.of(name).equals(PackPaths.of(typed)))
        .findFirst();
  }

  private PackFolder folder(String name) {
    String prefix = Objects.requireNonNull(packs.get(name));
    return new PackFolder(
        name,
        zip.paths().stream()
            .filter(path -> path.startsWith(prefix))
            .map(
                path ->
                    new PackFolder.Item(
                        path.substring(prefix.length()),
                        zip.label(path),
                        budget -> zip.read(path, budget)))
            .filter(item -> PackFolder.isWithinDepth(item.path()))
            .toList(),
        key -> zip.label(prefix + key),
        other -> find(other).map(this::folder));
  }

  private static long depth(String prefix) {
    return prefix.chars().filter(c -> c == '/').count();
  }
}
