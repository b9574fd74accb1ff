package quint.engine;

import org.jspecify.annotations.Nullable;

/**
 * One change to a table. Events name cards by id and place, so folding them over the start table
 * gives the present one with no rules at hand.
 */
public sealed interface Event {
  /**
   * A card changes place.
   *
   * @param from null when the card comes into the game
   * @param to counted after the card has been lifted; null when it leaves the game
   * @param cause the card whose ability did this, or null if the turn's own rules did
   * @param host for a marker that comes into the game attached to a card, where that card lies
   */
  record MoveCard(
      String card,
      @Nullable Place from,
      @Nullable Place to,
      Reason reason,
      @Nullable String cause,
      @Nullable Place host)
      implements Event {}

  /**
   * A card's value changes. Going back to the printed value is one of these too, just before the
   * move that causes it.
   */
  record ChangeValue(String card, Place at, int from, int to, @Nullable String cause)
      implements Event {}

  /**
   * A player picks an answer, or shows a card.
   *
   * @param audience who gets to see the picked card
   */
  record Choose(Player player, Manner manner, Answer answer, Audience audience) implements Event {}

  /** Turn number {@code turn} is over. Set-up is turn 0. */
  record EndTurn(int turn, Player next) implements Event {}

  /** The game is over. */
  record EndGame(Winner winner, Ending ending) implements Event {}

  /** Why a card moves. A swap is two moves, and a shuffle one for each card. */
  enum Reason {
    /** From the top of a deck. */
    DRAW,
    /** A card is played, and its ability follows. */
    PLAY,
    /** To a discard pile. */
    DISCARD,
    /** Nobody knows afterwards which card this is. */
    SHUFFLE,
    /** Two cards change places. */
    SWAP,
    /** Any other move within the game. */
    MOVE,
    /** Into the game. */
    CREATE,
    /** Out of the game. */
    REMOVE,
    /** One card leaves the game and another takes its place. */
    TRANSFORM
  }

  /** How a choice came about. */
  enum Manner {
    /** A seat answered a prompt. */
    ASKED,
    /** The prompt had one legal answer, and answered itself. */
    FORCED,
    /** Nothing was asked: the rules show a card to the audience. */
    SHOWN
  }

  /** Why a game ended. */
  enum Ending {
    /** A check of the pack's goal found it met. */
    GOAL,
    /** A step declared the result. */
    ABILITY,
    /** The last turn ended with no winner. */
    TURN_LIMIT,
    /** The loser gave up. */
    RESIGNED
  }
}
