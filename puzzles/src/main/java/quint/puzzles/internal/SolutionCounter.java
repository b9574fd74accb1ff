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
import quint.engine.Pile;
import quint.engine.Zone;
import quint.engine.internal.Interpreter;

/**
 * Lists a game's solutions. Lines that play the same cards and end in the same board are one
 * solution, whatever their order. Where the opponent chooses, the hardest answer stands for all.
 */
final class SolutionCounter {
  private static final Comparator<LineOfPlay> PLAINEST =
      Comparator.<LineOfPlay>comparingInt(line -> line.ideas().size())
          .thenComparingInt(line -> line.answers().size());

  private final WinSearch search;
  private final int lastTurn;
  private final int enough;
  private final Set<Long> solutions = new HashSet<>();

  private final Map<Set<Idea>, LineOfPlay> lines = new LinkedHashMap<>();
  private final TranspositionTable visited = new TranspositionTable();

  /** It stops looking once it has found {@code enough} solutions. */
  SolutionCounter(WinSearch search, int lastTurn, int enough) {
    this.search = search;
    this.lastTurn = lastTurn;
    this.enough = enough;
  }

  /** Does the work. What it found before a {@link WinSearch.Exhausted} stays true. */
  SolutionCounter of(SoloGame solo) {
    LineOfPlay line = new LineOfPlay(solo.start());
    follow(solo.game(line), line);
    return this;
  }

  int count() {
    return solutions.size();
  }

  /** One winning line for each set of ideas that wins, the plainest first. */
  List<LineOfPlay> lines() {
    return lines.values().stream().sorted(PLAINEST).toList();
  }

  private void follow(Game game, LineOfPlay line) {
    if (count() >= enough || !isNew(game, line) || !search.wins(game, lastTurn)) {
      return;
    } else if (game.result() != null) {
      solutions.add(Dice.key(line.playedKey(), board(game)));
      lines.merge(line.ideas(), line, BinaryOperator.minBy(PLAINEST));
    } else if (!game.isWaiting()) {
      game.recordTo(line);
      WinSearch.beginTurn(game);
      follow(game, line);
    } else if (game.askedPlayer() != Puzzle.SOLVER) {
      line.answer(game, search.hardestAnswer(game, lastTurn));
      follow(game, line);
    } else {
      for (int answer = 0; answer < game.answerCount(); answer++) {
        if (!game.isRedundant(answer)) {
          Game next = game.copy();
          LineOfPlay longer = new LineOfPlay(line);
          longer.answer(next, answer);
          follow(next, longer);
        }
      }
    }
  }

  private boolean isNew(Game game, LineOfPlay line) {
    Interpreter run = INTERNALS.interpreter(game);
    long key = game.isWaiting() ? run.fingerprint() : WinSearch.keyOf(run.table());
    for (Idea idea : line.ideas()) {
      key = Dice.key(key, idea.ordinal());
    }
    key = Dice.key(key, line.playedKey());
    if (game.result() != null) {
      return true;
    } else if (visited.get(key) != null) {
      return false;
    } else if (visited.isFull()) {
      search.spend(); // Lines are now followed again and again, and only the budget ends that.
    }
    visited.put(key, true);
    return true;
  }

  private static long board(Game game) {
    long hash = 0;
    for (Card card : game.table().row(Pile.of(Puzzle.SOLVER, Zone.BOARD))) {
      hash = Dice.key(hash, card.toString().hashCode());
    }
    return hash;
  }
}
