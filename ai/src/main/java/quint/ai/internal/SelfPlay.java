package quint.ai.internal;

import static quint.engine.internal.Internals.INTERNALS;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import quint.ai.internal.judgement.Example;
import quint.ai.internal.judgement.Judgement;
import quint.engine.Dice;
import quint.engine.Game;
import quint.engine.Horizon;
import quint.engine.Rules;
import quint.engine.internal.Interpreter;
import quint.engine.internal.program.ChoiceStep;

/**
 * Plays games of practice, in which everybody takes the move that is judged best, and now and then
 * another. Each position that a player moves to becomes one of the {@link Lessons}. For one thread.
 */
final class SelfPlay {
  /** For listing the lines of one move. */
  private static final int BUDGET = 1_000;

  /** One move in so many is made at random, or nothing would be learned of what is never tried. */
  private static final int WHIMS = 12;

  /** A free-order turn has several actions, and should be spoiled no more often than another. */
  private static final int ACTIONS_A_MOVE = 4;

  private final Rules rules;

  private final LearnedEvaluator evaluator;

  /** Judges for the lessons. Moves are chosen by the other, which sees no more than a player. */
  private final LearnedEvaluator teacher;

  private final MoveGenerator judged;
  private final Patience patience;

  private long played;

  private final List<Optimism.Sighting> sightings = new ArrayList<>();
  private final Guesses guesses = new Guesses();

  SelfPlay(Rules rules, Judgement judgement) {
    this.rules = rules;

    evaluator = new LearnedEvaluator(rules, judgement);
    teacher =
        evaluator.guessesAtRivals() ? LearnedEvaluator.withHindsight(rules, judgement) : evaluator;
    judged = new MoveGenerator(evaluator);
    patience = new Patience(rules, judgement, BUDGET);
  }

  /** All that it has ever done, in steps. */
  long cost() {
    return played + judged.cost();
  }

  List<Optimism.Sighting> sightings() {
    return sightings;
  }

  Guesses guesses() {
    return guesses;
  }

  /**
   * Plays one game, or as much of it as this much work allows, adds its examples, and returns how
   * many deals it had.
   */
  int play(long seed, long work, List<Example> examples) {
    Dice dice = new Dice(seed);
    Game game =
        INTERNALS.imagine(
            rules, rules.components().unpacked(), dice.next(), Horizon.GAME_END, null);
    if (game.isWaiting()) {
      game = game.view(game.askedPlayer()).deal(dice.next());
    }
    Interpreter run = INTERNALS.interpreter(game);
    Lessons lessons = new Lessons(teacher);
    for (long limit = cost() + work; game.isWaiting() && cost() + run.work() < limit; ) {

      int turn = game.turn();
      move(game, dice, lessons, Dice.key(seed, run.work()));
      if (game.turn() != turn) {
        lessons.sighting().ifPresent(sightings::add);
      }
    }
    played += run.work() + (run.looped() ? Interpreter.LOOP_WORK : 0) + 100;
    lessons.teach(run, examples);
    return 1 + run.deals();
  }

  private void move(Game game, Dice dice, Lessons lessons, long seed) {
    Interpreter run = INTERNALS.interpreter(game);
    TurnLine line = bestLine(game, dice);
    MoveGenerator.Ending end = judged.ending(game, line);
    teacher.beginAt(run);
    Prospect best = teacher.prospect(INTERNALS.interpreter(end.game()), run.chooser());
    int rarity = run.purpose() == ChoiceStep.Purpose.ACTION ? WHIMS * ACTIONS_A_MOVE : WHIMS;
    boolean isWhim =
        !line.wins() && (dice.below(rarity) == 0 || game.decision() >= Planner.MAX_DECISIONS);
    if (evaluator.guessesAtRivals()) {
      guesses.note(run, teacher.nearestOpponent(run, run.chooser()), isWhim);
    }
    Optional<TurnLine> other =
        isWhim ? Optional.of(judged.anyLine(game, dice)) : patience.instead(game, line, seed);
    if (other.isPresent()) {
      line = other.get();
      end = judged.ending(game, line);
    }
    // The game doesn't come to an early end, so it has nothing to teach about one.
    if (!end.isEarly()) {
      lessons.note(run, INTERNALS.interpreter(end.game()), best, other.isPresent());
    }
    line.follow(run);
  }

  /**
   * The game itself has the secret choices so far and the cards to come. A move that they bear on
   * is chosen in an imagined deal.
   */
  private TurnLine bestLine(Game game, Dice dice) {
    if (!INTERNALS.interpreter(game).isAskingInSecret()) {
      MoveGenerator.Listing found = judged.greedy(game, BUDGET, dice.next());
      if (!found.metLuck()) {
        return found.best();
      }
    }
    return judged
        .greedy(game.view(game.askedPlayer()).deal(dice.next()), BUDGET, dice.next())
        .best();
  }
}
