package quint.puzzles.internal;

import static quint.engine.internal.Internals.INTERNALS;

import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BinaryOperator;
import quint.engine.Card;
import quint.engine.Dice;
import quint.engine.Game;
import quint.engine.internal.Run;

/**
 * Lists a game's solutions. Lines that play the same cards and end in the same board are one
 * solution, whatever their order. Where the opponent chooses, the hardest answer stands for all.
 */
final class Census {
  private static final Comparator<Trail> PLAINEST =
      Comparator.<Trail>comparingInt(trail -> trail.ideas().size())
          .thenComparingInt(trail -> trail.answers().size());

  private final Search search;
  private final int lastTurn;
  private final int enough;
  private final Set<Long> solutions = new HashSet<>();
  private final Set<Long> visited = new HashSet<>();
  private final Map<Set<Idea>, Trail> lines = new LinkedHashMap<>();

  /** It stops looking once it has found {@code enough} solutions. */
  Census(Search search, int lastTurn, int enough) {
    this.search = search;
    this.lastTurn = lastTurn;
    this.enough = enough;
  }

  /** Does the work. What it found before a {@link Search.Exhausted} stays true. */
  Census of(Solitaire solitaire) {
    Trail trail = new Trail(solitaire.start());
    follow(solitaire.game(trail), trail);
    return this;
  }

  int count() {
    return solutions.size();
  }

  /** One winning line for each set of ideas that wins, the plainest first. */
  List<Trail> lines() {
    return lines.values().stream().sorted(PLAINEST).toList();
  }

  private void follow(Game game, Trail trail) {
    if (count() >= enough || !isNew(game, trail) || !search.wins(game, lastTurn)) {
      return;
    } else if (game.winner() != null) {
      solutions.add(Dice.key(trail.playedKey(), board(game)));
      lines.merge(trail.ideas(), trail, BinaryOperator.minBy(PLAINEST));
    } else if (!game.isWaiting()) {
      game.recordTo(trail);
      Search.beginTurn(game);
      follow(game, trail);
    } else if (game.chooser() != Solitaire.SOLVER) {
      trail.answer(game, search.hardestAnswer(game, lastTurn));
      follow(game, trail);
    } else {
      for (int answer = 0; answer < game.answerCount(); answer++) {
        if (!game.isRedundant(answer)) {
          Game next = game.copy();
          Trail longer = new Trail(trail);
          longer.answer(next, answer);
          follow(next, longer);
        }
      }
    }
  }

  private boolean isNew(Game game, Trail trail) {
    Run run = INTERNALS.run(game);
    long key = game.isWaiting() ? run.fingerprint() : Search.keyOf(run.piles());
    for (Idea idea : trail.ideas()) {
      key = Dice.key(key, idea.ordinal());
    }
    return game.winner() != null || visited.add(Dice.key(key, trail.playedKey()));
  }

  private static long board(Game game) {
    long hash = 0;
    for (Card card : game.table().row(Solitaire.SOLVER)) {
      hash = Dice.key(hash, card.toString().hashCode());
    }
    return hash;
  }
}
