package quint.engine.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import quint.engine.Answer;
import quint.engine.Audience;
import quint.engine.BrokenRules;
import quint.engine.Components;
import quint.engine.Dice;
import quint.engine.Event;
import quint.engine.Horizon;
import quint.engine.Place;
import quint.engine.Player;
import quint.engine.Prompt;
import quint.engine.Recorder;
import quint.engine.Refusal;
import quint.engine.Table;
import quint.engine.Winner;
import quint.engine.internal.program.ChoiceStep;
import quint.engine.internal.program.Program;
import quint.engine.internal.program.Step;
import quint.engine.internal.program.TriggerTime;

/** A game in progress: a table, the running sequences, and the question that they wait at. */
public final class Interpreter extends CallStack {
  /** The most steps that may run without a prompt or a turn's end. */
  private static final int MAX_STEPS = 100_000;

  /** For a search's budget: about how many ordinary answers take as long as meeting a loop. */
  public static final int LOOP_WORK = 5_000;

  private static final int MAX_DECISIONS = 10_000;

  private final TableState table;
  private long seed;
  private int rolls;
  private int earlierRolls;
  private int decisions;
  private @Nullable ChoiceStep pending;
  private int answerCount;
  private int chooser;
  private int lastTurn = Integer.MAX_VALUE;
  private boolean stopsAtVerdict;
  private boolean imagined;
  private boolean looped;
  private @Nullable Recorder recorder;

  // These matter only while steps run, so a copy does without them.
  private int stepsLeft;
  private int subject = CardStorage.NONE;
  private @Nullable Bonuses bonuses;
  private @Nullable TriggerQueue triggers;

  public Interpreter(Program program, TableState table, long seed) {
    super(program);
    this.table = table;
    this.seed = seed;
  }

  private Interpreter(Interpreter other, TableState table) {
    super(other);
    this.table = table;
    restoreFields(other);
  }

  public Interpreter copy() {
    return new Interpreter(this, table.copy());
  }

  public Interpreter reseeded(long newSeed) {
    Interpreter copy = copy();
    copy.seed = newSeed;
    return copy;
  }

  public void restore(Interpreter other) {
    table.restore(other.table);
    restoreFrames(other);
    restoreFields(other);
    recorder = null;
  }

  private void restoreFields(Interpreter other) {
    seed = other.seed;
    rolls = other.rolls;
    earlierRolls = other.earlierRolls;
    decisions = other.decisions;
    pending = other.pending;
    answerCount = other.answerCount;
    chooser = other.chooser;
    lastTurn = other.lastTurn;
    stopsAtVerdict = other.stopsAtVerdict;
    imagined = other.imagined;
    looped = other.looped;
  }

  /** This game without what the viewer may not know. Only a chooser sees the paused sequences. */
  public Interpreter seenBy(Player viewer) {
    int[] numbers = new int[table.numbered()];
    TableState hidden = ViewFilter.hide(table, viewer, numbers);
    if (answerCount == 0 || chooser != viewer.ordinal()) {
      Interpreter idle = new Interpreter(program, hidden, 0);
      idle.decisions = decisions;
      return idle;
    }
    Interpreter seen = new Interpreter(this, hidden);
    seen.seed = 0;
    seen.rolls = 0;
    seen.earlierRolls = 0;
    seen.stopAt(Horizon.GAME_END, 0);
    // Once chance has acted, where a named card now lies may itself be a secret.
    ViewFilter.hide(seen, table, viewer, numbers, rolls == 0 || question().isBlind());
    return seen;
  }

  /** Equal for two copies of a game that will go on alike, however they got there. */
  public long fingerprint() {
    long place = Dice.key(pending == null ? 0 : pending.id(), (long) rolls << 32 | table.turn());
    return Dice.key(Dice.key(table.fingerprint(), framesFingerprint()), place);
  }

  @Override
  public TableState table() {
    return table;
  }

  public int answerCount() {
    return answerCount;
  }

  @Override
  public int chooser() {
    return chooser;
  }

  public int decisions() {
    return decisions;
  }

  public int surprises(int player) {
    return table.sightings(player) + rolls + table.turn() * MAX_STEPS;
  }

  /** How often chance has acted since this game was started. */
  public int rollsEver() {
    return earlierRolls + rolls;
  }

  public void recordTo(@Nullable Recorder to) {
    recorder = to;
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
    finish(Winner.DRAW, Event.Ending.TURN_LIMIT);
  }

  /** Starts the table's turn, or set-up. */
  public void begin() {
    try {
      if (table.winner() == null) {
        advance(openTurn());
      }
    } catch (BrokenRules broken) {
      giveUp(broken);
    }
  }

  public Prompt prompt() {
    ChoiceStep question = question();
    return new Prompt(
        Player.of(chooser), question.question(this), cause(), answers(), question.picked(this));
  }

  /** The prompt's answers, without the cost of wording its question. */
  public List<Answer> answers() {
    ChoiceStep question = question();
    List<Answer> answers = new ArrayList<>();
    for (int at = top() - answerCount; at < top(); at++) {
      answers.add(question.answer(this, cell(at)));
    }
    return answers;
  }

  public boolean isRedundant(int index) {
    return question().isRedundant(this, top() - answerCount, index);
  }

  public void answer(int index) {
    ChoiceStep question = question();
    if (index < 0 || index >= answerCount) {
      throw new Refusal("there is no answer " + (index + 1) + "; there are " + answerCount);
    }
    try {
      proceed(question, index);
    } catch (BrokenRules broken) {
      giveUp(broken);
    }
  }

