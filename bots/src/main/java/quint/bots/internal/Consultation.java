package quint.bots.internal;

import static quint.engine.internal.Internals.INTERNALS;

import java.util.List;
import java.util.Optional;
import quint.ai.Entrant;
import quint.engine.Bot;
import quint.engine.BotNote;
import quint.engine.Event;
import quint.engine.Strategy;
import quint.engine.Transcript;
import quint.engine.View;
import quint.engine.internal.ViewFilter;

/** Asks one player about a moment of a game, outside any match. A bot is told the game so far. */
public final class Consultation implements AutoCloseable {
  private final Strategy strategy;
  private int told = -1;

  public Consultation(Entrant entrant, long seed) {
    strategy = entrant.strategy(seed);
  }

  /**
   * Its answer to the prompt at which a settled game waits.
   *
   * @param game goes on from that of the last call, and asks the same seat
   * @throws BotFailure if it is a bot, and fails
   */
  public int answer(Transcript game, View view) {
    if (strategy instanceof Bot bot) {
      if (told < 0) {
        bot.began(game.rules(), view.viewer());
      }
      int from = Math.max(0, told);
      List<Event> news = game.events().subList(from, game.events().size());
      bot.happened(ViewFilter.hide(news, INTERNALS.state(game.upTo(from).table()), view.viewer()));
    }
    if (told < 0) {
      strategy.resume(game.earlierThisTurn(view.viewer()));
    }
    told = game.events().size();
    return strategy.choose(view);
  }

  /** Its note on the last answer. */
  public Optional<BotNote> note() {
    return strategy instanceof Bot bot ? bot.note() : Optional.empty();
  }

  @Override
  public void close() {
    if (strategy instanceof Bot bot) {
      bot.left();
    }
  }
}
