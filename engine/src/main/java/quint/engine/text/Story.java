package quint.engine.text;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import quint.engine.Answer;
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
  private final List<Beat> beats;
  private final List<Passage> passages = new ArrayList<>();
  private int at;
  private int untold;

  Story(Voice voice, List<Beat> beats) {
    this.voice = voice;
    this.beats = beats;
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
      at++;
      return new Choices(voice).picked(beat);
    } else if (isBookkeeping(at)) {
      at++;
      return null;
    } else if (event instanceof Event.ChangeValue) {
      return new Changes(voice).tell(take(next -> Changes.belongTogether(beat, next)));
    } else if (event instanceof Event.Choose choice && choice.manner() == Event.Manner.SHOWN) {
      return new Choices(voice).shown(take(next -> Choices.shownTogether(choice, next.event())));
    }
    at++;
    if (event instanceof Event.Choose choice) {
      return Choices.told(choice, hasEffect());
    } else if (event instanceof Event.EndGame end) {
      return ending(end, beat.before());
    }
    return endOfTurn(beat.before());
  }

  private Clause move(Beat beat, Event.MoveCard move) {
    Moves moves = new Moves(voice);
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
    for (int next = at; next < beats.size() && group.size() < most; next++) {
      if (!isBookkeeping(next)) {
        if (!belongs.test(beats.get(next))) {
          break;
        }
        group.add(beats.get(next));
        at = next + 1;
      }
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
    return Phrases.kind(beat.before(), change.card()).role() == CardKind.Role.EFFECT
        || isReset(change, index);
  }

  private boolean isReset(Event.ChangeValue change, int index) {
    if (index + 1 == beats.size()
        || !(beats.get(index + 1).event() instanceof Event.MoveCard move)) {
      return false;
    }
    Table table = beats.get(index).before();
    Place to = move.to();
    return change.at().equals(move.from())
        && change.to() == Phrases.kind(table, change.card()).value()
        && (to == null || !table.components().zone(to.zone()).keepsValues());
  }

  /** Whether the next thing to tell is an ability's doing, which says more than its option. */
  private boolean hasEffect() {
    return nextToTell(at).filter(beat -> beat.cause() != null).isPresent();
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
        && nextToTell(at + 1).map(Beat::isRoutine).orElse(!voice.reports());
  }

  private Optional<Beat> nextToTell(int from) {
    return IntStream.range(from, beats.size())
        .filter(index -> !isBookkeeping(index))
        .mapToObj(beats::get)
        .findFirst();
  }

  private @Nullable Clause endOfTurn(Table table) {
    int last = passages.size() - 1;
    if (last < 0 || passages.get(last).beat().before().turn() != table.turn()) {
      return table.turn() == 0
          ? Clause.by("play", "begin", "")
          : Clause.by(table.active(), "end", "the turn");
    }
    passages.set(last, passages.get(last).extendedTo(at));
    untold = at;
    return null;
  }

  private Clause ending(Event.EndGame end, Table table) {
    if (end.winner() == Winner.DRAW) {
      boolean late = end.ending() == Event.Ending.TURN_LIMIT;
      return Clause.by(
          "the game",
          "end",
          late ? "after " + Phrases.count(table.turn(), "turn") + " with no winner" : "in a draw");
    }
    Player winner = end.winner().is(Player.PLAYER1) ? Player.PLAYER1 : Player.PLAYER2;
    return end.ending() == Event.Ending.RESIGNED
        ? Clause.by(
            winner.opponent(), "resign", "and " + Clause.by(winner, "win", "").report(voice))
        : Clause.by(winner, "win", "");
  }
}
