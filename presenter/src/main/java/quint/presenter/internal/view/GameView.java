package quint.presenter.internal.view;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import quint.engine.PlayerId;

/**
 * All that one screen should show of a game now.
 *
 * @param side the player who sits at the near side
 * @param viewer the player whose hand is shown as their own, if anyone's is
 * @param table the table as far as the beats have been taken
 * @param deck by id and in the pack's order, the cards that the viewer can tell are in their deck
 * @param sheet the scores as far as the beats have been taken, in a game that keeps them by rounds
 * @param rewinds grows whenever the table jumps, at the start or an undo, with no beats to get
 *     there
 * @param animating whether beats are waiting to be taken
 * @param question what the viewer is asked; never set together with {@code offer}
 * @param preview what the answer that is pointed at would do
 * @param offer the buttons to show in place of a question
 * @param result how the game ended, once that has been shown
 * @param banner a standing note, such as a lesson's introduction, or empty
 * @param log the most recent lines, oldest first
 * @param chat the most recent chat, that of earlier games too
 * @param actions what can be asked for besides a move
 */
public record GameView(
    List<PlayerView> players,
    PlayerId side,
    @Nullable PlayerId viewer,
    TableSnapshot table,
    Map<String, Integer> deck,
    @Nullable ScoreSheet sheet,
    int rewinds,
    boolean animating,
    Status status,
    Aid aid,
    @Nullable Question question,
    Preview preview,
    @Nullable Advice advice,
    @Nullable ButtonPrompt offer,
    @Nullable GameResult result,
    String banner,
    List<LogLine> log,
    List<String> chat,
    List<Action> actions,
    @Nullable PuzzleStatus puzzle) {

  /**
   * One player, in seat order.
   *
   * @param here whether they sit at this screen
   */
  public record PlayerView(String name, Role role, boolean here) {}

  /** Who is behind a player, which decides their icon. */
  public enum Role {
    PERSON,
    COMPUTER,
    REMOTE,
    TUTOR,
    SOLVER
  }

  /**
   * What is going on.
   *
   * @param turn such as "Turn 41 of 80"
   * @param news the last move, or who is being waited for
   * @param own whether someone at this screen is moving
   */
  public record Status(String turn, String news, boolean own) {}

  /**
   * How near the players are to the goal.
   *
   * @param notes a few words for each player: a chance to win, a threat, or their nearest row
   * @param tense whether someone is close to winning
   */
  public record Aid(Map<PlayerId, SeatNote> notes, boolean tense) {}

  /**
   * A hint.
   *
   * @param id differs from that of the hint before
   * @param answer the choice of the open question that it points at, or -1
   * @param step which of the {@code steps} ever plainer hints this is; 0 while it is worked out
   */
  public record Advice(int id, String text, int answer, int step, int steps) {}

  public PlayerView player(PlayerId player) {
    return players.get(player.ordinal());
  }

  /** The action for a command, if this game has it at all. */
  public Optional<Action> action(Command command) {
    return actions.stream().filter(action -> action.command() == command).findAny();
  }

  public boolean allows(Command command) {
    return action(command).filter(Action::enabled).isPresent();
  }
}
