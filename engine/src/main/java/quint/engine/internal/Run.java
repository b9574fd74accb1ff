package quint.engine.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import quint.engine.Answer;
import quint.engine.Audience;
import quint.engine.BrokenRules;
import quint.engine.Dice;
import quint.engine.Event;
import quint.engine.Horizon;
import quint.engine.Place;
import quint.engine.Player;
import quint.engine.Prompt;
import quint.engine.Recorder;
import quint.engine.Refusal;
import quint.engine.Winner;

/** A game in progress: a table, the running sequences, and the question that they wait at. */
public final class Run extends Frames {
  /** The most steps that may run without a prompt or a turn's end. */
  private static final int MAX_STEPS = 100_000;

  /** For a search's budget: about how many ordinary answers take as long as meeting a loop. */
  public static final int LOOP_WORK = 5_000;

  private static final int MAX_DECISIONS = 10_000;

  private final Piles piles;
  private long seed;
  private int rolls;
  private int earlierRolls;
  private int decisions;
  private @Nullable Question pending;
  private int answerCount;
  private int chooser;
  private int lastTurn = Integer.MAX_VALUE;
  private boolean stopsAtVerdict;
  private boolean imagined;
  private boolean looped;
  private @Nullable Recorder recorder;

  // These matter only while steps run, so a copy does without them.
  private int stepsLeft;
  private int subject = Cells.NONE;
  private @Nullable Bonuses bonuses;
  private @Nullable Happenings happenings;

  public Run(Program program, Piles piles, long seed) {
    super(program);
    this.piles = piles;
    this.seed = seed;
  }

  private Run(Run other, Piles piles) {
    super(other);
    this.piles = piles;
    restoreFields(other);
  }

  public Run copy() {
    return new Run(this, piles.copy());
  }

  public Run reseeded(long newSeed) {
    Run copy = copy();
    copy.seed = newSeed;
    return copy;
  }

  public void restore(Run other) {
    piles.restore(other.piles);
    restoreFrames(other);
    restoreFields(other);
    recorder = null;
  }

