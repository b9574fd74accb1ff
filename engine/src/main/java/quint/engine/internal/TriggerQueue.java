package quint.engine.internal;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import quint.engine.Event;
import quint.engine.Place;
import quint.engine.internal.program.Formula;
import quint.engine.internal.program.PileId;
import quint.engine.internal.program.Program;
import quint.engine.internal.program.ReadOnlyTable;
import quint.engine.internal.program.Step;
import quint.engine.internal.program.StepContext;
import quint.engine.internal.program.Trigger;
import quint.engine.internal.program.TriggerTime;

/**
 * The triggers that one step sets off, by what it did or is about to do.
 *
 * <p>They run in the order of those events. For each, the pack's rules go first, then the active
 * player's cards, then those of the players to their left, then the table's. A holder's go in the
 * order board, markers, hand, discard pile, deck, declared piles. Responses are offered last. A
 * trigger runs to its end, with all that it triggers, before the next begins.
 */
final class TriggerQueue {
  private static final int[] PART_ORDER =
      IntStream.concat(
              IntStream.of(PileId.BOARD, PileId.MARKERS, PileId.HAND, PileId.DISCARD, PileId.DECK),
              IntStream.range(PileId.FIRST_DECLARED, PileId.MAX_PARTS))
          .toArray();

  private record Notice(
      TriggerTime time, int what, int card, int from, int to, int detail, int cell) {}

  /**
   * A card, and where it listens from.
   *
   * @param unless a bit for each part whose triggers hear the notice from there instead
   */
  private record Listener(int card, int pile, int index, int unless) {}

  private record Queued(Trigger trigger, int card, int player, Notice by) {}

  /** Where the rules that belong to no card listen from. */
  private static final Listener RULES =
      new Listener(ReadOnlyTable.NONE, PileId.markers(PileId.TABLE), 0, 0);

  private final EventEmitter interpreter;
  private final List<Notice> noted = new ArrayList<>(2);

  /** The cards that listened for moves as the step began. */
  private @Nullable List<Listener> moveListeners;

  /** See {@link #movedEarlier}. */
  private final Map<Integer, Listener> earlier = new HashMap<>();

  TriggerQueue(EventEmitter interpreter) {
    this.interpreter = interpreter;
  }

  static boolean isAwaited(Program program, Event event) {
    return event instanceof Event.MoveCard
        ? program.awaitsMoves()
        : program.watchedParts(TriggerTime.VALUE_CHANGED) != 0
            && event instanceof Event.ChangeValue;
  }

  void note(TriggerTime time, int what, int card, int from, int to, int detail, int cell) {
    noted.add(new Notice(time, what, card, from, to, detail, cell));
  }

  void note(Event event, int card) {
    TableState table = interpreter.table();
    int now = table.pile(card);
    if (event instanceof Event.MoveCard move) {
      Place from = move.from();
      int source = from == null ? PileId.OUTSIDE : table.catalog.idOf(from.pile());
      boolean marker = from != null && table.catalog.kind(table.kind(card)).isMarker();
      note(
          TriggerTime.MOVED,
          0,
          card,
          marker ? PileId.markers(PileId.holder(source)) : source,
          now,
          move.reason().ordinal(),
          0);
    } else if (event instanceof Event.ChangeValue change && change.other() == null) {
      String number = change.number();
      note(
          TriggerTime.VALUE_CHANGED,
          number == null ? 0 : table.catalog.indexOfNumber(number) + 1,
          card,
          now,
          now,
          change.to() - change.from(),
          0);
    }
  }

  /** Called before each move, so that the first of a step settles who hears them all. */
  void beforeMove() {
    if (moveListeners == null && interpreter.program.revision().isCorrected()) {
      moveListeners = listeners(TriggerTime.MOVED);
    }
  }

  void movedEarlier(int card, int from) {
    if (card >= 0
        && !interpreter.program.script(interpreter.table().kind(card)).triggers().isEmpty()
        && interpreter.program.revision().isCorrected()) {
      earlier.put(card, new Listener(card, from, earlier.size() - ReadOnlyTable.MAX_CARDS, 0));
    }
  }

