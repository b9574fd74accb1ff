package quint.ai.internal;

import static quint.engine.internal.Internals.INTERNALS;

import java.util.List;
import org.jspecify.annotations.Nullable;
import quint.ai.Move;
import quint.engine.Answer;
import quint.engine.Card;
import quint.engine.Dice;
import quint.engine.Game;
import quint.engine.Pile;
import quint.engine.View;
import quint.engine.Zone;

/**
 * Takes a card from its hand at random, and makes any step towards its own goal with it. Its
 * mistakes are mostly in the choice of card, which its opponent can't see, so its play looks
 * sensible.
 */
final class EasyPlayer implements MoveSelector {
  private @Nullable MoveGenerator generator;

  @Override
  public Evaluator evaluator(Game dealt) {
    return Evaluator.ownDistanceOnly(dealt.rules());
  }

  @Override
  public MoveChoice select(View view, Game dealt, long seed, boolean listAll) {
    if (generator == null) {
      generator = new MoveGenerator(evaluator(dealt));
    }
    BestLines list = new BestLines(BestLines.ALL, Equivalence.WHOLE_TABLE, seed);
    boolean complete = generator.generate(dealt, MoveGenerator.USUAL_BUDGET, list).isComplete();
    Dice dice = new Dice(seed);
    List<TurnLine> lines = list.lines();
    List<TurnLine> open = lines;
    String lead = "It picks";
    List<Card> hand = view.table().cards(Pile.of(view.viewer(), Zone.HAND));
    int now = evaluator(dealt).score(dealt, view.viewer().ordinal());
    if (!hand.isEmpty()) {
      Card picked = hand.get(dice.below(hand.size()));
      List<TurnLine> withIt =
          list.scoring(Move.LOSS + 1).stream()
              .filter(
                  line ->
                      picked.id().equals(firstFromHand(dealt, line))
                          && looksSensible(dealt, line, now))
              .toList();
      if (!withIt.isEmpty()) {
        open = withIt;
        lead =
            "It took " + picked.kind().name() + " from its hand on a whim. With that card it picks";
      }
    }
    TurnLine best = open.get(0);
    int forward = now + 1;
    int good = open.get(open.size() / 4).score;
    int enough = best.wins() ? best.score : Math.min(best.score, Math.max(forward, good));
    List<TurnLine> pool = open.stream().filter(line -> line.score >= enough).toList();
    String aim =
        best.wins()
            ? " a win."
            : best.score >= forward
                ? " any of the better moves that bring its own goal nearer."
                : " a move that sets it back least.";
    return new MoveChoice(
        lines, List.of(), pool, pool.get(dice.below(pool.size())), lead + aim, complete);
  }

  /**
   * At a basic table, a move that leaves both boards as they were looks silly, such as a card that
   * discards itself. Other games need not use a board, so there it is a move that gains nothing.
   */
  private static boolean looksSensible(Game dealt, TurnLine line, int scoreNow) {
    if (!dealt.rules().components().isBasic()) {
      return line.score > scoreNow;
    }
    Game end = dealt.copy();
    line.answers().forEach(end::answer);
    return Equivalence.boards(INTERNALS.interpreter(end).table())
        != Equivalence.boards(INTERNALS.interpreter(dealt).table());
  }

  /** The id of the first card that a line picks from its player's hand, if any. */
  private static @Nullable String firstFromHand(Game dealt, TurnLine line) {
    Game game = dealt.copy();
    for (int index : line.answers()) {
      if (game.prompt().answers().get(index) instanceof Answer.Pick pick
          && pick.place().pile().equals(Pile.of(dealt.askedPlayer(), Zone.HAND))) {
        return pick.card();
      }
      game.answer(index);
    }
    return null;
  }
}
