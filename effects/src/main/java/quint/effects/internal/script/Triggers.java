package quint.effects.internal.script;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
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
import quint.engine.internal.program.TriggerTime;

/** Reads triggers: what each waits for, its filters and its steps. */
public final class Triggers {

  /** The clause of the step that cancels. A trigger may find better words for it. */
  public static final String PREVENT = "prevent that";

  private static final Setting WHEN =
      Setting.optional(
              "when",
              Setting.Type.WORD,
              "What it runs after. A card is played once its ability has run, and gained when it is created or comes from the supply.")
          .withWords(Stream.of(TriggerType.values()).map(TriggerType::word).toList());
  private static final Setting BEFORE =
      Setting.optional("before", Setting.Type.WORD, "Instead, what it runs before, and can cancel.")
          .withWords(
              Stream.of(TriggerType.values())
                  .filter(type -> type.before != null)
                  .map(TriggerType::word)
                  .toList());
  private static final Setting WHILE_IN =
      Setting.optional(
              "while-in",
              Setting.Type.NAMES,
              "Where this card must be: a collection, or a pile of the pack's. Left out, on a board. It also hears its own move from there.")
          .withWords(List.of("board", "hand", "discard", "deck"));

  /** The "triggers" of a card or of a lasting effect. */
  public static final Setting SETTING =
      Setting.optional("triggers", Setting.Type.SECTIONS, "Steps that run when something happens.")
          .withFields(
              List.of(
                  WHEN,
                  BEFORE,
                  Setting.optional(
                      "card", Setting.Type.CARDS, "Only for this card or these, such as \"this\"."),
                  Setting.optional(
                      "where", Setting.Type.CONDITION, "Only for a card for which this holds."),
                  TriggerFilter.WHOSE,
                  TriggerFilter.BY,
                  Setting.optional(
                      "from", Setting.Type.COLLECTION, "Only for a move out of this collection."),
                  Setting.optional(
                      "to", Setting.Type.COLLECTION, "Only for a move into this collection."),
                  WHILE_IN,
                  Setting.optional(
                      "if",
                      Setting.Type.CONDITION,
                      "Only if this holds when the trigger's turn comes."),
                  WrittenStep.DO));

  record Read(Function<Linker, Trigger> link, String clause) {}

  private Triggers() {}

  static Read read(
      Node node, String id, boolean marker, ScriptReader scripts, SymbolTable symbols) {
    Fields fields = Setting.read(node, SETTING.fields(), scripts.problems());
    boolean before = fields.get("before").isPresent();
    if (before && fields.has("when")) {
      throw node.error("a trigger has either \"when\" or \"before\"");
    }
    TriggerType type =
        TriggerType.values()[
            WHEN.words()
                .indexOf(
                    before
                        ? BEFORE.word(fields.require("before"))
                        : WHEN.word(fields.require("when")))];
    Scope.Kind kind =
        before
            ? Scope.Kind.BEFORE_TRIGGER
            : type.isAboutATurn() ? Scope.Kind.TURN_TRIGGER : Scope.Kind.TRIGGER;
    Scope scope = Scope.open(symbols, kind, id);
    TriggerFilter filter =
        new TriggerFilter(new WrittenStep(scripts, scope, node.spot(), fields), type, before);
    List<String> places =
        fields.items("while-in").stream().map(place -> place(place, symbols.plan())).toList();
    int parts = marker ? 1 << PileId.MARKERS : parts(places, symbols.plan());
    Block block = scripts.block(fields.require("do"), scope);
    TriggerTime time = before ? Objects.requireNonNull(type.before) : type.after;
    scripts.awaited().add(time);

    String steps = told(block.clause(), type);
    return new Read(
        linker -> {
          Step entry =
              linker.add(new Listening(filter.filter(), block.before(Step.RETURN, linker)));
          return new Trigger(time, parts, new Ability(entry, scope.locals()));
        },
        clause(marker || parts == 1 << PileId.BOARD ? List.of() : places, filter.clause(), steps));
  }

  private static String place(Node node, TablePlan plan) {
    return !node.name().equals("markers") && plan.parts(node.name()).length > 0
        ? node.name()
        : WHILE_IN.word(node);
  }

  /** See {@link Trigger#parts}. */
  private static int parts(List<String> places, TablePlan plan) {
    return places.stream()
        .flatMapToInt(place -> Arrays.stream(plan.parts(place)))
        .map(part -> 1 << part)
        .reduce((a, b) -> a | b)
        .orElse(1 << PileId.BOARD);
  }

  private static String told(String steps, TriggerType type) {
    boolean mistakable = steps.contains(Pronouns.THIS) || Pronouns.isAmbiguous(steps, PREVENT);
    String cancel = "cancel " + (mistakable ? Pronouns.EVENT_CARD + "'s" : "its") + " ability";
    return Pronouns.settle(
        type == TriggerType.CARD_PLAYED ? steps.replace(PREVENT, cancel) : steps,
        Pronouns.EVENT_CARD,
        Pronouns.THAT,
        type.card());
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
    String where =
        places.stream()
            .map(
                place ->
                    (place.equals("board") ? "on " : "in ")
                        + English.MY
                        + " "
                        + place.replace("discard", "discard pile"))
            .collect(Collectors.joining(" or "));
    return "while this card is "
        + where
        + ", "
        + (aboutItself ? filter.replaceFirst("this card", "it") : filter)
        + ", "
        + told;
  }

  /** A trigger's first step, which leaves at once unless the filters pass. */
  private static final class Listening extends Step {
    private final Condition filter;
    private final Step steps;

    Listening(Condition filter, Step steps) {
      this.filter = filter;
      this.steps = steps;
    }

    @Override
    public Step run(StepContext game) {
      game.setLocal(Trigger.STARTED, 1);
      return filter.holds(game) ? steps : Step.RETURN;
    }

    @Override
    public boolean opensTrigger() {
      return true;
    }
  }
}