  private void restoreFields(Run other) {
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
  public Run seenBy(Player viewer) {
    int[] numbers = new int[piles.numbered()];
    Piles hidden = Secrets.hide(piles, viewer, numbers);
    if (answerCount == 0 || chooser != viewer.ordinal()) {
      Run idle = new Run(program, hidden, 0);
      idle.decisions = decisions;
      return idle;
    }
    Run seen = new Run(this, hidden);
    seen.seed = 0;
    seen.rolls = 0;
    seen.earlierRolls = 0;
    seen.stopAt(Horizon.GAME_END, 0);
    // Once chance has acted, where a named card now lies may itself be a secret.
    Secrets.hide(seen, piles, viewer, numbers, rolls == 0 || question().isBlind());
    return seen;
  }

  /** Equal for two copies of a game that will go on alike, however they got there. */
  public long fingerprint() {
    long place = Dice.key(pending == null ? 0 : pending.id, (long) rolls << 32 | piles.turn());
    return Dice.key(Dice.key(piles.fingerprint(), framesFingerprint()), place);
  }

  public Piles piles() {
    return piles;
  }

  public int answerCount() {
    return answerCount;
  }

  public int chooser() {
    return chooser;
  }

  public int decisions() {
    return decisions;
  }

  public int surprises(int player) {
    return piles.sightings(player) + rolls + piles.turn() * MAX_STEPS;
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

  public boolean stopsAtVerdict() {
    return stopsAtVerdict && piles.turn() == lastTurn;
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
    happenings = null;
    bonuses = null;
    clear();
    finish(Winner.DRAW, Event.Ending.TURN_LIMIT);
  }

  /** Starts the table's turn, or set-up. */
  public void begin() {
    try {
      if (piles.winner() == null) {
        advance(openTurn());
      }
    } catch (BrokenRules broken) {
      giveUp(broken);
    }
  }

  public Prompt prompt() {
    Question question = question();
    return new Prompt(
        Player.of(chooser), question.question(this), cause(), answers(), question.picked(this));
  }

  /** The prompt's answers, without the cost of wording its question. */
  public List<Answer> answers() {
    Question question = question();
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
    Question question = question();
    if (index < 0 || index >= answerCount) {
      throw new Refusal("there is no answer " + (index + 1) + "; there are " + answerCount);
    }
    try {
      proceed(question, index);
    } catch (BrokenRules broken) {
      giveUp(broken);
    }
  }

  private void proceed(Question question, int index) {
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

  /** What a {@link Question} does when it runs: waits, unless there is nothing to decide. */
  public @Nullable Step ask(Question question, int first, int by) {
    int count = top() - first;
    chooser = by;
    if (count > 1) {
      pending = question;
      answerCount = count;
      return null;
    }
    return count == 0 ? question.pass(this) : take(question, first, 0, Event.Manner.FORCED);
  }

  private Step take(Question question, int first, int index, Event.Manner manner) {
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

  private Question question() {
    if (pending == null) {
      throw new Refusal(
          piles.winner() == null ? "nothing is being asked" : "the game is already over");
    }
    return pending;
  }

  private void advance(@Nullable Step from) {
    stepsLeft = MAX_STEPS;
    LoopWatch watch = null;
    for (Step step = from; step != null; ) {
      if (--stepsLeft < LoopWatch.STEPS) {
        watch = watch == null ? new LoopWatch() : watch;
        watch.note(cause(), stepsLeft);
      }
      if ((step.needs & missing) != 0) {
        step = step.skip;
        continue;
      }
      if (recorder != null && step.origin != null) {
        recorder.step(step.origin);
      }
      step = step.run(this);
      if (happenings != null && step != null) {
        Happenings noted = happenings;
        happenings = null;
        step = noted.wake(step);
      }
    }
    happenings = null;
  }

  /** Counts a piece of work within a step as a step, so that it can't go on for ever. */
  public void spendStep() {
    if (--stepsLeft < 0) {
      new LoopWatch().note(cause(), stepsLeft);
    }
  }

  /** Applies an event. Its triggers run when the present step is over. Returns its card. */
  public int emit(Event event) {
    int card = emitQuietly(event);
    if (Happenings.isAwaited(program, event)) {
      happenings().note(event, card);
    }
    return card;
  }

  /** Moves a card within the game. The move must fit the table. A shuffle triggers nothing. */
  public void emitMove(int card, int fromIndex, int segment, int index, Event.Reason reason) {
    if (recorder == null && !program.awaitsMoves && !program.tracksMoves) {
      piles.applyMove(card, fromIndex, segment, index, reason);
    } else {
      emitSpelledOut(card, segment, index, reason);
    }
  }

  private void emitSpelledOut(int card, int segment, int index, Event.Reason reason) {
    Event move =
        new Event.MoveCard(
            piles.catalog.kind(piles.kind(card)).id(),
            piles.place(card),
            piles.place(segment, index),
            reason,
            cause(),
            null);
    if (reason == Event.Reason.SHUFFLE) {
      emitQuietly(move);
    } else {
      emit(move);
    }
  }

  /** Applies an event that is mere bookkeeping, and triggers nothing. */
  public int emitQuietly(Event event) {
    if (program.awaitsMoves && event instanceof Event.MoveCard) {
      happenings().beforeMove();
    }
    int card = piles.apply(event);
    if (program.tracksMoves && event instanceof Event.MoveCard move && !isRearranging(move)) {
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

  /** What triggers will hear of when the present step is over. */
  public Happenings happenings() {
    if (happenings == null) {
      happenings = new Happenings(this);
    }
    return happenings;
  }

  /** Ends the turn or set-up, and returns the next turn's first step unless the game stops. */
  public @Nullable Step endTurn() {
    int turn = piles.turn();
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

  /** Whose turn follows this one, even if they are to skip it. */
  public Player nextPlayer() {
    Player usual = Player.of(piles.turn() == 0 ? piles.active() : piles.active() ^ 1);
    return program.soloist == null ? usual : program.soloist;
  }

  private Step openTurn() {
    clear();
    return enter(
        piles.turn() == 0 ? program.setup : program.turn, piles.active(), Cells.NONE, Step.RETURN);
  }

  public void finish(Winner winner, Event.Ending ending) {
    emitQuietly(new Event.EndGame(winner, ending));
    pending = null;
    answerCount = 0;
  }

  /**
   * A number from 0 to {@code bound - 1}, which depends only on the seed, turn and earlier rolls.
   */
  public int roll(int bound) {
    return Dice.below(Dice.key(seed, (long) piles.turn() << 32 | rolls++), bound);
  }

  /** The id of the card whose ability is running. */
  public @Nullable String cause() {
    return self() == Cells.NONE ? null : piles.catalog.kind(piles.kind(self())).id();
  }

  /** Pushes all the cards of a segment, in order. */
  public void pushSegment(int segment) {
    pushAll(piles, segment);
  }

  /** The card that a filter is looking at. */
  public int subject() {
    return subject;
  }

  public void lookAt(int card) {
    subject = card;
  }

  /** A card's value with its bonuses. */
  public int value(int card) {
    if (!program.hasAuras) {
      return piles.value(card);
    } else if (bonuses == null) {
      bonuses = new Bonuses(this);
    }
    return bonuses.valueOf(card);
  }

  /** The pack's distance expression for a player. The pack must have one. */
  public int scriptedDistance(int player) {
    return evaluateAs(player, Objects.requireNonNull(program.goal().distance()));
  }

  /** Evaluates a formula in which "my" means this player. */
  public int evaluateAs(int player, Formula formula) {
    int before = me();
    actAs(player, self());
    int result = formula.of(this);
    actAs(before, self());
    return result;
  }
}
