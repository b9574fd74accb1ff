package quint.ai;

import java.util.function.BiFunction;
import java.util.function.LongFunction;
import java.util.function.LongUnaryOperator;
import quint.ai.internal.SeriesInternals;
import quint.engine.Game;
import quint.engine.Rules;

/**
 * Opens this package's own members to the other modules. {@link SeriesInternals} loads it by name.
 */
final class SeriesAccess implements SeriesInternals {
  @Override
  public void vary(Series series, LongFunction<Rules> rules, LongUnaryOperator deals) {
    series.vary(rules, deals);
  }

  @Override
  public void playBy(Series series, BiFunction<Pairing, Rules, Game> player) {
    series.playBy(player);
  }

  @Override
  public Game finish(Pairing pairing, Game game) {
    return pairing.finish(game);
  }
}
