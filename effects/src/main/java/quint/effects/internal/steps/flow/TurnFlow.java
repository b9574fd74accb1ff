package quint.effects.internal.steps.flow;

import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import quint.effects.internal.expression.CardRefs;
import quint.effects.internal.expression.Condition;
import quint.effects.internal.expression.Scope;
import quint.effects.internal.expression.Selections;
import quint.effects.internal.expression.Term;
import quint.effects.internal.expression.TurnOrder;
import quint.effects.internal.script.Block;
import quint.effects.internal.script.CardOperations;
import quint.effects.internal.script.LastingEffects;
import quint.effects.internal.script.Linker;
import quint.effects.internal.script.Scoring;
import quint.engine.CounterRule;
import quint.engine.Event;
import quint.engine.PlayerId;
import quint.engine.PlayerSet;
import quint.engine.Result;
import quint.engine.internal.program.Ability;
import quint.engine.internal.program.PileId;
import quint.engine.internal.program.ReadOnlyTable;
import quint.engine.internal.program.Step;
import quint.engine.internal.program.StepContext;
import quint.engine.internal.program.TriggerTime;

/**
 * Links set-up and the turn. A phase ends and the next begins inside the last turn of the old one,
 * so that every turn starts with nothing but the table to say where the game is.
 */
public final class TurnFlow {
  /** The id of the table's counter for the turns that the present phase has had. */
  public static final String TURNS_TAKEN = "turns-taken";

  /** The turn's local for the number of the player who is to be next, or 0. */
  static final int NEXT_PLAYER = 0;

  /** The turn's local for the number of the phase that is to be next, or 0. */
  static final int NEXT_PHASE = 1;

  /**
   * One phase. A pack without any has a single one that never ends.
   *
   * @param then the index of the one that follows
   */
  public record Phase(
      String name,
      Term.@Nullable Truth onlyIf,
      Block start,
      @Nullable Block turn,
      Term.@Nullable Truth until,
      Term.@Nullable Num turns,
      Block end,
      int then) {}

  private final Linker linker;
  private final List<Phase> phases;
  private final boolean hasPhases;
  private final Scope scope;
  private final Step[] entries;
  private final Step[] exits;
  private final Step setupEntry;
  private final Step turnEntry;

  // The kinds of the table's counters, or -1.
  private final int phaseCounter;
  private final int roundCounter;
  private final int turnsCounter;

  public TurnFlow(
      Block start,
      Block setup,
      List<Phase> phases,
      boolean hasPhases,
      Scope scope,
      LastingEffects effects,
      Linker linker) {
    this.linker = linker;
    this.phases = phases;
    this.hasPhases = hasPhases;
    this.scope = scope;
    phaseCounter = scope.symbols().indexOf(CounterRule.PHASE);
    roundCounter = scope.symbols().indexOf(CounterRule.ROUND);
    turnsCounter = scope.symbols().indexOf(TURNS_TAKEN);
    entries = new Step[phases.size()];
    exits = new Step[phases.size()];
    Step end = endTurn(linker);
    Step last = Lasting.countDown(effects, false, Lasting.wearOff(end, linker), linker);
    List<Step> afterTurns = hasPhases ? linkPhases(last) : List.of(last);
    Step[] turns = new Step[phases.size()];
    for (int index = 0; index < turns.length; index++) {
      Block steps = phases.get(index).turn();
      Step closing = announce(TriggerTime.TURN_END, afterTurns.get(index));
      linker.setEndOfTurn(closing);
      turns[index] =
          steps == null
              ? closing
              : hasPhases ? steps.before(closing, linker) : steps.asTurn(closing, linker);
    }
    Step turn =
        announce(
            TriggerTime.TURN_START,
            hasPhases ? linker.deciding(game -> turns[phase(game)]) : turns[0]);
    turnEntry = Turns.unlessSkipped(turn, Lasting.countDown(effects, true, end, linker), linker);
    Step first = hasPhases ? entries[0] : end;
    linker.setEndOfTurn(first);
    setupEntry =
        start.before(
            Branches.forEach(scope.symbols().players(), setup, scope).before(first, linker),
            linker);
  }

  public Ability setup() {
    return new Ability(setupEntry, scope.locals());
  }

  public Ability turn() {
    return new Ability(turnEntry, scope.locals());
  }

