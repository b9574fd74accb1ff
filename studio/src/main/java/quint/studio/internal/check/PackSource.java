package quint.studio.internal.check;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import quint.effects.Pack;
import quint.effects.PackFiles;
import quint.effects.Problem;
import quint.effects.internal.PackPaths;
import quint.effects.internal.yaml.Node;
import quint.effects.internal.yaml.Yaml;
import quint.engine.Origin;
import quint.journey.internal.Journey;

/** The YAML of a pack's own files, for pointing at its lines. */
final class PackSource {
  private static final Pattern HAS_CARDS = Pattern.compile("(?m)^(cards|sequences) *:");

  private final Pack pack;
  private final Map<String, String> files;
  private final Map<String, Node> parts = new LinkedHashMap<>();

  PackSource(Pack pack) {
    this.pack = pack;
    this.files = pack.files().own().files();
    for (Node name : read(PackFiles.MAIN).entry("include").map(Node::items).orElse(List.of())) {
      read(PackPaths.of(name.text()));
    }
  }

  private Node read(String path) {
    Node root = Yaml.parse(pack.label(path), files.getOrDefault(path, ""));
    parts.put(path, root);
    return root;
  }

  /** What is written under a top-level key, in each file that has it. */
  List<Node> sections(String key) {
    return parts.values().stream().flatMap(root -> root.entry(key).stream()).toList();
  }

  List<Node.Entry> entries(String section) {
    return sections(section).stream().flatMap(node -> node.entries().stream()).toList();
  }

  /** Whether a step is written in the pack's own files. */
  boolean has(Origin step) {
    return text(step).isPresent();
  }

  /** A problem at the first of these steps that is the pack's own, or else with the whole pack. */
  Problem problem(List<Origin> steps, String message) {
    return steps.stream()
        .filter(this::has)
        .findFirst()
        .map(step -> problem(step, message))
        .orElse(Problem.in(pack.label(PackFiles.MAIN), message));
  }

  Problem problem(Origin step, String message) {
    String line =
        text(step).flatMap(text -> text.lines().skip(step.line() - 1L).findFirst()).orElse("");
    return new Problem(step.file(), step.line(), step.column(), message, line);
  }

  private Optional<String> text(Origin step) {
    return parts.keySet().stream()
        .filter(path -> pack.label(path).equals(step.file()))
        .findFirst()
        .map(files::get);
  }

  /** Files that look like a part of the pack, but that it does not include. */
  List<Problem> strayFiles() {
    String advice = "this file is not part of the pack. To use it, add \"include: [%s]\" to %s.";
    return files.keySet().stream()
        .filter(
            path ->
                path.endsWith(".yaml") && !parts.containsKey(path) && !path.equals(Journey.FILE))
        .filter(path -> HAS_CARDS.matcher(files.get(path)).find())
        .map(path -> Problem.in(pack.label(path), advice.formatted(path, PackFiles.MAIN)))
        .toList();
  }
}
