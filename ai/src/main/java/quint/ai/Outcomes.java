package quint.ai;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import quint.engine.Dice;
import quint.engine.Game;
import quint.engine.Horizon;
import quint.engine.Refusal;
import quint.engine.Transcript;
import quint.engine.Winner;

/** Lists every distinct {@link Outcome} of a turn, over all the answers of both players. */
public final class Outcomes {
  /** The most outcomes that are listed. */
  public static final int MAX_OUTCOMES = 50_000;

  /** The most answers that are tried in finding them. */
  public static final int MAX_ANSWERS = 1_000_000;

  private final List<Outcome> outcomes = new ArrayList<>();
  private final Set<Long> ends = new HashSet<>();
  private final Set<Long> prompts = new HashSet<>();
  private final Deque<Branch> open = new ArrayDeque<>();

  private Outcomes() {}

  /**
   * For the turn that a transcript's table is in.
   *
   * @throws Refusal past {@link #MAX_OUTCOMES} or {@link #MAX_ANSWERS}
   */
  public static List<Outcome> of(Transcript transcript) {
    Transcript setUp = transcript.table().turn() == 0 ? transcript.settled() : transcript;
    return of(setUp.game(Horizon.TURN_END, null));
  }

  /**
   * For the turn that a game is in, in the order of the answers. The game is left as it is. Hidden
   * cards and shuffles are the game's own, so the result may tell what a player can't know.
   *
   * @throws Refusal past {@link #MAX_OUTCOMES} or {@link #MAX_ANSWERS}
   */
  public static List<Outcome> of(Game game) {
    Game root = game.copy();
    root.stopAt(Horizon.TURN_END);
    return new Outcomes().from(root);
  }

  private List<Outcome> from(Game root) {
    reach(root);
    int tried = 0;
    while (!open.isEmpty()) {
      Branch branch = open.peek();
      int answer = branch.next++;
      if (answer == branch.game.answerCount()) {
        open.pop();
      } else if (!branch.game.isRedundant(answer)) {
        if (++tried > MAX_ANSWERS) {
          throw tooMany("ways to answer", MAX_ANSWERS);
        }
        Game next = branch.game.copy();
        next.answer(answer);
        reach(next);
      }
    }
    return List.copyOf(outcomes);
  }

  private void reach(Game game) {
    if (game.isWaiting()) {
      if (prompts.add(game.internals().fingerprint())) {
        open.push(new Branch(game));
      }
      return;
    }
    Winner winner = game.winner();
    long boards = Likeness.boards(game.internals().piles());
    if (ends.add(Dice.key(boards, winner == null ? -1 : winner.ordinal()))) {
      if (outcomes.size() == MAX_OUTCOMES) {
        throw tooMany("outcomes", MAX_OUTCOMES);
      }
      outcomes.add(Outcome.of(game.table()));
    }
  }

  private static Refusal tooMany(String what, int limit) {
    return new Refusal(
        String.format(
            Locale.ROOT,
            "this turn has more than %,d %s, which is the limit; give its first answers to narrow it down",
            limit,
            what));
  }

  /** A prompt, and the next of its answers to try. */
  private static final class Branch {
    final Game game;
    int next;

    Branch(Game game) {
      this.game = game;
    }
  }
}
