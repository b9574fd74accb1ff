package quint.ai;

import java.util.List;
import quint.ai.internal.Strategies;
import quint.engine.Bot;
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
 * @param seats in seat order
 */
public record Pairing(long index, long seed, List<Seated> seats) {
  /**
   * Who sits in one seat.
   *
   * @param seed the player's own
   */
  public record Seated(Entrant entrant, long seed) {
    private static Seated of(Computer computer) {
      return new Seated(
          new Entrant(computer.level().id(), computer.level(), computer.effort()), computer.seed());
    }

    /** A series has a game on every core, so a search keeps to its own thread. */
    private Strategy strategy() {
      return entrant
          .computer(seed)
          .map(computer -> Strategies.strategy(computer, false))
          .orElseGet(() -> entrant.strategy(seed));
    }
  }

  /** Copies the list. */
  public Pairing {
    seats = List.copyOf(seats);
  }

  /** A game for two. */
  public Pairing(long index, long seed, Computer player1, Computer player2) {
    this(index, seed, List.of(Seated.of(player1), Seated.of(player2)));
  }

  /** The seat of one of the series' entrants, which count from 0. */
  public PlayerId seatOf(int entrant) {
    return PlayerId.of(Math.floorMod(index + entrant, seats.size()));
  }

  /** The seat of the series' level {@code a}, in a game for two. */
  public Player a() {
    return seatOf(0).asPlayer();
  }

  /**
   * Who sits in this player's seat.
   *
   * @throws Refusal if the game has no such player, or that one is no {@link Level}
   */
  public Computer computer(PlayerId player) {
    if (player.ordinal() >= seats.size()) {
      throw new Refusal("this game has no " + player.id());
    }
    Seated seated = seats.get(player.ordinal());
    return seated
        .entrant()
        .computer(seated.seed())
        .orElseThrow(
            () -> new Refusal(seated.entrant().name() + " is not one of Quint's own levels"));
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

  Game finish(Game game) {
    List<Strategy> players = strategies();
    if (players.stream().anyMatch(Bot.class::isInstance)) {
      // Only a match tells a bot what happens.
      Match.play(Transcript.newGame(game.rules(), seed), players)
          .decisions()
          .forEach(decision -> game.answer(decision.answer()));
    }
    while (game.isWaiting()) {
      PlayerId chooser = game.askedPlayer();
      game.answer(players.get(chooser.ordinal()).choose(game.view(chooser)));
    }
    return game;
  }

  private List<Strategy> strategies() {
    return seats.stream().map(Seated::strategy).toList();
  }
}
