package quint.ai.internal.reasons;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import quint.ai.Distances;
import quint.engine.Answer;
import quint.engine.Event;
import quint.engine.Pile;
import quint.engine.PileRule;
import quint.engine.PlayerId;
import quint.engine.Result;
import quint.engine.Table;
import quint.engine.Zone;

/**
 * What followed a move in one imagined deal: the others' replies, and then the mover's next turn.
 *
 * @param moved how many of the events the move's own answers gave
 * @param replied how many had happened when the mover was first asked in a later turn of theirs
 * @param table as it was then
 * @param standing the mover's score on that table
 * @param isRedealt whether the cards had been dealt anew by then
 * @param won whether the mover had won by the end of that turn
 */
public record Sequel(
    List<Event> events,
    int moved,
    int replied,
    Table table,
    Distances distances,
    int standing,
    boolean isRedealt,
    boolean won) {
  /** Whether the game was lost before the mover's next turn could be played. */
  public boolean isLostBy(PlayerId mover) {
    Result result = table.result();
    return result != null && !result.isDraw() && !result.isWonBy(mover);
  }

  /** The cards that the others played in reply, from piles that the mover can't look at. */
  Set<Located> played(PlayerId mover) {
    Set<Located> played = new LinkedHashSet<>();
    for (Event event : events.subList(0, replied)) {
      if (isOpenChoice(event)
          && event instanceof Event.Choose choice
          && choice.by() != mover
          && choice.answer() instanceof Answer.Pick pick
          && pick.place().holder() == choice.by()) {
        played.add(new Located(pick.place().pile(), pick.card()));
      } else if (event instanceof Event.MoveCard move
          && move.reason() == Event.Reason.PLAY
          && move.from() != null) {
        played.add(new Located(move.from().pile(), move.card()));
      }
    }
    played.removeIf(
        card -> {
          Pile pile = card.pile();
          PileRule rule = table.components().rule(pile);
          return pile.holder() == null
              || pile.holder() == mover
              || rule.like() == Zone.DECK
              || rule.isVisible(pile.holder(), mover);
        });
    return played;
  }

  static boolean isOpenChoice(Event event) {
    return event instanceof Event.Choose choice
        && choice.manner() != Event.Manner.SHOWN
        && !choice.isSecret();
  }
}
