package quint.effects.internal;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.ToIntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import quint.effects.BadInput;
import quint.effects.PackFiles;
import quint.effects.Problem;
import quint.effects.internal.yaml.Names;
import quint.effects.internal.yaml.Node;
import quint.effects.internal.yaml.Problems;
import quint.effects.internal.yaml.SourcePosition;
import quint.effects.internal.yaml.Yaml;

/** Reads a pack's files and lays each over the pack that it extends, into one mapping. */
public final class PackMerger {
  private static final int MAX_LAYERS = 16;
  private static final List<String> INCLUDABLE = List.of("cards", "sequences");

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

  public static Node read(PackFiles files, UnaryOperator<String> labels, Problems problems) {
    if (files.layers().isEmpty()) {
      throw new BadInput(Problem.in("pack", "this pack has no files"));
    } else if (files.layers().size() > MAX_LAYERS) {
      throw new BadInput(
          Problem.in(
              files.own().name(),
              "this pack extends too many others: the limit is " + MAX_LAYERS + " layers"));
    }
    checkFiles(files, labels);
    Yaml yaml = new Yaml(problems);
    Node merged = null;
    for (int at = 0; at < files.layers().size(); at++) {
      PackFiles.Layer layer = files.layers().get(at);
      Node own =
          readLayer(
              layer,
              at == files.layers().size() - 1 ? labels : path -> layer.name() + "/" + path,
              yaml,
              problems);
      merged =
          merged == null
              ? own
              : merge(
                  without(merged, List.of("title", "about")),
                  own,
                  key -> MERGED_LEVELS.getOrDefault(key, 0));
    }
    return withReadySets(Objects.requireNonNull(merged), yaml);
  }

  /** Lays the pack over each file that it names under "use". */
  private static Node withReadySets(Node pack, Yaml yaml) {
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
        throw new BadInput(
            Problem.in(layer.name(), "this is too big: a pack may have at most 8 MB"));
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

  private static Node readLayer(
      PackFiles.Layer layer, UnaryOperator<String> labels, Yaml yaml, Problems problems) {
    Node pack =
        yaml.read(labels.apply(PackFiles.MAIN), layer.files().getOrDefault(PackFiles.MAIN, ""));
    pack.entry("format")
        .filter(format -> format.integer(1, Integer.MAX_VALUE) > PackFormat.VERSION)
        .ifPresent(
            format -> {
              throw format.error(
                  "this pack is in format "
                      + format.text()
                      + ", and this Quint reads up to format "
                      + PackFormat.VERSION
                      + ". It needs a newer Quint.");
            });
    List<Node> parts = new ArrayList<>(List.of(pack));
    Set<String> included = new HashSet<>(Set.of(PackFiles.MAIN));
    for (Node name : pack.entry("include").map(Node::items).orElse(List.of())) {
      String path = PackPaths.of(name.text());
      String text = layer.files().get(path);
      if (text == null || !path.endsWith(".yaml")) {
        throw name.error(
            "there is no YAML file "
                + Names.quote(name.text())
                + " in this pack's folder."
                + Names.didYouMean(path, layer.files().keySet()));
      } else if (!included.add(path)) {
        throw name.error("this file is already part of the pack");
      }
      Node more = yaml.read(labels.apply(path), text);
      more.fields(problems, INCLUDABLE);
      parts.add(more);
    }
    return parts.size() == 1 ? pack : joined(parts, problems);
  }

  /** The main file, with the cards and sequences of the included ones after its own. */
  private static Node joined(List<Node> parts, Problems problems) {
    Map<String, Node.Entry> pack = byName(parts.get(0).entries());
    for (String section : INCLUDABLE) {
      List<Node.Entry> written =
          parts.stream()
              .flatMap(part -> part.entries().stream())
              .filter(entry -> entry.name().equals(section))
              .toList();
      Map<String, Node.Entry> all = new LinkedHashMap<>();
      for (Node.Entry part : written) {
        part.value().entries().forEach(entry -> addOnce(entry, all, problems));
      }
      if (!written.isEmpty()) {
        Node.Entry first = written.get(0);
        Node entries = new Node.Mapping(List.copyOf(all.values()), first.value().spot());
        pack.put(section, new Node.Entry(first.key(), entries));
      }
    }
    return new Node.Mapping(List.copyOf(pack.values()), parts.get(0).spot());
  }

  private static void addOnce(Node.Entry entry, Map<String, Node.Entry> all, Problems problems) {
    Node.Entry first = all.putIfAbsent(entry.name(), entry);
    if (first != null) {
      SourcePosition other = first.key().spot();
      String where = " is already in " + other.file() + " on line " + other.line();
      problems.add(entry.key().spot().problem(Names.quote(entry.key().typed()) + where));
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

  static Map<String, Node.Entry> byName(List<Node.Entry> entries) {
    Map<String, Node.Entry> named = new LinkedHashMap<>();
    entries.forEach(entry -> named.put(entry.name(), entry));
    return named;
  }
}
