package quint.effects.internal.yaml;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.api.lowlevel.Parse;
import org.snakeyaml.engine.v2.events.AliasEvent;
import org.snakeyaml.engine.v2.events.Event;
import org.snakeyaml.engine.v2.events.NodeEvent;
import org.snakeyaml.engine.v2.events.ScalarEvent;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;
import quint.effects.Problem;

/**
 * Parses YAML into {@link Node}s. It builds them from the parser's events, because the library's
 * own nodes allow duplicate keys, recursive aliases and any depth.
 */
public final class Yaml {
  /** How deep lists and mappings may nest. */
  public static final int MAX_DEPTH = 64;

  private static final int MAX_VALUES = 500_000;
  private static final int MAX_SLIPS = 20;

  /** Each slip costs another reading, so fewer are looked for in a huge file. */
  private static final int MAX_REREAD = 4_000_000;

  private static final Pattern CURLY_QUOTED =
      Pattern.compile("[\u201C\u201E\u2018]([^\u201C\u201D]*)[\u201D\u201C\u2019]");
  private static final Pattern WORD_PROCESSOR_DASH =
      Pattern.compile("(?m)^( *)[\u2013\u2014\u2022] ");

  private static final Pattern MARKDOWN_FENCE = Pattern.compile("(?im)^```(?:ya?ml|json)? *$");

  private record Anchored(Node node, int values, int height) {}

  private final Lines lines;
  private final Iterator<Event> events;
  private final Problems problems;
  private final Map<String, Anchored> anchors = new HashMap<>();
  private int values;
  private int deepest;

  private Yaml(String text, Lines lines, Problems problems) {
    // One buffer for the whole text, since refilling it copies a long value again and again.
    LoadSettings settings =
        LoadSettings.builder()
            .setCodePointLimit(Integer.MAX_VALUE)
            .setBufferSize(text.length() + 16)
            .build();
    this.lines = lines;
    this.events = new Parse(settings).parseString(text).iterator();
    this.problems = problems;
  }

  /** The one document in a text. An empty text gives a blank node. */
  public static Node parse(String file, String text) {
    Problems problems = new Problems();
    Node node = parse(file, text, problems);
    problems.throwIfAny();
    return node;
  }

  /** As {@link #parse(String, String)}, but only notes the problems that reading can go past. */
  public static Node parse(String file, String typed, Problems problems) {
    String text =
        Text.tidy(typed).replace('\u00A0', ' ').replace('\u202F', ' ').replace("\u200B", "");
    text = MARKDOWN_FENCE.matcher(text).replaceAll("");
    text = Tabs.toSpaces(WORD_PROCESSOR_DASH.matcher(text).replaceAll("$1- "));
    return pastSlips(file, text, problems);
  }

  /** Mends each slip and reads again. What follows from a guessed mending is not reported. */
  private static Node pastSlips(String file, String typed, Problems problems) {
    Problems slips = new Problems();
    boolean sure = true;
    String text = typed;
    while (true) {
      Lines lines = new Lines(file, typed);
      try {
        Node node = new Yaml(text, lines, sure ? problems : new Problems()).onlyDocument();
        if (!sure) {
          slips.throwIfAny();
        }
        problems.attempt(slips::throwIfAny);
        return node;
      } catch (YamlEngineException failure) {
        Problem complaint = SyntaxErrors.explain(failure, lines);
        boolean goesOn = slips.count() < Math.min(MAX_SLIPS, MAX_REREAD / (typed.length() + 1));
        String[] mended = goesOn ? text.split("\n", -1) : new String[0];
        Optional<Slip> slip = goesOn ? Slip.behind(complaint, List.of(mended)) : Optional.empty();
        if (slip.isPresent()) {
          slips.add(slip.get().problem());
          sure &= slip.get().sure();
          mended[slip.get().problem().line() - 1] = slip.get().mended();
          text = String.join("\n", mended);
          continue;
        } else if (sure) {
          slips.add(complaint);
        }
        slips.throwIfAny();
      }
    }
  }

  private Node onlyDocument() {
    Node document = new Node.Scalar("", false, lines.spot(0, 0));
    while (events.hasNext()) {
      Event event = events.next();
      if (event instanceof NodeEvent) {
        Node next = node(event, 1);
        if (!document.isBlank() && !next.isBlank()) {
          throw next.error(
              "a second document starts here. Remove the \"---\" above, or use two files.");
        }
        document = next.isBlank() ? document : next;
      }
    }
    return document;
  }

  private Node node(Event event, int depth) {
    Spot spot =
        event
            .getStartMark()
            .map(mark -> lines.spot(mark.getLine(), mark.getColumn()))
            .orElseGet(() -> lines.spot(0, 0));
    if (event instanceof AliasEvent alias) {
      Anchored anchored = anchors.get(alias.getAlias().getValue());
      if (anchored == null) {
        throw spot.error(
            "no finished value above has the anchor &"
                + alias.getAlias().getValue()
                + ". If this is text, put it in quotes.");
      }
      count(anchored.values(), depth + anchored.height(), spot);
      return anchored.node();
    }
    int valuesBefore = values;
    int deepestBefore = deepest;
    deepest = 0;
    count(1, event instanceof ScalarEvent ? depth - 1 : depth, spot);
    Node node =
        switch (event.getEventId()) {
          case SequenceStart -> sequence(spot, depth);
          case MappingStart -> mapping(spot, depth);
          default -> scalar((ScalarEvent) event, spot);
        };
    Anchored anchored = new Anchored(node, values - valuesBefore, deepest - depth);
    ((NodeEvent) event).getAnchor().ifPresent(anchor -> anchors.put(anchor.getValue(), anchored));
    deepest = Math.max(deepest, deepestBefore);
    return node;
  }

  private void count(int more, int depth, Spot spot) {
    values += more;
    deepest = Math.max(deepest, depth);
    if (depth > MAX_DEPTH) {
      throw spot.error("this is nested too deeply: the limit is " + MAX_DEPTH + " levels");
    } else if (values > MAX_VALUES) {
      throw spot.error(
          "this file is too big: the limit is 500,000 values, counting each use of an alias");
    }
  }

  private static Node scalar(ScalarEvent event, Spot spot) {
    Matcher curly = CURLY_QUOTED.matcher(event.getValue());
    return event.isPlain() && curly.matches()
        ? new Node.Scalar(curly.group(1), true, spot)
        : new Node.Scalar(event.getValue(), !event.isPlain(), spot);
  }

  private Node sequence(Spot spot, int depth) {
    List<Node> items = new ArrayList<>();
    for (Event event = events.next(); event instanceof NodeEvent; event = events.next()) {
      items.add(node(event, depth + 1));
    }
    return new Node.Sequence(List.copyOf(items), spot);
  }

  private Node mapping(Spot spot, int depth) {
    Map<String, Node.Entry> entries = new LinkedHashMap<>();
    for (Event event = events.next(); event instanceof NodeEvent; event = events.next()) {
      Node key = node(event, depth + 1);
      if (!(key instanceof Node.Scalar scalar)) {
        throw key.error("a key must be a word or a few words. If this is text, put it in quotes.");
      }
      Node.Entry entry = new Node.Entry(scalar, node(events.next(), depth + 1));
      Node.Entry first = entries.putIfAbsent(entry.name(), entry);
      if (first != null) {
        problems.add(
            key.spot()
                .problem(
                    "the key "
                        + Names.quote(scalar.typed())
                        + " is already on line "
                        + first.key().spot().line()
                        + ". Remove or rename one of the two."));
      }
    }
    return new Node.Mapping(List.copyOf(entries.values()), spot);
  }
}
