package quint.ai;

import java.util.List;
import java.util.OptionalInt;
import java.util.function.Function;
import quint.ai.internal.Explainer;
import quint.engine.Components;
import quint.engine.Player;
import quint.engine.PlayerId;
import quint.engine.Refusal;
import quint.engine.Table;
import quint.engine.Transcript;
import quint.engine.View;
import quint.engine.text.Narrator;

/**
 * Why a computer player moves as it does: the moves that it weighs, and its pick. It comes from the
 * code that plays, so with the seat's own computer it is the very decision that was made.
 *
 * <p>Making one takes as long as the decision, and is cancelled by an interrupt as that is.
 *
 * @param chooser who is choosing; not the active player if the rules ask somebody else
 * @param table as the player saw it when they made the plan
 * @param distances on that table
 * @param followed how many of the pick's answers were given before the prompt that is explained
 * @param moves best first
 * @param chosen the pick's index in {@code moves}
 * @param reason how the pick was made, and whether the distances rest on unseen cards
 * @param complete false if the turn has too many moves to list, so that the player took a sample
 */
public record Explanation(
    Computer computer,
    PlayerId chooser,
    Table table,
    Distances distances,
    int followed,
    List<Move> moves,
    int chosen,
    String reason,
    boolean complete) {
  /** Copies the moves. */
  public Explanation {
    moves = List.copyOf(moves);
  }

  /** An explanation in a game for two. */
  public Explanation(
      Computer computer,
      Player player,
      Table table,
      Distances distances,
      int followed,
      List<Move> moves,
      int chosen,
      String reason,
      boolean complete) {
    this(
        computer, PlayerId.of(player), table, distances, followed, moves, chosen, reason, complete);
  }

  /** The {@link #chooser} in a game for two. */
  public Player player() {
    return chooser.asPlayer();
  }

  /** As {@link #forSeats}, with one computer for every seat. */
  public static Explanation of(Transcript transcript, Computer computer) {
    return forSeats(transcript, player -> computer, new Narrator());
  }

  /** As {@link #forSeats}, in a game for two. */
  public static Explanation of(
      Transcript transcript, Function<Player, Computer> seats, Narrator narrator) {
    return forSeats(transcript, player -> seats.apply(player.asPlayer()), narrator);
  }

  /**
   * Explains the decision that a transcript is waiting for; use {@link Transcript#upTo} for an
   * earlier one. In the middle of a turn that is the plan being followed, unless the answers so far
   * were not this computer's. At the start of a turn with nothing to choose it is the one move, and
   * in a finished game it is the last decision.
   *
   * @param seats gives the computer for whichever player turns out to be choosing
   * @throws Refusal if the game ended without any decision
   */
  public static Explanation forSeats(
      Transcript transcript, Function<PlayerId, Computer> seats, Narrator narrator) {
    return new Explainer(narrator).explain(transcript, seats);
  }

  /**
   * Explains what a computer would do if it took over at this view's prompt.
   *
   * @throws Refusal if the view's player is not being asked
   */
  public static Explanation of(View view, Computer computer, Narrator narrator) {
    return new Explainer(narrator).explain(view, List.of(), computer);
  }

  /** The move that it makes. */
  public Move pick() {
    return moves.get(chosen);
  }

  /** Whether another of the moves shares this one's {@link Move#rank}. */
  public boolean isTied(Move move) {
    return moves.stream().filter(other -> other.rank() == move.rank()).count() > 1;
  }

  /** The index of the answer that it gives to the prompt, unless there was nothing to choose. */
  public OptionalInt answer() {
    List<Integer> indexes = pick().indexes();
    return indexes.isEmpty() ? OptionalInt.empty() : OptionalInt.of(indexes.get(followed));
  }

  /** What the moves' scores mean, in one sentence. */
  public String scoring() {
    Components box = table.components();
    long sides = box.players().stream().map(box::team).distinct().count();
    boolean teams = sides < box.players().size();
    if (computer.level() == Level.EASY || sides == 1) {
      return "A score is its "
          + (teams ? "team's total" : "own")
          + " distance from the goal, negated.";
    }
    String rival =
        teams
            ? (sides == 2 ? "other team's total" : "nearest other team's total")
            : (sides == 2 ? "opponent's" : "nearest opponent's");
    return "A score is the "
        + rival
        + " distance from the goal minus its own"
        + (teams ? " team's." : ".");
  }
}
