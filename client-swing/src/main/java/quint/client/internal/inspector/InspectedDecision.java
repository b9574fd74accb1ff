package quint.client.internal.inspector;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import quint.ai.Computer;
import quint.ai.Explanation;
import quint.ai.Level;
import quint.ai.Move;
import quint.client.internal.recording.Decision;
import quint.client.internal.recording.Recording;
import quint.engine.Card;
import quint.engine.Game;
import quint.engine.Horizon;
import quint.engine.Player;
import quint.engine.Table;
import quint.engine.Transcript;
import quint.engine.Zone;
import quint.engine.text.Narrator;
import quint.studio.internal.scenario.ScenarioText;

/**
 * One decision as one computer player sees it, set against what was played.
 *
 * @param start the game at the prompt where the moves' answers begin
 * @param real whether the computer is the one that had the seat
 * @param played the index of the move that was made in the game, or -1
 */
record InspectedDecision(
    Recording recording, Transcript start, Explanation explanation, boolean real, int played) {
  /**
   * Makes the decision again, which takes as long as it did.
   *
   * @param level null for the seat's own computer, or the classic one if it had none
   */
  static InspectedDecision of(Recording recording, Decision decision, @Nullable Level level) {
    Optional<Computer> seated = recording.players().computer(decision.player());
    Computer usual = seated.orElse(new Computer(Level.CLASSIC, 0));
    Computer computer = level == null ? usual : new Computer(level, usual.seed(), usual.effort());
    boolean real = seated.equals(Optional.of(computer));
    Transcript waiting = recording.transcript().upTo(decision.at()).settled();
    Narrator narrator = recording.players().narrator();
    // Only the computer that began a turn can have a plan that it is still following.
    Explanation explanation =
        real
            ? Explanation.of(waiting, player -> computer, narrator)
            : Explanation.of(waiting.game().view(decision.player()), computer, narrator);
    List<Transcript.Decision> earlier = lastOf(waiting, decision.player(), explanation.followed());
    List<Integer> given =
        Stream.concat(
                earlier.stream().map(Transcript.Decision::answer), decision.answers().stream())
            .toList();
    return new InspectedDecision(
        recording,
        earlier.isEmpty() ? waiting : waiting.upTo(earlier.get(0).at()),
        explanation,
        real,
        decision.isPending()
            ? -1
            : find(explanation, given, recording.transcript().upTo(decision.last() + 1)));
  }

  List<Move> moves() {
    return explanation.moves();
  }

  Player player() {
    return explanation.player();
  }

  /** The move to look at first. */
  int foremost() {
    return played < 0 ? explanation.chosen() : played;
  }

  /** A scenario file in which this computer must make a move, or must not. */
  String scenario(Move move, boolean expected) {
    String name =
        "Turn "
            + explanation.table().turn()
            + ": "
            + (expected ? "" : "never ")
            + '"'
            + move.text()
            + '"';
    ScenarioText text = ScenarioText.standalone(name, recording.pack());
    return expected
        ? text.must(start, explanation.computer(), move.indexes())
        : text.mustNot(start, explanation.computer(), move.indexes());
  }

  private static List<Transcript.Decision> lastOf(Transcript game, Player player, int count) {
    if (count == 0) {
      return List.of();
    }
    List<Transcript.Decision> own =
        game.decisions().stream().filter(each -> each.player() == player).toList();
    return own.subList(own.size() - count, own.size());
  }

  /** Moves that end alike are listed once, so the one that was made may have other answers. */
  private static int find(Explanation explanation, List<Integer> given, Transcript afterwards) {
    List<Move> moves = explanation.moves();
    if (Collections.indexOfSubList(explanation.pick().indexes(), given) == 0) {
      return explanation.chosen();
    }
    Player player = explanation.player();
    Game judged = afterwards.game(Horizon.VERDICT, null);
    List<String> reached = judged.isWaiting() ? List.of() : ending(judged.table(), player);
    return IntStream.concat(
            IntStream.range(0, moves.size())
                .filter(index -> moves.get(index).indexes().equals(given)),
            IntStream.range(0, moves.size())
                .filter(index -> ending(moves.get(index).table(), player).equals(reached)))
        .findFirst()
        .orElse(-1);
  }

  private static List<String> ending(Table table, Player player) {
    return List.of(
        table.cards(Player.PLAYER1, Zone.BOARD).toString(),
        table.cards(Player.PLAYER2, Zone.BOARD).toString(),
        table.cards(player, Zone.HAND).stream().map(Card::toString).sorted().toList().toString());
  }
}
