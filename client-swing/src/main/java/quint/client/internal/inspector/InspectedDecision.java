package quint.client.internal.inspector;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import quint.ai.Computer;
import quint.ai.Explanation;
import quint.ai.Move;
import quint.client.internal.recording.Decision;
import quint.client.internal.recording.Recording;
import quint.engine.Answer;
import quint.engine.Card;
import quint.engine.Components;
import quint.engine.Event;
import quint.engine.Game;
import quint.engine.Horizon;
import quint.engine.Pile;
import quint.engine.PlayerId;
import quint.engine.Table;
import quint.engine.Transcript;
import quint.engine.Zone;
import quint.studio.internal.inspect.BotMove;
import quint.studio.internal.inspect.Inspection;

/**
 * One decision as one computer player sees it, set against what was played.
 *
 * @param played the index of the move that was made in the game, or -1
 * @param bot the answers and notes of a bot that made it
 */
record InspectedDecision(
    Recording recording, Inspection inspection, int played, Optional<BotMove> bot) {
  /**
   * Makes the decision again, which takes as long as it did.
   *
   * @param asked the computer to ask, given the seat's own, or the classic one if it had none
   */
  static InspectedDecision of(
      Recording recording, Decision decision, UnaryOperator<Computer> asked) {
    Inspection inspection =
        Inspection.of(
            recording.transcript().upTo(decision.at()).settled(),
            recording.players()::computer,
            asked,
            recording.players().narratorOnScreen());
    if (decision.isPending()) {
      return new InspectedDecision(recording, inspection, -1, Optional.empty());
    }
    List<Integer> given =
        Stream.concat(
                inspection.answersGiven().stream().map(Transcript.Decision::answer),
                decision.answers().stream())
            .toList();
    Transcript afterwards = recording.transcript().upTo(decision.last() + 1);
    return new InspectedDecision(
        recording,
        inspection,
        find(
            inspection.explanation(),
            given,
            afterwards,
            picked(afterwards, decision.at(), decision.player())),
        BotMove.recorded(
            afterwards,
            decision.at(),
            player -> recording.players().seat(player).isBot(),
            recording.players().narratorOnScreen()));
  }

  Explanation explanation() {
    return inspection.explanation();
  }

  List<Move> moves() {
    return explanation().moves();
  }

  PlayerId player() {
    return explanation().chooser();
  }

  /** The other players, from the chooser's left. */
  List<PlayerId> others() {
    List<PlayerId> players = new ArrayList<>(recording.pack().rules().components().players());
    Collections.rotate(players, -player().ordinal());
    return players.subList(1, players.size());
  }

  /** The move to look at first. */
  int firstToShow() {
    return played < 0 ? explanation().chosen() : played;
  }

  /** Moves with the same result are listed once, so the played one may have other answers. */
  private static int find(
      Explanation explanation, List<Integer> given, Transcript afterwards, Set<Answer> picked) {
    List<Move> moves = explanation.moves();
    if (Collections.indexOfSubList(explanation.pick().indexes(), given) == 0) {
      return explanation.chosen();
    }
    PlayerId player = explanation.chooser();
    Game judged = afterwards.game(Horizon.VERDICT, null);
    List<String> reached = judged.isWaiting() ? List.of() : ending(judged.table(), player);
    return Stream.<Predicate<Move>>of(
            move -> move.indexes().equals(given),
            move -> ending(move.table(), player).equals(reached),
            move ->
                move.answers().stream().allMatch(Answer.Pick.class::isInstance)
                    && Set.copyOf(move.answers()).equals(picked))
        .flatMap(
            same ->
                IntStream.range(0, moves.size())
                    .filter(index -> same.test(moves.get(index)))
                    .boxed())
        .findFirst()
        .orElse(-1);
  }

  private static List<String> ending(Table table, PlayerId player) {
    Components components = table.components();
    Stream<String> boards =
        components.piles().stream()
            .filter(pile -> components.rule(pile).like() == Zone.BOARD)
            .map(pile -> table.cards(pile).toString());
    Stream<String> hand =
        table.cards(Pile.of(player, Zone.HAND)).stream().map(Card::toString).sorted();
    return Stream.concat(boards, hand).toList();
  }

  /** The same cards may have been picked in another order, as when several are passed. */
  private static Set<Answer> picked(Transcript game, int from, PlayerId player) {
    return game.events().subList(from, game.events().size()).stream()
        .flatMap(
            event ->
                event instanceof Event.Choose choice
                        && choice.by() == player
                        && choice.manner() != Event.Manner.SHOWN
                    ? Stream.of(choice.answer())
                    : Stream.empty())
        .collect(Collectors.toSet());
  }
}
