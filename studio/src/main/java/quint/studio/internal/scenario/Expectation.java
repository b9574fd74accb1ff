package quint.studio.internal.scenario;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import quint.effects.Pack;
import quint.effects.internal.CounterValues;
import quint.effects.internal.yaml.Names;
import quint.effects.internal.yaml.Node;
import quint.effects.internal.yaml.Problems;
import quint.engine.CardKind;
import quint.engine.Components;
import quint.engine.CounterRule;
import quint.engine.Game;
import quint.engine.Pile;
import quint.engine.PlayerId;
import quint.engine.Result;
import quint.engine.Zone;
import quint.engine.text.Sentence;
import quint.saves.internal.position.CardNames;
import quint.saves.internal.position.Notation;

/** The expected state of a game. Only the parts that are named are looked at. */
final class Expectation {
  private static final List<String> KEYS =
      List.of("winner", "scores", "ranks", "prompt", "active", "turn", "says", "never-says");

  private static final List<String> NOTHING = List.of("none", "no", "nobody", "false");

  private final List<Function<Game, List<String>>> checks = new ArrayList<>();
  private final Problems problems = new Problems();
  private final Pack pack;
  private final Components components;
  private final CardNames names;
  private final List<Node> lines = new ArrayList<>();
  private final List<Node> unwantedLines = new ArrayList<>();
  private boolean wantsAPrompt;
  private boolean wantsTheEnd;

  /** Throws every problem in the node. */
  Expectation(Node written, Pack pack) {
    this.pack = pack;
    Node node = Notation.withPlayerKeys(written);
    components = pack.rules().components();
    names = new CardNames(components);
    node.fields(
        problems,
        Stream.concat(components.piles().stream().map(Pile::holderId).distinct(), KEYS.stream())
            .toList());
    for (Node.Entry entry : node.entries()) {
      problems.attempt(() -> read(entry.name(), entry.value()));
    }
    problems.throwIfAny();
    if (checks.isEmpty() && lines.isEmpty() && unwantedLines.isEmpty()) {
      throw node.error(
          "nothing is expected here, so the scenario could not fail. Name a collection, a winner or a prompt.");
    }
  }

  boolean wantsAPrompt() {
    return wantsAPrompt;
  }

  /** Whether the game must run on past the turn of the last answer. */
  boolean runsOn() {
    return wantsAPrompt || wantsTheEnd;
  }

  /** How a game differs, given its log. */
  List<String> differences(Game game, StepTrace trace) {
    List<String> differences =
        new ArrayList<>(checks.stream().flatMap(check -> check.apply(game).stream()).toList());
    List<String> log =
        lines.isEmpty() && unwantedLines.isEmpty()
            ? List.of()
            : trace.sentences().stream().map(Sentence::text).toList();
    for (Node line : lines) {
      if (find(line, log).isEmpty()) {
        differences.addAll(Mismatch.of("the log", line, line.text(), "no such line"));
      }
    }
    for (Node line : unwantedLines) {
      find(line, log)
          .ifPresent(
              found ->
                  differences.addAll(
                      Mismatch.of(
                          "the log", line, "no line with " + Names.quote(line.text()), found)));
    }
    return differences;
  }

  /** The first line with some words. The full stop that the terminal adds is not a part of it. */
  private static Optional<String> find(Node words, List<String> log) {
    String wanted = words.name().replaceFirst("\\.$", "");
    return log.stream().filter(line -> Names.normal(line).contains(wanted)).findFirst();
  }

