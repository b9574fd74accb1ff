package quint.puzzles.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import quint.ai.Level;
import quint.engine.Audience;
import quint.engine.BrokenRules;
import quint.engine.Card;
import quint.engine.Dice;
import quint.engine.Event;
import quint.engine.Match;
import quint.engine.Rules;
import quint.engine.Table;
import quint.engine.Transcript;

/** Takes a table from near the end of a real game, for packs that can't be walked backwards. */
final class GameSampler {
  private GameSampler() {}

  /** Empty if the game was too short, or ran into a loop. */
  static Optional<Transcript> sample(Rules rules, int turns, Dice dice) {
    Transcript game;
    try {
      game =
          Match.play(
              Transcript.newGame(rules, dice.next()),
              Level.CLASSIC.strategy(dice.next()),
              Level.CLASSIC.strategy(dice.next()));
    } catch (BrokenRules loops) {
      return Optional.empty();
    }
    List<Integer> starts = new ArrayList<>();
    for (int at = 0; at < game.events().size(); at++) {
      if (game.events().get(at) instanceof Event.EndTurn end && end.next() == Puzzle.SOLVER) {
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
            (place, card) -> new Card(card.kind(), card.value(), Audience.NOBODY, card.host()));
    return Optional.of(Transcript.from(rules, table, dice.below(1_000_000)));
  }
}
