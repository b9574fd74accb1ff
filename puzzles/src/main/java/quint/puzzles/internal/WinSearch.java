package quint.puzzles.internal;

import static quint.engine.internal.Internals.INTERNALS;

import java.util.List;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.function.Predicate;
import quint.effects.Pack;
import quint.engine.Dice;
import quint.engine.Game;
import quint.engine.Horizon;
import quint.engine.Origin;
import quint.engine.internal.Hashes;
import quint.engine.internal.Interpreter;
import quint.engine.internal.TableState;

/**
 * Decides whether the solver can force a win, by giving every answer to every prompt on the real
 * engine: one of the solver's answers must win, and all of the opponent's. A line in which chance
 * acts, as in a reshuffle, never wins. Work is counted in answers given. For one thread.
 */
final class WinSearch {
  /** A turn that asks more than this is taken for a loop. */
  static final int MAX_DEPTH = 400;

  /** Only a long turn meets the same prompt often enough for remembering it to pay. */
  private static final int LONG_TURN = 7;

  /** The budget is spent. */
  static final class Exhausted extends RuntimeException {
    private static final long serialVersionUID = 1L;

    Exhausted() {
      super(null, null, false, false);
    }
  }

  private final TranspositionTable known = new TranspositionTable();
  private final Game[] games = new Game[MAX_DEPTH + 1];
  private final Horizon lastHorizon;
  private final int rolls;
  private final long budget;
  private final WorkMeter meter;
  private final Predicate<Game> isWorthATurn;
  private long work;
  private int furthestCut;
  private boolean metChance;
  private boolean metLoop;

  /** A search that tries everything, so that its "no" is a proof. */
  WinSearch(Pack pack, Game root, long budget, WorkMeter meter) {
    this(pack, root, budget, meter, game -> true);
  }

  /** A search that gives up between two turns unless a test passes. Its "yes" is still a proof. */
  WinSearch(Pack pack, Game root, long budget, WorkMeter meter, Predicate<Game> isWorthATurn) {
    this.lastHorizon = endsOnlyAtTheGoalCheck(pack) ? Horizon.VERDICT : Horizon.TURN_END;
    this.rolls = INTERNALS.interpreter(root).rollsEver();
    this.budget = budget;
    this.meter = meter;
    this.isWorthATurn = isWorthATurn;
  }

  /** If only the goal check ends a game, the last turn need not be played past it. */
  private static boolean endsOnlyAtTheGoalCheck(Pack pack) {
    Set<String> endings = Set.of("check-goal", "win", "lose");
    return pack.pluginSteps().isEmpty()
        && INTERNALS.program(pack.rules()).origins().stream()
            .map(Origin::step)
            .filter(endings::contains)
            .toList()
            .equals(List.of("check-goal"));
  }

  /** Starts the next turn of a game that stopped at the end of one. */
  static void beginTurn(Game game) {
    game.stopAt(Horizon.TURN_END);
    INTERNALS.interpreter(game).begin();
  }

  /**
   * Whether a game can be won by the end of a turn. It must be one that stops when its present turn
   * ends, and it is left as it is.
   *
   * @throws Exhausted when the budget is spent
   * @throws CancellationException if the thread is interrupted
   */
  boolean wins(Game game, int lastTurn) {
    Game root = load(0, game);
    if (root.isWaiting()) {
      root.stopAt(horizon(root, lastTurn));
    }
    return wins(0, lastTurn);
  }

  /** The opponent's answer that stops the win, or else the first that delays it longest. */
  int hardestAnswer(Game game, int lastTurn) {
    int hardest = 0;
    int latest = Integer.MIN_VALUE;
    for (int answer = 0; answer < game.answerCount() && latest <= lastTurn; answer++) {
      Game next = game.copy();
      next.answer(answer);
      int turn = game.turn();
      while (turn <= lastTurn && !wins(next, turn)) {
        turn++;
      }
      if (turn > latest) {
        hardest = answer;
        latest = turn;
      }
    }
    return hardest;
  }

  long work() {
    return work;
  }

  /** Whether a line was still going at the end of this turn, so that one more might win it. */
  boolean wasCutAt(int lastTurn) {
    return furthestCut >= lastTurn;
  }

  /** Whether a line was dropped because chance acted in it. */
  boolean metChance() {
    return metChance;
  }

  /** Whether a line was dropped because its turn would not end. */
  boolean metLoop() {
    return metLoop;
  }

  /** Whether the game at this depth can be won. That game is changed. */
  private boolean wins(int depth, int lastTurn) {
    Game game = games[depth];
    Interpreter run = INTERNALS.interpreter(game);
    if (run.looped()) {
      metLoop = true;
      work += Interpreter.LOOP_WORK;
      return false;
    } else if (game.turn() > lastTurn) {
      return cut(lastTurn);
    } else if (run.rollsEver() != rolls) {
      metChance = true;
      return false;
    } else if (game.result() != null) {
      return game.result().isWonBy(Puzzle.SOLVER);
    } else if (game.isWaiting() ? game.decision() < LONG_TURN : run.stopsAtVerdict()) {
      return game.isWaiting() ? choose(depth, lastTurn) : cut(lastTurn);
    }
    long key = Dice.key(game.isWaiting() ? run.fingerprint() : keyOf(run.table()), lastTurn);
    Boolean wins = known.get(key);
    if (wins == null) {
      wins = game.isWaiting() ? choose(depth, lastTurn) : takeTurn(depth, lastTurn);
      known.put(key, wins);
    }
    return wins;
  }

  private boolean cut(int lastTurn) {
    furthestCut = Math.max(furthestCut, lastTurn);
    return false;
  }

  private boolean takeTurn(int depth, int lastTurn) {
    Game game = games[depth];
    if (!isWorthATurn.test(game)) {
      return false;
    }
    game.stopAt(horizon(game, lastTurn));
    INTERNALS.interpreter(game).begin();
    return wins(depth, lastTurn);
  }

  private boolean choose(int depth, int lastTurn) {
    if (depth == MAX_DEPTH) {
      metLoop = true;
      return false;
    }
    Game game = games[depth];
    boolean mine = game.askedPlayer() == Puzzle.SOLVER;
    for (int answer = 0; answer < game.answerCount(); answer++) {
      if (!game.isRedundant(answer)) {
        spend();
        load(depth + 1, game).answer(answer);
        if (wins(depth + 1, lastTurn) == mine) {
          return mine;
        }
      }
    }
    return !mine;
  }

  /** Counts one answer against the budget. */
  void spend() {
    if (++work > budget) {
      throw new Exhausted();
    }
    meter.add(1);
  }

  private Horizon horizon(Game game, int lastTurn) {
    return game.turn() == lastTurn ? lastHorizon : Horizon.TURN_END;
  }

  private Game load(int depth, Game from) {
    if (games[depth] == null) {
      games[depth] = from.copy();
    } else {
      games[depth].restore(from);
    }
    return games[depth];
  }

  /** A hash of a table in which equal cards are interchangeable. */
  static long keyOf(TableState table) {
    long hash = table.turn();
    for (int pile : table.catalog().piles()) {
      hash = stir(hash, table.size(pile));
      for (int at = 0; at < table.size(pile); at++) {
        int card = table.card(pile, at);
        hash = stir(hash, (long) table.kind(card) << Short.SIZE | table.value(card) & 0xFFFF);
        int host = table.host(card);
        if (host != TableState.NONE) {
          hash = stir(stir(hash, table.pile(host)), table.index(host));
        }
      }
    }
    return hash;
  }

  private static long stir(long hash, long more) {
    return Hashes.stir(hash, more + 1);
  }
}
