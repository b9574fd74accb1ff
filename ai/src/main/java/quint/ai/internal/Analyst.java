package quint.ai.internal;

import static quint.engine.internal.Internals.INTERNALS;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import quint.ai.Computer;
import quint.ai.Explanation;
import quint.ai.Level;
import quint.ai.Move;
import quint.ai.internal.reasons.Belief;
import quint.ai.internal.reasons.Factor;
import quint.ai.internal.reasons.ImaginedDeals;
import quint.ai.internal.reasons.LossFinder;
import quint.ai.internal.reasons.MoveComparison;
import quint.ai.internal.reasons.Phrasing;
import quint.ai.internal.reasons.PlayStep;
import quint.ai.internal.reasons.Reasons;
import quint.ai.internal.reasons.Reply;
import quint.ai.internal.reasons.Sequel;
import quint.ai.internal.reasons.SetbackFinder;
import quint.ai.internal.reasons.Threat;
import quint.engine.Dice;
import quint.engine.Event;
import quint.engine.Game;
import quint.engine.Horizon;
import quint.engine.Result;
import quint.engine.Rules;
import quint.engine.View;
import quint.engine.text.Narrator;

/**
 * Finds the reasons for the moves of one decision. It has only the chooser's view, so they tell
 * nothing that the chooser can't know, and it is seeded, so they are the same each time.
 *
 * <p>Its work takes a moment, and an interrupt cancels it. Threads take turns.
 */
public final class Analyst {
  /** The steps that playing one move on may take, at the usual effort. */
  private static final long WORK = 1_500_000;

  private static final int FEWEST_DEALS = 24;

  /** At the usual effort. */
  private static final int MOST_DEALS = 400;

  /**
   * So many other moves are looked through for a threat that a move meets, each in a part of the
   * deals.
   */
  private static final int OTHERS = 6;

  private static final int REMEMBERED = 3 * OTHERS;

  /** A line of play has about so many turns. */
  private static final int LINE = 5;

  private final View view;
  private final Explanation explanation;
  private final Phrasing words;
  private final ImaginedDeals deals;
  private final Evaluator evaluator;
  private final SequelPlayer player;
  private final FactorFinder factors;
  private final Map<List<Integer>, List<Sequel>> sequels = new HashMap<>();
  private final int played;

  /** The view is that of the prompt at which the explanation's moves begin. */
  public Analyst(View view, Explanation explanation, Narrator narrator) {
    Computer computer = explanation.computer();
    Rules rules = view.rules();
    this.view = view;
    this.explanation = explanation;
    words = new Phrasing(rules.components(), narrator);
    deals =
        new ImaginedDeals(
            view, Dice.key(MoveSelector.seedFor(computer.seed(), view.turn(), view.decision()), 2));
    evaluator = Strategies.selector(computer, rules, false).evaluator(deals.get(0));
    // A level that pays no attention to the others is no guide to what they will do.
    Evaluator classic =
        Strategies.selector(new Computer(Level.CLASSIC, 0), rules, false).evaluator(deals.get(0));
    player = new SequelPlayer(deals, computer.level().searches() ? evaluator : classic, classic);
    factors = new FactorFinder(deals, evaluator, words);
    int probes = sequels(explanation.pick(), 3).size();
    long affordable = Math.round(WORK * computer.effort()) * probes / Math.max(1, player.cost());
    long most = Math.round(MOST_DEALS * computer.effort());
    played =
        (int) Math.max(FEWEST_DEALS, Math.min(Math.min(most, ImaginedDeals.COUNT), affordable));
  }

  /** What the chooser expects of the cards that they can't see. */
  public List<Belief> beliefs() {
    return Belief.of(deals, words);
  }

  /** For one of the explanation's moves, or any other {@link #move}. */
  public synchronized Reasons reasons(Move move) {
    if (sequels.size() > REMEMBERED) {
      sequels.clear();
    }
    List<Sequel> all = sequels(move, played);
    List<Reply> replies = Reply.likeliest(all, deals, words.narrator());
    int shown = replies.isEmpty() ? 0 : replies.get(0).deal();
    List<Event> line =
        player.play(shown, lineOf(move), Math.max(1, LINE / evaluator.players())).events();
    double winsSoon = (double) all.stream().filter(Sequel::won).count() / played;
    boolean isWon =
        all.stream().allMatch(sequel -> Result.isWin(sequel.table().result(), view.viewer()));
    return new Reasons(
        played,
        loss(move).or(() -> winsSoon < 1 ? setback(move) : Optional.empty()).orElse(null),
        isWon ? null : metLoss(move).or(() -> metSetback(move)).orElse(null),
        winsSoon,
        replies,
        PlayStep.of(deals.get(shown).table(), line, view.viewer(), words.narrator()),
        factors(move, null));
  }

  /** Tries both moves by what has been learned of the pack, whatever the computer's level. */
  public synchronized MoveComparison compare(Move move, Move other) {
    long work = Math.round(HalvingSearch.EXPERT * explanation.computer().effort());
    return new PairedTrial(deals).compare(lineOf(move), lineOf(other), work, factors(move, other));
  }

