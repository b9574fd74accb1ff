package quint.ai.internal;

import java.util.List;
import java.util.function.BiFunction;
import java.util.function.LongFunction;
import java.util.function.LongUnaryOperator;
import quint.ai.Entrant;
import quint.ai.Pairing;
import quint.ai.Series;
import quint.engine.Components;
import quint.engine.Game;
import quint.engine.PlayerId;
import quint.engine.Rules;
import quint.engine.internal.Internals;

/**
 * What Quint's own reports need of a {@link Series} beyond its public methods, as {@link Internals}
 * gives for a game.
 */
public interface SeriesInternals {
  /** The one implementation, which lives beside the public classes. */
  SeriesInternals SERIES_INTERNALS = Internals.load(SeriesInternals.class, "quint.ai.SeriesAccess");

  /**
   * Entrants for every seat, of whom {@code a} is the first and its partners, and {@code b} is all
   * the others.
   */
  static List<Entrant> against(Rules rules, Entrant a, Entrant b) {
    Components box = rules.components();
    return box.players().stream()
        .map(player -> box.team(PlayerId.PLAYER1).includes(player) ? a : b)
        .toList();
  }

  /**
   * Lets the games differ, as when decks go round the table. The threads call both functions
   * concurrently.
   *
   * @param rules by a game's number, its rules. All must have the same seats
   * @param deals by a game's number, that of its deal. Games with the same deal have the same seed
   */
  void vary(Series series, LongFunction<Rules> rules, LongUnaryOperator deals);

  /**
   * Has a function play each game that is not {@linkplain Series#onGame recorded}, and return it
   * finished. The threads call it concurrently.
   */
  void playBy(Series series, BiFunction<Pairing, Rules, Game> player);

  /**
   * Has the players finish a game that was dealt with the pairing's seed, on this thread, and
   * returns it. It is the same game as {@link Pairing#play}, faster for keeping no log.
   */
  Game finish(Pairing pairing, Game game);
}
