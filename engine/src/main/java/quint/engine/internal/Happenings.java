package quint.engine.internal;

import java.util.ArrayList;
import java.util.List;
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

  private record Woken(Trigger trigger, int card, int player, Happening by) {}

  private final List<Happening> noted = new ArrayList<>(2);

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

  void note(Piles piles, Event event, int card) {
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

  /** Opens a frame for each trigger, last first, and returns the step to run now. */
  Step wake(Run run, Step then) {
    List<Woken> woken = new ArrayList<>();
    for (Happening happening : noted) {
      listen(run, happening, run.piles().active(), woken);
      listen(run, happening, run.piles().active() ^ 1, woken);
    }
    int source = run.self();
    // An ability that has the opponent do something is still the doing of its card's holder.
    boolean held = source >= 0 && run.piles().segment(source) != Segment.OUTSIDE;
    int actor = held ? Segment.player(run.piles().segment(source)) : run.me();
    Step next = then;
    for (int at = woken.size() - 1; at >= 0; at--) {
      Woken one = woken.get(at);
      next = run.enter(one.trigger().ability(), one.player(), one.card(), next);
      run.setLocal(Trigger.CARD, Frames.cellOf(one.by().card()));
      run.setLocal(Trigger.SOURCE, Frames.cellOf(source));
      run.setLocal(Trigger.ACTOR, actor);
      run.setLocal(Trigger.FROM, one.by().from());
      run.setLocal(Trigger.TO, one.by().to());
      run.setLocal(Trigger.DETAIL, one.by().detail());
      run.setLocal(Trigger.SUBJECT_CELL, one.by().cell());
    }
    return next;
  }

  /** A card that has just left a collection still hears that move, as its former holder's. */
  private static void listen(Run run, Happening happening, int player, List<Woken> woken) {
    Piles piles = run.piles();
    int watched = run.program.watched[happening.moment().ordinal()];
    for (int part : PART_ORDER) {
      if ((watched >> part & 1) == 0) {
        continue;
      }
      int segment = Segment.of(player, part);
      if (happening.moment() == Moment.MOVED && happening.from() == segment) {
        int elsewhere = 1 << Segment.part(piles.segment(happening.card()));
        collect(run, happening, happening.card(), segment, elsewhere, woken);
      }
      for (int index = 0; index < piles.size(segment); index++) {
        collect(run, happening, piles.card(segment, index), segment, 0, woken);
      }
    }
  }

  private static void collect(
      Run run, Happening happening, int card, int segment, int unless, List<Woken> woken) {
    int kind = run.piles().kind(card);
    if ((run.program.moments[kind] >> happening.moment().ordinal() & 1) == 0) {
      return;
    }
    List<Trigger> triggers = run.program.scripts[kind].triggers();
    for (int at = 0; at < triggers.size(); at++) {
      Trigger trigger = triggers.get(at);
      if (trigger.moment() == happening.moment()
          && (trigger.parts() >> Segment.part(segment) & 1) != 0
          && (trigger.parts() & unless) == 0) {
        run.spendStep();
        woken.add(new Woken(trigger, card, Segment.player(segment), happening));
      }
    }
  }
}
