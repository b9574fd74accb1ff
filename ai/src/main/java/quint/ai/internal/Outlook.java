package quint.ai.internal;

import static quint.engine.internal.Internals.INTERNALS;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import quint.ai.internal.reasons.ImaginedDeals;
import quint.ai.internal.reasons.LossFinder;
import quint.ai.internal.reasons.Phrasing;
import quint.ai.internal.reasons.Sequel;
import quint.ai.internal.reasons.Threat;
import quint.engine.Event;
import quint.engine.Game;
import quint.engine.Horizon;
import quint.engine.PlayerId;
import quint.engine.Rules;
import quint.engine.Table;
import quint.engine.View;
import quint.engine.internal.program.Program;
import quint.engine.text.Narrator;

/**
 * Who is about to win a duel, as far as the player whose turn it is can know.
 *
 * @param canWin whether that player can win in this turn, with no luck
 * @param threat how the other would win in their next turn, if the table stayed as it is
 */
public record Outlook(boolean canWin, @Nullable Threat threat) {
  private static final int FEWEST_DEALS = 20;
  private static final int MOST_DEALS = 200;

  /** How many answers are tried for the opponent's turn in one deal. */
  private static final int ANSWERS_A_DEAL = 2_000;

  /** After so much work, no deal beyond the fewest is played. */
  private static final long BUDGET = 3_000_000;

  /** Whether two players take plain turns towards a goal that is no score. */
  public static boolean suits(Rules rules) {
    Program.Code code = INTERNALS.program(rules).code();
    return rules.components().players().size() == 2
        && code.goal().hasDistance()
        && code.goal().score() == null
        && code.phasesWithTurns().isEmpty();
  }

  /** For a player who is being asked. Keep it off a window's thread; an interrupt cancels it. */
  public static Outlook of(View view, Narrator narrator) {
    boolean canWin =
        SureWin.inTheTurn(view, view.deal(0), 0, MoveGenerator.USUAL_BUDGET).isPresent();
    ImaginedDeals deals = new ImaginedDeals(view, 0);
    Evaluator evaluator = Evaluator.distanceDifference(view.rules());
    MoveGenerator generator = new MoveGenerator(evaluator);
    List<Sequel> sequels = new ArrayList<>();
    for (int deal = 0;
        deal < FEWEST_DEALS || (deal < MOST_DEALS && generator.cost() < BUDGET);
        deal++) {
      Interruptions.check(Thread.currentThread());
      sequels.add(afterAPass(deals, deal, generator, evaluator));
    }
    Phrasing words = new Phrasing(view.rules().components(), narrator);
    return new Outlook(canWin, new LossFinder(sequels, deals, words).find().orElse(null));
  }

  /** The opponent's best turn in one deal, if the viewer's were over now. */
  private static Sequel afterAPass(
      ImaginedDeals deals, int deal, MoveGenerator generator, Evaluator evaluator) {
    View view = deals.view();
    PlayerId opponent = view.viewer().opponent();
    Table passed = deals.get(deal).table().after(new Event.EndTurn(view.turn(), opponent));
    List<Event> events = new ArrayList<>();
    Game game =
        INTERNALS.imagine(view.rules(), passed, deals.seedOf(deal), Horizon.VERDICT, events::add);
    boolean mayWin = true;
    for (int step = 0; mayWin && game.isWaiting() && step < TurnLine.MAX_LENGTH; step++) {
      if (game.askedPlayer() != opponent) {
        game.answer(generator.expected(game, opponent.ordinal()));
        continue;
      }
      BestLines best = generator.greedy(game, ANSWERS_A_DEAL, deal).list();
      mayWin = !best.lines().isEmpty() && best.lines().get(0).wins();
      if (mayWin) {
        best.lines().get(0).follow(INTERNALS.interpreter(game));
      }
    }
    return new Sequel(
        events,
        0,
        events.size(),
        game.table(),
        evaluator.distances(game),
        evaluator.score(game, view.viewer().ordinal()),
        false,
        false);
  }
}
