package quint.ai.internal;

import java.util.List;
import quint.ai.Estimate;
import quint.ai.internal.reasons.Factor;
import quint.ai.internal.reasons.ImaginedDeals;
import quint.ai.internal.reasons.MoveComparison;
import quint.ai.internal.reasons.Sample;
import quint.engine.PlayerId;

/**
 * Plays two lines on in the same imagined deals, as a search would, and measures the gap deal by
 * deal.
 */
final class PairedTrial {
  private static final int FEWEST_DEALS = 24;
  private static final int MOST_DEALS = 1_000;

  private final ImaginedDeals deals;
  private final LearnedEvaluator evaluator;
  private final Playout playout;

  PairedTrial(ImaginedDeals deals) {
    this.deals = deals;
    this.evaluator = new LearnedEvaluator(deals.view().rules());
    this.playout = new Playout(evaluator.judgement(), deals.get(0));
  }

  /** The work is in steps. */
  MoveComparison compare(TurnLine first, TurnLine second, long work, List<Factor> factors) {
    PlayoutRunner probe = new PlayoutRunner(evaluator, deals.view()::deal, deals.seedOf(0), false);
    PlayerId player = deals.view().viewer();
    Playoff.Size size =
        probe.size(
            work, Math.max(probe.costOfATurn(first, player), probe.costOfATurn(second, player)));
    Side one = new Side(first, size.turns());
    Side other = new Side(second, size.turns());
    Sample chance = new Sample();
    Sample lead = new Sample();
    Sample worth = new Sample();
    for (int deal = 0;
        deal < Math.max(FEWEST_DEALS, Math.min(MOST_DEALS, size.games() / 2));
        deal++) {
      Interruptions.check(Thread.currentThread());
      Prospect ours = one.play(deal);
      Prospect theirs = other.play(deal);
      chance.add(ours.chance() - theirs.chance());
      lead.add(evaluator.inPoints(ours.lead() - theirs.lead()).orElse(0));
      worth.add(evaluator.worth(ours) - evaluator.worth(theirs));
    }
    return new MoveComparison(
        MoveComparison.Verdict.of(worth),
        one.estimate(),
        other.estimate(),
        MoveComparison.Gap.of(chance),
        evaluator.inPoints(0).isPresent() ? MoveComparison.Gap.of(lead) : null,
        factors);
  }

  /** One line's games. */
  private final class Side {
    private final TurnLine line;
    private final int turns;
    private final Sample chance = new Sample();
    private final Sample lead = new Sample();
    private int games;
    private int ended;

    Side(TurnLine line, int turns) {
      this.line = line;
      this.turns = turns;
    }

    /** A game in which the line loops counts as lost. */
    Prospect play(int deal) {
      Playout.Trial trial =
          playout.play(
              deals.get(deal), line, deals.view().viewer().ordinal(), turns, deals.seedOf(deal));
      Prospect prospect =
          trial == null
              ? new Prospect(0, lead.mean())
              : new Prospect(
                  evaluator.sober(trial.later().chance(), trial.ended() ? 0 : 1),
                  trial.later().lead());
      chance.add(prospect.chance());
      lead.add(prospect.lead());
      games++;
      ended += trial == null || trial.ended() ? 1 : 0;
      return prospect;
    }

    Estimate estimate() {
      return new Estimate(
          chance.mean(), games, chance.margin(), turns, ended, evaluator.inPoints(lead.mean()));
    }
  }
}