  /** Opens a frame for each trigger, last first, and returns the step to run now. */
  Step enterAll(Step then) {
    List<Queued> queued = new ArrayList<>();
    // A step either announces what it is about to do, or does it.
    boolean announces = !noted.isEmpty() && noted.get(0).time().isBefore();
    Set<Long> running =
        announces && interpreter.program.revision().isCorrected()
            ? TriggerFrames.causing(interpreter)
            : Set.of();
    for (Notice notice : noted) {
      collect(notice, RULES, false, running, queued);
      for (Listener listener : listenersTo(notice)) {
        collect(notice, listener, false, running, queued);
      }
      collect(notice, RULES, true, running, queued);
    }
    int source = interpreter.self();
    // An ability that has the opponent do something is still the doing of its card's holder.
    boolean held = source >= 0 && interpreter.table().pile(source) != PileId.OUTSIDE;
    int actor =
        held ? interpreter.table().playerFor(interpreter.table().pile(source)) : interpreter.me();
    Step next = then;
    for (int at = queued.size() - 1; at >= 0; at--) {
      Queued one = queued.get(at);
      next = TriggerFrames.enter(interpreter, one.trigger(), one.player(), one.card(), next);
      interpreter.setLocal(Trigger.CARD, StepContext.cellOf(one.by().card()));
      interpreter.setLocal(Trigger.SOURCE, StepContext.cellOf(source));
      interpreter.setLocal(
          Trigger.HOST,
          StepContext.cellOf(
              one.card() < 0 ? ReadOnlyTable.NONE : interpreter.table().host(one.card())));
      interpreter.setLocal(Trigger.ACTOR, actor);
      interpreter.setLocal(Trigger.FROM, one.by().from());
      interpreter.setLocal(Trigger.TO, one.by().to());
      interpreter.setLocal(Trigger.DETAIL, one.by().detail());
      interpreter.setLocal(Trigger.SUBJECT_CELL, one.by().cell());
    }
    return next;
  }

  /** Who hears a notice, in order. A card hears its own move at both ends of it. */
  private List<Listener> listenersTo(Notice notice) {
    int card = notice.card();
    boolean moved = notice.time() == TriggerTime.MOVED;
    boolean movedItself = moved && listensFor(card, TriggerTime.MOVED);
    List<Listener> usual =
        moved && moveListeners != null ? moveListeners : listeners(notice.time());
    if (!movedItself && earlier.isEmpty()) {
      return usual;
    }
    List<Listener> all = new ArrayList<>(usual);
    all.removeIf(listener -> earlier.containsKey(listener.card()));
    all.addAll(earlier.values());
    all.removeIf(listener -> listener.card() == card && moved);
    if (movedItself) {
      int now = interpreter.table().pile(card);
      all.add(
          0,
          new Listener(card, now, now == PileId.OUTSIDE ? 0 : interpreter.table().index(card), 0));
      all.add(new Listener(card, notice.from(), Integer.MIN_VALUE, 1 << PileId.part(now)));
    }
    all.sort(Comparator.comparingInt(this::rank).thenComparingInt(Listener::index));
    return all;
  }

  /** Where a listener's pile comes in the order of hearing. */
  private int rank(Listener listener) {
    int rank = 0;
    while (rank < PART_ORDER.length && PART_ORDER[rank] != PileId.part(listener.pile())) {
      rank++;
    }
    int holder = PileId.holder(listener.pile());
    int seat =
        holder == PileId.TABLE
            ? holder
            : Math.floorMod(
                holder - interpreter.table().active(), interpreter.table().catalog.players());
    return seat * (PART_ORDER.length + 1) + rank;
  }

  /** The cards that may have a trigger for a time where they now are, in order. */
  private List<Listener> listeners(TriggerTime time) {
    TableState table = interpreter.table();
    int watched = interpreter.program.watchedParts(time) & table.parts();
    List<Listener> found = new ArrayList<>();
    int players = table.catalog.players();
    for (int seat = 0; seat <= players && watched != 0; seat++) {
      int holder = seat == players ? PileId.TABLE : (table.active() + seat) % players;
      for (int at = 0, left = watched; left != 0; left &= ~(1 << PART_ORDER[at++])) {
        int pile = PileId.of(holder, PART_ORDER[at]);
        for (int index = 0;
            (left >> PART_ORDER[at] & 1) != 0 && index < table.size(pile);
            index++) {
          if (listensFor(table.card(pile, index), time)) {
            found.add(new Listener(table.card(pile, index), pile, index, 0));
          }
        }
      }
    }
    return found;
  }

  private boolean listensFor(int card, TriggerTime time) {
    return interpreter.program.listens(interpreter.table().kind(card), time);
  }

  private void collect(
      Notice notice, Listener listener, boolean responses, Set<Long> running, List<Queued> queued) {
    int card = listener.card();
    int player = interpreter.table().playerFor(listener.pile());
    Program.Script script =
        card < 0
            ? interpreter.program.code().rules()
            : interpreter.program.script(interpreter.table().kind(card));
    for (Trigger trigger : script.triggers()) {
      if (trigger.time() == notice.time()
          && trigger.what() == notice.what()
          && trigger.offersResponses() == responses
          && (trigger.parts() >> PileId.part(listener.pile()) & 1) != 0
          && (trigger.parts() & listener.unless()) == 0
          && (running.isEmpty() || !running.contains(TriggerFrames.key(trigger.id(), card)))
          && applies(trigger.applies(), player, card)) {
        interpreter.spendStep();
        queued.add(new Queued(trigger, card, player, notice));
      }
    }
  }

  private boolean applies(@Nullable Formula condition, int player, int card) {
    if (condition == null) {
      return true;
    }
    int me = interpreter.me();
    int self = interpreter.self();
    interpreter.actAs(player, card);
    boolean applies = condition.of(interpreter) != 0;
    interpreter.actAs(me, self);
    return applies;
  }
}
