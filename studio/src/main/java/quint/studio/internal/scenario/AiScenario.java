package quint.studio.internal.scenario;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import quint.ai.Pairing;
import quint.bots.internal.Consultation;
import quint.effects.Pack;
import quint.effects.internal.yaml.Fields;
import quint.effects.internal.yaml.Node;
import quint.engine.Game;
import quint.engine.Horizon;
import quint.engine.Pile;
import quint.engine.PlayerId;
import quint.engine.Table;
import quint.engine.Transcript;
import quint.engine.Zone;
import quint.saves.internal.position.AnswerList;
import quint.saves.internal.position.AnswerNotation;
import quint.saves.internal.position.Notation;

/**
 * Lets a computer player finish the turn, and checks its move against what it must or must not do.
 */
final class AiScenario {

  private final Fields fields;
  private final Transcript given;
  private final Pack pack;
  private final Game start;
  private final ScenarioPlayers players;

  /**
   * How the turn was finished.
   *
   * @param prompts the game as it stood at each answer
   */
  private record Played(List<Game> prompts, List<Integer> answers, Game end, StepTrace trace) {
    AnswerNotation wordsAt(int at) {
      return new AnswerNotation(prompts.get(at));
    }

    String inWords() {
      return Notation.list(
          IntStream.range(0, answers.size())
              .mapToObj(at -> wordsAt(at).write(answers.get(at)))
              .toList());
    }
  }

  AiScenario(Fields fields, Transcript given, Pack pack, ScenarioPlayers players) {
    this.players = players;
    this.pack = pack;
    this.fields = fields;
    this.given = given;
    this.start = begin(null);
  }

  List<String> failure() {
    List<Pairing.Seated> computers = players.of(fields.require("ai"));
    if (!start.isWaiting()) {
      throw fields.require("given").error("this game is over, so there is no move to make");
    } else if (fields.get("must").isEmpty() && fields.get("must-not").isEmpty()) {
      throw fields.require("ai").error("say what it \"must\" or \"must-not\" play");
    }
    Optional<Function<Played, List<String>>> must = fields.get("must").map(this::move);
    Optional<Function<Played, List<String>>> mustNot = fields.get("must-not").map(this::move);
    for (Pairing.Seated computer : computers) {
      Played played = play(computer);
      List<String> failure =
          new ArrayList<>(must.map(move -> move.apply(played)).orElse(List.of()));
      if (mustNot.isPresent() && mustNot.get().apply(played).isEmpty()) {
        int line = fields.require("must-not").spot().line();
        failure.add("That is the move that it must not make (line " + line + ").");
      }
      if (!failure.isEmpty()) {
        String who = computer.entrant().name() + ", with seed " + computer.seed();
        failure.add(0, who + ", played " + played.inWords() + ".");
        failure.addAll(played.trace().lines());
        return failure;
      }
    }
    return List.of();
  }

  /** Reads a move, and gives how a played one differs from it. */
  private Function<Played, List<String>> move(Node node) {
    if (node instanceof Node.Mapping) {
      Expectation expected = new Expectation(node, pack);
      if (expected.wantsAPrompt()) {
        throw node.error("a move is played to the end of its turn, so no prompt can be expected");
      }
      return played -> expected.differences(played.end(), played.trace());
    }
    List<Node> answers = node.items();
    if (answers.isEmpty()) {
      throw node.error("a move needs at least one answer");
    }
    Game end = start.copy();
    for (Node answer : answers) {
      if (!end.isWaiting()) {
        throw answer.error(
            "the turn is over before this answer. Remove it and the answers after it.");
      }
      AnswerList.give(end, answer);
    }
    return played ->
        beginsWith(played, answers)
                || (!end.isWaiting() && result(end).equals(result(played.end())))
            ? List.of()
            : Mismatch.of(
                "the move", node, answers.stream().map(Node::text).toList(), played.inWords());
  }

  private static boolean beginsWith(Played played, List<Node> answers) {
    for (int at = 0; at < answers.size(); at++) {
      if (at == played.answers().size()
          || !played.wordsAt(at).fitting(answers.get(at)).contains(played.answers().get(at))) {
        return false;
      }
    }
    return true;
  }

  /**
   * The boards, hands and result, or at any but a basic table every pile. Two moves that lead to
   * the same ones count as equal.
   */
  private static String result(Game game) {
    Table table = game.table();
    StringBuilder result = new StringBuilder(String.valueOf(table.result()));
    for (Pile pile : table.components().piles()) {
      Stream<String> cards =
          table.cards(pile).stream()
              .map(
                  card ->
                      table.components().isBasic()
                          ? card.toString()
                          : card + " " + card.numbers() + card.host() + card.remembered());
      if (!table.components().isBasic() || pile.is(Zone.BOARD) || pile.is(Zone.HAND)) {
        result.append(
            (table.components().rule(pile).like() == Zone.HAND ? cards.sorted() : cards).toList());
      }
    }
    return result.toString();
  }

  /** If another player must choose on the way, the same computer does it for them. */
  private Played play(Pairing.Seated computer) {
    StepTrace trace = new StepTrace(given, pack.format());
    Played played = new Played(new ArrayList<>(), new ArrayList<>(), begin(trace), trace);
    Map<PlayerId, Consultation> seats = new EnumMap<>(PlayerId.class);
    Transcript soFar = given.settled();
    try {
      for (Game game = played.end(); game.isWaiting(); ) {
        int answer =
            seats
                .computeIfAbsent(
                    game.askedPlayer(),
                    player -> new Consultation(computer.entrant(), computer.seed()))
                .answer(soFar, game.view(game.askedPlayer()));
        played.prompts().add(game.copy());
        played.answers().add(answer);
        game.answer(answer);
        soFar = game.isWaiting() ? soFar.answered(answer) : soFar;
      }
    } finally {
      seats.values().forEach(Consultation::close);
    }
    return played;
  }

  private Game begin(@Nullable StepTrace trace) {
    Game game = given.game(Horizon.GAME_END, trace);
    game.stopAt(Horizon.TURN_END);
    return game;
  }
}
