package quint.engine.internal;

import static quint.engine.internal.program.StepContext.cardOf;
import static quint.engine.internal.program.StepContext.cellOf;

import java.util.Arrays;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import quint.engine.BrokenRules;
import quint.engine.Dice;
import quint.engine.PlayerId;
import quint.engine.internal.program.Ability;
import quint.engine.internal.program.Program;
import quint.engine.internal.program.ReadOnlyTable;
import quint.engine.internal.program.Step;
import quint.engine.internal.program.StepContext;

/**
 * The sequences that are running, as one stack of ints.
 *
 * <p>A frame holds what its caller needs to go on, then its locals, then lists of cards and offered
 * answers. A cell that names a card is marked by its size, so that a view can renumber it without
 * knowing the script.
 */
public abstract sealed class CallStack implements StepContext permits TurnRecall {

  /** Set in {@link #missing} for the frame of a trigger. */
  static final int IS_TRIGGER = 1 << MAX_CHOICES;

  /**
   * Set there while a verb runs that has told the log of itself. The bit between would mark a card.
   */
  private static final int IS_TOLD = Integer.MIN_VALUE;

  private static final int MAX_CELLS = 1 << 22;

  /** So many locals are cleared faster all together than counted. */
  private static final int FEW = 16;

  private static final int CALLER_STEP = -5;
  static final int CALLER_FRAME = -4;
  static final int CALLER_MISSING = -3;
  private static final int CALLER_ME = -2;
  private static final int CALLER_SELF = -1;
  static final int HEADER = -CALLER_STEP;

  final Program program;
  private int[] cells;
  private int top;
  private int frame;
  private int me;
  private int self = ReadOnlyTable.NONE;

  // These matter only while an expression is evaluated, so a copy does without them.
  private int subject = ReadOnlyTable.NONE;
  private int outerSubject = ReadOnlyTable.NONE;
  private int set;

  /** A bit for each choice of this frame that found nothing to choose. */
  int missing;

  TurnMemory memory = TurnMemory.EMPTY;

  CallStack(Program program) {
    this.program = program;
    this.cells = new int[0];
  }

  CallStack(CallStack other) {
    program = other.program;
    cells = Arrays.copyOf(other.cells, other.top + 2 * FEW);
    restoreRegisters(other);
  }

  @Override
  public final Program program() {
    return program;
  }

  @Override
  public final int me() {
    return me;
  }

  @Override
  public final int self() {
    return self;
  }

  @Override
  public final void actAs(int player, int card) {
    me = player;
    self = card;
  }

  @Override
  public final void setFound(int bits, boolean found) {
    missing = found ? missing & ~bits : missing | bits;
  }

  @Override
  public final boolean isMissing(int bits) {
    return (missing & bits) != 0;
  }

  @Override
  public final boolean isTold() {
    return isMissing(IS_TOLD);
  }

  @Override
  public final void setTold(boolean told) {
    setFound(IS_TOLD, !told);
  }

  @Override
  public final int local(int index) {
    return cells[frame + index];
  }

  @Override
  public final void setLocal(int index, int cell) {
    cells[frame + index] = cell;
  }

  @Override
  public final int turnLocal(int index) {
    return cells[HEADER + index];
  }

  @Override
  public final void setTurnLocal(int index, int cell) {
    cells[HEADER + index] = cell;
  }

  @Override
  public final int subject() {
    return subject;
  }

  @Override
  public final void setSubject(int card) {
    subject = card;
  }

  @Override
  public final int outerSubject() {
    return outerSubject;
  }

  @Override
  public final void setOuterSubject(int card) {
    outerSubject = card;
  }

  @Override
  public final int set() {
    return set;
  }

  @Override
  public final void setSet(int list) {
    set = list;
  }

  @Override
  public final int top() {
    return top;
  }

  @Override
  public final void dropTo(int height) {
    top = height;
  }

  @Override
  public final int cell(int at) {
    return cells[at];
  }

  @Override
  public final void setCell(int at, int cell) {
    cells[at] = cell;
  }

  @Override
  public final void push(int cell) {
    if (top == cells.length) {
      reserve(1);
    }
    cells[top++] = cell;
  }

  final void pushAll(CardStorage table, int pile) {
    int size = table.size(pile);
    if (top + size > cells.length) {
      reserve(size);
    }
    table.copyCards(pile, cells, top, CARD_MARK);
    top += size;
  }

