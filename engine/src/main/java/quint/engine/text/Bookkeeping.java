package quint.engine.text;

import static quint.engine.internal.Internals.INTERNALS;

import java.util.BitSet;
import java.util.List;
import java.util.regex.Pattern;
import quint.engine.Answer;
import quint.engine.CardKind;
import quint.engine.CardNumber;
import quint.engine.Components;
import quint.engine.Event;
import quint.engine.Pile;
import quint.engine.Place;
import quint.engine.Zone;
import quint.engine.internal.CardStateText;
import quint.engine.internal.program.TurnOptions;

/**
 * Decides which events need no words. So that the log can't show who was asked to respond, an event
 * is judged the same however the game is cut into parts, given what came just before each.
 */
final class Bookkeeping {
  private static final List<Answer> PASSES =
      List.of(TurnOptions.PASS, TurnOptions.PASS_FOR_THE_TURN);

  /** How far to look for an event that bears on another. */
  private static final int NEARBY = 50;

  private final List<SeenEvent> events;
  private final boolean withCardState;
  private final BitSet silent = new BitSet();

  /** The pack's own lines since the latest pick. */
  private final List<String> lines;

  /** Starts after some lines, which it keeps up to date for the next part. */
  Bookkeeping(Components box, List<SeenEvent> events, List<String> lines) {
    this.events = events;
    this.lines = lines;
    this.withCardState = CardStateText.isUsedBy(box);
    for (int at = 0; at < events.size(); at++) {
      SeenEvent seen = events.get(at);
      if (seen.isPick() || seen.event() instanceof Event.EndTurn) {
        lines.clear();
      }
      seen.line().ifPresent(lines::add);
      if (lines.size() > NEARBY) {
        lines.remove(0);
      }
      silent.set(at, judge(seen, at));
    }
  }

  boolean isSilent(int index) {
    return silent.get(index);
  }

  /** Whether a player lets a chance to respond go by. */
  boolean isPass(int index) {
    return INTERNALS.catalog(events.get(index).box()).hasResponses()
        && events.get(index).event() instanceof Event.Choose choice
        && choice.manner() != Event.Manner.SHOWN
        && PASSES.contains(choice.answer());
  }

  private boolean judge(SeenEvent seen, int at) {
    if (seen.event() instanceof Event.Choose choice) {
      return choice.manner() == Event.Manner.SHOWN
          ? isShownForALine(choice, at)
          : choice.answer() instanceof Answer.Option
              ? isPass(at) || saysWhatAPickIsFor(choice, at)
              : !(choice.answer() instanceof Answer.Amount);
    } else if (seen.event() instanceof Event.MoveCard move) {
      return (move.told() && lines.stream().anyMatch(line -> names(line, move.card(), seen)))
          || endsItsPlay(move, seen);
    }
    if (!(seen.event() instanceof Event.ChangeValue change)) {
      return false;
    }
    if (change.told()) {
      return true;
    } else if (change.number() != null) {
      return seen.number()
              .filter(number -> !number.rule().logged() || isRoutine(number, seen, at))
              .isPresent()
          || isReattached(change, at);
    }
    return seen.kind(change.card()).role() == CardKind.Role.EFFECT
        || !seen.box().counter(change.card()).logged()
        || isReset(change, at);
  }

  private boolean saysWhatAPickIsFor(Event.Choose choice, int at) {
    return withCardState
        && at > 0
        && events.get(at - 1).isPick()
        && !choice.answer().equals(Answer.Option.NO)
        && !choice.answer().equals(TurnOptions.END_TURN)
        && events.get(at - 1).event() instanceof Event.Choose pick
        && pick.by() == choice.by();
  }

  /** Whether a card is revealed only for the line that follows to name it. */
  private boolean isShownForALine(Event.Choose choice, int at) {
    if (!(choice.answer() instanceof Answer.Pick pick)
        || !choice.shownTo().equals(events.get(at).box().everyone())) {
      return false;
    }
    return events.subList(at + 1, Math.min(events.size(), at + NEARBY)).stream()
        .dropWhile(next -> ChoiceWords.shownTogether(choice, next.event()))
        .findFirst()
        .flatMap(SeenEvent::line)
        .filter(line -> names(line, pick.card(), events.get(at)))
        .isPresent();
  }

  private static boolean names(String line, String id, SeenEvent seen) {
    return !Phrases.isHidden(id)
        && Pattern.compile(
                "(?<![\\p{L}\\p{N}])" + Pattern.quote(seen.kind(id).name()) + "(?![\\p{L}\\p{N}])")
            .matcher(line)
            .find();
  }

  /** Whether a card that has waited reaches the place that goes without saying. */
  private static boolean endsItsPlay(Event.MoveCard move, SeenEvent seen) {
    Place to = move.to();
    return Phrases.isPlaying(move.from())
        && to != null
        && move.reason() == Event.Reason.MOVE
        && move.card().equals(move.cause())
        && (to.pile().equals(Pile.of(seen.from().holder(), Zone.BOARD))
            || to.pile().is(Zone.DISCARD));
  }

  /**
   * The states that the turn's own rules clear, or give to a card as it arrives; and a card's being
   * exhausted by what it does.
   */
  private boolean isRoutine(CardNumber number, SeenEvent seen, int at) {
    Event.ChangeValue change = seen.change();
    if (!NumberWords.isState(seen)) {
      return false;
    } else if (number.id().equals(CardNumber.EXHAUSTED)
        && change.to() == 1
        && change.card().equals(change.cause())) {
      return true;
    }
    return change.cause() == null
        && (number.id().equals(CardNumber.EXHAUSTED)
            || change.to() == number.usual()
            || hasJustArrived(change.at(), at));
  }

  private boolean hasJustArrived(Place place, int at) {
    int earlier = at - 1;
    while (earlier >= 0
        && at - earlier < NEARBY
        && events.get(earlier).event() instanceof Event.ChangeValue) {
      earlier--;
    }
    return earlier >= 0
        && events.get(earlier).event() instanceof Event.MoveCard move
        && place.equals(move.to());
  }

  private boolean isReattached(Event.ChangeValue change, int at) {
    return Event.ChangeValue.ATTACHED.equals(change.number())
        && change.to() == 0
        && at + 1 < events.size()
        && events.get(at + 1).event() instanceof Event.ChangeValue next
        && next.at().equals(change.at())
        && Event.ChangeValue.ATTACHED.equals(next.number());
  }

  /**
   * A value's reset before a move. Between the two, the effects that are attached to the card end.
   */
  private boolean isReset(Event.ChangeValue change, int index) {
    int next = index + 1;
    while (next < events.size() && events.get(next).endsAnEffect()) {
      next++;
    }
    if (next == events.size() || !(events.get(next).event() instanceof Event.MoveCard move)) {
      return false;
    }
    SeenEvent seen = events.get(index);
    Place to = move.to();
    return change.at().equals(move.from())
        && change.to() == seen.kind(change.card()).value()
        && (to == null || !seen.box().rule(to.pile()).access().keepsValues());
  }
}
