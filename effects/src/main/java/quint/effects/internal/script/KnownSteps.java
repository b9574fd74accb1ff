package quint.effects.internal.script;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import quint.effects.BadInput;
import quint.effects.internal.expression.TablePlan;
import quint.effects.internal.sheet.Cells;
import quint.effects.internal.yaml.Fields;
import quint.effects.internal.yaml.Names;
import quint.effects.internal.yaml.Node;
import quint.effects.internal.yaml.Problems;

/** The kinds of step that one pack may use, and how one of them is written. */
final class KnownSteps {

  /** Words that a designer brings along, each with the step to suggest for it. */
  private static final Map<String, String> IN_OTHER_GAMES =
      Map.ofEntries(
          Map.entry("destroy", "discard"),
          Map.entry("sacrifice", "discard"),
          Map.entry("mill", "discard"),
          Map.entry("trash", "remove"),
          Map.entry("exile", "remove"),
          Map.entry("gain", "move-card"),
          Map.entry("steal", "move-card"),
          Map.entry("summon", "create"),
          Map.entry("damage", "change-value"),
          Map.entry("heal", "change-value"),
          Map.entry("search", "choose-card"),
          Map.entry("target", "choose-card"),
          Map.entry("discover", "choose-card"),
          Map.entry("scry", "reveal"),
          Map.entry("look", "reveal"),
          Map.entry("counter", "cancel"),
          Map.entry("return", "move-card"),
          Map.entry("buff", "lasting"),
          Map.entry("tap", "exhaust"),
          Map.entry("untap", "ready"),
          Map.entry("equip", "attach"));

  private final Map<String, StepKind> kinds = new LinkedHashMap<>();
  private final Set<String> tooNew = new HashSet<>();
  private final Set<String> pluginNames = new HashSet<>();
  private final int format;
  private final Problems problems;

  KnownSteps(
      List<StepKind> builtIn,
      List<StepKind> plugins,
      Set<String> sequences,
      int format,
      Problems problems) {
    this.format = format;
    this.problems = problems;
    for (StepKind kind : plugins) {
      kinds.put(kind.name(), kind);
      pluginNames.add(kind.name());
    }
    for (StepKind kind : builtIn) {
      // A step of a later format gives way to a sequence or a plug-in that had its name first.
      if (kind.format() > format) {
        tooNew.add(kind.name());
      } else if (kind.format() == 1
          || !(sequences.contains(kind.name()) || pluginNames.contains(kind.name()))) {
        kinds.put(kind.name(), kind);
        pluginNames.remove(kind.name());
      }
    }
  }

  Set<String> names() {
    return kinds.keySet();
  }

  @Nullable StepKind kind(String name) {
    return kinds.get(name);
  }

  boolean isPlugin(String name) {
    return pluginNames.contains(name);
  }

  /** A step's name and settings, however it is laid out. */
  static List<Node.Entry> entriesOf(Node item) {
    if (item instanceof Node.Scalar name && !item.isBlank()) {
      return List.of(new Node.Entry(name, new Node.Scalar("", false, name.spot())));
    } else if (item instanceof Node.Mapping mapping && !mapping.pairs().isEmpty()) {
      return mapping.pairs();
    }
    throw item.error("a step is needed here, such as \"- draw: 1\"");
  }

  /** Gathers a step's settings from after its name and from the lines below it. */
  Fields settings(StepKind kind, Node.Entry head, List<Node.Entry> entries) {
    List<Node.Entry> given = new ArrayList<>();
    if (head.value() instanceof Node.Mapping inner
        && (!kind.takesMapping()
            || (kind.settings().get(0).type() == Setting.Type.ACTIONS
                && inner.entry("options").isPresent()))) {
      given.addAll(inner.pairs());
    } else if (!head.value().isBlank()) {
      if (kind.settings().isEmpty()) {
        throw head.value().error("\"" + kind.name() + "\" takes no settings: write it alone");
      }
      given.add(
          new Node.Entry(
              new Node.Scalar(kind.settings().get(0).name(), false, head.key().spot()),
              head.value()));
    }
    for (Node.Entry entry : entries) {
      String name = entry.name();
      if (name.equals(head.name())) {
        continue;
      } else if (given.stream().anyMatch(other -> other.name().equals(name))) {
        throw entry.key().error("\"" + name + "\" is given twice in this step");
      } else if (kinds.containsKey(name)
          && kind.settings().stream().noneMatch(setting -> setting.name().equals(name))) {
        throw entry
            .key()
            .error("\"" + name + "\" is a step of its own, so it needs a dash before it");
      }
      given.add(entry);
    }
    Fields fields =
        Setting.read(new Node.Mapping(given, head.key().spot()), kind.settings(), problems);
    Setting.requireFormat(fields, kind.settings(), format, problems);
    return fields;
  }

  /** The error for a name that is no step, with the likeliest slip. */
  BadInput unknown(Node.Scalar key, Sequences sequences) {
    if (tooNew.contains(key.name())) {
      return key.error(TablePlan.needsFormat2("the step " + Names.quote(key.name())));
    } else if (key.typed().contains(":")) {
      return key.error("a space is needed after the colon in " + Names.quote(key.typed()));
    } else if (key.typed().startsWith("-")) {
      return key.error("a space is needed after the dash in " + Names.quote(key.typed()));
    } else if (List.of("then", "else", "do").contains(key.name())) {
      return key.error(
          "\""
              + key.name()
              + "\" belongs to the step above: remove its dash, and line it up with that step's name");
    }
    List<String> known =
        Stream.concat(kinds.keySet().stream(), sequences.names().stream()).toList();
    String[] words = key.typed().strip().split(" +", 2);
    if (Names.isSentence(key.typed())) {
      return key.error(
          key.spot().isInSheet()
              ? Cells.NOT_A_SCRIPT
              : "steps are needed here, such as \"- draw: 1\", not a sentence. docs/steps.md lists them, and the rules text is written from them.");
    } else if (words.length == 2 && known.contains(Names.normal(words[0]))) {
      return key.error(
          "a colon is needed after the step's name: " + Names.quote(words[0] + ": " + words[1]));
    }
    String hint = Names.didYouMean(IN_OTHER_GAMES.getOrDefault(key.name(), key.typed()), known);
    return key.error(
        "unknown step "
            + Names.quote(key.typed())
            + "."
            + (hint.isEmpty()
                ? " It is not a built-in step or a sequence of this pack; if a plug-in adds it, name the jar with --plugin."
                : hint));
  }
}
