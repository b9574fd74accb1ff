package quint.ai.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleConsumer;
import java.util.stream.Stream;
import quint.ai.Computer;
import quint.ai.internal.PlayoutRunner.Candidate;
import quint.engine.Dice;
import quint.engine.Event;
import quint.engine.Game;
import quint.engine.PlayerId;
import quint.engine.Result;
import quint.engine.Table;
import quint.engine.Transcript;
import quint.engine.Transcript.Decision;
import quint.engine.View;
import quint.engine.text.Narrator;

/** Cuts a game into moves, and tries each against the expert's in the same imagined games. */
final class Reviewer {
  /** About how much of the time goes on the moves, and not on the graph. */
  private static final double JUDGING_SHARE = 0.75;

  private final Transcript transcript;
  private final Narrator narrator;
  private final HalvingSearch.Size size;
  private final long seed;

  Reviewer(Transcript transcript, Narrator narrator, Computer expert) {
    this.transcript = transcript;
    this.narrator = narrator;
    this.size = HalvingSearch.Size.EXPERT.times(expert.effort());
    this.seed = expert.seed();
  }

  Review review(DoubleConsumer progress) {
    List<Decision> decisions = transcript.decisions();
    List<Review.Played> moves = new ArrayList<>();
    Game game = transcript.upTo(0).game();
    int next = 0;
    while (next < decisions.size()) {
      Decision first = decisions.get(next);
      View view = game.view(first.chooser());
      int surprises = game.surprises(first.chooser());
      List<Integer> answers = new ArrayList<>();
      boolean goesOn;
      do {
        int answer = decisions.get(next++).answer();
        answers.add(answer);
        game.answer(answer);
        goesOn = TurnLine.goesOn(game, first.chooser().ordinal(), surprises);
      } while (goesOn && next < decisions.size());
      if (!goesOn) {
        moves.add(reviewMove(first, view, answers));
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

  private Review.Played reviewMove(Decision first, View view, List<Integer> answers) {
    Plan plan = new Plan(new HalvingSearch(size, true), view, seed, false);
    Game dealt = plan.dealt;
    MoveGenerator generator = new MoveGenerator(Evaluator.distanceDifference(view.rules()));
    long key = Dice.key(seed, first.at());
    BestLines keys = new BestLines(1, Equivalence.WHOLE_TABLE, key);
    TurnLine played = generator.line(dealt, answers, keys);
    TurnLine best = generator.line(dealt, plan.choice.pick().answers(), keys);
    // The search overrates its own pick, so both moves are tried on new deals.
    Candidate actual = new Candidate(played);
    Candidate rival = played.endKey == best.endKey ? actual : new Candidate(best);
    List<Candidate> both = Stream.of(actual, rival).distinct().toList();
    new PlayoutRunner(view::deal, view.viewer(), size.turns(), key, true)
        .run(both, both.size() * size.work() / 4);
    double cost = Math.max(0, rival.chance() - actual.chance());
    return new Review.Played(
        first.at(),
        first.turn(),
        first.chooser(),
        text(played, dealt, generator),
        actual.chance(),
        cost > 0 ? text(best, dealt, generator) : null,
        cost);
  }

  /** Player 1's chance after the turn of a move, which is the turn's last. */
  private double chanceAfter(Review.Played move, boolean lastOfAll) {
    Result winner = lastOfAll ? transcript.table().result() : null;
    if (winner != null) {
      return winner.isDraw() ? 0.5 : Result.isWin(winner, PlayerId.PLAYER1) ? 1 : 0;
    }
    List<Event> events = transcript.events();
    for (int at = move.at(); at < events.size(); at++) {
      if (events.get(at) instanceof Event.EndTurn) {
        Table next = transcript.upTo(at + 1).table();
        return WinChance.of(transcript.rules(), next, size.work() / 2, Dice.key(seed, at));
      }
    }
    return move.chance(PlayerId.PLAYER1);
  }

  private String text(TurnLine line, Game dealt, MoveGenerator generator) {
    return new LineReplay(dealt.table(), List.of(), dealt, dealt.askedPlayer())
        .play(line.answers(), generator)
        .text(narrator);
  }
}
