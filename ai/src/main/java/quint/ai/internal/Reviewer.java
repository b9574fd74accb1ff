package quint.ai.internal;

import static quint.engine.internal.Internals.INTERNALS;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleConsumer;
import java.util.stream.Stream;
import quint.ai.Computer;
import quint.engine.Components;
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

  /** A longer game shares the work of so many decisions, and its graph has about so many points. */
  private static final int USUAL_LENGTH = 30;

  /** So many of the costliest moves have a point on the graph in any case. */
  private static final int MARKED = 6;

  private static final int FEWEST_DEALS = 4;

  private final Transcript transcript;
  private final Components box;
  private final long graphWork;
  private final Narrator narrator;
  private final long work;
  private final long seed;

  Reviewer(Transcript transcript, Narrator narrator, Computer expert) {
    this.transcript = transcript;
    this.narrator = narrator;
    this.box = transcript.rules().components();
    long whole = Math.round(HalvingSearch.EXPERT * expert.effort() / 2);
    int length = transcript.decisions().size();
    this.work = box.isBasic() ? whole : whole * USUAL_LENGTH / Math.max(USUAL_LENGTH, length);
    this.graphWork = whole / 4;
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
      Game before = game.copy();
      Evaluator judge = new LearnedEvaluator(game.rules());
      boolean goesOn;
      do {
        int answer = decisions.get(next++).answer();
        answers.add(answer);
        game.answer(answer);
        goesOn =
            TurnLine.goesOn(game, first.chooser().ordinal(), surprises)
                && !judge.endsAMove(INTERNALS.interpreter(before), INTERNALS.interpreter(game));
      } while (goesOn && next < decisions.size());
      if (!goesOn) {
        moves.add(reviewMove(first, view, answers));
      }
      progress.accept(JUDGING_SHARE * next / decisions.size());
    }
    return new Review(moves, graphs(moves, progress));
  }

  private Map<PlayerId, List<Review.Point>> graphs(
      List<Review.Played> moves, DoubleConsumer progress) {
    Map<PlayerId, List<Review.Point>> graphs = new EnumMap<>(PlayerId.class);
    box.players().forEach(player -> graphs.put(player, new ArrayList<>()));
    List<Integer> marked =
        new Review(moves, graphs)
            .costliest().stream().limit(MARKED).map(Review.Played::turn).toList();
    int gap = box.isBasic() ? 1 : 1 + moves.size() / USUAL_LENGTH;
    int due = 0;
    for (int at = 0; at < moves.size(); at++) {
      Review.Played move = moves.get(at);
      boolean last = at + 1 == moves.size();
      boolean wanted = at >= due || marked.contains(move.turn());
      if (last || (wanted && moves.get(at + 1).turn() != move.turn())) {
        List<Double> chances = chancesAfter(move, last);
        if (!chances.isEmpty()) {
          graphs.forEach(
              (player, graph) ->
                  graph.add(new Review.Point(move.turn(), chances.get(player.ordinal()))));
        }
        due = at + gap;
        progress.accept(JUDGING_SHARE + (1 - JUDGING_SHARE) * (at + 1) / moves.size());
      }
    }
    return graphs;
  }

  private Review.Played reviewMove(Decision first, View view, List<Integer> answers) {
    Plan plan = new Plan(new HalvingSearch(work, true), view, seed, false);
    Game dealt = plan.dealt;
    LearnedEvaluator evaluator = new LearnedEvaluator(view.rules());
    MoveGenerator generator = new MoveGenerator(evaluator);
    long key = Dice.key(seed, first.at());
    BestLines keys = new BestLines(1, Equivalence.WHOLE_TABLE, key);
    TurnLine played = generator.line(dealt, answers, keys);
    TurnLine best = generator.line(dealt, plan.choice.pick().answers(), keys);
    // The search overrates its own pick, so both moves are tried on new deals.
    Candidate actual = new Candidate(played, view.viewer());
    Candidate rival = played.endKey == best.endKey ? actual : new Candidate(best, view.viewer());
    List<Candidate> both = Stream.of(actual, rival).distinct().toList();
    PlayoutRunner playouts = new PlayoutRunner(evaluator.judgement(), view::deal, key, true);
    Playoff.Size size = Playoff.Size.of(work / 2, playouts.costOfATurn(played, view.viewer()));
    playouts.run(both, Math.max(FEWEST_DEALS, size.games() / 2), size.turns());
    OtherDeals others = OtherDeals.of(view);
    double cost = Math.max(0, rival.prospect().chance() - actual.prospect().chance());
    return new Review.Played(
        first.at(),
        first.turn(),
        first.chooser(),
        text(played, dealt, others, generator),
        actual.prospect().chance(),
        cost > 0 ? text(best, dealt, others, generator) : null,
        cost);
  }

  /**
   * Each player's chance after the turn of a move, which is the turn's last; or none if that can't
   * be told.
   */
  private List<Double> chancesAfter(Review.Played move, boolean lastOfAll) {
    Result result = lastOfAll ? transcript.table().result() : null;
    if (result != null) {
      return box.players().stream()
          .map(player -> result.isDraw() ? evenShare(player) : result.isWonBy(player) ? 1 : 0)
          .toList();
    }
    List<Event> events = transcript.events();
    for (int at = move.at(); at < events.size(); at++) {
      if (events.get(at) instanceof Event.EndTurn) {
        Table next = transcript.upTo(at + 1).table();
        return WinChance.of(transcript.rules(), next, graphWork, Dice.key(seed, at));
      }
    }
    // The game stops within this turn, so there is only the mover's own estimate.
    return box.players().size() > 2
        ? List.of()
        : box.players().stream()
            .map(player -> player == move.player() ? move.chance() : 1 - move.chance())
            .toList();
  }

  private double evenShare(PlayerId player) {
    return (double) box.team(player).players().size() / box.players().size();
  }

  private String text(TurnLine line, Game dealt, OtherDeals others, MoveGenerator generator) {
    return new LineReplay(dealt.table(), List.of(), dealt, dealt.askedPlayer(), others)
        .play(line.answers(), generator)
        .text(narrator);
  }
}