  private void proceed(ChoiceStep question, int index) {
    if (++decisions > MAX_DECISIONS) {
      throw new BrokenRules(
          "a turn asked more than "
              + MAX_DECISIONS
              + " questions, the last from "
              + Objects.toString(cause(), "the turn's rules"));
    }
    int first = top() - answerCount;
    answerCount = 0;
    pending = null;
    advance(take(question, first, index, Event.Manner.ASKED));
  }

  @Override
  public @Nullable Step ask(ChoiceStep question, int first, int by) {
    int count = top() - first;
    chooser = by;
    if (count > 1) {
      pending = question;
      answerCount = count;
      return null;
    }
    return count == 0 ? question.pass(this) : take(question, first, 0, Event.Manner.FORCED);
  }

  private Step take(ChoiceStep question, int first, int index, Event.Manner manner) {
    int cell = cell(first + index);
    // A choice that shows nothing leaves the table as it is, so only a log needs its event.
    if (recorder != null) {
      emitQuietly(
          new Event.Choose(
              Player.of(chooser), manner, question.answer(this, cell), Audience.NOBODY));
    }
    dropTo(first);
    return question.take(this, cell);
  }

  private ChoiceStep question() {
    if (pending == null) {
      throw new Refusal(
          table.winner() == null ? "nothing is being asked" : "the game is already over");
    }
    return pending;
  }

  private void advance(@Nullable Step from) {
    stepsLeft = MAX_STEPS;
    LoopDetector watch = null;
    for (Step step = from; step != null; ) {
      if (--stepsLeft < LoopDetector.STEPS) {
        watch = watch == null ? new LoopDetector() : watch;
        watch.note(cause(), stepsLeft);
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

  @Override
  public void spendStep() {
    if (--stepsLeft < 0) {
      new LoopDetector().note(cause(), stepsLeft);
    }
  }

  @Override
  public int emit(Event event) {
    int card = emitQuietly(event);
    if (TriggerQueue.isAwaited(program, event)) {
      triggers().note(event, card);
    }
    return card;
  }

  @Override
  public void emitMove(int card, int fromIndex, int pile, int index, Event.Reason reason) {
    if (recorder == null && !program.awaitsMoves() && !program.tracksMoves()) {
      table.applyMove(card, fromIndex, pile, index, reason);
    } else {
      emitSpelledOut(card, pile, index, reason);
    }
  }

  private void emitSpelledOut(int card, int pile, int index, Event.Reason reason) {
    Event move =
        new Event.MoveCard(
            table.catalog.kind(table.kind(card)).id(),
            table.place(card),
            table.place(pile, index),
            reason,
            cause(),
            null);
    if (reason == Event.Reason.SHUFFLE) {
      emitQuietly(move);
    } else {
      emit(move);
    }
  }

  @Override
  public int emitQuietly(Event event) {
    if (program.awaitsMoves() && event instanceof Event.MoveCard) {
      triggers().beforeMove();
    }
    int card = table.apply(event);
    if (program.tracksMoves() && event instanceof Event.MoveCard move && !isRearranging(move)) {
      noteMove(card);
    }
    if (recorder != null) {
      recorder.event(event);
    }
    return card;
  }

  /** Whether a card only changes its place within a collection, where it can be followed. */
  private static boolean isRearranging(Event.MoveCard move) {
    Place from = move.from();
    Place to = move.to();
    return from != null
        && to != null
        && from.player() == to.player()
        && from.zone() == to.zone()
        && move.reason() != Event.Reason.SHUFFLE;
  }

  @Override
  public void announce(TriggerTime time, int card, int from, int to, int detail, int cell) {
    triggers().note(time, card, from, to, detail, cell);
  }

  @Override
  public void movedEarlier(int card, int from) {
    triggers().movedEarlier(card, from);
  }

  @Override
  public Table snapshot(Components components) {
    return Internals.INTERNALS.table(components, table);
  }

  private TriggerQueue triggers() {
    if (triggers == null) {
      triggers = new TriggerQueue(this);
    }
    return triggers;
  }

  @Override
  public @Nullable Step endTurn() {
    int turn = table.turn();
    if (turn >= program.turnLimit()) {
      finish(Winner.DRAW, Event.Ending.TURN_LIMIT);
      return null;
    }
    emitQuietly(new Event.EndTurn(turn, nextPlayer()));
    earlierRolls += rolls;
    rolls = 0;
    decisions = 0;
    stepsLeft = MAX_STEPS;
    return turn >= lastTurn ? null : openTurn();
  }

  @Override
  public Player nextPlayer() {
    Player usual = Player.of(table.turn() == 0 ? table.active() : table.active() ^ 1);
    return program.soloist() == null ? usual : program.soloist();
  }

  private Step openTurn() {
    clear();
    return enter(
        table.turn() == 0 ? program.code().setup() : program.code().turn(),
        table.active(),
        CardStorage.NONE,
        Step.RETURN);
  }

  @Override
  public void finish(Winner winner, Event.Ending ending) {
    emitQuietly(new Event.EndGame(winner, ending));
    pending = null;
    answerCount = 0;
  }

  @Override
  public int roll(int bound) {
    return Dice.below(Dice.key(seed, (long) table.turn() << 32 | rolls++), bound);
  }

  @Override
  public @Nullable String cause() {
    return self() == CardStorage.NONE ? null : table.catalog.kind(table.kind(self())).id();
  }

  @Override
  public void pushPile(int pile) {
    pushAll(table, pile);
  }

  @Override
  public int subject() {
    return subject;
  }

  @Override
  public void setSubject(int card) {
    subject = card;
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

  /** The pack's distance expression for a player. The pack must have one. */
  public int scriptedDistance(int player) {
    return evaluateAs(player, Objects.requireNonNull(program.code().goal().distance()));
  }
}
