package quint.effects.internal.script;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import quint.effects.internal.expression.CardRefs;
import quint.effects.internal.expression.Condition;
import quint.effects.internal.expression.Expressions;
import quint.effects.internal.expression.Scope;
import quint.effects.internal.expression.SymbolTable;
import quint.effects.internal.expression.Targets;
import quint.effects.internal.expression.Template;
import quint.effects.internal.words.English;
import quint.effects.internal.yaml.Fields;
import quint.effects.internal.yaml.Node;
import quint.engine.PlayerId;
import quint.engine.internal.program.Ability;
import quint.engine.internal.program.PileId;
import quint.engine.internal.program.ReadOnlyTable;
import quint.engine.internal.program.Step;
import quint.engine.internal.program.StepContext;
import quint.engine.internal.program.Trigger;
import quint.engine.internal.program.TriggerTime;

/**
 * What a format 2 card does when it is played, or an ability when it is used: a cost, then the
 * chance for others to answer, and then the effect. All run in one frame, so the effect can use
 * what the cost has chosen.
 */
public final class Activation {
  public static final Setting TO_PLAY =
      Setting.optional(
              "to-play",
              Setting.Type.STEPS,
              "Its targets and further costs, which come before anybody can respond. It can't be played unless all of them can be done.")
          .inFormat2();

  public static final Setting RESPONSE =
      Setting.optional(
              "response",
              Setting.Type.SECTIONS_OR_WORDS,
              "What it can answer, written as a trigger without steps. It is then for that alone, unless my-turn is listed too. Without whose or by, it answers opponents.")
          .withWords(List.of("my-turn"))
          .withFields(Triggers.EVENTS)
          .inFormat2();

  /** The local in which "play-card" gives a waiting card the pile that it is bound for, plus 1. */
  public static final int DESTINATION = Trigger.LOCALS;

  /** The same, for its index there. */
  public static final int INDEX = DESTINATION + 1;

  /** The local for where the cell lies that cancelling empties. */
  static final int CELL = INDEX + 1;

  private final Scope scope;
  private final Block block;
  private final Playing playing;
  private final Targets targets;
  private final List<String> occasions = new ArrayList<>();
  private final List<String> clauses;
  private Condition timely = game -> false;
  private boolean responds;

  /** Reads "response", a cost and an effect, of the card with an id or for null of the rules. */
  Activation(
      Fields fields,
      String cost,
      String effect,
      @Nullable String id,
      ScriptReader scripts,
      SymbolTable symbols) {
    Map<Fields, Heading> headings = new LinkedHashMap<>();
    boolean inTurn = fields.get("response").isEmpty();
    for (Node item : fields.items("response")) {
      if (item instanceof Node.Scalar) {
        RESPONSE.word(item);
        occasions.add("in " + English.MY + " turn");
        inTurn = true;
      } else {
        Fields event = Setting.read(againstOpponents(item), Triggers.EVENTS, scripts.problems());
        headings.put(event, Heading.read(event, scripts, symbols));
      }
    }
    Optional<Heading> first = headings.values().stream().findFirst();
    scope = Scope.open(symbols, first.map(Heading::scope).orElse(Scope.Kind.CARD), id);
    scope.reserve(CELL + 1);
    playing = scripts.playing();
    targets = new Targets(new Expressions(scope));
    if (inTurn) {
      timely = game -> game.local(Trigger.STARTED) == 0;
    }
    headings.forEach((event, heading) -> respondTo(event, heading, headings.size() == 1, scripts));
    if (headings.values().stream().anyMatch(heading -> !heading.before())
        && scope.kind() == Scope.Kind.BEFORE_TRIGGER) {
      throw fields
          .require("response")
          .error("put a response's \"when\" first, since there is nothing to cancel after it");
    }
    Node none = new Node.Sequence(List.of(), fields.spot());
    block = scripts.costing(fields.get(cost).orElse(none), fields.get(effect).orElse(none), scope);
    if (!block.targets().isEmpty()) {
      symbols.noteMovesMatter();
    }
    clauses =
        block.clauses().stream()
            .map(clause -> first.map(heading -> heading.told(clause, true)).orElse(clause))
            .toList();
  }

