package quint.saves.internal;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import quint.effects.BadInput;
import quint.effects.Pack;
import quint.effects.PackFiles;
import quint.effects.Packs;
import quint.effects.Problem;
import quint.effects.internal.yaml.Node;
import quint.effects.internal.yaml.SourcePosition;
import quint.saves.internal.position.Notation;

/**
 * Keys that are laid over a pack, as packs that extend it. They are written out as text, so that a
 * game's save has all of its rules. Problems are traced back to where the keys were typed.
 */
public final class Overlay {
  private final Packs packs;
  private final Pack base;
  private final List<PackFiles.Layer> layers;

  /** Shared by all the overlays that come from one. */
  private final Map<String, List<Line>> linesByFile;

  /** A line of a layer, with where its key and its value were typed. */
  private record Line(String lead, SourcePosition key, Node value) {
    String written() {
      if (value instanceof Node.Scalar) {
        return value.isBlank() ? "" : Notation.yaml(value.text());
      }
      String empty = value instanceof Node.Sequence ? "[]" : "{}";
      return children(value, "").isEmpty() ? empty : "";
    }

    SourcePosition origin(int column) {
      int into = column - lead.length() - 2;
      if (into < 0 || !(value instanceof Node.Scalar scalar)) {
        return key;
      }
      int quotes = (scalar.quoted() ? 1 : 0) - (written().startsWith("\"") ? 1 : 0);
      return value.spot().plus(into == 0 ? 0 : into + quotes);
    }
  }

  public Overlay(Packs packs, Pack base) {
    this(packs, base, base.files().layers(), new HashMap<>());
  }

  private Overlay(
      Packs packs, Pack base, List<PackFiles.Layer> layers, Map<String, List<Line>> linesByFile) {
    this.packs = packs;
    this.base = base;
    this.layers = layers;
    this.linesByFile = linesByFile;
  }

  /** This and one more layer, which has these keys of a pack. No two may have the same name. */
  public Overlay with(String name, List<Node.Entry> keys, SourcePosition spot) {
    List<Node.Entry> all =
        new ArrayList<>(List.of(Node.Entry.of("title", base.presentation().title(), spot)));
    all.addAll(keys);
    List<Line> lines = new ArrayList<>();
    write(new Node.Mapping(all, spot), "", lines);

    String text =
        lines.stream()
            .map(line -> (line.lead() + " " + line.written()).stripTrailing() + "\n")
            .collect(Collectors.joining());
    linesByFile.put(name + "/" + PackFiles.MAIN, lines);
    return new Overlay(
        packs,
        base,
        Stream.concat(
                layers.stream(), Stream.of(new PackFiles.Layer(name, Map.of(PackFiles.MAIN, text))))
            .toList(),
        linesByFile);
  }

  /** Throws {@link BadInput} with the keys' own lines. */
  public Pack compile() {
    try {
      return packs.compile(new PackFiles(layers));
    } catch (BadInput bad) {
      throw new BadInput(bad.problems().stream().map(this::traced).toList());
    }
  }

  /** A problem in a layer, at the line that it comes from. Any other stays as it is. */
  public Problem traced(Problem problem) {
    List<Line> lines = linesByFile.getOrDefault(problem.file(), List.of());
    return problem.line() < 1 || problem.line() > lines.size()
        ? problem
        : lines.get(problem.line() - 1).origin(problem.column()).problem(problem.message());
  }

  private static void write(Node node, String indent, List<Line> lines) {
    for (Line line : children(node, indent)) {
      lines.add(line);
      write(line.value(), indent + "  ", lines);
    }
  }

  private static List<Line> children(Node node, String indent) {
    if (node instanceof Node.Sequence list) {
      return list.nodes().stream().map(item -> new Line(indent + "-", item.spot(), item)).toList();
    }
    return node instanceof Node.Mapping mapping
        ? mapping.pairs().stream()
            .map(
                entry ->
                    new Line(
                        indent + Notation.yaml(entry.key().typed()) + ":",
                        entry.key().spot(),
                        entry.value()))
            .toList()
        : List.of();
  }
}
