package quint.effects.internal.script;

import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import quint.effects.BadInput;
import quint.effects.Problem;
import quint.effects.internal.expression.Condition;
import quint.effects.internal.expression.SymbolTable;
import quint.effects.internal.expression.TurnOrder;
import quint.engine.Components;
import quint.engine.Origin;
import quint.engine.internal.program.Ability;
import quint.engine.internal.program.ReadOnlyTable;
import quint.engine.internal.program.Revision;
import quint.engine.internal.program.Step;
import quint.engine.internal.program.StepContext;
import quint.engine.internal.program.TriggerTime;

/** Collects the engine's steps while checked steps are linked, each to the one after it. */
public final class Linker {
  /** What only some packs use. The others get no steps for it, so that it costs them no time. */
  public enum Feature {
    LASTING_EFFECTS,
    SKIPPED_TURNS,
    PLAYED_CARDS,
    /** Cards that leave the boards are read as they last were. */
    LAST_KNOWN,
    /** Played cards may wait in a pile of their own. */
    WAITING_CARDS
  }

  private static final int MAX_STEPS = 300_000;

  private final List<Step> steps = new ArrayList<>();
  private final Set<Step> claimed = Collections.newSetFromMap(new IdentityHashMap<>());
  private final Components components;
  private final ScriptReader scripts;
  private final SymbolTable symbols;
  private final Set<Feature> features;
  private Step endOfTurn = Step.RETURN;
  private Step action = Step.RETURN;
  private Step endOfList = Step.RETURN;
  private @Nullable Origin linking;
  private Condition following = Condition.ALWAYS;
  private @Nullable Ability always;
  private boolean loopsOverCards;

  /** A linker for one pack, all of whose scripts have been read. */
  public Linker(
      Components components, ScriptReader scripts, SymbolTable symbols, Set<Feature> features) {
    this.components = components;
    this.scripts = scripts;
    this.symbols = symbols;
    this.features = features;
  }

  public List<Step> steps() {
    return steps;
  }

  public <S extends Step> S add(S step) {
    if (steps.size() == MAX_STEPS) {
      Origin at = Objects.requireNonNull(linking);
      throw new BadInput(
          new Problem(
              at.file(),
              at.line(),
              at.column(),
              "this pack is too big: the limit is 300,000 steps, counting each use of a sequence",
              ""));
    }
    steps.add(step);
    return step;
  }

  /** A step that does something, then goes on. */
  public Step doing(Consumer<StepContext> action, Step next) {
    return add(
        new Step() {
          @Override
          public Step run(StepContext game) {
            action.accept(game);
            return next;
          }
        });
  }

  /** A step that decides which one is next. */
  public Step deciding(Function<StepContext, @Nullable Step> decision) {
    return add(
        new Step() {
          @Override
          public @Nullable Step run(StepContext game) {
            return decision.apply(game);
          }
        });
  }

  /** A step that goes one way or the other. */
  public Step branch(Condition condition, Step yes, Step no) {
    return add(
        new Step() {
          @Override
          public Step run(StepContext game) {
            return condition.holds(game) ? yes : no;
          }
        });
  }

  /** The point at which a search judges a move, and stops. */
  public Step verdict(Step next) {
    return add(
        new Step() {
          @Override
          public @Nullable Step run(StepContext game) {
            return game.stopsAtVerdict() ? null : next;
          }
        });
  }

  /** Sets the rules that are always checked, before any step that checks them is linked. */
  void setAlways(Ability rules) {
    always = rules;
  }

  /** Runs those rules until they change nothing, if anything has changed since they last ran. */
  public Step checkRules(Step next) {
    Ability rules = always;
    return rules == null
        ? next
        : add(
            new Step() {
              @Override
              public Step run(StepContext game) {
                return game.table().turn() > 0 && game.takeChanged()
                    ? game.enter(rules, game.table().active(), ReadOnlyTable.NONE, this)
                    : next;
              }
            });
  }

  /** The same after an action, whose cards are from then on read as they are. */
  public Step betweenActions(Step next) {
    return uses(Feature.LAST_KNOWN)
        ? doing(StepContext::forgetDepartures, checkRules(next))
        : checkRules(next);
  }

  public SymbolTable symbols() {
    return symbols;
  }

  /** Whether some trigger waits for a time. No other costs anything. */
  public boolean awaits(TriggerTime time) {
    return scripts.awaited().contains(time);
  }

  public Components components() {
    return components;
  }

  public boolean uses(Feature feature) {
    return features.contains(feature);
  }

  public void noteLoopOverCards() {
    loopsOverCards = true;
  }

  /** The revision that the linked steps run: the first, unless a correction could touch them. */
  public Revision revision(boolean hasDistance) {
    boolean touched =
        awaits(TriggerTime.MOVED)
            || scripts.awaited().stream().anyMatch(TriggerTime::isBefore)
            || symbols.eventCardsAreMoved()
            || loopsOverCards
            || uses(Feature.SKIPPED_TURNS);
    // Quint 1.0 can't play a pack without a distance, so its saves must say that they are newer.
    int earliest = symbols.plan().format() > 1 || !hasDistance ? Revision.CURRENT : Revision.FIRST;
    return new Revision(Revision.CURRENT, earliest, touched ? Revision.CURRENT : earliest);
  }

  public @Nullable Scoring scoring() {
    return scripts.scoring();
  }

  public TurnOrder turnOrder() {
    return symbols.turnOrder();
  }

  /** Where "end-turn" goes on. */
  public Step endOfTurn() {
    return endOfTurn;
  }

  public void setEndOfTurn(Step step) {
    endOfTurn = step;
  }

  /** The "choose-action" whose options are being linked. */
  public Step action() {
    return action;
  }

  /** Sets that, and returns the one around it. */
  public Step setAction(Step step) {
    Step outer = action;
    action = step;
    return outer;
  }

  /** The step after the list that is being linked. */
  public Step endOfList() {
    return endOfList;
  }

  /** For the choice that is being linked, what must hold of an answer for it to be offered. */
  public Condition following() {
    return following;
  }

  /** Links one line, and has its first step carry the line's origin and dependencies. */
  @SuppressWarnings("ReferenceEquality")
  Step link(Block.Line line, Condition rest, Step next, Step afterList) {
    endOfList = afterList;
    following = rest;
    linking = line.origin();
    Step entry = line.step().link().before(next, this);
    if (entry == next) {
      return next;
    } else if (claimed.contains(entry)) {
      if (line.needs() == 0) {
        return entry;
      }
      Step inner = entry;
      entry = deciding(game -> inner);
    }
    claimed.add(entry);
    entry.dependOn(line.needs(), next);
    entry.writtenAt(line.origin());
    return entry;
  }
}