  /** An imagined game after some first answers of a move, if the move goes on with another. */
  public synchronized Optional<Game> after(List<Integer> answers) {
    Game start = deals.get(0);
    Game game = start.copy();
    answers.forEach(game::answer);
    boolean goesOn =
        answers.isEmpty()
            || (TurnLine.goesOn(game, view.viewer().ordinal(), start.surprises(view.viewer()))
                && answers.size() < TurnLine.MAX_LENGTH
                && !evaluator.endsAMove(INTERNALS.interpreter(start), INTERNALS.interpreter(game)));
    return goesOn ? Optional.of(game) : Optional.empty();
  }

  /**
   * The move that begins with these answers, of which {@link #after} has offered each. It is the
   * explanation's best such move, or else a new one, whose rank is 0.
   */
  public synchronized Move move(List<Integer> answers) {
    return explanation.moves().stream()
        .filter(move -> Collections.indexOfSubList(move.indexes(), answers) == 0)
        .findFirst()
        .orElseGet(() -> unlisted(answers));
  }

  private Move unlisted(List<Integer> answers) {
    MoveGenerator generator = new MoveGenerator(evaluator);
    List<Integer> whole = new ArrayList<>(answers);
    for (Optional<Game> game = after(whole); game.isPresent(); game = after(whole)) {
      whole.add(generator.expected(game.get(), view.viewer().ordinal()));
    }
    Game dealt = deals.get(0);
    dealt.stopAt(Horizon.VERDICT);
    LineReplay replay =
        new LineReplay(dealt.table(), List.of(), dealt, view.viewer(), OtherDeals.of(view))
            .play(whole, generator);
    return replay.move(
        words.narrator(),
        replay.score(Explainer.shownScores(explanation.computer(), view.rules())),
        0,
        false,
        null);
  }

  /** What tells a move's table from another's or, for null, from the present one. */
  synchronized List<Factor> factors(Move move, @Nullable Move other) {
    return explanation.computer().level() == Level.RANDOM
        ? List.of()
        : factors.between(lineOf(move), other == null ? null : lineOf(other));
  }

  private Optional<Threat> loss(Move move) {
    return new LossFinder(sequels(move, played), deals, words).find();
  }

  private Optional<Threat> setback(Move move) {
    return new SetbackFinder(sequels(move, played), view.viewer(), words).find();
  }

  /**
   * A loss that the best other move allows, or that half of the others do. One that only a blunder
   * allows is no threat.
   */
  private Optional<Reasons.Met> metLoss(Move move) {
    int glance = Math.max(FEWEST_DEALS / 2, played / 8);
    List<Move> others = others(move, Math.min(OTHERS, played / glance - 1));
    long lost = losses(move, glance);
    List<Move> worse = others.stream().filter(other -> losses(other, glance) > 2 * lost).toList();
    if (worse.isEmpty()
        || (!worse.get(0).equals(others.get(0)) && 2 * worse.size() < others.size())) {
      return Optional.empty();
    }
    Move other = worse.get(0);
    boolean isClear = losses(other, played) > 2 * losses(move, played) + played / 40;
    return loss(other).filter(threat -> isClear).map(threat -> new Reasons.Met(threat, other));
  }

  /** One that the best other move allows. */
  private Optional<Reasons.Met> metSetback(Move move) {
    return others(move, 1).stream()
        .findFirst()
        .flatMap(
            other -> avoidedSetback(move, other).map(threat -> new Reasons.Met(threat, other)));
  }

  /**
   * A setback that the other move allows and this one doesn't. Where either may lose, it is beside
   * the point.
   */
  synchronized Optional<Threat> avoidedSetback(Move move, Move other) {
    return losses(move, played) + losses(other, played) > 0
        ? Optional.empty()
        : setback(other)
            .filter(
                threat ->
                    SetbackFinder.isAvoided(
                        threat, sequels(move, played), sequels(other, played), view.viewer()));
  }

  private long losses(Move move, int count) {
    return sequels(move, count).stream().filter(sequel -> sequel.isLostBy(view.viewer())).count();
  }

  /**
   * The best of the other moves, and more from all down the list. Those that lose by themselves are
   * left out.
   */
  private List<Move> others(Move move, int most) {
    List<Move> all =
        explanation.moves().stream()
            .filter(other -> !other.indexes().equals(move.indexes()) && other.score() != Move.LOSS)
            .toList();
    int count = Math.min(most, all.size());
    return IntStream.range(0, count).mapToObj(at -> all.get(at * all.size() / count)).toList();
  }

  /** What follows a move in so many of the first deals. */
  private List<Sequel> sequels(Move move, int count) {
    List<Sequel> known = sequels.computeIfAbsent(move.indexes(), first -> new ArrayList<>());
    while (known.size() < count) {
      known.add(player.play(known.size(), lineOf(move), 1));
    }
    return List.copyOf(known.subList(0, count));
  }

  private static TurnLine lineOf(Move move) {
    return new TurnLine(
        move.indexes().stream().mapToInt(index -> index).toArray(), move.indexes().size(), 0, 0, 0);
  }
}
