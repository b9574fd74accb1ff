package quint.net.internal.lockstep;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import quint.engine.Event;
import quint.engine.Game;
import quint.engine.Transcript;
import quint.net.internal.protocol.ProtocolViolation;
import quint.net.internal.protocol.SessionKeys;
import quint.saves.internal.EventJson;
import quint.saves.internal.TableJson;

/** A game as numbered, hashed moves, against which the other side's moves are checked. */
final class MoveLog {

  private final Transcript opening;
  private final String openingHash;
  private final List<LoggedMove> moves = new ArrayList<>();
  private final Game game;

  /** If the transcript stops inside a move, the log has the whole of that move. */
  MoveLog(Transcript transcript) {
    opening = transcript.upTo(0).settled();
    game = opening.game();
    openingHash = SessionKeys.hash(Long.toString(transcript.seed()), tableOf(game));
    transcript.events().stream().filter(LoggedMove::isCause).forEach(this::add);
  }

  List<LoggedMove> moves() {
    return Collections.unmodifiableList(moves);
  }

  /** The moves that are not a resignation, which can only be the last. */
  int answers() {
    return moves.size() - (isResigned() ? 1 : 0);
  }

  boolean isResigned() {
    return !moves.isEmpty() && moves.get(moves.size() - 1).isResignation();
  }

  boolean isOver() {
    return !game.isWaiting();
  }

  String hashAfter(int count) {
    return count == 0 ? openingHash : moves.get(count - 1).hash();
  }

  String hash() {
    return hashAfter(moves.size());
  }

  /** The game as it stood after the first moves. */
  Transcript transcript(int count) {
    return opening.followedBy(
        moves.stream().limit(count).flatMap(move -> move.events().stream()).toList());
  }

  /** Adds the move that this choice or resignation makes. It must be a legal one. */
  LoggedMove add(Event cause) {
    LoggedMove move = play(game, cause);
    moves.add(move);
    return move;
  }

  /**
   * Works out the next move again from its first event. Changes nothing.
   *
   * @throws ProtocolViolation unless it comes out as claimed
   */
  void check(LoggedMove claimed) {
    if (!LoggedMove.isCause(claimed.cause())) {
      throw new ProtocolViolation(
          claimed.cause() instanceof Event.EndGame
              ? "declared the game over when it was not"
              : "changed the table without making a choice");
    }
    if (!claimed.isResignation() && claimed.author() != game.askedPlayer()) {
      throw new ProtocolViolation("moved out of turn");
    }
    if (!claimed.isResignation() && indexOf(claimed.cause()) < 0) {
      throw new ProtocolViolation("chose a card or an answer that was not there to choose");
    }
    LoggedMove derived = play(game.copy(), claimed.cause());
    if (!derived.events().equals(claimed.events())) {
      throw new ProtocolViolation(
          last(claimed) instanceof Event.EndGame && !last(claimed).equals(last(derived))
              ? "declared a result that the rules do not give"
              : "sent cards or changes that do not follow from their choice");
    }
    if (!derived.hash().equals(claimed.hash())) {
      throw new ProtocolViolation("has a different table from the one here");
    }
  }

  /** The index that a choice has in the open prompt, or -1. */
  int indexOf(Event cause) {
    return cause instanceof Event.Choose choice
        ? game.prompt().answers().indexOf(choice.answer())
        : -1;
  }

  private LoggedMove play(Game playing, Event cause) {

    List<Event> events = new ArrayList<>();
    playing.recordTo(events::add);
    if (LoggedMove.isResignation(cause)) {
      playing.resign(LoggedMove.authorOf(cause));
    } else {
      playing.answer(indexOf(cause));
    }
    String hash =
        SessionKeys.hash(hash(), EventJson.write(events.get(0)).toString(), tableOf(playing));
    return new LoggedMove(moves.size(), List.copyOf(events), hash);
  }

  /** Hashes are of the JSON in saves, since that is the one form of a table that never changes. */
  private static String tableOf(Game game) {
    return TableJson.write(game.table()).toString();
  }

  private static Event last(LoggedMove move) {
    return move.events().get(move.events().size() - 1);
  }
}
