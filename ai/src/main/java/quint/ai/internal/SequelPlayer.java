package quint.ai.internal;

import static quint.engine.internal.Internals.INTERNALS;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import quint.ai.Distances;
import quint.ai.internal.reasons.ImaginedDeals;
import quint.ai.internal.reasons.Sequel;
import quint.engine.Dice;
import quint.engine.Event;
import quint.engine.Game;
import quint.engine.PlayerId;
import quint.engine.Result;
import quint.engine.Table;
import quint.engine.internal.Interpreter;

/**
 * Makes a move in an imagined deal, and plays on with everybody's best-scored moves. Unlike a
 * {@link Playout} it keeps the events, and looks harder for a win. For one thread.
 */
final class SequelPlayer {
  /** For listing the lines of one imagined move. */
  private static final int BUDGET = 1_000;

  /** A round of turns is given up after so many steps. */
  private static final long MOST_A_ROUND = 600_000;

  private final ImaginedDeals deals;
  private final PlayerId mover;
  private final Evaluator evaluator;
  private final MoveGenerator generator;

  /** Looks through a whole turn, where the other looks at one action at a time. */
  private final MoveGenerator finisher;

  private final Evaluator yardstick;
  private long steps;

  /**
   * @param evaluator what everybody plays by
   * @param yardstick what tells the harm that the replies have done
   */
  SequelPlayer(ImaginedDeals deals, Evaluator evaluator, Evaluator yardstick) {
    this.deals = deals;
    this.mover = deals.view().viewer();
    this.evaluator = evaluator;
    this.yardstick = yardstick;
    this.generator = new MoveGenerator(evaluator);
    this.finisher = new MoveGenerator(Evaluator.distanceDifference(deals.view().rules()));
  }

  /** All that it has ever done, in steps. */
  long cost() {
    return generator.cost() + finisher.cost() + steps;
  }

  /** Plays on until the mover has had so many more turns, or until the deal or the game is over. */
  Sequel play(int deal, TurnLine line, int turns) {
    Imagined imagined = new Imagined(deal);
    Game game = imagined.game;
    imagined.follow(line);
    int moved = imagined.events.size();
    imagined.toOwnTurnAfter(deals.view().turn());
    int replied = imagined.events.size();
    Table table = game.table();
    Distances distances = evaluator.distances(game);
    int standing = yardstick.score(game, mover.ordinal());
    boolean isRedealt = imagined.run.deals() != imagined.firstDeal;
    for (int turn = 1; turn < turns; turn++) {
      imagined.toOwnTurnAfter(game.turn());
    }
    int last = game.turn();
    imagined.playUntil(() -> game.turn() > last);
    return new Sequel(
        imagined.events,
        moved,
        replied,
        table,
        distances,
        standing,
        isRedealt,
        Result.isWin(game.result(), mover));
  }

  private final class Imagined {
    final List<Event> events = new ArrayList<>();
    final Game game;
    final Interpreter run;
    private final Dice dice;
    final int firstDeal;

    /** The latest turn in which a look for a win has found none. */
    private int withoutAWin = -1;

    Imagined(int deal) {
      game = deals.get(deal);
      run = INTERNALS.interpreter(game);
      dice = new Dice(deals.seedOf(deal));
      firstDeal = run.deals();
      yardstick.beginAt(run);
      game.recordTo(events::add);
    }

    void follow(TurnLine line) {
      long before = run.work();
      line.follow(run);
      steps += run.work() - before;
    }

    void toOwnTurnAfter(int turn) {
      playUntil(
          () -> game.turn() > turn && game.activePlayer() == mover && game.askedPlayer() == mover);
    }

    void playUntil(BooleanSupplier isReached) {
      long limit = cost() + MOST_A_ROUND;
      while (game.isWaiting()
          && run.deals() == firstDeal
          && cost() < limit
          && !isReached.getAsBoolean()) {
        Interruptions.check(Thread.currentThread());
        follow(next());
      }
    }

    private TurnLine next() {
      if (run.isAskingInSecret()) {
        return generator.anyLine(game, dice);
      }
      MoveGenerator.Listing found = generator.greedy(game, BUDGET, dice.next());
      TurnLine best = found.best();
      if (found.wasCut() && !best.wins() && game.turn() != withoutAWin) {
        TurnLine whole = finisher.greedy(game, BUDGET, dice.next()).best();
        if (whole.wins()) {
          return whole;
        }
        withoutAWin = game.turn();
      }
      return best;
    }
  }
}
