package quint.ai.internal;

import static quint.engine.internal.Internals.INTERNALS;

import java.util.List;
import quint.engine.Dice;
import quint.engine.Game;
import quint.engine.Horizon;
import quint.engine.internal.Interpreter;
import quint.engine.internal.program.ChoiceStep;

/**
 * Finds the ways to finish a turn by giving every answer to every prompt, so it knows no card. Its
 * work is counted in answers given. It reuses one game for each depth, and is for one thread.
 */
final class MoveGenerator {
  /** Enough for any turn of a small game, and a few milliseconds of work. */
  static final int USUAL_BUDGET = 10_000;

  /**
   * A tree is given up at once if the answer counts down one branch multiply to this many budgets.
   */
  private static final int MAX_WIDTH_FACTOR = 20;

  /** The budget that a looping line uses up. It is small, so a few don't cut the list short. */
  static final int LOOP_COST = 100;

  /** What giving an answer costs besides its steps: a copy of the game, mostly. */
  private static final int COST_OF_AN_ANSWER = 3;

  private final Evaluator evaluator;
  private final Interpreter[] games = new Interpreter[TurnLine.MAX_LENGTH + 1];
  private final int[] path = new int[TurnLine.MAX_LENGTH];

  @SuppressWarnings("NullAway.Init") // Every use begins by setting it.
  private Interpreter start;

  private int me;
  private int surprises;
  private long work;
  private long limit;
  private long maxWidth;
  private boolean gaveUp;
  private boolean metLuck;
  private boolean wasCut;

  private long sampled;

  MoveGenerator(Evaluator evaluator) {
    this.evaluator = evaluator;
  }

  /** All that it has ever done, in steps. */
  long cost() {
    long cost = COST_OF_AN_ANSWER * work + evaluator.work() + sampled;
    for (int depth = 0; depth < games.length && games[depth] != null; depth++) {
      cost += games[depth].work();
    }
    return cost;
  }

  /**
   * What a search for lines came to.
   *
   * @param isComplete whether it saw them all, and not a sample
   * @param metLuck whether one rests on something that its player can't see or foresee
   * @param wasCut whether one ended before the turn did: see {@link Evaluator#endsAMove}
   */
  record Listing(BestLines list, boolean isComplete, boolean metLuck, boolean wasCut) {
    TurnLine best() {
      return list.lines().get(0);
    }
  }

  /**
   * The game where a line is scored.
   *
   * @param isEarly whether it got there by leaving actions untaken
   */
  record Ending(Game game, boolean isEarly) {}

  /** Offers the chooser's lines to a list: all of them, or a sample if they outrun the budget. */
  Listing generate(Game from, int budget, BestLines list) {
    begin(from, from.askedPlayer().ordinal(), budget);
    explore(0, 1, list);
    if (gaveUp) {
      Game root = from.copy();
      root.stopAt(Horizon.VERDICT);
      MoveSampler sampler = new MoveSampler(evaluator, root, list);
      work += sampler.sample(budget);
      sampled += sampler.cost();
      metLuck = true;
    }
    return new Listing(list, !gaveUp, metLuck, wasCut);
  }

  /** Keeps only the best line, with ties broken by a seed. */
  Listing greedy(Game from, int budget, long seed) {
    return generate(from, budget, BestLines.greedy(seed));
  }

  /** The line that these answers of the chooser's make, as far as they can be committed to. */
  TurnLine line(Game from, List<Integer> answers, BestLines list) {
    begin(from, from.askedPlayer().ordinal(), USUAL_BUDGET);
    Interpreter game = games[0];
    int length = 0;
    while (length < Math.min(answers.size(), TurnLine.MAX_LENGTH)
        && answers.get(length) < game.answerCount()
        && TurnLine.goesOn(game, me, surprises)) {
      path[length] = answers.get(length);
      game.answer(path[length++]);
    }
    long endKey = list.endKey(game, me);
    return new TurnLine(path, length, minimax(0, 1), endKey, 0);
  }

  /** A line of the chooser's that is made of random answers. It has no score. */
  TurnLine anyLine(Game from, Dice dice) {
    begin(from, from.askedPlayer().ordinal(), USUAL_BUDGET);
    Interpreter game = games[0];
    int length = 0;
    do {
      path[length] = dice.below(game.answerCount());
      game.answer(path[length++]);
    } while (length < TurnLine.MAX_LENGTH
        && TurnLine.goesOn(game, me, surprises)
        && !evaluator.endsAMove(start, game));
    return new TurnLine(path, length, 0, 0, 0);
  }

  /** Whether more must be answered before a line from one game can be scored in another. */
  boolean goesOn(Game from, Game now) {
    return now.isWaiting()
        && !evaluator.endsAMove(INTERNALS.interpreter(from), INTERNALS.interpreter(now));
  }

  /**
   * The game where a line is scored: after its answers, and those that are expected of everybody.
   */
  Game end(Game from, TurnLine line) {
    return ending(from, line).game();
  }

  Ending ending(Game from, TurnLine line) {
    Game end = from.copy();
    Interpreter game = INTERNALS.interpreter(end);
    game.stopAt(Horizon.VERDICT, from.turn());
    int player = game.chooser();
    line.follow(game);
    for (int step = 0; step < TurnLine.MAX_LENGTH && goesOn(from, end); step++) {
      game.answer(expected(end, player));
    }
    boolean isEarly = end.isWaiting() && game.purpose() == ChoiceStep.Purpose.ACTION;
    sampled += withTurnEnded(game).work();
    evaluator.beginAt(INTERNALS.interpreter(from));
    return new Ending(end, isEarly);
  }

