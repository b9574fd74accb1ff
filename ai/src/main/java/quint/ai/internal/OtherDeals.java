package quint.ai.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;
import quint.engine.Event;
import quint.engine.Game;
import quint.engine.Horizon;
import quint.engine.Recorder;
import quint.engine.Result;
import quint.engine.View;

/**
 * A few more ways in which a view's unseen cards may lie. Rules can read such cards without showing
 * one, so what comes out differently in these deals was luck in the imagined one.
 */
final class OtherDeals {
  /** Agrees with everything. */
  static final OtherDeals NONE = new OtherDeals(List.of());

  private static final int COUNT = 16;

  private final List<Game> deals;

  private OtherDeals(List<Game> deals) {
    this.deals = deals;
  }

  /** A basic table gets none: its players' moves are fixed, and go by the cards that are shown. */
  static OtherDeals of(View view) {
    if (view.rules().components().isBasic()) {
      return NONE;
    }
    List<Game> deals = LongStream.range(0, COUNT).mapToObj(view::deal).toList();
    deals.forEach(deal -> deal.stopAt(Horizon.VERDICT));
    return new OtherDeals(deals);
  }

  /** How many of the first events that these answers gave in one deal they give in all. */
  int agreeOn(List<Integer> answers, List<Event> events) {
    int agreed = events.size();
    for (Game deal : deals) {
      List<Event> there = new ArrayList<>();
      after(deal, answers, there::add);
      int same = 0;
      while (same < Math.min(agreed, there.size()) && there.get(same).equals(events.get(same))) {
        same++;
      }
      agreed = same;
    }
    return agreed;
  }

  /** Whether a line wins the game for its player in every deal. */
  boolean allWin(TurnLine line) {
    return deals.stream()
        .allMatch(
            deal -> Result.isWin(after(deal, line.answers(), null).result(), deal.askedPlayer()));
  }

  /** Whether every deal has the distances that this one has. */
  boolean measureAlike(Game dealt) {
    Evaluator evaluator = Evaluator.distanceDifference(dealt.rules());
    return deals.stream().map(evaluator::distances).allMatch(evaluator.distances(dealt)::equals);
  }

  private static Game after(Game deal, List<Integer> answers, @Nullable Recorder recorder) {
    Game game = deal.copy();
    game.recordTo(recorder);
    for (int step = 0; step < answers.size() && answers.get(step) < game.answerCount(); step++) {
      game.answer(answers.get(step));
    }
    return game;
  }
}
