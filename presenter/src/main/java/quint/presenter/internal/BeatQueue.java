package quint.presenter.internal;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import quint.engine.Answer;
import quint.engine.Card;
import quint.engine.Event;
import quint.engine.Pile;
import quint.engine.Place;
import quint.engine.PlayerId;
import quint.engine.Rules;
import quint.engine.Table;
import quint.presenter.internal.view.Beat;
import quint.presenter.internal.view.TableSnapshot;

/** A table that follows a game's events at a viewer's pace, one {@link Beat} at a time. */
public final class BeatQueue {
  private final Rules rules;
  private final Deque<Event> queue = new ArrayDeque<>();
  private Table table;
  private PlayerId side = PlayerId.PLAYER1;
  private Sight sight = Sight.ALL;
  private Set<PlayerId> acting = Set.of();
  private @Nullable TableSnapshot snapshot;

  /** Starts at an empty table, and shows everything. */
  public BeatQueue(Rules rules) {
    this.rules = rules;
    this.table = Table.builder(rules.components()).turn(0).build();
  }

  /** Sets who sits at the near side, and how much is shown. */
  void setSight(PlayerId near, Sight shown) {
    side = near;
    sight = shown;
    snapshot = null;
  }

  /** Names the players whose moves need no time to be followed. */
  public void setActing(Set<PlayerId> players) {
    acting = Set.copyOf(players);
  }

  /** Jumps to a whole table, dropping any events that wait. */
  public void jumpTo(Table whole) {
    queue.clear();
    moveTo(whole);
  }

  /** Queues events after those that already wait. */
  public void add(List<Event> events) {
    queue.addAll(events);
  }

  /** The table as far as the beats have been taken, as it is shown. */
  public TableSnapshot snapshot() {
    if (snapshot == null) {
      snapshot = sight.snapshot(rules, table, side);
    }
    return snapshot;
  }

  /** Takes the next beat, unless there are no more. */
  public Optional<Beat> next() {
    if (queue.isEmpty()) {
      return Optional.empty();
    }
    List<Event> events = new ArrayList<>(List.of(queue.remove()));
    while (!queue.isEmpty() && continues(events, queue.element())) {
      events.add(queue.remove());
    }
    Table before = table;
    moveTo(before.after(events));
    return Optional.of(beat(before, events));
  }

  PlayerId side() {
    return side;
  }

  /** The whole table, hidden cards included. */
  Table table() {
    return table;
  }

  /** The number of events that wait. */
  int waiting() {
    return queue.size();
  }

  /** Passes over all the beats that wait. */
  void skip() {
    if (!queue.isEmpty()) {
      jumpTo(table.after(List.copyOf(queue)));
    }
  }

  private void moveTo(Table whole) {
    table = whole;
    snapshot = null;
  }

  private Beat beat(Table before, List<Event> events) {
    Event last = events.get(events.size() - 1);
    boolean quick = acting.contains(before.activePlayer());
    Place picked = null;
    Place featured = null;
    PlayerId goal = null;
    Beat.Kind kind;
    if (last instanceof Event.MoveCard move) {
      kind =
          move.reason() == Event.Reason.TRANSFORM
              ? Beat.Kind.CREATE
              : Beat.Kind.valueOf(move.reason().name());
      featured = kind == Beat.Kind.PLAY ? move.to() : null;
      quick |= kind != Beat.Kind.PLAY && move.cause() == null;
    } else if (last instanceof Event.ChangeValue change) {
      boolean hidden = snapshot().card(change.at()).isHidden();
      kind = hidden || change.to() > change.from() ? Beat.Kind.RAISE : Beat.Kind.LOWER;
    } else if (last instanceof Event.Choose choice) {
      kind = choice.manner() == Event.Manner.SHOWN ? Beat.Kind.REVEAL : Beat.Kind.CHOOSE;
      picked = choice.answer() instanceof Answer.Pick pick ? pick.place() : null;
      featured = kind == Beat.Kind.REVEAL ? picked : null;
      quick =
          acting.contains(choice.by())
              || choice.manner() == Event.Manner.FORCED
              || choice.answer() instanceof Answer.Slot;
    } else if (last instanceof Event.EndGame end) {
      kind = Beat.Kind.END_GAME;
      goal =
          end.ending() == Event.Ending.GOAL ? ResultText.winner(end.result()).orElse(null) : null;
    } else {
      kind = Beat.Kind.END_TURN;
    }
    Card card = featured == null ? null : snapshot().card(featured);
    return new Beat(kind, quick, moves(events), picked, card, goal, snapshot());
  }

  private List<Beat.CardMove> moves(List<Event> events) {
    List<Beat.CardMove> moves = new ArrayList<>();
    for (Event event : events) {
      if (event instanceof Event.MoveCard move && move.reason() == Event.Reason.SHUFFLE) {
        // The true places would give the new order away.
        moves.add(new Beat.CardMove(top(move.from()), top(move.to()), null));
      } else if (event instanceof Event.MoveCard move) {
        Card created =
            move.from() == null
                ? rules.components().kind(move.card()).map(Card::of).orElse(null)
                : null;
        moves.add(new Beat.CardMove(move.from(), move.to(), created));
      }
    }
    return moves;
  }

  private static @Nullable Place top(@Nullable Place place) {
    return place == null ? null : new Place(Pile.of(place.holder(), place.zone()), 0);
  }

  private static boolean continues(List<Event> beat, Event next) {
    Event last = beat.get(beat.size() - 1);
    if (last instanceof Event.ChangeValue change) {
      // A value that goes back to the printed one is part of the move that follows it.
      return next instanceof Event.MoveCard move
          ? change.at().equals(move.from())
              && move.to() != null
              && move.to().zone() != change.at().zone()
          : next instanceof Event.ChangeValue other
              && !other.at().equals(change.at())
              && Objects.equals(other.cause(), change.cause());
    } else if (last instanceof Event.MoveCard move
        && next instanceof Event.MoveCard other
        && move.reason() == other.reason()) {
      long moves = beat.stream().filter(Event.MoveCard.class::isInstance).limit(2).count();
      return switch (move.reason()) {
        case SHUFFLE -> true;
        case SWAP, TRANSFORM -> moves == 1;
        default -> false;
      };
    }
    return false;
  }
}
