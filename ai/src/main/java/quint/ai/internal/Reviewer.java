package quint.ai.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleConsumer;
import java.util.stream.Stream;
import quint.ai.Computer;
import quint.ai.internal.Trials.Candidate;
import quint.engine.Dice;
import quint.engine.Event;
import quint.engine.Game;
import quint.engine.Player;
import quint.engine.Table;
import quint.engine.Transcript;
import quint.engine.Transcript.Decision;
import quint.engine.View;
import quint.engine.Winner;
import quint.engine.text.Narrator;

/** Cuts a game into moves, and tries each against the expert's in the same imagined games. */
final class Reviewer {
  /** About how much of the time goes on the moves, and not on the graph. */
  private static final double JUDGING_SHARE = 0.75;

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
      progress.accept(JUDGING_SHARE * next / decisions.size());
    }
    List<Review.Point> graph = new ArrayList<>();
    for (int at = 0; at < moves.size(); at++) {
      Review.Played move = moves.get(at);
      boolean last = at + 1 == moves.size();
      if (last || moves.get(at + 1).turn() != move.turn()) {
        graph.add(new Review.Point(move.turn(), chanceAfter(move, last)));
        progress.accept(JUDGING_SHARE + (1 - JUDGING_SHARE) * (at + 1) / moves.size());
      }
    }
    return new Review(moves, graph);
  }

  private Review.Played judge(Decision first, View view, List<Integer> answers) {
    Plan plan = new Plan(new Search(reach, true), view, seed, false);
    Game dealt = plan.dealt();
    Walker walker = new Walker(Judge.even(view.rules()));
    long key = Dice.key(seed, first.at());
    Shortlist tickets = new Shortlist(1, Likeness.WHOLE_TABLE, key);
    Line played = walker.line(dealt, answers, tickets);
    Line best = walker.line(dealt, plan.choice().pick().answers(), tickets);
    // The search's own figure flatters its winner, so both moves meet fresh deals.
    Candidate actual = new Candidate(played);
    Candidate rival = played.ticket == best.ticket ? actual : new Candidate(best);
    List<Candidate> both = Stream.of(actual, rival).distinct().toList();
    new Trials(view::deal, view.player(), reach.turns(), key, true)
        .run(both, both.size() * reach.work() / 4);
    double cost = Math.max(0, rival.chance() - actual.chance());
    return new Review.Played(
        first.at(),
        first.turn(),
        first.player(),
        text(played, dealt, walker),
        actual.chance(),
        cost > 0 ? text(best, dealt, walker) : null,
        cost);
  }

  /** Player 1's chance after the turn of a move, which is the turn's last. */
  private double chanceAfter(Review.Played move, boolean lastOfAll) {
    Winner winner = lastOfAll ? transcript.table().winner() : null;
    if (winner != null) {
      return winner == Winner.DRAW ? 0.5 : winner == Winner.PLAYER1 ? 1 : 0;
    }
    List<Event> events = transcript.events();
    for (int at = move.at(); at < events.size(); at++) {
      if (events.get(at) instanceof Event.EndTurn) {
        Table next = transcript.upTo(at + 1).table();
        return Prospects.of(transcript.rules(), next, reach.work() / 2, Dice.key(seed, at));
      }
    }
    return move.chance(Player.PLAYER1);
  }

  private String text(Line line, Game dealt, Walker walker) {
    return new Rehearsal(dealt.table(), List.of(), dealt, dealt.chooser())
        .play(line.answers(), walker)
        .text(narrator);
  }
}
