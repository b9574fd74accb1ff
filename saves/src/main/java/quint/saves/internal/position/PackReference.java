package quint.saves.internal.position;

import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Supplier;
import quint.effects.Pack;
import quint.effects.PackFiles;
import quint.effects.Packs;
import quint.effects.internal.PackParts;
import quint.effects.internal.yaml.Fields;
import quint.effects.internal.yaml.FormatKey;
import quint.effects.internal.yaml.Names;
import quint.effects.internal.yaml.Node;
import quint.effects.internal.yaml.Problems;
import quint.engine.internal.program.Revision;

/** A position's {@code pack:}, which is a bundled name, a path, or the pack's own files. */
public final class PackReference {
  private static final Packs BUNDLED = new Packs();

  private PackReference() {}

  /**
   * The pack under a mapping's {@code pack:} key, or the default if it has none. With {@code
   * format: 1} beside it, that is the first edition of a pack that has one.
   */
  public static Pack load(Fields fields, Path folder, Packs packs, Supplier<Pack> defaultPack) {
    Pack pack = fields.get("pack").map(node -> load(node, folder, packs)).orElseGet(defaultPack);
    boolean inFormat1 =
        fields.get("format").filter(format -> !FormatKey.isNewer(format, 1)).isPresent();
    return inFormat1 && pack.format() > 1 ? pack.underRevision(Revision.FIRST) : pack;
  }

  private static Pack load(Node node, Path folder, Packs packs) {
    if (node instanceof Node.Sequence layers && !layers.nodes().isEmpty()) {
      return packs.compile(
          new PackFiles(layers.nodes().stream().map(PackReference::layer).toList()));
    }
    String typed = node.text().strip();
    if (Packs.bundled().contains(node.name())) {
      return packs.load(typed);
    }
    for (String path : List.of(typed, typed.replace('\\', '/'))) {
      for (Path base : List.of(folder, Path.of(""))) {
        if (isPath(path) && isFileOrFolder(base.resolve(path))) {
          return packs.load(path, base);
        }
      }
    }
    String encoding = System.getProperty("native.encoding");
    if (!isPath(typed) && !"UTF-8".equals(encoding) && typed.chars().anyMatch(c -> c > '~')) {
      throw node.error(
          "in this locale, Java can't open a name that is not ASCII. Set LC_ALL=C.UTF-8.");
    }
    String hint = Names.didYouMean(typed, Packs.bundled());
    throw node.error(
        "there is no pack %s.%s Give a bundled pack (%s) or the path from this file to a pack's folder."
            .formatted(Names.quote(typed), hint, String.join(", ", Packs.bundled())));
  }

  /** Whether a {@code pack:} is the name of a bundled pack that has a first edition too. */
  public static boolean hasTwoEditions(Node name) {
    if (!(name instanceof Node.Scalar) || !Packs.bundled().contains(name.name())) {
      return false;
    }
    Pack pack = BUNDLED.load(name.name());
    return pack.underRevision(Revision.FIRST).format() < pack.format();
  }

  /** The {@code pack:} key and its value, as whole lines. The file must give the pack's format. */
  public static String write(Pack pack) {
    if (isBundled(pack)) {
      return "pack: " + Notation.yaml(pack.name()) + "\n";
    }
    StringBuilder text = new StringBuilder("pack:\n");
    for (PackFiles.Layer layer : PackParts.rules(pack.files()).layers()) {
      text.append("  - name: ").append(Notation.yaml(layer.name())).append("\n    files:\n");
      for (Map.Entry<String, String> file : layer.files().entrySet()) {
        text.append("      ").append(Notation.yaml(file.getKey())).append(": ");
        text.append(Notation.yaml(file.getValue())).append("\n");
      }
    }
    return text.toString();
  }

  /**
   * A save's copy of a bundled pack may be from another version, and a folder may share its name.
   */
  public static boolean isBundled(Pack pack) {
    return Packs.bundled().contains(pack.name())
        && PackParts.haveSameRules(
            pack.files(),
            BUNDLED
                .load(pack.name())
                .underRevision(pack.format() > 1 ? Revision.CURRENT : Revision.FIRST)
                .files());
  }

  private static PackFiles.Layer layer(Node node) {
    Problems problems = new Problems();
    Fields fields = node.fields(problems, List.of("name", "files"));
    problems.throwIfAny();
    Map<String, String> files = new TreeMap<>();
    fields
        .require("files")
        .entries()
        .forEach(file -> files.put(file.key().typed(), file.value().text()));
    if (!files.containsKey(PackFiles.MAIN)) {
      throw node.error("these files have no " + PackFiles.MAIN);
    }
    return new PackFiles.Layer(fields.require("name").text(), files);
  }

  private static boolean isPath(String typed) {
    try {
      return !Path.of(typed).toString().isEmpty();
    } catch (InvalidPathException notAPath) {
      return false;
    }
  }

  /** A position from a stranger must not make Quint wait on a pipe or a terminal. */
  private static boolean isFileOrFolder(Path path) {
    return Files.isRegularFile(path) || Files.isDirectory(path);
  }
}
