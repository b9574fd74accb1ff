package quint.effects.internal.yaml;

import java.util.Optional;
import quint.effects.BadInput;

/** Parses YAML into {@link Node}s. The files that one instance reads share its limits on size. */
public final class Yaml {
  /** How deep lists and mappings may nest. */
  public static final int MAX_DEPTH = 64;

  private final Problems problems;
  private YamlSize size = YamlSize.NONE;

  /** A reader that only notes the problems which it can read past, and throws the others. */
  public Yaml(Problems problems) {
    this.problems = problems;
  }

  /** The one document in a text, which must have no problem. An empty text gives a blank node. */
  public static Node parse(String file, String text) {
    Problems problems = new Problems();
    Node node = new Yaml(problems).read(file, text);
    problems.throwIfAny();
    return node;
  }

  /** One top-level key's value. The text after it is not parsed. */
  public static Optional<Node> peek(String file, String text, String key) {
    return new NodeBuilder(file, text, new Problems(), YamlSize.NONE).document(key).entry(key);
  }

  /** The one document in a text. A syntax error ends the reading. */
  public Node read(String file, String text) {
    return read(file, text, problems);
  }

  /** The YAML in a sheet's cell. All of it, and any problem with it, is at that cell. */
  public Node readCell(String text, SourcePosition cell) {
    Problems own = new Problems();
    try {
      Node node = read(cell.file(), text, own);
      own.throwIfAny();
      return movedTo(cell, node);
    } catch (BadInput bad) {

      String message = bad.problems().get(0).message();
      // The bracket may be one that the cell left out, and a cell has no line numbers.
      throw cell.error(
          message.startsWith(SyntaxErrors.OPEN_BRACKET)
              ? "a bracket or a comma is missing in this script. Steps inside a script go in square brackets, as in \"when: turn-ends, do: [draw: 2]\"."
              : message);
    }
  }

  /** Counts a value that is not read from YAML towards the same limits. */
  public Node.Scalar counted(Node.Scalar value) {
    size = size.plus(new YamlSize(1, value.typed().length()));
    size.check(value.spot());
    return value;
  }

  private static Node movedTo(SourcePosition spot, Node node) {
    if (node instanceof Node.Scalar scalar) {
      return new Node.Scalar(scalar.typed(), scalar.quoted(), spot);
    } else if (node instanceof Node.Sequence list) {
      return new Node.Sequence(
          list.nodes().stream().map(item -> movedTo(spot, item)).toList(), spot);
    }
    return new Node.Mapping(
        node.entries().stream()
            .map(
                entry ->
                    new Node.Entry(
                        (Node.Scalar) movedTo(spot, entry.key()), movedTo(spot, entry.value())))
            .toList(),
        spot);
  }

  private Node read(String file, String text, Problems problems) {
    NodeBuilder builder = new NodeBuilder(file, text, problems, size);
    Node document = builder.document(null);
    size = builder.size();
    return document;
  }
}
