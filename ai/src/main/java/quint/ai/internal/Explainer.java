package quint.ai.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import quint.ai.Computer;
import quint.ai.Distances;
import quint.ai.Estimate;
import quint.ai.Explanation;
import quint.ai.Level;
import quint.ai.Move;
import quint.engine.Answered;
import quint.engine.Event;
import quint.engine.Game;
import quint.engine.Horizon;
import quint.engine.PlayerId;
import quint.engine.Refusal;
import quint.engine.Rules;
import quint.engine.Table;
import quint.engine.Transcript;
import quint.engine.View;
import quint.engine.text.Narrator;

/** Finds the decision that is meant, has the computer make it in full, and puts it into words. */
public final class Explainer {
  private static final String IMAGINED =
      " The distances and scores count unseen cards as it imagined them.";
  private static final String UNHIDDEN =
      " The distances are the true ones, which may count cards that it can't see.";

  private final Narrator narrator;

  public Explainer(Narrator narrator) {
    this.narrator = narrator;
  }

  public Explanation explain(Transcript transcript, Function<PlayerId, Computer> seats) {
    if (startsATurnWithoutChoice(transcript)) {
      return theOnlyMove(transcript, seats.apply(transcript.table().activePlayer()));
    }
    Game game = transcript.game();
    if (game.isWaiting()) {
      PlayerId player = game.askedPlayer();
      return explain(game.view(player), transcript.earlierThisTurn(player), seats.apply(player));
    }
    List<Transcript.Decision> decisions = transcript.decisions();
    if (decisions.isEmpty()) {
      throw new Refusal("the game is over, and nobody had a choice to make in it");
    }
    return explain(transcript.upTo(decisions.get(decisions.size() - 1).at()), seats);
  }

  public Explanation explain(View view, List<Answered> earlier, Computer computer) {
    MoveSelector selector = Strategies.selector(computer, view.rules(), true);
    Planner planner = new Planner(rules -> selector, computer.seed(), true);
    planner.resume(earlier);
    Plan plan = planner.planFor(view);
    MoveChoice choice = plan.choice;
    Game dealt = plan.dealt;
    Table before = dealt.table();
    MoveGenerator generator = new MoveGenerator(selector.evaluator(dealt));
    OtherDeals others = OtherDeals.of(plan.view);
    Evaluator shown = shownScores(computer, view.rules());
    int tried = choice.estimates().size();
    List<Move> moves = new ArrayList<>();
    List<Integer> ranks = Ranks.of(choice, selector.evaluator(dealt));
    for (TurnLine line : choice.lines()) {
      int at = moves.size();
      Estimate estimate = at < tried ? choice.estimates().get(at) : null;
      LineReplay replay =
          new LineReplay(before, List.of(), dealt, view.viewer(), others)
              .play(line.answers(), generator);
      int score =
          Judgements.areUsedBy(computer.level(), view.rules()) ? replay.score(shown) : line.score;
      moves.add(
          replay.move(narrator, score, ranks.get(at), choice.pool().contains(line), estimate));
    }
    return new Explanation(
        computer,
        view.viewer(),
        plan.view.table(),
        shown.distances(dealt),
        planner.given(),
        moves,
        choice.lines().indexOf(choice.pick()),
        choice.reason()
            + (computer.level() == Level.RANDOM ? "" : Ranks.tiesOfThePick(choice, ranks))
            + (others.measureAlike(dealt) ? "" : IMAGINED),
        choice.complete());
  }

  /** A move's score is by the distances, even where what has been learned ranks the moves. */
  static Evaluator shownScores(Computer computer, Rules rules) {
    return computer.level() == Level.EASY
        ? Evaluator.ownDistanceOnly(rules)
        : Evaluator.distanceDifference(rules);
  }

  private static boolean startsATurnWithoutChoice(Transcript transcript) {
    List<Event> events = transcript.events();
    Table table = transcript.table();
    if (table.turn() == 0
        || !(events.isEmpty() || events.get(events.size() - 1) instanceof Event.EndTurn)) {
      return false;
    }
    Game game = transcript.game(Horizon.TURN_END, null);
    return !game.isWaiting()
        || game.askedPlayer() != table.activePlayer()
            && transcript.settled().events().size() > events.size();
  }

  private Explanation theOnlyMove(Transcript transcript, Computer computer) {
    Table before = transcript.table();
    PlayerId player = before.activePlayer();
    List<Event> events = new ArrayList<>();
    Game game = transcript.game(Horizon.VERDICT, events::add);
    Evaluator evaluator = shownScores(computer, game.rules());
    LineReplay replay =
        new LineReplay(
                before,
                events.subList(transcript.events().size(), events.size()),
                game,
                player,
                OtherDeals.NONE)
            .play(List.of(), new MoveGenerator(evaluator));
    return new Explanation(
        computer,
        player,
        before.seenBy(player),
        Distances.of(transcript.rules(), before),
        0,
        List.of(replay.move(narrator, replay.score(evaluator), 1, true, null)),
        0,
        "There is nothing to choose in this turn."
            + (before.components().isBasic() ? "" : UNHIDDEN),
        true);
  }
}