  private static Node againstOpponents(Node event) {
    if (event.entry("by").isPresent() || event.entry("whose").isPresent()) {
      return event;
    }
    boolean whose =
        Stream.of("card-played", "ability-used", "turn-starts", "turn-ends")
            .anyMatch(event::mentions);
    List<Node.Entry> keys = new ArrayList<>(event.entries());
    keys.add(
        whose
            ? Node.Entry.of("whose", "theirs", event.spot())
            : Node.Entry.of("by", "opponent", event.spot()));
    return new Node.Mapping(keys, event.spot());
  }

  /** With several events to answer, the steps can't know a verb's arguments. */
  private void respondTo(Fields event, Heading heading, boolean isOnly, ScriptReader scripts) {
    TriggerFilter filter =
        new TriggerFilter(
            new WrittenStep(scripts, isOnly ? scope : scope.nested(), event.spot(), event),
            heading);
    int chance = scripts.playing().chanceAt(heading.moment());
    timely =
        timely.or(game -> game.local(Trigger.STARTED) == chance && filter.filter().holds(game));
    occasions.add(filter.clause());
    responds = true;
    if (!isOnly) {
      scope.arguments().clear();
    }
  }

  boolean responds() {
    return responds;
  }

  Block block() {
    return block;
  }

  /** What the effect does, a clause each. */
  List<String> clauses() {
    return clauses;
  }

  /** When it can be done, such as "when your opponent plays a card"; or empty. */
  String occasion() {
    return responds ? String.join(", or ", occasions) : "";
  }

  /**
   * The ability that starts at a step, and can be begun if it is the time for it and this holds.
   */
  Ability ability(Step entry, Condition possible, Linker linker) {
    Condition answers =
        game -> {
          game.adoptEvent();
          return timely.holds(game);
        };
    Condition test = responds ? answers.and(possible) : possible;
    return new Ability(
        responds ? linker.doing(StepContext::adoptEvent, entry) : entry,
        scope.locals(),
        test.equals(Condition.ALWAYS) ? null : test.asNumber());
  }

  /** Tells the players what has been chosen for it, if some card in the pack could answer it. */
  void tellTargets(StepContext game, TriggerTime time, Template name) {
    if (!game.isRecorded() || !playing.chances().containsKey(new Heading.Moment(time, 0))) {
      return;
    }
    List<String> chosen =
        block.targets().stream()
            .filter(target -> !game.isMissing(target.bit()))
            .map(target -> game.localCard(target.local()))
            .filter(card -> card >= 0 && CardRefs.isPublic(game, card))
            .map(card -> nameOf(game, card))
            .toList();
    if (!chosen.isEmpty()) {
      CardOperations.say(
          game,
          same ->
              PlayerId.of(game.me()).title()
                  + " chooses "
                  + English.list(chosen, "")
                  + " for "
                  + name.text(game));
    }
  }

  String nameOf(StepContext game, int card) {
    return Template.name(game, card, targets, true);
  }

  /** Says that it has been cancelled, and goes on. */
  static Step cancelled(Template name, Step next, Linker linker) {
    return linker.doing(
        game -> CardOperations.say(game, same -> name.text(game) + " is cancelled"), next);
  }

  /** Tells the triggers what is about to be done, which they can cancel. */
  void announce(StepContext game, TriggerTime time, int to) {
    game.setLocal(CELL, game.top());
    game.push(0);
    block.targets().stream()
        .filter(target -> !game.isMissing(target.bit()))
        .forEach(target -> game.noteAim(game.localCard(target.local())));
    game.announce(time, 0, game.self(), PileId.of(game.me(), PileId.HAND), to, 0, game.local(CELL));
  }

  /**
   * Whether they have let it pass. A target that has left its pile meanwhile, even to come back,
   * counts as never found; and if all have, nothing is done.
   */
  boolean goesAhead(StepContext game) {
    boolean anyGone = false;
    boolean anyLeft = false;
    for (CheckedStep.CardOffer target : block.targets()) {
      if (!game.isMissing(target.bit())) {
        boolean stayed = game.isStillAimedAt(game.localCard(target.local()));
        game.setFound(target.bit(), stayed);
        anyGone |= !stayed;
        anyLeft |= stayed;
      }
    }
    return (anyLeft || !anyGone) && game.cardAt(game.local(CELL)) != ReadOnlyTable.NONE;
  }
}
