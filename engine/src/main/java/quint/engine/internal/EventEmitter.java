package quint.engine.internal;

import org.jspecify.annotations.Nullable;
import quint.engine.CardKind;
import quint.engine.CardNumber;
import quint.engine.Components;
import quint.engine.Event;
import quint.engine.Place;
import quint.engine.Recorder;
import quint.engine.Table;
import quint.engine.internal.program.CardLink;
import quint.engine.internal.program.Program;
import quint.engine.internal.program.TriggerTime;

/** The part of the interpreter that changes the table, and tells the recorder and the triggers. */
public abstract sealed class EventEmitter extends TurnRecall permits OpenPrompt {
  /** See {@link #takeChanged}. */
  boolean changed = true;

  @Nullable Recorder recorder;

  /** How many cards the expressions of this very object have gone through. */
  long cardsRead;

  /** Copies do without. */
  @Nullable GameObserver observer;

  /** What the present step has set off. It matters only while steps run, so copies do without. */
  @Nullable TriggerQueue triggers;

  EventEmitter(Program program, TableState table) {
    super(program, table);
  }

  EventEmitter(EventEmitter other, TableState table) {
    super(other, table);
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
    cardsRead += table.size(pile);
    pushAll(table, pile);
  }

  /** The id of the card whose ability is running. */
  public final @Nullable String selfId() {
    return self() < 0 ? null : table.catalog.kind(table.kind(self())).id();
  }

  @Override
  public final @Nullable String cause() {
    boolean secret =
        self() >= 0
            && !table.catalog.isBasic()
            && (table.isFaceDown(self()) || table.catalog.isHeld(table.pile(self())))
            && (table.flags(self()) & table.catalog.everyone()) != table.catalog.everyone();
    return secret ? CardKind.HIDDEN.id() : selfId();
  }

  public final void recordTo(@Nullable Recorder to) {
    recorder = to;
  }

  public final void observeWith(@Nullable GameObserver follower) {
    observer = follower;
  }

  public final @Nullable GameObserver observer() {
    return observer;
  }

  @Override
  public final void reportPlay(int card, int from) {
    if (observer != null) {
      observer.played(table, card, from);
    }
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
  public final void emitMove(int card, int pile, int index, Event.Reason reason, boolean faceDown) {
    if (recorder == null && !program.hearsMoves()) {
      changed = true;
      table.applyMove(card, pile, index, reason, faceDown);
    } else {
      emitSpelledOut(card, pile, index, reason, faceDown);
    }
  }

  @Override
  public final boolean moveAtOnce(int card, int pile, int index) {
    boolean moved =
        recorder == null && !program.hearsMoves() && table.moveIfPlain(card, pile, index);
    changed |= moved;
    return moved;
  }

  @Override
  public final boolean shuffleAtOnce(int first, int pile) {
    int count = top() - first;
    if (table.isWatched()
        || program.hearsMoves()
        || count > Shuffles.MOST_CARDS
        || count > table.catalog.limit(pile)
        || table.hasAttachedMarkers()
        || !table.states.isEmpty()) {
      return false;
    }
    for (int at = first; at < top(); at++) {
      int card = cardAt(at);
      if (card < 0 || !table.isPlain(card)) {
        return false;
      }
    }
    int[] places = new int[count];
    int[] cards = new int[count];
    for (int placed = 0; placed < count; placed++) {
      places[placed] = roll(placed + 1);
      cards[placed] = cardAt(first + placed);
    }
    Shuffles.settle(places);
    table.gather(cards, places, pile);
    changed = true;
    return true;
  }

  @Override
  public final void emitValue(int card, int value, boolean quiet) {
    boolean heard = !quiet && program.watchedParts(TriggerTime.VALUE_CHANGED) != 0;
    if (recorder == null && !heard) {
      changed = true;
      table.setValue(card, value);
      return;
    }
    Event change = change(card, table.value(card), value, null, null);
    if (heard) {
      emit(change);
    } else {
      emitQuietly(change);
    }
  }

  @Override
  public final void emitNumber(int card, int index, int value, boolean quiet) {
    CardNumber number = table.catalog.numbers().get(index);
    int before = table.number(card, index, number.printedOn(table.catalog.kind(table.kind(card))));
    if (recorder == null) {
      changed = true;
      CardChanges.setNumber(table, card, index, value);
    } else {
      emitQuietly(change(card, before, value, number.id(), null));
    }
    if (!quiet && program.watchedParts(TriggerTime.VALUE_CHANGED) != 0) {
      announce(
          TriggerTime.VALUE_CHANGED,
          index + 1,
          card,
          table.pile(card),
          table.pile(card),
          value - before,
          0);
    }
  }

  @Override
  public final void emitLink(int card, CardLink link, int other, boolean linked) {
    emitQuietly(change(card, linked ? 0 : 1, linked ? 1 : 0, link.id(), table.place(other)));
  }

  private Event change(int card, int from, int to, @Nullable String number, @Nullable Place other) {
    return new Event.ChangeValue(
        table.catalog.kind(table.kind(card)).id(),
        table.place(card),
        from,
        to,
        cause(),
        number,
        other,
        isTold());
  }

  @Override
  public final boolean takeChanged() {
    boolean was = changed;
    changed = false;
    return was;
  }

  private void emitSpelledOut(
      int card, int pile, int index, Event.Reason reason, boolean faceDown) {
    String id = table.catalog.kind(table.kind(card)).id();
    Event move =
        new Event.MoveCard(
            id,
            table.place(card),
            table.place(pile, index),
            reason,
            cause(),
            null,
            faceDown,
            isTold());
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
    changed |= !(event instanceof Event.Choose);
    if (observer != null && event instanceof Event.MoveCard move && move.from() == null) {
      observer.appeared(table.kind(card));
    }
    if (program.tracksMoves() && event instanceof Event.MoveCard move && !isRearranging(move)) {
      memory = memory.withoutAimsAt(card);
      TriggerFrames.noteMove(this, card);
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
  public final void announce(
      TriggerTime time, int what, int card, int from, int to, int detail, int cell) {
    if (program.watchedParts(time) != 0) {
      triggers().note(time, what, card, from, to, detail, cell);
    }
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
