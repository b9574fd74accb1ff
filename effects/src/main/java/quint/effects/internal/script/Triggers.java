package quint.effects.internal.script;

import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import quint.effects.internal.expression.Condition;
import quint.effects.internal.expression.Scope;
import quint.effects.internal.expression.SymbolTable;
import quint.effects.internal.expression.TablePlan;
import quint.effects.internal.words.English;
import quint.effects.internal.words.Pronouns;
import quint.effects.internal.yaml.Fields;
import quint.effects.internal.yaml.Node;
import quint.engine.internal.program.Ability;
import quint.engine.internal.program.PileId;
import quint.engine.internal.program.Step;
import quint.engine.internal.program.StepContext;
import quint.engine.internal.program.Trigger;

/** Reads triggers: what each waits for, its filters and its steps. */
public final class Triggers {

  /** The clause of the step that cancels. A trigger may find better words for it. */
  public static final String PREVENT = "prevent that";

  static final Setting WHILE_IN =
      Setting.optional(
              "while-in",
              Setting.Type.NAMES,
              "Where this card must be: a collection, or a pile of the pack's. Left out, on a board or a pile like one. It also hears its own move from there.")
          .withWords(List.of("board", "hand", "discard", "deck"));

  static final Setting ONCE_A_TURN =
      Setting.optional(
              "once-a-turn", Setting.Type.TRUTH, "Whether it can happen only once in each turn.")
          .inFormat2();

  /** The keys that say which events a trigger or a response is for. */
  static final List<Setting> EVENTS =
      List.of(
          Heading.WHEN,
          Heading.BEFORE,
          Setting.optional(
              "card", Setting.Type.CARDS, "Only for this card or these, such as \"this\"."),
          Setting.optional(
              "where", Setting.Type.CONDITION, "Only for a card for which this holds."),
          TriggerFilter.WHOSE,
          TriggerFilter.BY,
          Setting.optional(
                  "source", Setting.Type.CARDS, "Only when this card, or one of these, does it.")
              .inFormat2(),
          Heading.OF,
          Setting.optional(
              "from", Setting.Type.COLLECTION, "Only for a move out of this collection."),
          Setting.optional("to", Setting.Type.COLLECTION, "Only for a move into this collection."),
          Setting.optional(
              "if", Setting.Type.CONDITION, "Only if this holds when the trigger's turn comes."));

  /** The "triggers" of a card, a keyword or a lasting effect. */
  public static final Setting SETTING =
      Setting.optional("triggers", Setting.Type.SECTIONS, "Steps that run when something happens.")
          .withFields(
              Stream.concat(EVENTS.stream(), Stream.of(WHILE_IN, ONCE_A_TURN, WrittenStep.DO))
                  .toList());

  record Read(Function<Linker, Trigger> link, String clause) {}

  private Triggers() {}

  /** Every name that a trigger anywhere in a pack waits for, before any is read. */
  public static Set<String> namedIn(Node node) {
    Set<String> names = new HashSet<>();
    if (node instanceof Node.Sequence list) {
      list.nodes().forEach(item -> names.addAll(namedIn(item)));
    } else if (node instanceof Node.Mapping mapping) {
      for (Node.Entry entry : mapping.pairs()) {
        if (entry.value() instanceof Node.Scalar word
            && List.of("when", "before").contains(entry.name())) {
          names.add(word.name());
        }
        names.addAll(namedIn(entry.value()));
      }
    }
    return names;
  }

  /** Reads a trigger of the card, keyword or effect with an id, or for null of the pack's rules. */
  static Read read(
      Fields fields,
      @Nullable String id,
      boolean marker,
      ScriptReader scripts,
      SymbolTable symbols) {
    Setting.requireFormat(fields, SETTING.fields(), symbols.plan().format(), scripts.problems());
    Heading heading = Heading.read(fields, scripts, symbols);
    Scope scope = Scope.open(symbols, heading.scope(), id);
    TriggerFilter filter =
        new TriggerFilter(new WrittenStep(scripts, scope, fields.spot(), fields), heading);
    List<String> places = places(fields, symbols.plan());
    int parts = marker ? 1 << PileId.MARKERS : parts(places, symbols.plan());
    int use = fields.read("once-a-turn", Node::truth, false) ? scripts.newUse() : 0;
    Block block = scripts.block(fields.require("do"), scope);
    String steps = heading.told(block.clause(), symbols.plan().format() > 1);
    return new Read(
        linker -> {
          Step entry =
              linker.add(new Listening(filter.filter(), use, block.before(Step.RETURN, linker)));
          return new Trigger(
              heading.moment().time(),
              heading.moment().what(),
              parts,
              new Ability(entry, scope.locals()),
              null,
              false);
        },
        (use == 0 ? "" : "once a turn, ")
            + clause(
                marker || parts == 1 << PileId.BOARD ? List.of() : places, filter.clause(), steps));
  }

  /** The names under "while-in". */
  static List<String> places(Fields fields, TablePlan plan) {
    return fields.items("while-in").stream().map(place -> place(place, plan)).toList();
  }

  private static String place(Node node, TablePlan plan) {
    return !node.name().equals("markers") && plan.parts(node.name()).length > 0
        ? node.name()
        : WHILE_IN.word(node);
  }

  /** See {@link Trigger#parts}. */
  static int parts(List<String> places, TablePlan plan) {
    return places.stream()
        .flatMapToInt(place -> Arrays.stream(plan.parts(place)))
        .map(part -> 1 << part)
        .reduce((a, b) -> a | b)
        .orElse(plan.boardParts());
  }

  /** Says "this card" once, unless "it" would then mean two things. */
  private static String clause(List<String> places, String filter, String steps) {
    boolean aboutItself = filter.startsWith("when this card ");
    String told =
        aboutItself && !steps.matches(".*\\bits?\\b.*")
            ? Pronouns.settle(steps, Pronouns.THIS, "it", Pronouns.THIS)
            : steps;
    if (places.isEmpty()) {
      return filter + ", " + told;
    }
    return "while this card is "
        + where(places)
        + ", "
        + (aboutItself ? filter.replaceFirst("this card", "it") : filter)
        + ", "
        + told;
  }

  /** Such as "in your hand". */
  static String where(List<String> places) {
    return places.stream()
        .map(
            place ->
                (place.equals("board") ? "on " : "in ")
                    + English.MY
                    + " "
                    + English.spaced(place).replace("discard", "discard pile"))
        .collect(Collectors.joining(" or "));
  }

  /** A trigger's first step, which leaves at once unless the filters pass. */
  private static final class Listening extends Step {
    private final Condition filter;
    private final int use;
    private final Step steps;

    Listening(Condition filter, int use, Step steps) {
      this.use = use;
      this.filter = filter;
      this.steps = steps;
    }

    @Override
    public Step run(StepContext game) {
      game.setLocal(Trigger.STARTED, 1);
      if (!filter.holds(game) || (use != 0 && game.isUsed(use))) {
        return Step.RETURN;
      } else if (use != 0) {
        game.noteUse(use);
      }
      return steps;
    }

    @Override
    public boolean opensTrigger() {
      return true;
    }
  }
}
