package quint.ai.internal;

import static quint.engine.internal.Internals.INTERNALS;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleConsumer;
import java.util.stream.Stream;
import quint.ai.Computer;
import quint.ai.Explanation;
import quint.ai.Move;
import quint.ai.internal.reasons.MoveComparison;
import quint.engine.Components;
import quint.engine.Dice;
import quint.engine.Game;
import quint.engine.PlayerId;
import quint.engine.Result;
import quint.engine.Table;
import quint.engine.Transcript;
import quint.engine.Transcript.Decision;
import quint.engine.View;
import quint.engine.text.Narrator;

/**
 * Makes a {@link Review} in two passes. The first glances at every move. Its costliest are partly
 * the unluckiest estimates, so the second tries those again with more work, and keeps what holds
 * up.
 */
final class Reviewer {
  /**
   * A smaller cost is not worth a moment in a game for two. Among more players, it is smaller in
   * proportion.
   */
  private static final double NOTABLE_COST = 0.06;

  /**
   * The same where one move decides little, as in a game of many deals: anything that is clearly
   * worse and shows.
   */
  private static final double LEAST_COST = 0.015;

  /** A longer game shares the work of so many moves. */
  private static final int USUAL_LENGTH = 16;

  private static final int MOST_RETRIED = 6;
  private static final int FEWEST_DEALS = 4;

  /** About how much of the time goes on the first pass. */
  private static final double FIRST_SHARE = 0.5;

  private final Transcript transcript;
  private final PlayerId player;
  private final Narrator narrator;
  private final Computer expert;
  private final LearnedEvaluator evaluator;

  /** One of the player's moves, and what they saw before it. */
  private record Made(Decision first, View view, List<Integer> answers) {}

  /** The chance after a move, and how much more the expert's had. */
  private record Glance(Made move, double chance, double cost) {}

  Reviewer(Transcript transcript, PlayerId player, Narrator narrator, Computer expert) {
    this.transcript = transcript;
    this.player = player;
    this.narrator = narrator.limitedTo(player);
    this.expert = expert;
    this.evaluator = new LearnedEvaluator(transcript.rules());
  }

  Review review(DoubleConsumer progress) {
    List<Made> moves = moves();
    long work =
        Math.round(HalvingSearch.EXPERT * expert.effort() / 2)
            * USUAL_LENGTH
            / Math.max(USUAL_LENGTH, moves.size());
    List<Glance> glances = new ArrayList<>();
    for (Made move : moves) {
      glances.add(glance(move, work));
      progress.accept(FIRST_SHARE * glances.size() / moves.size());
    }
    List<Review.Moment> moments =
        moments(glances, share -> progress.accept(FIRST_SHARE + (1 - FIRST_SHARE) * share));
    progress.accept(1);
    return new Review(player, graph(glances, moments), moments);
  }

  /** Leaves out a last move that is half made. */
  private List<Made> moves() {
    List<Decision> decisions = transcript.decisions();
    List<Made> moves = new ArrayList<>();
    Game game = transcript.upTo(0).game();

    int next = 0;
    while (next < decisions.size()) {
      Decision first = decisions.get(next);
      Game before = game.copy();
      List<Integer> answers = new ArrayList<>();
      boolean goesOn;
      do {
        int answer = decisions.get(next++).answer();
        answers.add(answer);
        game.answer(answer);
        goesOn =
            TurnLine.goesOn(game, first.chooser().ordinal(), before.surprises(first.chooser()))
                && !evaluator.endsAMove(INTERNALS.interpreter(before), INTERNALS.interpreter(game));
      } while (goesOn && next < decisions.size());
      if (!goesOn && first.chooser() == player) {
        moves.add(new Made(first, before.view(player), answers));
      }
    }
    return moves;
  }

