package quint.net.internal.lockstep;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import quint.engine.Event;
import quint.engine.PlayerId;
import quint.net.internal.protocol.Message;
import quint.net.internal.protocol.ProtocolViolation;
import quint.saves.internal.BadJson;
import quint.saves.internal.EventJson;

/**
 * An answer or a resignation, and all that it led to.
 *
 * @param number how many answers came before it
 * @param events the first is the choice or the resignation itself
 * @param hash covers the seed, the first event of every move so far, and the table after each
 */
record LoggedMove(int number, List<Event> events, String hash) {
  /**
   * Reads a move without checking it.
   *
   * @throws BadJson if an event is malformed
   */
  static LoggedMove from(Message.Move sent) {
    if (sent.number() < 0 || sent.events().isEmpty()) {
      throw new ProtocolViolation("sent a move that is not one");
    }
    return new LoggedMove(
        sent.number(), sent.events().stream().map(EventJson::read).toList(), sent.hash());
  }

  Message.Move toSend() {
    return new Message.Move(number, events.stream().<JsonNode>map(EventJson::write).toList(), hash);
  }

  Event cause() {
    return events.get(0);
  }

  /** Whether a player, and not the rules, is behind this event. */
  static boolean isCause(Event event) {
    return isResignation(event)
        || event instanceof Event.Choose choice && choice.manner() == Event.Manner.ASKED;
  }

  static boolean isResignation(Event event) {
    return event instanceof Event.EndGame end && end.ending() == Event.Ending.RESIGNED;
  }

  boolean isResignation() {
    return isResignation(cause());
  }

  /** Who made it. Meaningful only if the first event {@link #isCause}. */
  PlayerId author() {
    return authorOf(cause());
  }

  static PlayerId authorOf(Event cause) {
    if (cause instanceof Event.Choose choice) {
      return choice.by();
    }
    return ((Event.EndGame) cause).result().isWonBy(PlayerId.PLAYER1)
        ? PlayerId.PLAYER2
        : PlayerId.PLAYER1;
  }
}
