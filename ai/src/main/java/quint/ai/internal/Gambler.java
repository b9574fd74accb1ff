package quint.ai.internal;

import java.util.ArrayList;
import java.util.List;
import quint.engine.Dice;
import quint.engine.Game;
import quint.engine.Strategy;
import quint.engine.View;

/** Answers each prompt uniformly at random. It thinks only when asked to explain itself. */
final class Gambler implements Strategy, Thinker {
  private final long seed;

  Gambler(long seed) {
    this.seed = seed;
  }

  @Override
  public int choose(View view) {
    return roll(view.turn(), view.decision(), view.answerCount());
  }

  @Override
  public Choice think(View view, Game dealt, long decisionSeed, boolean inFull) {
    Walker walker = new Walker(judge(dealt));
    Shortlist list = new Shortlist(Shortlist.ALL, Likeness.BOARDS_AND_HAND, decisionSeed);
    boolean complete = walker.walk(dealt, Walker.USUAL_BUDGET, list);
    List<Integer> answers = new ArrayList<>();
    for (Game game = dealt.copy(); game.isWaiting() && answers.size() < Line.MAX_LENGTH; ) {
      int answer = roll(game.turn(), game.decision(), game.answerCount());
      answers.add(answer);
      game.answer(answer);
    }
    Line rolled = walker.line(dealt, answers, list);
    list.insist(rolled);
    return new Choice(
        list.lines(),
        List.of(),
        list.lines(),
        rolled,
        "It answers every question at random, and the scores play no part.",
        complete);
  }

  private int roll(int turn, int decision, int answerCount) {
    return Dice.below(Thinker.seedFor(seed, turn, decision), answerCount);
  }
}
