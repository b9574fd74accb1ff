package quint.engine.internal;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import quint.engine.BrokenRules;
import quint.engine.Dice;
import quint.engine.Event;
import quint.engine.Horizon;
import quint.engine.PlayerId;
import quint.engine.PlayerSet;
import quint.engine.Refusal;
import quint.engine.Result;
import quint.engine.internal.program.ChoiceStep;
import quint.engine.internal.program.Formula;
import quint.engine.internal.program.PileId;
import quint.engine.internal.program.Program;
import quint.engine.internal.program.ReadOnlyTable;
import quint.engine.internal.program.Step;

/**
 * A game in progress. This class runs the steps, rolls the dice and takes the answers. So that a
 * step reaches all else with no further object, and a copy is cheap, the rest is in the classes
 * that it extends: {@link OpenPrompt}, {@link EventEmitter}, {@link TurnRecall} and {@link
 * CallStack}.
 */
public final class Interpreter extends OpenPrompt {
  /** The most steps that may run without a prompt or a turn's end. */
  private static final int MAX_STEPS = 100_000;

  /** For a search's budget: about how many ordinary answers take as long as meeting a loop. */
  public static final int LOOP_WORK = 5_000;

  private static final int MAX_DECISIONS = 10_000;
  private static final int CARDS_A_STEP = 4;

  /** The seed after {@link Hashes#mix}, which every roll would otherwise repeat. */
  private long mixedSeed;

  private int rolls;
  private int earlierRolls;
  private int decisions;
  private int lastTurn = Integer.MAX_VALUE;
  private boolean stopsAtVerdict;
  private boolean imagined;
  private boolean looped;
  private @Nullable SecretRound secretRound;
  private int deals;
  private int dealtInTurn;

  /** What has led to the next choice, in a game that keeps its players' deductions. */
  @Nullable Lead lead;

  // These matter only while steps run, so a copy does without them.
  private int stepsLeft = MAX_STEPS;
  private long extraSteps;
  private long steps;
  boolean stopsAtAnyChoice;
  private @Nullable Bonuses bonuses;

  public Interpreter(Program program, TableState table, long seed) {
    super(program, table);
    mixedSeed = Hashes.mix(seed);
  }

  private Interpreter(Interpreter other, TableState table) {
    super(other, table);
    restoreFields(other);
  }

  public Interpreter copy() {
    return new Interpreter(this, table.copy());
  }

  Interpreter reseeded(long newSeed) {
    Interpreter copy = copy();
    copy.mixedSeed = Hashes.mix(newSeed);
    return copy;
  }

  public void restore(Interpreter other) {
    table.restore(other.table);
    restoreFrames(other);
    restoreFields(other);
    recorder = null;
  }

  private void restoreFields(Interpreter other) {
    changed = other.changed;
    mixedSeed = other.mixedSeed;
    rolls = other.rolls;
    earlierRolls = other.earlierRolls;
    decisions = other.decisions;
    pending = other.pending;
    answerCount = other.answerCount;
    chooser = other.chooser;
    secretRound = other.secretRound;
    deals = other.deals;
    dealtInTurn = other.dealtInTurn;
    lead = other.lead;
    lastTurn = other.lastTurn;
    stopsAtVerdict = other.stopsAtVerdict;
    imagined = other.imagined;
    looped = other.looped;
  }

  /** The same sequences over a viewer's table, with nothing left of the dice or the horizon. */
  Interpreter withoutSeed(TableState seenTable) {
    Interpreter seen = new Interpreter(this, seenTable);
    seen.mixedSeed = 0;
    seen.rolls = 0;
    seen.earlierRolls = 0;
    seen.deals = 0;
    seen.lead = null;
    seen.stopAt(Horizon.GAME_END, 0);
    return seen;
  }

  /** Equal for two copies of a game that will go on alike, however they got there. */
  public long fingerprint() {
    long place = Dice.key(pending == null ? 0 : pending.id(), (long) rolls << 32 | table.turn());
    return Dice.key(Dice.key(table.fingerprint(), framesFingerprint()), place);
  }

  public int decisions() {
    return decisions;
  }

  void setDecisions(int count) {
    decisions = count;
  }

