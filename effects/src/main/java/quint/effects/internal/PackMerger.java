package quint.effects.internal;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.ToIntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import quint.effects.BadInput;
import quint.effects.Pack;
import quint.effects.PackFiles;
import quint.effects.Problem;
import quint.effects.internal.yaml.Node;
import quint.effects.internal.yaml.Problems;
import quint.effects.internal.yaml.SourcePosition;
import quint.effects.internal.yaml.Yaml;

/** Reads a pack's files and lays each over the pack that it extends, into one mapping. */
public final class PackMerger {
  /** The most packs in a row that extend one another. */
  public static final int MAX_LAYERS = 16;

  public static final String TOO_MANY_LAYERS =
      "this pack extends too many others: the limit is " + MAX_LAYERS + " layers";

  /** How many levels below each key are merged. Anything deeper is replaced whole. */
  private static final Map<String, Integer> MERGED_LEVELS =
      Map.ofEntries(
          Map.entry("cards", 2),
          Map.entry("collections", 2),
          Map.entry("sequences", 1),
          Map.entry("goal", 1),
          Map.entry("decks", 1),
          Map.entry("deck-rules", 1),
          Map.entry("layout", 1),
          Map.entry("options", 2),
          Map.entry("attributes", 2),
          Map.entry("sets", 2),
          Map.entry("piles", 2),
          Map.entry("counters", 2),
          Map.entry("definitions", 1),
          Map.entry("keywords", 2),
          Map.entry("responses", 1),
          Map.entry("phases", 2));

  private PackMerger() {}

  /**
   * A pack as it is written.
   *
   * @param whole with all that it extends and uses
   * @param own only what its own files have
   * @param warnings about its own sheets
   */
  public record Merged(Node whole, Node own, List<Problem> warnings) {}

  /** Of a pack that has loaded. */
  public static Merged read(Pack pack) {
    return read(pack.files(), pack::label, new Problems());
  }

  static Merged read(PackFiles files, UnaryOperator<String> labels, Problems problems) {
    if (files.layers().isEmpty()) {
      throw new BadInput(Problem.in("pack", "this pack has no files"));
    } else if (files.layers().size() > MAX_LAYERS) {
      throw new BadInput(Problem.in(files.own().name(), TOO_MANY_LAYERS));
    }
    checkFiles(files, labels);
    Yaml yaml = new Yaml(problems);
    Node merged = Node.Mapping.empty(new SourcePosition("", 0, 0, ""));
    Node own = merged;
    List<Problem> warnings = new ArrayList<>();
    for (int at = 0; at < files.layers().size(); at++) {
      PackFiles.Layer layer = files.layers().get(at);
      UnaryOperator<String> named =
          at == files.layers().size() - 1 ? labels : path -> layer.name() + "/" + path;
      warnings.clear();
      own = new LayerReader(layer, named, yaml, problems, warnings::add).read(merged);
      merged = at == 0 ? own : extend(merged, own);
    }
    return new Merged(withReadySets(merged, yaml), own, warnings);
  }

  static Node extend(Node base, Node pack) {
    return merge(
        without(base, List.of("title", "about")), pack, key -> MERGED_LEVELS.getOrDefault(key, 0));
  }

  /** Lays the pack over each file that it names under "use". */
  static Node withReadySets(Node pack, Yaml yaml) {
    Node merged = pack;
    for (Node used : pack.entry("use").map(Node::items).orElse(List.of())) {
      String file = used.oneOf("set of cards", List.of("playing-cards")) + ".yaml";
      try (InputStream in =
          Objects.requireNonNull(PackMerger.class.getResourceAsStream("/quint/sets/" + file))) {
        merged =
            merge(
                yaml.read(file, new String(in.readAllBytes(), StandardCharsets.UTF_8)),
                merged,
                key -> MERGED_LEVELS.getOrDefault(key, 0));
      } catch (IOException unreadable) {
        throw new UncheckedIOException(unreadable);
      }
    }
    return merged;
  }

  private static void checkFiles(PackFiles files, UnaryOperator<String> labels) {
    for (PackFiles.Layer layer : files.layers()) {
      long size = 0;
      for (Map.Entry<String, String> file : layer.files().entrySet()) {
        boolean image = file.getKey().endsWith(".png");
        size +=
            image
                ? imageSize(file.getValue(), labels.apply(file.getKey()))
                : file.getValue().length();
      }
      if (size > PackPaths.MAX_BYTES) {
        throw new BadInput(Problem.in(layer.name(), "this is too big: " + PackPaths.LIMIT));
      }
    }
  }

  private static int imageSize(String base64, String label) {
    try {
      return Base64.getMimeDecoder().decode(base64).length;
    } catch (IllegalArgumentException damaged) {
      throw new BadInput(Problem.in(label, "this image is damaged: " + damaged.getMessage()));
    }
  }

  /** A base's "text" describes the base, so it goes when the keys that it describes are changed. */
  static Node merge(Node base, Node over, ToIntFunction<String> levels) {
    boolean rewrites =
        Stream.of(
                "play", "triggers", "bonus", "abilities", "to-play", "response", "board-is", "when")
            .anyMatch(key -> over.entry(key).isPresent());
    List<String> outdated = new ArrayList<>(rewrites ? List.of("text") : List.of());
    over.entry("when").ifPresent(condition -> outdated.add("board-is"));
    over.entry("board-is").ifPresent(rows -> outdated.add("when"));
    over.entry("turn").ifPresent(turn -> outdated.add("how-to-play"));
    over.entry("highest").ifPresent(score -> outdated.add("lowest"));
    over.entry("lowest").ifPresent(score -> outdated.add("highest"));
    Map<String, Node.Entry> merged = byName(without(base, outdated).entries());
    for (Node.Entry entry : over.entries()) {
      Node.Entry under = merged.get(entry.name());
      int deeper = levels.applyAsInt(entry.name());
      boolean merges =
          deeper > 0
              && under != null
              && under.value() instanceof Node.Mapping
              && (entry.value() instanceof Node.Mapping || entry.value().isBlank());
      merged.put(
          entry.name(),
          merges && under != null
              ? new Node.Entry(entry.key(), merge(under.value(), entry.value(), key -> deeper - 1))
              : entry);
    }
    return new Node.Mapping(List.copyOf(merged.values()), over.spot());
  }

  private static Node without(Node mapping, List<String> keys) {
    return new Node.Mapping(
        mapping.entries().stream().filter(entry -> !keys.contains(entry.name())).toList(),
        mapping.spot());
  }

  public static Map<String, Node.Entry> byName(List<Node.Entry> entries) {
    Map<String, Node.Entry> named = new LinkedHashMap<>();
    entries.forEach(entry -> named.put(entry.name(), entry));
    return named;
  }
}
