package quint.engine.internal;

import org.jspecify.annotations.Nullable;
import quint.engine.Components;
import quint.engine.Event;
import quint.engine.Place;
import quint.engine.Recorder;
import quint.engine.Table;
import quint.engine.internal.program.Program;
import quint.engine.internal.program.ReadOnlyTable;
import quint.engine.internal.program.TriggerTime;

/** The part of the interpreter that changes the table, and tells the recorder and the triggers. */
public abstract sealed class EventEmitter extends CallStack permits Interpreter {
  final TableState table;
  @Nullable Recorder recorder;

  /** What the present step has set off. It matters only while steps run, so copies do without. */
  @Nullable TriggerQueue triggers;

  EventEmitter(Program program, TableState table) {
    super(program);
    this.table = table;
  }

  EventEmitter(EventEmitter other, TableState table) {
    super(other);
    this.table = table;
  }

  @Override
  public final TableState table() {
    return table;
  }

  @Override
  public final Table snapshot(Components components) {
    return Internals.INTERNALS.table(components, table);
  }

  @Override
  public final void pushPile(int pile) {
    pushAll(table, pile);
  }

  @Override
  public final @Nullable String cause() {
    return self() == ReadOnlyTable.NONE ? null : table.catalog.kind(table.kind(self())).id();
  }

  public final void recordTo(@Nullable Recorder to) {
    recorder = to;
  }

  @Override
  public final boolean isRecorded() {
    return recorder != null;
  }

  @Override
  public final int emit(Event event) {
    int card = emitQuietly(event);
    if (TriggerQueue.isAwaited(program, event)) {
      triggers().note(event, card);
    }
    return card;
  }

  @Override
  public final void emitMove(
      int card, int fromIndex, int pile, int index, Event.Reason reason, boolean faceDown) {
    if (recorder == null && !program.awaitsMoves() && !program.tracksMoves()) {
      table.applyMove(card, fromIndex, pile, index, reason, faceDown);
    } else {
      emitSpelledOut(card, pile, index, reason, faceDown);
    }
  }

  @Override
  public final void emitValue(int card, int value, boolean quiet) {
    boolean heard = !quiet && program.watchedParts(TriggerTime.VALUE_CHANGED) != 0;
    if (recorder == null && !heard) {
      table.setValue(card, value);
      return;
    }
    Event change =
        new Event.ChangeValue(
            table.catalog.kind(table.kind(card)).id(),
            table.place(card),
            table.value(card),
            value,
            cause());
    if (heard) {
      emit(change);
    } else {
      emitQuietly(change);
    }
  }

  private void emitSpelledOut(
      int card, int pile, int index, Event.Reason reason, boolean faceDown) {
    String id = table.catalog.kind(table.kind(card)).id();
    Event move =
        new Event.MoveCard(
            id, table.place(card), table.place(pile, index), reason, cause(), null, faceDown);
    if (reason == Event.Reason.SHUFFLE) {
      emitQuietly(move);
    } else {
      emit(move);
    }
  }

  @Override
  public final int emitQuietly(Event event) {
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

  /** Whether a card only changes its place within a pile, where it can be followed. */
  private static boolean isRearranging(Event.MoveCard move) {
    Place from = move.from();
    Place to = move.to();
    return from != null
        && to != null
        && from.pile().equals(to.pile())
        && move.reason() != Event.Reason.SHUFFLE;
  }

  @Override
  public final void announce(TriggerTime time, int card, int from, int to, int detail, int cell) {
    triggers().note(time, card, from, to, detail, cell);
  }

  @Override
  public final void movedEarlier(int card, int from) {
    triggers().movedEarlier(card, from);
  }

  private TriggerQueue triggers() {
    if (triggers == null) {
      triggers = new TriggerQueue(this);
    }
    return triggers;
  }
}
