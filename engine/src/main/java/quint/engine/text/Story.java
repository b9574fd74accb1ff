package quint.engine.text;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import quint.engine.Answer;
import quint.engine.Audience;
import quint.engine.CardKind;
import quint.engine.Event;
import quint.engine.Place;
import quint.engine.Player;
import quint.engine.Table;
import quint.engine.Winner;
import quint.engine.Zone;

/** Folds events into passages: decides which belong together and which need no words. */
final class Story {
  private final Voice voice;
  private final List<Event> events;
  private final List<Beat> beats;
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
  Story(
      Voice voice,
      Audience limitedTo,
      Table start,
      List<Event> events,
      Map<Integer, String> declined) {
    this.voice = voice;
    this.events = events;
    this.beats = Beat.all(start, events, limitedTo);
    this.declined = declined;
    this.table = start;
    this.nextToTell = new int[beats.size() + 1];
    nextToTell[beats.size()] = beats.size();
    for (int index = beats.size() - 1; index >= 0; index--) {
      nextToTell[index] = isBookkeeping(index) ? nextToTell[index + 1] : index;
    }
  }

  List<Passage> passages() {
    while (at < beats.size()) {
      Beat beat = beats.get(at);
      Clause clause = read(beat);
      if (clause != null) {
        passages.add(new Passage(clause, beat, untold, at));
        untold = at;
      }
    }
    return passages;
  }

  /** Reads at least this beat. With no clause, what was read joins another passage. */
  private @Nullable Clause read(Beat beat) {
    Event event = beat.event();
    if (event instanceof Event.MoveCard move) {
      return move(beat, move);
    } else if (isIdlePick(beat)) {
      return new Choices(voice, wordsAt(at++)).picked(beat);
    } else if (nextToTell[at] != at) {
      at++;
      return null;
    } else if (event instanceof Event.ChangeValue) {
      return new Changes(voice, wordsAt(at)).tell(take(next -> Changes.belongTogether(beat, next)));
    } else if (event instanceof Event.Choose choice && choice.manner() == Event.Manner.SHOWN) {
      return new Choices(voice, wordsAt(at))
          .shown(take(next -> Choices.shownTogether(choice, next.event())));
    }
    at++;
    if (event instanceof Event.Choose choice) {
      return Choices.told(choice, hasEffect(), declined.getOrDefault(at - 1, "the option"));
    } else if (event instanceof Event.EndGame end) {
      return ending(end, beat.turn());
    }
    return endOfTurn(beat);
  }

  private TableWords wordsAt(int index) {
    table = table.after(events.subList(applied, index));
    applied = index;
    return new TableWords(table);
  }

  private Clause move(Beat beat, Event.MoveCard move) {
    Moves moves = new Moves(voice, wordsAt(at));
    if (move.reason() == Event.Reason.SWAP || move.reason() == Event.Reason.TRANSFORM) {
      List<Beat> pair = take(next -> Moves.completes(move, next.event()), 2);
      return pair.size() == 2 ? moves.pair(beat, pair.get(1)) : moves.tell(pair);
    }
    return moves.tell(take(next -> Moves.belongTogether(beat, next)));
  }

  private List<Beat> take(Predicate<Beat> belongs) {
    return take(belongs, Integer.MAX_VALUE);
  }

  /** This beat and those after it that belong with it, across any bookkeeping between them. */
  private List<Beat> take(Predicate<Beat> belongs, int most) {
    List<Beat> group = new ArrayList<>(List.of(beats.get(at++)));
    while (group.size() < most && firstToTell(at).filter(belongs).isPresent()) {
      group.add(beats.get(nextToTell[at]));
      at = nextToTell[at] + 1;
    }
    return group;
  }

  /** A pick, a value's reset before a move, or a lasting effect's countdown. */
  private boolean isBookkeeping(int index) {
    Beat beat = beats.get(index);
    if (beat.event() instanceof Event.Choose choice) {
      return choice.manner() != Event.Manner.SHOWN
          && !(choice.answer() instanceof Answer.Option)
          && !(choice.answer() instanceof Answer.Amount);
    }
    if (!(beat.event() instanceof Event.ChangeValue change)) {
      return false;
    }
    return beat.kind(change.card()).role() == CardKind.Role.EFFECT || isReset(change, index);
  }

  /** Between the reset and the move, the effects that are attached to the card end. */
  private boolean isReset(Event.ChangeValue change, int index) {
    int next = index + 1;
    while (next < beats.size() && beats.get(next).endsAnEffect()) {
      next++;
    }
    if (next == beats.size() || !(beats.get(next).event() instanceof Event.MoveCard move)) {
      return false;
    }
    Beat beat = beats.get(index);
    Place to = move.to();
    return change.at().equals(move.from())
        && change.to() == beat.kind(change.card()).value()
        && (to == null || !beat.box().zone(to.zone()).keepsValues());
  }

  /** Whether the next thing to tell is an ability's doing, which says more than its option. */
  private boolean hasEffect() {
    return firstToTell(at).filter(beat -> beat.cause() != null).isPresent();
  }

  /**
   * Whether a player picks a card on a board and nothing comes of it, as with a value at its limit.
   * No other sentence would name that card.
   */
  private boolean isIdlePick(Beat beat) {
    return beat.event() instanceof Event.Choose choice
        && choice.manner() == Event.Manner.ASKED
        && choice.answer() instanceof Answer.Pick pick
        && pick.place().zone() == Zone.BOARD
        && firstToTell(at + 1).map(Beat::isRoutine).orElse(!voice.reports());
  }

  private Optional<Beat> firstToTell(int from) {
    int index = nextToTell[from];
    return index == beats.size() ? Optional.empty() : Optional.of(beats.get(index));
  }

  private @Nullable Clause endOfTurn(Beat beat) {
    int last = passages.size() - 1;
    if (last < 0 || passages.get(last).beat().turn() != beat.turn()) {
      return beat.turn() == 0
          ? Clause.by("play", "begin", "")
          : Clause.by(beat.active(), "end", "the turn");
    }
    passages.set(last, passages.get(last).extendedTo(at));
    untold = at;
    return null;
  }

  private Clause ending(Event.EndGame end, int turn) {
    if (end.winner() == Winner.DRAW) {
      boolean late = end.ending() == Event.Ending.TURN_LIMIT;
      return Clause.by(
          "the game",
          "end",
          late ? "after " + Phrases.count(turn, "turn") + " with no winner" : "in a draw");
    }
    Player winner = end.winner().is(Player.PLAYER1) ? Player.PLAYER1 : Player.PLAYER2;
    return end.ending() == Event.Ending.RESIGNED
        ? Clause.by(
            winner.opponent(), "resign", "and " + Clause.by(winner, "win", "").report(voice))
        : Clause.by(winner, "win", "");
  }
}
