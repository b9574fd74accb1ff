package quint.ai.internal;

import java.util.ArrayList;
import java.util.List;
import quint.engine.Dice;
import quint.engine.Game;
import quint.engine.Strategy;
import quint.engine.View;
import quint.engine.internal.Hashes;

/** Answers each prompt uniformly at random. It lists moves only for an explanation. */
final class RandomPlayer implements Strategy, MoveSelector {
  private final long seed;

  // The seed of the latest turn, since working it out would take as long as the answer.
  private int turn = -1;
  private long turnSeed;

  RandomPlayer(long seed) {
    this.seed = seed;
  }

  @Override
  public int choose(View view) {
    return roll(view.turn(), view.decision(), view.answerCount());
  }

  @Override
  public MoveChoice select(View view, Game dealt, long decisionSeed, boolean listAll) {
    MoveGenerator generator = new MoveGenerator(evaluator(dealt));
    BestLines list = new BestLines(BestLines.ALL, Equivalence.BOARDS_AND_HAND, decisionSeed);
    boolean complete = generator.generate(dealt, MoveGenerator.USUAL_BUDGET, list).isComplete();
    List<Integer> answers = new ArrayList<>();
    for (Game game = dealt.copy(); game.isWaiting() && answers.size() < TurnLine.MAX_LENGTH; ) {
      int answer = roll(game.turn(), game.decision(), game.answerCount());
      answers.add(answer);
      game.answer(answer);
    }
    TurnLine rolled = generator.line(dealt, answers, list);
    list.replace(rolled);
    return new MoveChoice(
        list.lines(),
        List.of(),
        list.lines(),
        rolled,
        "It answers every question at random, and the scores play no part.",
        complete);
  }

  /** The same as with {@link MoveSelector#seedFor}. */
  private int roll(int inTurn, int decision, int answerCount) {
    if (inTurn != turn) {
      turn = inTurn;
      turnSeed = Hashes.mix(Dice.key(seed, turn));
    }
    return Dice.below(Hashes.nth(turnSeed, decision), answerCount);
  }
}
