package quint.ai;

import quint.ai.internal.Strategies;
import quint.engine.Game;
import quint.engine.Match;
import quint.engine.Player;
import quint.engine.Rules;
import quint.engine.Strategy;
import quint.engine.Transcript;

/**
 * One game of a {@link Series}: all that is needed to play it again, or to explain its moves.
 *
 * @param index from 0
 * @param seed the game's
 */
public record Pairing(long index, long seed, Computer player1, Computer player2) {
  /** The seat of the series' level {@code a}. */
  public Player a() {
    return index % 2 == 0 ? Player.PLAYER1 : Player.PLAYER2;
  }

  /** Who sits in this player's seat. */
  public Computer computer(Player player) {
    return player == Player.PLAYER1 ? player1 : player2;
  }

  /** Plays the game on this thread. */
  public Transcript play(Rules rules) {
    return Match.play(
        Transcript.newGame(rules, seed),
        Strategies.strategy(player1, false),
        Strategies.strategy(player2, false));
  }

  /** The same game as {@link #play}, faster for keeping no log. */
  Game playUnrecorded(Rules rules) {
    Strategy[] seats = {Strategies.strategy(player1, false), Strategies.strategy(player2, false)};
    Game game = Game.deal(rules, seed);
    while (game.isWaiting()) {
      Player chooser = game.chooser();
      game.answer(seats[chooser.ordinal()].choose(game.view(chooser)));
    }
    return game;
  }
}
