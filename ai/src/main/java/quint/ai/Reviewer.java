package quint.ai;

import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleConsumer;
import quint.ai.Trials.Candidate;
import quint.engine.Dice;
import quint.engine.Game;
import quint.engine.Transcript;
import quint.engine.Transcript.Decision;
import quint.engine.View;
import quint.engine.text.Narrator;

/** Cuts a game into moves, and tries each against the expert's in the same imagined games. */
final class Reviewer {
  /** Short playouts tell two moves apart best, but a chance of winning needs most games to end. */
  private static final int OUTLOOK_TURNS = 12;

  private final Transcript transcript;
  private final Narrator narrator;
  private final Search.Reach reach;
  private final long seed;

  Reviewer(Transcript transcript, Narrator narrator, Computer expert) {
    this.transcript = transcript;
    this.narrator = narrator;
    this.reach = Search.Reach.EXPERT.times(expert.effort());
    this.seed = expert.seed();
  }

  Review review(DoubleConsumer progress) {
    List<Decision> decisions = transcript.decisions();
    List<Review.Played> moves = new ArrayList<>();
    Game game = transcript.upTo(0).game();
    int next = 0;
    while (next < decisions.size()) {
      Decision first = decisions.get(next);
      View view = game.view(first.player());
      int surprises = game.surprises(first.player());
      List<Integer> answers = new ArrayList<>();
      boolean goesOn;
      do {
        int answer = decisions.get(next++).answer();
        answers.add(answer);
        game.answer(answer);
        goesOn = Line.goesOn(game, first.player().ordinal(), surprises);
      } while (goesOn && next < decisions.size());
      if (!goesOn) {
        moves.add(judge(first, view, answers));
      }
      progress.accept((double) next / decisions.size());
    }
    return new Review(moves, transcript.table().winner());
  }

  private Review.Played judge(Decision first, View view, List<Integer> answers) {
    Plan plan = new Plan(new Search(reach, true), view, seed, false);
    Game dealt = plan.dealt();
    Walker walker = new Walker(Judge.even(view.rules()));
    long key = Dice.key(seed, first.at());
    Shortlist tickets = new Shortlist(1, Likeness.WHOLE_TABLE, key);
    Line played = walker.line(dealt, answers, tickets);
    Line best = walker.line(dealt, plan.choice().pick().answers(), tickets);
    Candidate outlook = new Candidate(played);
    new Trials(view, dealt, OUTLOOK_TURNS, key, true).run(List.of(outlook), reach.work() / 2);
    double cost = 0;
    if (played.ticket != best.ticket) {
      // The search's own figure flatters its winner, so both moves meet fresh deals.
      Candidate actual = new Candidate(played);
      Candidate rival = new Candidate(best);
      new Trials(view, dealt, reach.turns(), key, true)
          .run(List.of(actual, rival), reach.work() / 2);
      double room = 1 - outlook.chance();
      cost =
          rival.chance() == 1
              ? room
              : Math.max(0, Math.min(room, rival.chance() - actual.chance()));
    }
    return new Review.Played(
        first.at(),
        first.turn(),
        first.player(),
        text(played, dealt, walker),
        outlook.chance(),
        cost > 0 ? text(best, dealt, walker) : null,
        cost);
  }

  private String text(Line line, Game dealt, Walker walker) {
    return new Rehearsal(dealt.table(), List.of(), dealt, dealt.chooser())
        .play(line.answers(), walker)
        .text(narrator);
  }
}
