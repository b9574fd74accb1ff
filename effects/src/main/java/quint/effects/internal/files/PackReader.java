package quint.effects.internal.files;

import java.util.ArrayList;
import java.util.Base64;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import quint.effects.PackFiles;
import quint.effects.internal.PackMerger;
import quint.effects.internal.PackPaths;
import quint.effects.internal.sheet.Workbook;
import quint.effects.internal.yaml.FormatKey;
import quint.effects.internal.yaml.Names;
import quint.effects.internal.yaml.Node;
import quint.effects.internal.yaml.TextFiles;
import quint.effects.internal.yaml.Yaml;
import quint.effects.internal.zip.ByteBudget;
import quint.engine.internal.program.Schooling;

/** Reads one pack into text, with the packs that it extends. They share the limits on size. */
public final class PackReader {
  private static final Pattern NEIGHBOUR = Pattern.compile("\\.\\.?/([^/.][^/]*)/?");

  /**
   * A folder that has been read.
   *
   * @param name as the pack that extends it calls it
   * @param keys its files that are part of the pack
   */
  public record Reached(String name, PackFolder folder, Set<String> keys) {}

  private final ByteBudget bytes = new ByteBudget(PackPaths.MAX_BYTES, PackPaths.LIMIT);
  private final ByteBudget unpacked =
      new ByteBudget(16 << 20, "a pack's workbooks may unpack to at most 16 MB");
  private final List<Reached> reached = new ArrayList<>();
  private final Set<String> neighbours = new LinkedHashSet<>();

  public PackFiles read(PackFolder folder) {
    return new PackFiles(layers(folder.name(), folder));
  }

  /** A pack that has no folder, so that it can only extend a bundled one. */
  public static PackFiles withBases(PackFiles.Layer own) {
    return new PackFiles(
        new PackReader().over(own, path -> own.name() + "/" + path, name -> Optional.empty()));
  }

  /** The names that were looked for beside the pack, even if the reading has failed. */
  public Set<String> neighbours() {
    return Set.copyOf(neighbours);
  }

  /** The pack's own folder first. */
  public List<Reached> reached() {
    return List.copyOf(reached);
  }

  /** The folder's name in {@code extends: ../my-game}. No other path is one. */
  static Optional<String> neighbourIn(Node base) {
    Matcher path = NEIGHBOUR.matcher(base.text().strip().replace('\\', '/'));
    return path.matches() ? Optional.of(path.group(1)) : Optional.empty();
  }

  private List<PackFiles.Layer> layers(String name, PackFolder folder) {
    PackFiles.Layer own = layer(folder);
    reached.add(
        new Reached(
            name,
            folder,
            own.files().keySet().stream().map(PackPaths::withoutTab).collect(Collectors.toSet())));
    return over(own, folder.labels(), folder.neighbours());
  }

  private List<PackFiles.Layer> over(
      PackFiles.Layer own,
      UnaryOperator<String> labels,
      Function<String, Optional<PackFolder>> beside) {
    String main = own.files().getOrDefault(PackFiles.MAIN, "");
    Function<String, Optional<Node>> keys =
        key -> Yaml.peek(labels.apply(PackFiles.MAIN), main, key);
    List<PackFiles.Layer> layers = new ArrayList<>();
    keys.apply("extends")
        .ifPresent(
            base ->
                layers.addAll(
                    base.text().matches("(?s).*[/\\\\].*")
                        ? neighbour(base, beside)
                        : bundled(base, keys, beside)));
    layers.add(own);
    return layers;
  }

  private List<PackFiles.Layer> neighbour(
      Node base, Function<String, Optional<PackFolder>> beside) {
    String name =
        neighbourIn(base)
            .orElseThrow(
                () ->
                    base.error(
                        "a pack reaches only a pack that lies beside it. Put that one there, and write its name as in ../my-game."));
    neighbours.add(name);
    PackFolder folder =
        beside
            .apply(name)
            .orElseThrow(
                () ->
                    base.error(
                        "there is no pack %s beside this one. It must be a zip, or a folder with a %s, and no link. A zipped pack needs it inside the same zip."
                            .formatted(Names.quote(name), PackFiles.MAIN)));
    String main = folder.labels().apply(PackFiles.MAIN);
    if (reached.stream()
        .anyMatch(read -> read.folder.labels().apply(PackFiles.MAIN).equals(main))) {
      throw base.error(
          "this goes round in a circle: " + Names.quote(name) + " comes to extend itself");
    } else if (reached.size() == PackMerger.MAX_LAYERS) {
      throw base.error(PackMerger.TOO_MANY_LAYERS);
    }
    return layers(name, folder);
  }

  private static List<PackFiles.Layer> bundled(
      Node base,
      Function<String, Optional<Node>> keys,
      Function<String, Optional<PackFolder>> beside) {
    String typed = base.text().strip();
    if (BundledPacks.find(typed).isEmpty() && beside.apply(typed).isPresent()) {
      throw base.error("this is no bundled pack. For the one beside this pack, write ../" + typed);
    }
    PackFiles.Layer bundled = BundledPacks.read(base.oneOf("bundled pack", BundledPacks.names()));
    return withBases(
            BundledPacks.firstEdition(bundled)
                .filter(first -> isInFormat1(keys.apply("format")))
                .orElse(bundled))
        .layers();
  }

  private static boolean isInFormat1(Optional<Node> format) {
    return format.filter(typed -> !typed.isBlank() && FormatKey.isNewer(typed, 1)).isEmpty();
  }

  /** One folder's own files. */
  PackFiles.Layer layer(PackFolder folder) {
    Map<String, String> files = new TreeMap<>();
    folder.select(PackPaths::belongs).forEach((key, item) -> files.put(key, text(key, item)));
    if (folder.items().stream().map(PackFolder.Item::key).anyMatch(PackPaths::isSheet)) {
      addSheets(folder, files);
    }
    return new PackFiles.Layer(folder.name(), files);
  }

  /** A damaged learned file must not keep its pack from loading. */
  private String text(String key, PackFolder.Item file) {
    if (key.equals(Schooling.FILE)) {
      byte[] learned = file.bytes().apply(bytes);
      return TextFiles.tidy(new String(learned, TextFiles.charsetOf(learned)));
    }
    return key.endsWith(".png")
        ? Base64.getEncoder().encodeToString(file.bytes().apply(bytes))
        : file.text(bytes);
  }

  /** Only those that are included: any other may be a report, or nobody else's business. */
  private void addSheets(PackFolder folder, Map<String, String> files) {
    Map<String, Workbook> workbooks = new HashMap<>();
    String main = files.getOrDefault(PackFiles.MAIN, "");
    for (Node name :
        Yaml.peek(folder.labels().apply(PackFiles.MAIN), main, "include")
            .map(Node::items)
            .orElse(List.of())) {
      String key = PackPaths.included(name.text());
      if (!PackPaths.isSheet(key) || files.containsKey(key)) {
        continue;
      }
      String file = PackPaths.withoutTab(key);
      PackFolder.Item item = folder.select(file::equals).get(file);
      if (item == null) {
        throw name.error(
            PackPaths.noSuchFile(
                name.text(), folder.items().stream().map(PackFolder.Item::key).toList()));
      }
      files.put(
          key,
          PackPaths.isWorkbook(key)
              ? workbooks
                  .computeIfAbsent(
                      file,
                      first -> new Workbook(item.label(), item.bytes().apply(bytes), unpacked))
                  .csv(key.substring(file.length()).replaceFirst("#", ""), bytes)
              : item.text(bytes));
    }
  }
}
