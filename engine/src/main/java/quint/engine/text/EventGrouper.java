package quint.engine.text;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import quint.engine.Answer;
import quint.engine.CardKind;
import quint.engine.CounterRule;
import quint.engine.Event;
import quint.engine.PlayerSet;
import quint.engine.Table;
import quint.engine.internal.CardStateText;
import quint.engine.internal.program.TurnOptions;

/** Groups events into passages: decides which belong together and which need no words. */
final class EventGrouper {
  private final PlayerWords players;
  private final List<Event> events;
  private final List<SeenEvent> seenEvents;
  private final Map<Integer, String> declined;
  private final Bookkeeping bookkeeping;
  private final boolean withCardState;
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
   * @param lines see {@link Bookkeeping}
   */
  EventGrouper(
      PlayerWords players,
      PlayerSet limitedTo,
      Table start,
      List<Event> events,
      Map<Integer, String> declined,
      List<String> lines) {
    this.players = players;
    this.events = events;
    this.seenEvents = SeenEvent.all(start, events, limitedTo);
    this.declined = declined;
    this.table = start;
    this.bookkeeping = new Bookkeeping(start.components(), seenEvents, lines);
    this.withCardState = CardStateText.isUsedBy(start.components());
    this.nextToTell = new int[seenEvents.size() + 1];
    nextToTell[seenEvents.size()] = seenEvents.size();
    for (int index = seenEvents.size() - 1; index >= 0; index--) {
      nextToTell[index] = bookkeeping.isSilent(index) ? nextToTell[index + 1] : index;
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
    if (isIdlePick(seen)) {
      return new ChoiceWords(players, wordsAt(at++)).picked(seen);
    } else if (nextToTell[at] != at) {
      at++;
      return null;
    } else if (event instanceof Event.MoveCard move) {
      return move(seen, move);
    } else if (isPrice(seen)) {
      TableWords words = wordsAt(nextToTell[at + 1]);
      at = nextToTell[at + 1];
      return new MoveWords(players, words, withCardState).playedFor(seenEvents.get(at++), seen);
    } else if (event instanceof Event.ChangeValue change && change.number() != null) {
      return new NumberWords(players, wordsAt(at)).tell(take(NumberWords::belongTogether));
    } else if (event instanceof Event.ChangeValue) {
      return new ValueWords(players, wordsAt(at))
          .tell(take((group, next) -> ValueWords.belongTogether(seen, next)));
    } else if (event instanceof Event.Choose choice && choice.manner() == Event.Manner.SHOWN) {
      return new ChoiceWords(players, wordsAt(at))
          .shown(take((group, next) -> ChoiceWords.shownTogether(choice, next.event())));
    }
    at++;
    if (event instanceof Event.Choose choice) {
      return !seen.box().isBasic() && choice.answer().equals(TurnOptions.END_TURN)
          ? Clause.by(choice.by(), "end", "the turn")
          : ChoiceWords.told(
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
    MoveWords moves = new MoveWords(players, wordsAt(at), withCardState);
    if (move.reason() == Event.Reason.SWAP || move.reason() == Event.Reason.TRANSFORM) {
      List<SeenEvent> pair =
          take((group, next) -> group.size() == 1 && MoveGroups.completes(move, next.event()));
      return pair.size() == 2 ? moves.pair(seen, pair.get(1)) : moves.tell(pair);
    }
    return moves.tell(take((group, next) -> MoveGroups.belongTogether(seen, next)));
  }

  /** This event and those after it that belong with it, across any bookkeeping between them. */
  private List<SeenEvent> take(BiPredicate<List<SeenEvent>, SeenEvent> belongs) {
    List<SeenEvent> group = new ArrayList<>(List.of(seenEvents.get(at++)));
    while (firstToTell(at).filter(next -> belongs.test(group, next)).isPresent()) {
      group.add(seenEvents.get(nextToTell[at]));
      at = nextToTell[at] + 1;
    }
    return group;
  }

  /** Whether a player's counter falls between their picking a card and their playing it. */
  private boolean isPrice(SeenEvent seen) {
    if (!withCardState
        || !(seen.event() instanceof Event.ChangeValue change)
        || change.cause() != null
        || change.to() >= change.from()
        || seen.kind(change.card()).role() != CardKind.Role.COUNTER
        || seen.box().counter(change.card()).type() != CounterRule.Type.NUMBER) {
      return false;
    }
    return seenEvents.subList(at, nextToTell[at + 1]).stream().noneMatch(SeenEvent::isPick)
        && firstToTell(at + 1)
            .filter(
                next ->
                    next.event() instanceof Event.MoveCard move
                        && move.reason() == Event.Reason.PLAY
                        && move.from() != null
                        && next.mover() == change.at().holder())
            .isPresent();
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
          : IntStream.range(untold, at).anyMatch(bookkeeping::isPass)
              ? null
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
