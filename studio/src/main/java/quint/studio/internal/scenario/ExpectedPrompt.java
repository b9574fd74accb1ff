package quint.studio.internal.scenario;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import quint.effects.Pack;
import quint.effects.internal.PackPaths;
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

  private static final Pattern NOT_A_LETTER = Pattern.compile("\\P{L}+");

  /** What an answer may say without its pack saying it anywhere. */
  private static final List<String> USUAL_WORDS =
      words(
              "yes true false done end pass for this turn play use ability the player opponent myself their your own table slot pile card from supply board hand deck discard exhausted clubs diamonds hearts spades")
          .toList();

  private final Node node;
  private final List<Function<Game, List<String>>> checks = new ArrayList<>();

  /** Reads {@code any}, a player, or keys with values. */
  ExpectedPrompt(Node node, Pack pack, Problems problems) {
    CardNames names = new CardNames(pack.rules().components());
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
    Optional<Node> answers = fields.get("answers");
    if (answers.orElse(null) instanceof Node.Mapping facts) {
      Fields some = facts.fields(problems, List.of("has", "lacks"));
      some.items("has").forEach(answer -> expectOffered(answer, true));
      some.items("lacks").forEach(answer -> expectOffered(checkSpelling(answer, pack), false));
    } else {
      answers.ifPresent(all -> checks.add(game -> answers(game, all)));
    }
  }

  /** A misspelt answer is never offered, so to expect that could not fail. */
  private static Node checkSpelling(Node answer, Pack pack) {
    Set<String> known = new HashSet<>(USUAL_WORDS);
    Stream.concat(
            pack.rules().components().kinds().stream().map(kind -> kind.id() + " " + kind.name()),
            pack.files().layers().stream()
                .flatMap(layer -> layer.files().entrySet().stream())
                .filter(file -> PackPaths.hasRules(file.getKey()))
                .map(Map.Entry::getValue))
        .flatMap(ExpectedPrompt::words)
        .forEach(known::add);
    words(answer.text())
        .filter(word -> !known.contains(word))
        .findFirst()
        .ifPresent(
            word -> {
              throw answer.error(
                  "this game has no "
                      + Names.quote(word)
                      + ", so it could never be offered."
                      + Names.didYouMean(word, new TreeSet<>(known)));
            });
    return answer;
  }

  private static Stream<String> words(String text) {
    return NOT_A_LETTER.splitAsStream(Names.normal(text)).filter(word -> word.length() > 2);
  }

  private void expectOffered(Node answer, boolean offered) {
    checks.add(
        game -> {
          AnswerNotation words = new AnswerNotation(game);
          return words.fitting(answer).isEmpty() != offered
              ? List.of()
              : Mismatch.of(
                  "the prompt's answers",
                  answer,
                  (offered ? "to have " : "to lack ") + answer.text(),
                  IntStream.range(0, game.answerCount()).mapToObj(words::write).toList());
        });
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
