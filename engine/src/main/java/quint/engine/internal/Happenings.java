package quint.engine.internal;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import quint.engine.Event;
import quint.engine.Place;

/**
 * What one step did or is about to do, and the triggers that this wakes.
 *
 * <p>Happenings are heard in order. For each, the active player's cards go first, and a player's
 * cards in the order board, markers, hand, discard pile, deck. A trigger runs to its end, with all
 * that it triggers, before the next begins.
 */
public final class Happenings {
  private static final int[] PART_ORDER = {
    Segment.BOARD, Segment.MARKERS, Segment.HAND, Segment.DISCARD, Segment.DECK
  };

  private record Happening(Moment moment, int card, int from, int to, int detail, int cell) {}

  /**
   * A card, and where it listens from.
   *
   * @param unless a bit for each part whose triggers hear the happening from there instead
   */
  private record Listener(int card, int segment, int index, int unless) {}

  private record Woken(Trigger trigger, int card, int player, Happening by) {}

  private final Run run;
  private final List<Happening> noted = new ArrayList<>(2);

  /** The cards that listened for moves as the step began. */
  private @Nullable List<Listener> moveListeners;

  /** See {@link #movedEarlier}. */
  private final Map<Integer, Listener> earlier = new HashMap<>();

  Happenings(Run run) {
    this.run = run;
  }

  static boolean isAwaited(Program program, Event event) {
    return event instanceof Event.MoveCard
        ? program.awaitsMoves
        : program.watched[Moment.VALUE_CHANGED.ordinal()] != 0
            && event instanceof Event.ChangeValue;
  }

  /** Notes a happening. The arguments become the locals that {@link Trigger} names. */
  public void note(Moment moment, int card, int from, int to, int detail, int cell) {
    noted.add(new Happening(moment, card, from, to, detail, cell));
  }

  void note(Event event, int card) {
    Piles piles = run.piles();
    int now = piles.segment(card);
    if (event instanceof Event.MoveCard move) {
      Place from = move.from();
      int source = from == null ? Segment.OUTSIDE : Segment.of(from.player(), from.zone());
      boolean marker = from != null && piles.catalog.kind(piles.kind(card)).isMarker();
      note(Moment.MOVED, card, marker ? source + 1 : source, now, move.reason().ordinal(), 0);
    } else if (event instanceof Event.ChangeValue change) {
      note(Moment.VALUE_CHANGED, card, now, now, change.to() - change.from(), 0);
    }
  }

  /** Called before each move, so that the first of a step settles who hears them all. */
  void beforeMove() {
    if (moveListeners == null && run.program.revision().isCorrected()) {
      moveListeners = listeners(Moment.MOVED);
    }
  }

  /**
   * For a step that lets triggers run between its moves: it has already moved this card, which
   * therefore listens from the segment that it began in.
   */
  public void movedEarlier(int card, int from) {
    if (card >= 0
        && run.program.moments[run.piles().kind(card)] != 0
        && run.program.revision().isCorrected()) {
      earlier.put(card, new Listener(card, from, earlier.size() - Cells.MAX_CARDS, 0));
    }
  }

  /** Opens a frame for each trigger, last first, and returns the step to run now. */
  Step wake(Step then) {
    List<Woken> woken = new ArrayList<>();
    // A step either announces what it is about to do, or does it.
    boolean announces = !noted.isEmpty() && noted.get(0).moment().isBefore();
    Set<Long> deaf =
        announces && run.program.revision().isCorrected() ? run.causingTriggers() : Set.of();
    for (Happening happening : noted) {
      for (Listener listener : audience(happening)) {
        collect(happening, listener, deaf, woken);
      }
    }
    int source = run.self();
    // An ability that has the opponent do something is still the doing of its card's holder.
    boolean held = source >= 0 && run.piles().segment(source) != Segment.OUTSIDE;
    int actor = held ? Segment.player(run.piles().segment(source)) : run.me();
    Step next = then;
    for (int at = woken.size() - 1; at >= 0; at--) {
      Woken one = woken.get(at);
      next = run.enterTrigger(one.trigger(), one.player(), one.card(), next);
      run.setLocal(Trigger.CARD, Frames.cellOf(one.by().card()));
      run.setLocal(Trigger.SOURCE, Frames.cellOf(source));
      run.setLocal(Trigger.HOST, Frames.cellOf(run.piles().host(one.card())));
      run.setLocal(Trigger.ACTOR, actor);
      run.setLocal(Trigger.FROM, one.by().from());
      run.setLocal(Trigger.TO, one.by().to());
      run.setLocal(Trigger.DETAIL, one.by().detail());
      run.setLocal(Trigger.SUBJECT_CELL, one.by().cell());
    }
    return next;
  }

  /** Who hears a happening, in order. A card hears its own move at both ends of it. */
  private List<Listener> audience(Happening happening) {
    int card = happening.card();
    boolean moved = happening.moment() == Moment.MOVED;
    boolean movedItself = moved && listensFor(card, Moment.MOVED);
    List<Listener> usual =
        moved && moveListeners != null ? moveListeners : listeners(happening.moment());
    if (!movedItself && earlier.isEmpty()) {
      return usual;
    }
    List<Listener> all = new ArrayList<>(usual);
    all.removeIf(listener -> earlier.containsKey(listener.card()));
    all.addAll(earlier.values());
    all.removeIf(listener -> listener.card() == card && moved);
    if (movedItself) {
      int now = run.piles().segment(card);
      all.add(0, new Listener(card, now, now == Segment.OUTSIDE ? 0 : run.piles().index(card), 0));
      all.add(new Listener(card, happening.from(), Integer.MIN_VALUE, 1 << Segment.part(now)));
    }
    all.sort(Comparator.comparingInt(this::rank).thenComparingInt(Listener::index));
    return all;
  }

  /** Where a listener's segment comes in the order of hearing. */
  private int rank(Listener listener) {
    int rank = 0;
    while (rank < PART_ORDER.length && PART_ORDER[rank] != Segment.part(listener.segment())) {
      rank++;
    }
    return (Segment.player(listener.segment()) ^ run.piles().active()) * Segment.COUNT + rank;
  }

  /** The cards that may have a trigger for a moment where they now are, in order. */
  private List<Listener> listeners(Moment moment) {
    Piles piles = run.piles();
    int watched = run.program.watched[moment.ordinal()];
    List<Listener> found = new ArrayList<>();
    for (int other = 0; other < 2; other++) {
      for (int part : PART_ORDER) {
        int segment = Segment.of(piles.active() ^ other, part);
        for (int index = 0; (watched >> part & 1) != 0 && index < piles.size(segment); index++) {
          if (listensFor(piles.card(segment, index), moment)) {
            found.add(new Listener(piles.card(segment, index), segment, index, 0));
          }
        }
      }
    }
    return found;
  }

  private boolean listensFor(int card, Moment moment) {
    return (run.program.moments[run.piles().kind(card)] >> moment.ordinal() & 1) != 0;
  }

  private void collect(Happening happening, Listener listener, Set<Long> deaf, List<Woken> woken) {
    int card = listener.card();
    for (Trigger trigger : run.program.scripts[run.piles().kind(card)].triggers()) {
      if (trigger.moment() == happening.moment()
          && (trigger.parts() >> Segment.part(listener.segment()) & 1) != 0
          && (trigger.parts() & listener.unless()) == 0
          && (deaf.isEmpty() || !deaf.contains(Frames.triggerKey(trigger.id(), card)))) {
        run.spendStep();
        woken.add(new Woken(trigger, card, Segment.player(listener.segment()), happening));
      }
    }
  }
}