  private void read(String key, Node node) {
    switch (key) {
      case "scores" -> expectAtTheEnd("the scores", node, Result::scores);
      case "ranks" -> expectAtTheEnd("the ranks", node, Result::ranks);
      case "says" -> lines.addAll(node.items());
      case "never-says" -> unwantedLines.addAll(node.items());
      case "winner" -> compare("the winner", node, winner(node), game -> idOf(game.result()));
      case "active" ->
          compare(
              "whose turn it is",
              node,
              Notation.player(node, components).id(),
              game -> game.activePlayer().id());
      case "turn" -> compare("the turn", node, node.integer(1, Integer.MAX_VALUE), Game::turn);
      case "prompt" -> {
        wantsAPrompt = !isNothing(node);
        checks.add(
            wantsAPrompt
                ? new ExpectedPrompt(node, pack, problems)::differences
                : game ->
                    game.isWaiting()
                        ? Mismatch.of("the prompt", node, "none", game.prompt().question())
                        : List.of());
      }
      default -> {
        List<Pile> piles =
            components.piles().stream().filter(pile -> pile.holderId().equals(key)).toList();
        if (!piles.isEmpty()) {
          readSide(piles, node);
        }
      }
    }
  }

  private void expectAtTheEnd(String what, Node node, Function<Result, List<Integer>> numbers) {
    wantsTheEnd = true;
    compare(
        what,
        node,
        integers(node),
        game ->
            game.result() == null
                ? "the game is not over"
                : numbers.apply(Objects.requireNonNull(game.result())));
  }

  private List<Integer> integers(Node list) {
    return names.items(list).stream()
        .map(item -> item.integer(Integer.MIN_VALUE, Integer.MAX_VALUE))
        .toList();
  }

  private void readSide(List<Pile> piles, Node node) {
    PlayerId holder = piles.get(0).holder();
    Pile board = Pile.of(holder, Zone.BOARD);
    List<String> lists =
        Stream.concat(piles.stream().map(Pile::name), Stream.of(ExpectedCards.MARKERS)).toList();
    List<String> counters =
        components.kinds().stream()
            .filter(
                kind ->
                    kind.role() == CardKind.Role.COUNTER
                        && components.startingPiles(kind).stream()
                            .anyMatch(pile -> (pile.holder() == null) == (holder == null)))
            .map(CardKind::id)
            .toList();
    node.fields(
        problems, Stream.of(lists, List.of("values"), counters).flatMap(List::stream).toList());
    for (Node.Entry entry : node.entries()) {
      String what = board.holderId() + "'s " + entry.name();
      if (entry.name().equals("values")) {
        compare(
            what,
            entry.value(),
            integers(entry.value()),
            game -> Arrays.stream(game.rules().values(game.table(), board)).boxed().toList());
      } else if (lists.contains(entry.name())) {
        ExpectedCards cards = new ExpectedCards(holder, entry, pack.rules(), problems);
        checks.add(game -> cards.differences(game.table()));
      } else if (counters.contains(entry.name())) {
        expectCounter(what, Objects.requireNonNullElse(holder, PlayerId.PLAYER1), entry);
      }
    }
  }

  private void expectCounter(String what, PlayerId player, Node.Entry entry) {
    CounterRule rule = components.counter(entry.name());
    int value =
        CounterValues.read(
            rule, components.kind(entry.name()).orElseThrow().range(), entry.value());
    compare(
        what,
        entry.value(),
        rule.spell(value),
        game ->
            game.table().counter(player, entry.name()).stream()
                .mapToObj(rule::spell)
                .findFirst()
                .orElse("no such counter"));
  }

  private void compare(String what, Node node, Object expected, Function<Game, Object> found) {
    checks.add(game -> Mismatch.ifAny(what, node, expected, found.apply(game)));
  }

  static String idOf(@Nullable Result result) {
    return result == null ? "none" : result.winnerId();
  }

  private String winner(Node node) {
    if (isNothing(node)) {
      return "none";
    } else if (node instanceof Node.Scalar && !node.name().matches(".*[0-9]")) {
      return node.oneOf(
          "winner",
          Stream.concat(components.players().stream().map(PlayerId::id), Stream.of("draw", "none"))
              .toList());
    }
    return Result.wonBy(Notation.players(node, components), components.players().size()).winnerId();
  }

  private static boolean isNothing(Node node) {
    return node.isBlank() || (node instanceof Node.Scalar && NOTHING.contains(node.name()));
  }
}