  @Override
  public final Step enter(Ability ability, int player, int card, Step then) {
    int locals = top + HEADER;
    int count = ability.locals();
    if (locals + count + FEW > cells.length) {
      reserve(HEADER + count + FEW);
    }
    int[] cells = this.cells;
    cells[locals + CALLER_STEP] = then.id();
    cells[locals + CALLER_FRAME] = frame;
    cells[locals + CALLER_MISSING] = missing;
    cells[locals + CALLER_ME] = me;
    cells[locals + CALLER_SELF] = cellOf(self);
    if (count > FEW) {
      Arrays.fill(cells, locals, locals + count, 0);
    } else {
      for (int at = 0; at < FEW; at++) {
        cells[locals + at] = 0;
      }
    }
    frame = locals;
    top = locals + count;
    missing = 0;
    actAs(player, card);
    return ability.entry();
  }

  @Override
  public final void adoptEvent() {
    TriggerFrames.adoptEvent(this);
  }

  @Override
  public final boolean hasMovedSinceEvent(int card) {
    return TriggerFrames.hasMovedSinceEvent(this, card);
  }

  final int frame() {
    return frame;
  }

  @Override
  public final Step leave() {
    int locals = frame;
    memory = memory.leaving(locals);
    top = locals - HEADER;
    frame = cells[locals + CALLER_FRAME];
    missing = cells[locals + CALLER_MISSING];
    actAs(cells[locals + CALLER_ME], cardOf(cells[locals + CALLER_SELF]));
    return program.step(cells[locals + CALLER_STEP]);
  }

  final void clear() {
    top = 0;
    frame = 0;
    missing = 0;
    memory = TurnMemory.EMPTY;
    actAs(0, ReadOnlyTable.NONE);
  }

  final void restoreFrames(CallStack other) {
    if (cells.length < other.top) {
      cells = new int[other.cells.length];
    }
    System.arraycopy(other.cells, 0, cells, 0, other.top);
    restoreRegisters(other);
  }

  /**
   * Renumbers the cards that the frames name. Of secret cards, it silences the waiting triggers and
   * forgets whether they have moved.
   */
  final void redact(IntUnaryOperator renumber, IntPredicate isSecret) {
    for (int at = frame; at > HEADER; at = cells[at + CALLER_FRAME]) {
      if (program.step(cells[at + CALLER_STEP]).opensTrigger()
          && cardOf(cells[at + CALLER_SELF]) >= 0
          && isSecret.test(cardOf(cells[at + CALLER_SELF]))) {
        cells[at + CALLER_STEP] = Step.RETURN.id();
        cells[at + CALLER_SELF] = cellOf(ReadOnlyTable.NONE);
        Arrays.fill(cells, cells[at + CALLER_FRAME], at - HEADER, 0);
      }
    }
    TriggerFrames.forgetMovesOf(this, isSecret);
    renumber(top, renumber);
    self = self < 0 ? self : renumber.applyAsInt(self);
    memory = memory.renumbered(renumber, isSecret);
  }

  /** Changes the cards that the cells below a height name. */
  final void renumber(int height, IntUnaryOperator renumber) {
    for (int at = 0; at < height; at++) {
      if (cells[at] >= CARD_MARK) {
        cells[at] = cellOf(renumber.applyAsInt(cardOf(cells[at])));
      }
    }
  }

  /** Passes over frames that will only return, so silenced triggers leave no mark on it. */
  final long framesFingerprint() {
    long hash = Dice.key(missing, (long) self * PlayerId.MOST + me);
    int end = top;
    for (int at = frame; at >= HEADER; at = cells[at + CALLER_FRAME]) {
      hash = stir(hash, at, end);
      while (at > HEADER && cells[at + CALLER_STEP] == Step.RETURN.id()) {
        at = cells[at + CALLER_FRAME];
      }
      hash = stir(Dice.key(hash, cells[at + CALLER_STEP]), at + CALLER_MISSING, at);
      end = at - HEADER;
    }
    return memory.stirredInto(hash);
  }

  private long stir(long before, int from, int to) {
    long hash = before;
    for (int at = from; at < to; at++) {
      hash = Hashes.stir(hash, cells[at]);
    }
    return hash;
  }

  private void restoreRegisters(CallStack other) {
    top = other.top;
    frame = other.frame;
    me = other.me;
    self = other.self;
    missing = other.missing;
    memory = other.memory;
  }

  private void reserve(int more) {
    if (top + more > MAX_CELLS) {
      throw new BrokenRules(
          "the running abilities hold more than " + MAX_CELLS + " cards and results at once");
    }
    cells = Arrays.copyOf(cells, 2 * (top + more) + 16);
  }
}