  public int surprises(int player) {
    return table.sightings(player) + rolls + table.turn() * MAX_STEPS;
  }

  /** How often chance has acted since this game was started. */
  public int rollsEver() {
    return earlierRolls + rolls;
  }

  /** How often the cards have been dealt anew. Only differences within one game mean anything. */
  public int deals() {
    return deals;
  }

  /** How many turns have gone by since the cards were last dealt, or else since the game began. */
  public int turnOfTheDeal() {
    return table.turn() - dealtInTurn;
  }

  @Override
  public void noteSharedShuffle() {
    int held = 0;
    for (int player = 0; player < table.catalog.players(); player++) {
      held += table.size(PileId.of(player, PileId.HAND));
    }
    if (held == 0) {
      deals++;
      dealtInTurn = table.turn();
    }
  }

  boolean hasRolled() {
    return rolls > 0;
  }

  public void stopAt(Horizon horizon, int turn) {
    lastTurn = horizon == Horizon.GAME_END ? Integer.MAX_VALUE : turn;
    stopsAtVerdict = horizon == Horizon.VERDICT;
  }

  @Override
  public boolean stopsAtVerdict() {
    return stopsAtVerdict && table.turn() == lastTurn;
  }

  /**
   * Marks this game and its copies as a search's. Where the real game would fail with {@link
   * BrokenRules}, they end in a draw instead, and say that they have {@link #looped}.
   */
  public void imagine() {
    imagined = true;
  }

  public boolean looped() {
    return looped;
  }

  private void giveUp(BrokenRules broken) {
    if (!imagined) {
      throw broken;
    }
    looped = true;
    triggers = null;
    bonuses = null;
    clear();
    finish(Result.wonBy(PlayerSet.NOBODY, table.catalog.players()), Event.Ending.TURN_LIMIT);
  }

  /** Starts the table's turn, or set-up. */
  public void begin() {
    if (table.result() == null) {
      resumeAt(openTurn());
    }
  }

  void resumeAt(Step step) {
    stepsLeft = MAX_STEPS;
    try {
      advance(step);
    } catch (BrokenRules broken) {
      giveUp(broken);
    }
  }

  public boolean isRedundant(int index) {
    stepsLeft = MAX_STEPS;
    return pending().isRedundant(this, firstOffered(), index);
  }

  public void answer(int index) {
    ChoiceStep choice = pending();
    if (index < 0 || index >= answerCount) {
      throw new Refusal("there is no answer " + (index + 1) + "; there are " + answerCount);
    }
    if (observer != null) {
      observer.answering(this, index);
    }
    try {
      proceed(choice, index);
    } catch (BrokenRules broken) {
      giveUp(broken);
    }
  }

  private void proceed(ChoiceStep choice, int index) {
    if (++decisions > MAX_DECISIONS) {
      throw new BrokenRules(
          "a turn asked more than "
              + MAX_DECISIONS
              + " questions, the last from "
              + Objects.toString(selfId(), "the turn's rules"));
    }
    if (secretRound != null) {
      secretRound = secretRound.answered(chooser, index);
    }
    int first = firstOffered();
    answerCount = 0;
    pending = null;
    stepsLeft = MAX_STEPS;
    advance(take(choice, first, index, Event.Manner.ASKED));
    steps += MAX_STEPS - stepsLeft;
  }

  @Override
  public @Nullable Step ask(ChoiceStep choice, int first, int by) {
    int count = top() - first;
    chooser = by;
    if (count > 1 || stopsAtAnyChoice) {
      pending = choice;
      answerCount = count;
      return null;
    }
    return count == 0
        ? Lead.keep(this, choice.pass(this))
        : take(choice, first, 0, Event.Manner.FORCED);
  }

  private Step take(ChoiceStep choice, int first, int index, Event.Manner manner) {
    int cell = cell(first + index);
    if (recorder != null) {
      PlayerId by = PlayerId.of(chooser);
      emitQuietly(
          new Event.Choose(
              by,
              manner,
              logged(choice.answer(this, cell)),
              secretRound == null ? PlayerSet.NOBODY : PlayerSet.of(by)));
    } else if (table.isWatched()) {
      int card = choice.card(this, cell);
      if (card >= 0) {
        table.applyPick(card, chooser);
      }
    }
    if (lead != null) {
      lead.picked(this, choice, cell);
    }
    dropTo(first);
    return Lead.keep(this, choice.take(this, cell));
  }

