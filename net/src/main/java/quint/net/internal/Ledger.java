package quint.net.internal;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HexFormat;
import java.util.List;
import quint.engine.Dice;
import quint.engine.Event;
import quint.engine.Game;
import quint.engine.Transcript;

/** A game as numbered, hashed moves, against which the other side's moves are checked. */
final class Ledger {
  private static final int RESIGNATION = -1;

  private final Transcript opening;
  private final String openingHash;
  private final List<Move> moves = new ArrayList<>();
  private final Game game;

  /** If the transcript stops inside a move, the ledger has the whole of that move. */
  Ledger(Transcript transcript) {
    opening = transcript.upTo(0).settled();
    game = opening.game();
    openingHash = hash(transcript.seed(), game);
    transcript.events().stream().filter(Move::isCause).forEach(this::add);
  }

  List<Move> moves() {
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
  Move add(Event cause) {
    Move move = play(game, cause);
    moves.add(move);
    return move;
  }

  /**
   * Works out the next move again from its first event. Changes nothing.
   *
   * @throws Foul unless it comes out as claimed
   */
  void check(Move claimed) {
    if (!Move.isCause(claimed.cause())) {
      throw new Foul(
          claimed.cause() instanceof Event.EndGame
              ? "declared the game over when it was not"
              : "changed the table without making a choice");
    }
    if (!claimed.isResignation() && claimed.author() != game.chooser()) {
      throw new Foul("moved out of turn");
    }
    if (!claimed.isResignation() && indexOf(claimed.cause()) < 0) {
      throw new Foul("chose a card or an answer that was not there to choose");
    }
    Move derived = play(game.copy(), claimed.cause());
    if (!derived.events().equals(claimed.events())) {
      throw new Foul(
          last(claimed) instanceof Event.EndGame && !last(claimed).equals(last(derived))
              ? "declared a result that the rules do not give"
              : "sent cards or changes that do not follow from their choice");
    }
    if (!derived.hash().equals(claimed.hash())) {
      throw new Foul("has a different table from the one here");
    }
  }

  /** The index that a choice has in the open prompt, or -1. */
  int indexOf(Event cause) {
    return cause instanceof Event.Choose choice
        ? game.prompt().answers().indexOf(choice.answer())
        : RESIGNATION;
  }

  private Move play(Game playing, Event cause) {
    int index = indexOf(cause);
    List<Event> events = new ArrayList<>();
    playing.recordTo(events::add);
    if (Move.isResignation(cause)) {
      playing.resign(Move.authorOf(cause));
    } else {
      playing.answer(index);
    }
    long before = Dice.key(HexFormat.fromHexDigitsToLong(hash()), index);
    return new Move(moves.size(), List.copyOf(events), hash(before, playing));
  }

  private static String hash(long before, Game game) {
    return HexFormat.of().toHexDigits(Dice.key(before, game.table().fingerprint()));
  }

  private static Event last(Move move) {
    return move.events().get(move.events().size() - 1);
  }
}
