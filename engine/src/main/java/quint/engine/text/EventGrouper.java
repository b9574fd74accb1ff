package quint.engine.text;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import quint.engine.Answer;
import quint.engine.CardKind;
import quint.engine.Event;
import quint.engine.Place;
import quint.engine.PlayerSet;
import quint.engine.Table;

/** Groups events into passages: decides which belong together and which need no words. */
final class EventGrouper {
  private final PlayerWords players;
  private final List<Event> events;
  private final List<SeenEvent> seenEvents;
  private final Map<Integer, String> declined;
  private final List<Passage> passages = new ArrayList<>();

  /** For each index, the first at or after it that is not bookkeeping, or else the end. */
  private final int[] nextToTell;

  private int at;
  private int untold;

  /** The one table that is kept: the one after {@link #applied} events. */
  private Table table;

  private int applied;

  /**
   * @param declined words for the options that are declined, by the index of the event
   */
  EventGrouper(
      PlayerWords players,
      PlayerSet limitedTo,
      Table start,
      List<Event> events,
      Map<Integer, String> declined) {
    this.players = players;
    this.events = events;
    this.seenEvents = SeenEvent.all(start, events, limitedTo);
    this.declined = declined;
    this.table = start;
    this.nextToTell = new int[seenEvents.size() + 1];
    nextToTell[seenEvents.size()] = seenEvents.size();
    for (int index = seenEvents.size() - 1; index >= 0; index--) {
      nextToTell[index] = isBookkeeping(index) ? nextToTell[index + 1] : index;
    }
  }

  List<Passage> passages() {
    while (at < seenEvents.size()) {
      SeenEvent seen = seenEvents.get(at);
      Clause clause = read(seen);
      if (clause != null) {
        passages.add(new Passage(clause, seen, untold, at));
        untold = at;
      }
    }
    return passages;
  }

  /** Reads at least this event. With no clause, what was read joins another passage. */
  private @Nullable Clause read(SeenEvent seen) {
    Event event = seen.event();
    if (event instanceof Event.MoveCard move) {
      return move(seen, move);
    } else if (isIdlePick(seen)) {
      return new ChoiceWords(players, wordsAt(at++)).picked(seen);
    } else if (nextToTell[at] != at) {
      at++;
      return null;
    } else if (event instanceof Event.ChangeValue) {
      return new ValueWords(players, wordsAt(at))
          .tell(take(next -> ValueWords.belongTogether(seen, next)));
    } else if (event instanceof Event.Choose choice && choice.manner() == Event.Manner.SHOWN) {
      return new ChoiceWords(players, wordsAt(at))
          .shown(take(next -> ChoiceWords.shownTogether(choice, next.event())));
    }
    at++;
    if (event instanceof Event.Choose choice) {
      return ChoiceWords.told(
          choice, hasEffect(choice), declined.getOrDefault(at - 1, "the option"), players);
    } else if (event instanceof Event.EndGame end) {
      return ending(end, seen);
    }
    return endOfTurn(seen);
  }

  private TableWords wordsAt(int index) {
    table = table.after(events.subList(applied, index));
    applied = index;
    return new TableWords(table);
  }

  private Clause move(SeenEvent seen, Event.MoveCard move) {
    MoveWords moves = new MoveWords(players, wordsAt(at));
    if (move.reason() == Event.Reason.SWAP || move.reason() == Event.Reason.TRANSFORM) {
      List<SeenEvent> pair = take(next -> MoveWords.completes(move, next.event()), 2);
      return pair.size() == 2 ? moves.pair(seen, pair.get(1)) : moves.tell(pair);
    }
    return moves.tell(take(next -> MoveWords.belongTogether(seen, next)));
  }

  private List<SeenEvent> take(Predicate<SeenEvent> belongs) {
    return take(belongs, Integer.MAX_VALUE);
  }

  /** This event and those after it that belong with it, across any bookkeeping between them. */
  private List<SeenEvent> take(Predicate<SeenEvent> belongs, int most) {
    List<SeenEvent> group = new ArrayList<>(List.of(seenEvents.get(at++)));
    while (group.size() < most && firstToTell(at).filter(belongs).isPresent()) {
      group.add(seenEvents.get(nextToTell[at]));
      at = nextToTell[at] + 1;
    }
    return group;
  }