  private Glance glance(Made move, long work) {
    View view = move.view();
    Plan plan = new Plan(new HalvingSearch(work, true), view, expert.seed(), false);

    MoveGenerator generator = new MoveGenerator(evaluator);
    long key = Dice.key(expert.seed(), move.first().at());
    BestLines keys = new BestLines(1, Equivalence.WHOLE_TABLE, key);
    TurnLine played = generator.line(plan.dealt, move.answers(), keys);
    TurnLine best = generator.line(plan.dealt, plan.choice.pick().answers(), keys);

    // The search overrates its own pick, so both moves are tried on new deals.
    Candidate actual = new Candidate(played, player);
    Candidate rival = played.endKey == best.endKey ? actual : new Candidate(best, player);
    PlayoutRunner playouts = new PlayoutRunner(evaluator, view::deal, key, true);
    Playoff.Size size = playouts.size(work / 2, playouts.costOfATurn(played, player));
    playouts.run(
        Stream.of(actual, rival).distinct().toList(),
        Math.max(FEWEST_DEALS, size.games() / 2),
        size.turns());
    return new Glance(
        move, actual.chance(evaluator), rival.chance(evaluator) - actual.chance(evaluator));
  }

  private List<Review.Moment> moments(List<Glance> glances, DoubleConsumer progress) {
    Components box = transcript.rules().components();
    boolean scored = evaluator.inPoints(0).isPresent();
    double notable = scored ? LEAST_COST : NOTABLE_COST * 2 / Math.max(2, box.players().size());
    List<Glance> suspects =
        glances.stream()
            .filter(glance -> glance.cost() >= notable / 2)
            .sorted(Comparator.comparingDouble(Glance::cost).reversed())
            .limit(MOST_RETRIED)
            .toList();
    List<Review.Moment> kept = new ArrayList<>();
    for (int at = 0; at < suspects.size(); at++) {
      double bar =
          kept.size() < Review.MOST_MOMENTS ? notable : kept.get(Review.MOST_MOMENTS - 1).cost();
      if (suspects.get(at).cost() >= bar / 2) {
        retry(suspects.get(at).move(), bar).ifPresent(kept::add);
        kept.sort(Comparator.comparingDouble(Review.Moment::cost).reversed());
      }
      progress.accept((at + 1.0) / suspects.size());
    }
    return kept.stream()
        .limit(Review.MOST_MOMENTS)
        .sorted(Comparator.comparingInt(Review.Moment::at))
        .toList();
  }

  /** The better move is the one that a hint would give. */
  private Optional<Review.Moment> retry(Made move, double leastCost) {
    Explanation explanation = Explanation.of(move.view(), expert, narrator);
    Analyst analyst = new Analyst(move.view(), explanation, narrator);
    Move played = analyst.move(move.answers());
    Move better = explanation.pick();
    MoveComparison comparison = analyst.compare(better, played);
    if (comparison.verdict() != MoveComparison.Verdict.BETTER
        || comparison.first().chance() - comparison.second().chance() < leastCost
        || played.text().equals(better.text())) {
      return Optional.empty();
    }
    return Optional.of(
        new Review.Moment(
            move.first().at(),
            move.first().turn(),
            new Review.Choice(played.text(), move.answers(), comparison.second().chance()),
            new Review.Choice(better.text(), better.indexes(), comparison.first().chance()),
            new MomentReason(move.view(), narrator, played, better).sentence(analyst, comparison)));
  }

  private List<Review.Point> graph(List<Glance> glances, List<Review.Moment> moments) {
    List<Review.Point> graph = new ArrayList<>();
    for (Glance glance : glances) {
      Decision first = glance.move().first();
      moments.stream()
          .filter(moment -> moment.at() == first.at())
          .findAny()
          .map(moment -> List.of(moment.better().chance(), moment.played().chance()))
          .orElse(List.of(glance.chance()))
          .forEach(chance -> graph.add(new Review.Point(first.at(), first.turn(), chance)));
    }
    Table end = transcript.table();
    Result result = end.result();
    if (result != null) {
      Components box = end.components();
      double even = (double) box.team(player).players().size() / box.players().size();
      graph.add(
          new Review.Point(
              transcript.events().size(),
              end.turn(),
              result.isDraw() ? even : result.isWonBy(player) ? 1 : 0));
    }
    return graph;
  }
}
