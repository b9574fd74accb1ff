package quint.effects.internal.yaml;

import java.util.Optional;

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
    NodeBuilder builder = new NodeBuilder(file, text, problems, size);
    Node document = builder.document(null);
    size = builder.size();
    return document;
  }
}