  /**
   * A pick, a value's reset before a move, a lasting effect's countdown, or an unlogged counter.
   */
  private boolean isBookkeeping(int index) {
    SeenEvent seen = seenEvents.get(index);
    if (seen.event() instanceof Event.Choose choice) {
      return choice.manner() != Event.Manner.SHOWN
          && !(choice.answer() instanceof Answer.Option)
          && !(choice.answer() instanceof Answer.Amount);
    }
    if (!(seen.event() instanceof Event.ChangeValue change)) {
      return false;
    }
    return seen.kind(change.card()).role() == CardKind.Role.EFFECT
        || !seen.box().counter(change.card()).logged()
        || isReset(change, index);
  }

  /** Between the reset and the move, the effects that are attached to the card end. */
  private boolean isReset(Event.ChangeValue change, int index) {
    int next = index + 1;
    while (next < seenEvents.size() && seenEvents.get(next).endsAnEffect()) {
      next++;
    }
    if (next == seenEvents.size()
        || !(seenEvents.get(next).event() instanceof Event.MoveCard move)) {
      return false;
    }
    SeenEvent seen = seenEvents.get(index);
    Place to = move.to();
    return change.at().equals(move.from())
        && change.to() == seen.kind(change.card()).value()
        && (to == null || !seen.box().rule(to.pile()).access().keepsValues());
  }

  /**
   * Whether the next thing to tell says more than an option does: an ability's doing, or a line.
   */
  private boolean hasEffect(Event.Choose choice) {
    return firstToTell(at)
        .filter(next -> next.cause() != null || (players.reports() && repeats(next, choice)))
        .isPresent();
  }

  private static boolean repeats(SeenEvent next, Event.Choose choice) {
    if (next.event() instanceof Event.MoveCard move) {
      return !next.box().isBasic()
          && move.reason() == Event.Reason.DRAW
          && next.to().holder() == choice.by()
          && choice.answer() instanceof Answer.Option;
    }
    return next.event() instanceof Event.Choose line
        && line.manner() == Event.Manner.SHOWN
        && line.answer() instanceof Answer.Option;
  }

  /**
   * Whether a player picks a card on a board and nothing comes of it, as with a value at its limit.
   * No other sentence would name that card.
   */
  private boolean isIdlePick(SeenEvent seen) {
    return seen.event() instanceof Event.Choose choice
        && choice.manner() == Event.Manner.ASKED
        && choice.answer() instanceof Answer.Pick pick
        && !choice.isSecret()
        && Phrases.isRow(seen.box(), pick.place())
        && firstToTell(at + 1).map(SeenEvent::isRoutine).orElse(!players.reports());
  }

  private Optional<SeenEvent> firstToTell(int from) {
    int index = nextToTell[from];
    return index == seenEvents.size() ? Optional.empty() : Optional.of(seenEvents.get(index));
  }

  private @Nullable Clause endOfTurn(SeenEvent seen) {
    int last = passages.size() - 1;
    if (last < 0 || passages.get(last).seen().turn() != seen.turn()) {
      return seen.turn() == 0
          ? Clause.by("play", "begin", "")
          : Clause.by(seen.active(), "end", "the turn");
    }
    passages.set(last, passages.get(last).extendedTo(at));
    untold = at;
    return null;
  }

  private Clause ending(Event.EndGame end, SeenEvent seen) {
    PlayerSet winners = end.result().winners();
    if (end.ending() == Event.Ending.RESIGNED) {
      PlayerSet losers = new PlayerSet(seen.box().everyone().bits() & ~winners.bits());
      String resigns = together(losers, "resign").report(players);
      return Clause.said(
          winners.isEmpty()
              ? resigns
              : resigns + " and " + together(winners, "win").report(players));
    } else if (!winners.isEmpty()) {
      return together(winners, "win");
    }
    return Clause.by(
        "the game",
        "end",
        end.ending() == Event.Ending.TURN_LIMIT
            ? "after " + Phrases.count(seen.turn(), "turn") + " with no winner"
            : end.result().isDraw() ? "in a draw" : "");
  }

  private Clause together(PlayerSet who, String verb) {
    return who.players().size() == 1
        ? Clause.by(who.players().get(0), verb, "")
        : Clause.said(players.names(who) + " " + verb);
  }
}