  /** The numbers, from 1, of the phases that have a turn. None in a pack without phases. */
  public List<Integer> phasesWithTurns() {
    return IntStream.rangeClosed(1, hasPhases ? phases.size() : 0)
        .filter(number -> phases.get(number - 1).turn() != null)
        .boxed()
        .toList();
  }

  /** Returns for each phase the step after a turn's own, which ends the phase if that is over. */
  private List<Step> linkPhases(Step last) {
    for (int index = 0; index < phases.size(); index++) {
      Phase phase = phases.get(index);
      int number = index + 1;
      Step onward = linker.deciding(game -> following(game, phase));
      Step ended = linker.verdict(onward);
      linker.setEndOfTurn(ended);
      exits[index] = phase.end().before(ended, linker);
      Step started = linker.branch(isOver(phase), exits[index], last);
      linker.setEndOfTurn(started);
      Step begin =
          linker.doing(
              game -> {
                set(game, phaseCounter, number);
                set(game, turnsCounter, 0);
              },
              phase.start().before(started, linker));
      entries[index] =
          phase.onlyIf() == null ? begin : linker.branch(phase.onlyIf().condition(), begin, onward);
    }
    Step goesOn = linker.verdict(last);
    return IntStream.range(0, phases.size())
        .mapToObj(
            index -> {
              Phase phase = phases.get(index);
              Step test = linker.branch(isOver(phase), exits[index], goesOn);
              return phase.turns() == null
                  ? test
                  : linker.doing(
                      game -> set(game, turnsCounter, get(game, turnsCounter) + 1), test);
            })
        .toList();
  }

  private Condition isOver(Phase phase) {
    Term.Truth until = phase.until();
    Term.Num turns = phase.turns();
    Condition over =
        phase.turn() == null ? Condition.ALWAYS : game -> game.turnLocal(NEXT_PHASE) != 0;
    over = until == null ? over : over.or(until.condition());
    return turns == null
        ? over
        : over.or(game -> get(game, turnsCounter) >= turns.formula().of(game));
  }

  private Step following(StepContext game, Phase ended) {
    int next = game.turnLocal(NEXT_PHASE) == 0 ? ended.then() : game.turnLocal(NEXT_PHASE) - 1;
    game.setTurnLocal(NEXT_PHASE, 0);
    if (next == 0) {
      set(game, roundCounter, get(game, roundCounter) + 1);
    }
    return entries[next];
  }

  private int phase(StepContext game) {
    return Math.max(0, get(game, phaseCounter) - 1);
  }

  private static int counter(StepContext game, int kind) {
    return Selections.firstOfKind(game, PileId.markers(PileId.TABLE), kind);
  }

  private static int get(StepContext game, int kind) {
    return CardRefs.value(game, counter(game, kind));
  }

  private static void set(StepContext game, int kind, int value) {
    CardOperations.setValueQuietly(game, counter(game, kind), value);
  }

  private Step announce(TriggerTime time, Step next) {
    return linker.awaits(time)
        ? linker.doing(
            game ->
                game.announce(time, 0, ReadOnlyTable.NONE, PileId.OUTSIDE, PileId.OUTSIDE, 0, 0),
            linker.checkRules(next))
        : linker.checkRules(next);
  }

  private static Step endTurn(Linker linker) {
    TurnOrder order = linker.turnOrder();
    Scoring scoring = linker.scoring();
    return linker.deciding(
        game -> {
          if (game.table().turn() < game.program().turnLimit()) {
            return game.endTurn(nextPlayer(game, order));
          }
          game.finish(
              scoring == null
                  ? Result.wonBy(PlayerSet.NOBODY, game.table().catalog().players())
                  : scoring.result(game),
              Event.Ending.TURN_LIMIT);
          return null;
        });
  }

  /** Whose turn follows this one, even if they are to skip it. */
  static int nextPlayer(StepContext game, TurnOrder order) {
    PlayerId soloist = game.program().soloist();
    int named = game.turnLocal(NEXT_PLAYER) - 1;
    if (soloist != null) {
      return soloist.ordinal();
    } else if (named < 0 && game.table().turn() > 0) {
      return order.after(game, game.table().active());
    }
    int wanted = named < 0 ? game.table().active() : named;
    return (order.stillIn(game) >> wanted & 1) != 0 ? wanted : order.after(game, wanted);
  }
}
