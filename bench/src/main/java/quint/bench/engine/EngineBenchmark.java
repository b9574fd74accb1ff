package quint.bench.engine;

import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import quint.ai.Level;
import quint.bench.plain.PlainClassic;
import quint.bench.plain.PlainRandom;
import quint.bench.plain.PlainTable;
import quint.effects.Packs;
import quint.engine.Dice;
import quint.engine.Game;
import quint.engine.Rules;
import quint.engine.Strategy;

/** Turns, copies and classic games a second. Dealing a new game is part of the time. */
@State(Scope.Thread)
public class EngineBenchmark {
  private static final int TURNS = 1_000;
  private static final int MID_GAME = 20;

  private final Rules abbey = new Packs().load("abbey").rules();
  private final RandomPlay abbeyPlay = new RandomPlay(abbey);
  private final RandomPlay renamedPlay = new RandomPlay(Variants.renamed());
  private final RandomPlay fewUnusedPlay = new RandomPlay(Variants.withUnusedCards(9));
  private final RandomPlay manyUnusedPlay = new RandomPlay(Variants.withUnusedCards(171));
  private final RandomPlay fewNamesPlay = new RandomPlay(Variants.withUnusedNames(2));
  private final RandomPlay manyNamesPlay = new RandomPlay(Variants.withUnusedNames(20));
  private final Game midGame = new RandomPlay(abbey).turns(MID_GAME);
  private final PlainTable plainMidGame = plainAfter(MID_GAME);
  private PlainTable plain = PlainTable.deal(0);
  private long seed;

  @Benchmark
  @OperationsPerInvocation(TURNS)
  public PlainTable plainTurns() {
    for (int turn = 0; turn < TURNS; turn++) {
      if (plain.winner() != PlainTable.NOBODY) {
        plain = PlainTable.deal(++seed);
      }
      PlainRandom.playTurn(plain);
    }
    return plain;
  }

  @Benchmark
  @OperationsPerInvocation(TURNS)
  public Game engineTurns() {
    return abbeyPlay.turns(TURNS);
  }

  @Benchmark
  @OperationsPerInvocation(TURNS)
  public Game renamedTurns() {
    return renamedPlay.turns(TURNS);
  }

  @Benchmark
  @OperationsPerInvocation(TURNS)
  public Game fewUnusedTurns() {
    return fewUnusedPlay.turns(TURNS);
  }

  @Benchmark
  @OperationsPerInvocation(TURNS)
  public Game manyUnusedTurns() {
    return manyUnusedPlay.turns(TURNS);
  }

  @Benchmark
  @OperationsPerInvocation(TURNS)
  public Game fewNamesTurns() {
    return fewNamesPlay.turns(TURNS);
  }

  @Benchmark
  @OperationsPerInvocation(TURNS)
  public Game manyNamesTurns() {
    return manyNamesPlay.turns(TURNS);
  }

  @Benchmark
  public PlainTable plainCopies() {
    return plainMidGame.copy();
  }

  @Benchmark
  public Game engineCopies() {
    return midGame.copy();
  }

  @Benchmark
  public PlainTable plainClassicGames() {
    PlainTable table = PlainTable.deal(++seed);
    while (table.winner() == PlainTable.NOBODY) {
      PlainClassic.playTurn(table);
    }
    return table;
  }

  @Benchmark
  public Game engineClassicGames() {
    Game game = Game.deal(abbey, ++seed);
    Strategy[] seats = {
      Level.CLASSIC.strategy(Dice.key(seed, 1)), Level.CLASSIC.strategy(Dice.key(seed, 2))
    };
    while (game.isWaiting()) {
      game.answer(seats[game.askedPlayer().ordinal()].choose(game.view(game.askedPlayer())));
    }
    return game;
  }

  private static PlainTable plainAfter(int turns) {
    PlainTable table = PlainTable.deal(1);
    while (table.turn() <= turns && table.winner() == PlainTable.NOBODY) {
      PlainRandom.playTurn(table);
    }
    return table;
  }
}