  /** The answer that the scores of a player's lines expect here, whoever is choosing. */
  int expected(Game at, int player) {
    if (isSecretFrom(player, INTERNALS.interpreter(at))) {
      return INTERNALS.interpreter(at).randomAnswer();
    }
    int sign = evaluator.areAllies(at.askedPlayer().ordinal(), player) ? 1 : -1;
    int best = 0;
    int bestScore = Integer.MIN_VALUE;
    for (int answer = 0; answer < at.answerCount(); answer++) {
      if (!at.isRedundant(answer)) {
        begin(at, player, USUAL_BUDGET);
        games[0].answer(answer);
        int score = forChooser(sign, minimax(0, 1));
        if (score > bestScore) {
          best = answer;
          bestScore = score;
        }
      }
    }
    return best;
  }

  private void begin(Game from, int player, int budget) {
    Interpreter root = load(0, INTERNALS.interpreter(from));
    root.stopAt(Horizon.VERDICT, from.turn());
    start = INTERNALS.interpreter(from);
    evaluator.beginAt(start);
    metLuck = false;
    wasCut = false;
    me = player;
    surprises = root.surprises(me);
    limit = work + budget;
    maxWidth = (long) budget * MAX_WIDTH_FACTOR;
    gaveUp = false;
  }

  private void explore(int depth, long width, BestLines list) {
    int count = games[depth].answerCount();
    if (mustGiveUp(depth, width * count)) {
      return;
    }
    for (int answer = 0; answer < count && !gaveUp && !list.hasFoundAWin(); answer++) {
      if (games[depth].isRedundant(answer)) {
        continue;
      }
      path[depth] = answer;
      Interpreter next = descend(depth, answer, answer == count - 1);
      metLuck |= next.surprises(me) != surprises && next.table().turn() == start.table().turn();
      if (next.answerCount() == 0) {
        int score = evaluator.score(next, me);
        if (list.admits(score)) {
          list.offer(path, depth + 1, score, list.endKey(next, me));
        }
      } else if (evaluator.endsAMove(start, next)) {
        wasCut = true;
        long endKey = list.endKey(next, me);
        list.offer(path, depth + 1, minimax(depth + 1, width), endKey);
      } else if (TurnLine.goesOn(next, me, surprises)) {
        explore(depth + 1, width * count, list);
      } else {
        metLuck = true;
        long endKey = list.endKey(next, me);
        int score = minimax(depth + 1, width * count);
        if (!gaveUp) {
          list.offer(path, depth + 1, score, endKey);
        }
      }
    }
  }

  /**
   * The score when partners help and opponents hinder as well as they can. It uses up the game at
   * this depth.
   */
  private int minimax(int depth, long width) {
    Interpreter game = games[depth];
    int count = game.answerCount();
    if (count > 0 && evaluator.endsAMove(start, game)) {
      return evaluator.score(withTurnEnded(game), me);
    } else if (count == 0 || mustGiveUp(depth, width * count)) {
      return evaluator.score(game, me);
    }
    if (isSecretFrom(me, game)) {
      descend(depth, game.randomAnswer(), true);
      return minimax(depth + 1, width);
    }
    int sign = evaluator.areAllies(game.chooser(), me) ? 1 : -1;
    int best = Integer.MIN_VALUE;
    for (int answer = 0; answer < count && !gaveUp; answer++) {
      if (answer == 0 || !game.isRedundant(answer)) {
        descend(depth, answer, answer == count - 1);
        best = Math.max(best, forChooser(sign, minimax(depth + 1, width * count)));
      }
    }
    return forChooser(sign, best);
  }

  /**
   * Takes no more actions in a free-order turn. Judging only the ends of turns keeps what could
   * still be done from counting as done.
   */
  static Interpreter withTurnEnded(Interpreter game) {
    boolean offersActions = game.answerCount() > 0 && game.purpose() == ChoiceStep.Purpose.ACTION;
    for (int step = 0;
        offersActions && game.answerCount() > 0 && step < TurnLine.MAX_LENGTH;
        step++) {
      game.answer(game.answerCount() - 1);
    }
    return game;
  }

  /**
   * Somebody who chooses in secret can't react to the player's line, so any answer stands for
   * theirs.
   */
  private static boolean isSecretFrom(int player, Interpreter game) {
    return game.isAskingInSecret() && game.chooser() != player;
  }

  /** Turns a score to the chooser's side, or back. Nobody wants a loop. */
  private static int forChooser(int sign, int score) {
    return score == Evaluator.LOOP ? score : sign * score;
  }

  private boolean mustGiveUp(int depth, long width) {
    gaveUp |= work > limit || width > maxWidth || depth == TurnLine.MAX_LENGTH;
    return gaveUp;
  }

  /** Answers in the next game down. A prompt's last answer takes its game, and saves a copy. */
  private Interpreter descend(int depth, int answer, boolean last) {
    Interpreter next;
    if (last && games[depth + 1] != null) {
      next = games[depth];
      games[depth] = games[depth + 1];
      games[depth + 1] = next;
    } else {
      next = load(depth + 1, games[depth]);
    }
    work++;
    next.answer(answer);
    if (next.looped()) {
      work += Interpreter.LOOP_WORK;
      limit += Interpreter.LOOP_WORK - LOOP_COST;
    }
    return next;
  }

  private Interpreter load(int depth, Interpreter from) {
    if (games[depth] == null) {
      games[depth] = from.copy();
    } else {
      games[depth].restore(from);
    }
    return games[depth];
  }
}