  @Override
  public void beginSecretChoices(Step first) {
    secretRound = table.isWatched() ? new SecretRound(copy(), first, List.of()) : null;
  }

  @Override
  public void endSecretChoices() {
    secretRound = null;
  }

  /** Whether the open prompt is one of several that players answer without seeing each other's. */
  public boolean isAskingInSecret() {
    return secretRound != null;
  }

  /**
   * A random answer to the open prompt. It follows from the seed, and not from the earlier answers.
   */
  public int randomAnswer() {
    return Dice.below(Dice.key(Hashes.nth(mixedSeed, ~table.turn()), decisions), answerCount);
  }

  @Nullable SecretRound secretRound() {
    return secretRound;
  }

  private void advance(@Nullable Step from) {
    LoopDetector loop = null;
    for (Step step = from; step != null; ) {
      if (--stepsLeft < LoopDetector.STEPS) {
        loop = loop == null ? new LoopDetector() : loop;
        loop.note(selfId(), stepsLeft);
      }
      Step instead = step.insteadWithout(missing);
      if (instead != null) {
        step = instead;
        continue;
      }
      if (recorder != null && step.origin() != null) {
        recorder.step(step.origin());
      }
      step = step.run(this);
      if (triggers != null && step != null) {
        TriggerQueue noted = triggers;
        triggers = null;
        step = noted.enterAll(step);
      }
    }
    triggers = null;
  }

  /** How often this very object has had to {@link #spendStep}. A copy starts from 0. */
  public long extraSteps() {
    return extraSteps;
  }

  /**
   * What this very object has done, in units that each take about as long as a plain step. It is a
   * count and no clock, so that every machine agrees. A copy starts from 0.
   */
  public long work() {
    long plain = (steps + 2 * extraSteps) * program.weightOfAStep() + cardsRead / CARDS_A_STEP;
    return table.catalog.isBasic() ? plain : 2 * plain;
  }

  @Override
  public void spendStep() {
    extraSteps++;

    if (--stepsLeft < 0) {
      new LoopDetector().note(selfId(), stepsLeft);
    }
  }

  @Override
  public @Nullable Step endTurn(int next) {
    int turn = table.turn();
    if (recorder == null) {
      table.endTurn(turn, next);
    } else {
      emitQuietly(new Event.EndTurn(turn, PlayerId.of(next)));
    }
    changed = true;
    earlierRolls += rolls;
    rolls = 0;
    decisions = 0;
    steps += MAX_STEPS - stepsLeft;
    stepsLeft = MAX_STEPS;
    if (observer != null) {
      observer.turnEnded(table);
    }
    return turn >= lastTurn ? null : openTurn();
  }

  private Step openTurn() {
    clear();
    return Lead.keep(
        this,
        enter(
            table.turn() == 0 ? program.code().setup() : program.code().turn(),
            table.active(),
            ReadOnlyTable.NONE,
            Step.RETURN));
  }

  @Override
  public void finish(Result result, Event.Ending ending) {
    emitQuietly(new Event.EndGame(result, ending));
    if (observer != null) {
      observer.gameEnded(ending);
    }
    secretRound = null;
    pending = null;
    answerCount = 0;
  }

  @Override
  public int roll(int bound) {
    return Dice.below(Hashes.nth(mixedSeed, (long) table.turn() << 32 | rolls++), bound);
  }

  /** A formula's value for a player, asked between steps. */
  public int measure(int player, Formula formula) {
    stepsLeft = MAX_STEPS;
    int value = evaluateAs(player, formula);
    steps += 1 + MAX_STEPS - stepsLeft;
    return value;
  }

  @Override
  public int value(int card) {
    if (!program.hasAuras()) {
      return table.value(card);
    } else if (bonuses == null) {
      bonuses = new Bonuses(this);
    }
    return bonuses.valueOf(card);
  }
}
