package quint.effects.internal.yaml;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.events.AliasEvent;
import org.snakeyaml.engine.v2.events.CollectionStartEvent;
import org.snakeyaml.engine.v2.events.Event;
import org.snakeyaml.engine.v2.events.NodeEvent;
import org.snakeyaml.engine.v2.events.ScalarEvent;
import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.parser.Parser;
import org.snakeyaml.engine.v2.parser.ParserImpl;
import org.snakeyaml.engine.v2.scanner.StreamReader;
import quint.effects.BadInput;

/**
 * Builds the {@link Node}s of one text from the parser's events. The library's own nodes would
 * allow duplicate keys, recursive aliases and any depth.
 */
final class NodeBuilder {
  private static final String STANDARD_TAGS = "tag:yaml.org,2002:";
  private static final Pattern CURLY_QUOTED =
      Pattern.compile("[\u201C\u201E\u2018]([^\u201C\u201D]*)[\u201D\u201C\u2019]");

  private record Anchored(Node node, YamlSize size, int height) {}

  private final Lines lines;
  private final StreamReader reader;
  private final Parser parser;
  private final Problems problems;
  private final Map<String, Anchored> anchors = new HashMap<>();
  private YamlSize size;
  private @Nullable String lastKey;
  private int deepest;
  private @Nullable SourcePosition longQuote;
  private int longQuoteEnd;

  /** Reads a text, counting on from the size of the files that were read with it. */
  NodeBuilder(String file, String typed, Problems problems, YamlSize before) {
    String text = Typography.undo(typed);
    // One buffer for the whole text, since refilling it copies a long value again and again.
    LoadSettings settings =
        LoadSettings.builder()
            .setCodePointLimit(Integer.MAX_VALUE)
            .setBufferSize(text.length() + 16)
            .build();
    this.lines = new Lines(file, text);
    this.reader = new StreamReader(settings, text);
    this.parser = new ParserImpl(settings, reader);
    this.problems = problems;
    this.size = before;
  }

  YamlSize size() {
    return size;
  }

  /**
   * The text's one document, or a blank.
   *
   * @param lastKey a top-level key after whose value the reading stops, or null to read it all
   */
  Node document(@Nullable String lastKey) {
    this.lastKey = lastKey;
    Node document = new Node.Scalar("", false, lines.spot(0, 0));
    for (Event event = next(); event.getEventId() != Event.ID.StreamEnd; event = next()) {
      if (event instanceof NodeEvent) {
        Node next = node(event, 1);
        if (!document.isBlank() && !next.isBlank()) {
          throw next.error(
              "a second document starts here. Remove the \"---\" above, or use two files.");
        } else if (lastKey != null && !next.isBlank()) {
          return next;
        }
        document = next.isBlank() ? document : next;
      }
    }
    return document;
  }

  /** Besides its own exceptions, the parser lets out those of a number or letter that can't be. */
  private Event next() {
    try {
      return parser.next();
    } catch (RuntimeException failure) {
      throw new BadInput(SyntaxErrors.explain(failure, reader, lines, this::quoteEndingOn));
    }
  }

  /** Where a quote began, if it ran on from an earlier line and ended on this one. */
  private Optional<SourcePosition> quoteEndingOn(int line) {
    return Optional.ofNullable(longQuoteEnd == line ? longQuote : null);
  }

  private Node node(Event event, int depth) {
    SourcePosition spot = lines.spot(event.getStartMark());
    if (event instanceof AliasEvent alias) {
      return aliased(alias.getAlias().getValue(), depth, spot);
    }
    YamlSize before = size;
    int deepestBefore = deepest;
    deepest = 0;
    Node node;
    if (event instanceof ScalarEvent scalar) {
      count(new YamlSize(1, scalar.getValue().length()), depth - 1, spot);
      refuseTag(scalar.getTag(), spot);
      node = scalar(scalar, spot);
    } else {
      count(new YamlSize(1, 0), depth, spot);
      refuseTag(((CollectionStartEvent) event).getTag(), spot);
      node =
          event.getEventId() == Event.ID.SequenceStart
              ? sequence(spot, depth)
              : mapping(spot, depth);
    }
    Anchored anchored = new Anchored(node, size.minus(before), deepest - depth);
    ((NodeEvent) event).getAnchor().ifPresent(anchor -> anchors.put(anchor.getValue(), anchored));
    deepest = Math.max(deepest, deepestBefore);
    return node;
  }

  private Node aliased(String anchor, int depth, SourcePosition spot) {
    Anchored anchored = anchors.get(anchor);
    if (anchored == null) {
      throw spot.error(
          "no finished value above has the anchor "
              + Names.quote("&" + anchor)
              + ". If this is text, put it in quotes.");
    }
    count(anchored.size(), depth + anchored.height(), spot);
    return anchored.node();
  }

  private void count(YamlSize more, int depth, SourcePosition spot) {
    size = size.plus(more);
    size.check(spot);
    deepest = Math.max(deepest, depth);
    if (depth > Yaml.MAX_DEPTH) {
      throw spot.error("this is nested too deeply: the limit is " + Yaml.MAX_DEPTH + " levels");
    }
  }

  /** YAML would drop the word after the mark without saying so. */
  private static void refuseTag(Optional<String> tag, SourcePosition spot) {
    if (tag.isPresent() && !tag.get().startsWith(STANDARD_TAGS)) {
      throw spot.error(
          "a value can't start with \"!\". In a condition, write \"not\"; put text in quotes.");
    }
  }

  private Node scalar(ScalarEvent event, SourcePosition spot) {
    String value = event.getValue();
    if (event.isDQuoted() || event.isSQuoted()) {
      int end = event.getEndMark().map(Mark::getLine).orElse(0) + 1;
      if (end > spot.line()) {
        longQuote = spot;
        longQuoteEnd = end;
      }
    } else if (event.isPlain() && !value.isEmpty() && value.charAt(0) > '~') {
      Matcher curly = CURLY_QUOTED.matcher(value);
      if (curly.matches()) {
        return new Node.Scalar(curly.group(1), true, spot);
      }
      SyntaxErrors.refuseCutCurlyQuote(value, spot);
    }
    return new Node.Scalar(value, !event.isPlain(), spot);
  }

  private Node sequence(SourcePosition spot, int depth) {
    List<Node> items = new ArrayList<>();
    for (Event event = next(); event instanceof NodeEvent; event = next()) {
      items.add(node(event, depth + 1));
    }
    return new Node.Sequence(List.copyOf(items), spot);
  }

  private Node mapping(SourcePosition spot, int depth) {
    Map<String, Node.Entry> entries = new LinkedHashMap<>();
    for (Event event = next(); event instanceof NodeEvent; event = next()) {
      Node.Entry entry = entry(event, depth);
      Node.Entry first = entries.putIfAbsent(entry.name(), entry);
      if (first != null) {
        problems.add(
            entry
                .key()
                .spot()
                .problem(
                    "the key "
                        + Names.quote(entry.key().typed())
                        + " is already on line "
                        + first.key().spot().line()
                        + ". Remove or rename one of the two."));
      }
      YamlSize.checkKeys(entries.size(), entry.key().spot());
      if (depth == 1 && entry.name().equals(lastKey)) {
        break;
      }
    }
    return new Node.Mapping(List.copyOf(entries.values()), spot);
  }

  private Node.Entry entry(Event keyEvent, int depth) {
    Node key = node(keyEvent, depth + 1);
    if (!(key instanceof Node.Scalar scalar)) {
      throw key.error("a key must be a word or a few words. If this is text, put it in quotes.");
    }
    return new Node.Entry(scalar, node(next(), depth + 1));
  }
}
