package quint.effects.internal.yaml;

import java.util.List;
import java.util.Optional;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;
import quint.effects.Problem;

/** Parses YAML into {@link Node}s. The files that one instance reads share its limits on size. */
public final class Yaml {
  /** How deep lists and mappings may nest. */
  public static final int MAX_DEPTH = 64;

  private static final int MAX_SLIPS = 20;

  /** Each slip costs another reading, so fewer are looked for in a huge file. */
  private static final int MAX_REREAD = 2_000_000;

  private final Problems problems;
  private Size size = Size.NONE;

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

  /** One top-level key's value. If the key comes first, the rest of the text is not parsed. */
  public static Optional<Node> peek(String file, String typed, String key) {
    String text = Typography.undo(typed);
    try {
      Optional<Node.Entry> first =
          new NodeBuilder(text, new Lines(file, text), new Problems(), Size.NONE).firstEntry(key);
      if (first.isPresent()) {
        return Optional.of(first.get().value());
      }
    } catch (YamlEngineException slip) {
      // A whole reading mends it, or puts it in words.
    }
    return new Yaml(new Problems()).read(file, text).entry(key);
  }

  /**
   * The one document in a text. Each {@link Slip} is mended and the text read again, so that one
   * hides no other problem. What follows from a guessed mending is not reported.
   */
  public Node read(String file, String typed) {
    String original = Typography.undo(typed);
    int mostSlips = Math.min(MAX_SLIPS, MAX_REREAD / (original.length() + 1));
    Problems slips = new Problems();
    boolean sure = true;
    String text = original;
    while (true) {
      Lines lines = new Lines(file, original);
      NodeBuilder builder = new NodeBuilder(text, lines, sure ? problems : new Problems(), size);
      try {
        Node document = builder.document();
        if (!sure) {
          slips.throwIfAny();
        }
        problems.attempt(slips::throwIfAny);
        size = builder.size();
        return document;
      } catch (YamlEngineException failure) {
        Problem complaint = SyntaxErrors.explain(failure, lines, builder::quoteEndingOn);
        Optional<Slip> slip =
            slips.count() < mostSlips
                ? Slip.behind(complaint, List.of(text.split("\n", -1)))
                : Optional.empty();
        if (slip.isEmpty()) {
          if (sure) {
            slips.add(complaint);
          }
          throw slips.all();
        }
        slips.add(slip.get().problem());
        sure &= slip.get().sure();
        text = slip.get().mend(text);
      }
    }
  }
}
