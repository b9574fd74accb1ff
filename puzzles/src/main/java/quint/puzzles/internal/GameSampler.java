package quint.puzzles.internal;

import static quint.engine.internal.Internals.INTERNALS;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import quint.ai.Level;
import quint.engine.BrokenRules;
import quint.engine.Card;
import quint.engine.Dice;
import quint.engine.Event;
import quint.engine.Game;
import quint.engine.Horizon;
import quint.engine.PlayerId;
import quint.engine.PlayerSet;
import quint.engine.Rules;
import quint.engine.Strategy;
import quint.engine.Table;
import quint.engine.Transcript;
import quint.engine.internal.Dealer;

/** Takes a table from near the end of a real game, for packs that can't be walked backwards. */
final class GameSampler {
  private GameSampler() {}

  private static Transcript play(Rules rules, Dice dice) {
    Transcript start = Transcript.newGame(rules, dice.next());
    List<Strategy> seats =
        List.of(Level.CLASSIC.strategy(dice.next()), Level.CLASSIC.strategy(dice.next()));
    List<Event> events = new ArrayList<>();
    Game game = start.game(Horizon.GAME_END, events::add);
    while (game.isWaiting()) {
      PlayerId asked = game.askedPlayer();
      Dealer dealer = new PuzzleDealer(INTERNALS.interpreter(game).table(), asked);
      game.answer(seats.get(asked.ordinal()).choose(INTERNALS.view(game, asked, dealer)));
    }
    return INTERNALS.transcript(start, events);
  }

  /** Empty if the game was too short, or ran into a loop. */
  static Optional<Transcript> sample(Rules rules, int turns, Dice dice) {
    Transcript game;
    try {
      game = play(rules, dice);
    } catch (BrokenRules loops) {
      return Optional.empty();
    }
    List<Integer> starts = new ArrayList<>();
    for (int at = 0; at < game.events().size(); at++) {
      if (game.events().get(at) instanceof Event.EndTurn end && end.nextPlayer() == Puzzle.SOLVER) {
        starts.add(at + 1);
      }
    }
    int chosen = starts.size() - turns - dice.below(2);
    if (chosen < 0) {
      return Optional.empty();
    }
    Table table =
        SoloGame.mapCards(
            game.upTo(starts.get(chosen)).table(),
            1,
            Puzzle.SOLVER,
            (place, card) ->
                new Card(card.kind(), card.value(), PlayerSet.NOBODY, card.host(), false, null));
    return Optional.of(Transcript.from(rules, table, dice.below(1_000_000)));
  }
}
