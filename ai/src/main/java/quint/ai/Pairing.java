package quint.ai;

import java.util.Arrays;
import java.util.List;
import quint.ai.internal.Strategies;
import quint.engine.Game;
import quint.engine.Match;
import quint.engine.Player;
import quint.engine.PlayerId;
import quint.engine.Refusal;
import quint.engine.Rules;
import quint.engine.Strategy;
import quint.engine.Transcript;

/**
 * One game of a {@link Series}: all that is needed to play it again, or to explain its moves.
 *
 * @param index from 0
 * @param seed the game's
 * @param computers in seat order
 */
public record Pairing(long index, long seed, List<Computer> computers) {
  /** Copies the list. */
  public Pairing {
    computers = List.copyOf(computers);
  }

  /** A game for two. */
  public Pairing(long index, long seed, Computer player1, Computer player2) {
    this(index, seed, List.of(player1, player2));
  }

  /** The seat of one of the series' entrants, which count from 0. */
  public PlayerId seatOf(int entrant) {
    return PlayerId.of(Math.floorMod(index + entrant, computers.size()));
  }

  /** The seat of the series' level {@code a}, in a game for two. */
  public Player a() {
    return seatOf(0).asPlayer();
  }

  /**
   * Who sits in this player's seat.
   *
   * @throws Refusal if the game has no such player
   */
  public Computer computer(PlayerId player) {
    if (player.ordinal() >= computers.size()) {
      throw new Refusal("this game has no " + player.id());
    }
    return computers.get(player.ordinal());
  }

  /** The same, for one of two players. */
  public Computer computer(Player player) {
    return computer(PlayerId.of(player));
  }

  /** Who sits in the first seat. */
  public Computer player1() {
    return computer(PlayerId.PLAYER1);
  }

  /** Who sits in the second seat. There must be one. */
  public Computer player2() {
    return computer(PlayerId.PLAYER2);
  }

  /** Plays the game on this thread. */
  public Transcript play(Rules rules) {
    return Match.play(Transcript.newGame(rules, seed), strategies());
  }

  /**
   * Has the computers finish a game on this thread, and returns it. Given {@code Game.deal(rules,
   * seed())}, it is the same game as {@link #play}, faster for keeping no log.
   */
  public Game finish(Game game) {
    Strategy[] seats = new Strategy[computers.size()];
    Arrays.setAll(seats, seat -> Strategies.strategy(computers.get(seat), false));
    while (game.isWaiting()) {
      PlayerId chooser = game.askedPlayer();
      game.answer(seats[chooser.ordinal()].choose(game.view(chooser)));
    }
    return game;
  }

  private List<Strategy> strategies() {
    return computers.stream().map(computer -> Strategies.strategy(computer, false)).toList();
  }
}
