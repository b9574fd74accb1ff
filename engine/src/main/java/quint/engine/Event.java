package quint.engine;

import org.jspecify.annotations.Nullable;

/**
 * One change to a table. Events name cards by id and place, so folding them over the start table
 * gives the present one with no rules at hand.
 */
public sealed interface Event {
  /**
   * A card changes place. One that leaves the boards loses its changed numbers, and its links to
   * other cards.
   *
   * @param from null when the card comes into the game
   * @param to counted after the card has been lifted; null when it leaves the game
   * @param cause the card whose ability did this, or null if the turn's own rules did. Beyond a
   *     basic table, it is {@code "?"} for a card that is face down or in a hand, unless all know
   *     it
   * @param host for a marker that comes into the game attached to a card, where that card lies
   * @param faceDown whether it lands so. A card is turned over by a move to where it already lies
   * @param told whether it is part of a verb, whose own line in the log has come before it
   */
  record MoveCard(
      String card,
      @Nullable Place from,
      @Nullable Place to,
      Reason reason,
      @Nullable String cause,
      @Nullable Place host,
      boolean faceDown,
      boolean told)
      implements Event {

    /** A move that does not turn the card face down, and is no part of a verb. */
    public MoveCard(
        String card,
        @Nullable Place from,
        @Nullable Place to,
        Reason reason,
        @Nullable String cause,
        @Nullable Place host) {
      this(card, from, to, reason, cause, host, false, false);
    }
  }

  /**
   * A card's value changes. Going back to the printed value is one of these too, just before the
   * move that causes it.
   *
   * @param number null for the value itself; else the id of a {@link CardNumber}, or {@link
   *     #ATTACHED} or {@link #REMEMBERS}
   * @param other for those two, which go from 0 to 1 and back, where the other card lies
   * @param told as for a {@link MoveCard}
   */
  record ChangeValue(
      String card,
      Place at,
      int from,
      int to,
      @Nullable String cause,
      @Nullable String number,
      @Nullable Place other,
      boolean told)
      implements Event {
    /** Stands for whether the card is attached to the other. */
    public static final String ATTACHED = "attached-to";

    /** Stands for whether the card remembers the other. */
    public static final String REMEMBERS = "remembers";

    /** A change of the value itself. */
    public ChangeValue(String card, Place at, int from, int to, @Nullable String cause) {
      this(card, at, from, to, cause, null, null, false);
    }
  }

  /**
   * A player picks an answer, or the rules show a card. An {@link Answer.Option} that is shown is a
   * line for the log, in which a player is called by {@link PlayerId#title}.
   *
   * @param shownTo who gets to see a shown card. For an answer it is empty, or the chooser alone if
   *     the answer is secret
   */
  record Choose(PlayerId by, Manner manner, Answer answer, PlayerSet shownTo) implements Event {
    /** A choice in a game for two. */
    public Choose(Player player, Manner manner, Answer answer, Audience audience) {
      this(PlayerId.of(player), manner, answer, new PlayerSet(audience.ordinal()));
    }

    /** Whether the other players are not told the answer. */
    public boolean isSecret() {
      return manner != Manner.SHOWN && !shownTo.isEmpty();
    }

    /** {@link #by} in a game for two. */
    public Player player() {
      return by.asPlayer();
    }

    /** {@link #shownTo} in a game for two. */
    public Audience audience() {
      return shownTo.asAudience();
    }
  }

  /** Turn number {@code turn} is over. Set-up is turn 0. */
  record EndTurn(int turn, PlayerId nextPlayer) implements Event {
    /** The end of a turn in a game for two. */
    public EndTurn(int turn, Player next) {
      this(turn, PlayerId.of(next));
    }

    /** {@link #nextPlayer} in a game for two. */
    public Player next() {
      return nextPlayer.asPlayer();
    }
  }

  /** The game is over. */
  record EndGame(Result result, Ending ending) implements Event {
    /** The end of a game for two. */
    public EndGame(Winner winner, Ending ending) {
      this(Result.of(winner), ending);
    }

    /** {@link #result} in a game for two. */
    public Winner winner() {
      return result.asWinner();
    }
  }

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
