package quint.studio.internal.scenario;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.IntStream;
import quint.effects.internal.yaml.Fields;
import quint.effects.internal.yaml.Names;
import quint.effects.internal.yaml.Node;
import quint.effects.internal.yaml.Problems;
import quint.engine.Game;
import quint.saves.internal.position.AnswerNotation;
import quint.saves.internal.position.CardNames;
import quint.saves.internal.position.Notation;

/** The prompt that a game should be waiting at. */
final class ExpectedPrompt {
  private static final List<String> KEYS = List.of("player", "card", "question", "answers");

  private final Node node;
  private final List<Function<Game, List<String>>> checks = new ArrayList<>();

  /** Reads {@code any}, a player, or keys with values. */
  ExpectedPrompt(Node node, CardNames names, Problems problems) {
    this.node = node;
    if (node instanceof Node.Scalar) {
      if (!List.of("any", "yes", "true").contains(node.name())) {
        expectPlayer(node);
      }
      return;
    }
    Fields fields = node.fields(problems, KEYS);
    fields.get("player").ifPresent(this::expectPlayer);
    fields.get("card").ifPresent(card -> expectSource(card, names.card(card).id()));
    fields.get("question").ifPresent(words -> expectQuestion(words, words.text()));
    fields.get("answers").ifPresent(answers -> checks.add(game -> answers(game, answers)));
  }

  List<String> differences(Game game) {
    return game.isWaiting()
        ? checks.stream().flatMap(check -> check.apply(game).stream()).toList()
        : Mismatch.of("the prompt", node, "a prompt", "the game is over");
  }

  private void expectPlayer(Node player) {
    String id = Notation.player(player).id();
    checks.add(game -> Mismatch.ifAny("who is asked", player, id, game.askedPlayer().id()));
  }

  private void expectSource(Node card, String id) {
    Function<Game, String> source =
        game -> Objects.toString(game.prompt().source(), "the turn's own rules");
    checks.add(game -> Mismatch.ifAny("the card that asks", card, id, source.apply(game)));
  }

  private void expectQuestion(Node words, String text) {
    checks.add(
        game ->
            Names.normal(game.prompt().question()).contains(Names.normal(text))
                ? List.of()
                : Mismatch.of("the question", words, text, game.prompt().question()));
  }

  /** Each written answer must fit some, and together they must fit all. */
  private static List<String> answers(Game game, Node list) {
    AnswerNotation words = new AnswerNotation(game);
    List<List<Integer>> fits = list.items().stream().map(words::fitting).toList();
    if (fits.stream().noneMatch(List::isEmpty)
        && fits.stream().flatMap(List::stream).distinct().count() == game.answerCount()) {
      return List.of();
    }
    return Mismatch.of(
        "the prompt's answers",
        list,
        list.items().stream().map(Node::text).toList(),
        IntStream.range(0, game.answerCount()).mapToObj(words::write).toList());
  }
}
