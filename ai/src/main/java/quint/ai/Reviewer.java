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
      do {
        answers.add(decisions.get(next++).answer());
        game.answer(answers.get(answers.size() - 1));
      } while (next < decisions.size()
          && game.chooser() == first.player()
          && game.surprises(first.player()) == surprises);
      boolean halfMade =
          next == decisions.size()
              && game.isWaiting()
              && game.chooser() == first.player()
              && game.surprises(first.player()) == surprises;
      if (!halfMade) {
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
    Candidate played = new Candidate(walker.line(dealt, answers, tickets));
    Candidate best = new Candidate(walker.line(dealt, plan.choice().pick().answers(), tickets));
    // The search's own figure flatters its winner, so both moves meet fresh deals.
    boolean same = played.line.ticket == best.line.ticket;
    new Trials(view, dealt, reach.turns(), key, true)
        .run(same ? List.of(played) : List.of(played, best), reach.work() / (same ? 4 : 2));
    double cost = same ? 0 : Math.max(0, best.chance() - played.chance());
    return new Review.Played(
        first.at(),
        first.turn(),
        first.player(),
        text(played.line, dealt, walker),
        played.chance(),
        cost > 0 ? text(best.line, dealt, walker) : null,
        cost);
  }

  private String text(Line line, Game dealt, Walker walker) {
    return new Rehearsal(dealt.table(), List.of(), dealt, dealt.chooser())
        .play(line.answers(), walker)
        .text(narrator);
  }
}
