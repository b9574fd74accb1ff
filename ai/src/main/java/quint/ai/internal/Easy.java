package quint.ai.internal;

import static quint.engine.internal.Internals.INTERNALS;

import java.util.List;
import org.jspecify.annotations.Nullable;
import quint.ai.Move;
import quint.engine.Answer;
import quint.engine.Card;
import quint.engine.Dice;
import quint.engine.Game;
import quint.engine.View;
import quint.engine.Zone;

/**
 * Takes a card from its hand at random, and makes any step towards its own goal with it. Its
 * weakness lies mostly in the choice that its opponent can't see, so the moves that show make
 * sense.
 */
final class Easy implements Thinker {
  private @Nullable Walker walker;

  @Override
  public Judge judge(Game dealt) {
    return Judge.selfAbsorbed(dealt.rules());
  }

  @Override
  public Choice think(View view, Game dealt, long seed, boolean inFull) {
    if (walker == null) {
      walker = new Walker(judge(dealt));
    }
    Shortlist list = new Shortlist(Shortlist.ALL, Likeness.WHOLE_TABLE, seed);
    boolean complete = walker.walk(dealt, Walker.USUAL_BUDGET, list);
    Dice dice = new Dice(seed);
    List<Line> lines = list.lines();
    List<Line> open = lines;
    String lead = "It picks";
    List<Card> hand = view.table().cards(view.player(), Zone.HAND);
    if (!hand.isEmpty()) {
      Card whim = hand.get(dice.below(hand.size()));
      List<Line> withIt =
          list.scoring(Move.LOSS + 1).stream()
              .filter(
                  line ->
                      whim.id().equals(firstFromHand(dealt, line)) && changesABoard(dealt, line))
              .toList();
      if (!withIt.isEmpty()) {
        open = withIt;
        lead =
            "It took " + whim.kind().name() + " from its hand on a whim. With that card it picks";
      }
    }
    Line best = open.get(0);
    int forward = judge(dealt).score(dealt, view.player().ordinal()) + 1;
    int good = open.get(open.size() / 4).score;
    int enough = best.wins() ? best.score : Math.min(best.score, Math.max(forward, good));
    List<Line> pool = open.stream().filter(line -> line.score >= enough).toList();
    String aim =
        best.wins()
            ? " a win."
            : best.score >= forward
                ? " any of the better moves that bring its own goal nearer."
                : " a move that sets it back least.";
    return new Choice(
        lines, List.of(), pool, pool.get(dice.below(pool.size())), lead + aim, complete);
  }

  /**
   * A move that leaves both boards as they were, such as a card that discards itself, looks silly.
   */
  private static boolean changesABoard(Game dealt, Line line) {
    Game end = dealt.copy();
    line.answers().forEach(end::answer);
    return Likeness.boards(INTERNALS.run(end).piles())
        != Likeness.boards(INTERNALS.run(dealt).piles());
  }

  /** The id of the first card that a line picks from its player's hand, if any. */
  private static @Nullable String firstFromHand(Game dealt, Line line) {
    Game game = dealt.copy();
    for (int index : line.answers()) {
      if (game.prompt().answers().get(index) instanceof Answer.Pick pick
          && pick.place().player() == dealt.chooser()
          && pick.place().zone() == Zone.HAND) {
        return pick.card();
      }
      game.answer(index);
    }
    return null;
  }
}
