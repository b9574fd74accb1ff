package quint.studio.internal.scenario;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import quint.effects.internal.yaml.Node;
import quint.effects.internal.yaml.Problems;
import quint.engine.CardKind;
import quint.engine.Components;
import quint.engine.Game;
import quint.engine.Pile;
import quint.engine.PlayerId;
import quint.engine.Result;
import quint.engine.Rules;
import quint.engine.Zone;
import quint.saves.internal.position.CardNames;
import quint.saves.internal.position.Notation;

/** The expected state of a game. Only the parts that are named are looked at. */
final class Expectation {
  private static final List<String> KEYS =
      List.of("player1", "player2", "winner", "prompt", "active", "turn");
  private static final List<String> SIDE =
      List.of("board", "hand", "discard", "deck", "markers", "values");
  private static final List<String> NOTHING = List.of("none", "no", "nobody", "false");

  private final List<Function<Game, List<String>>> checks = new ArrayList<>();
  private final Problems problems = new Problems();
  private final Components components;
  private final CardNames names;
  private boolean wantsAPrompt;

  /** Throws every problem in the node. */
  Expectation(Node written, Rules rules) {
    Node node = Notation.withPlayerKeys(written);
    components = rules.components();
    names = new CardNames(components);
    node.fields(problems, KEYS);
    for (Node.Entry entry : node.entries()) {
      problems.attempt(() -> read(entry.name(), entry.value()));
    }
    problems.throwIfAny();
    if (checks.isEmpty()) {
      throw node.error(
          "nothing is expected here, so the scenario could not fail. Name a collection, a winner or a prompt.");
    }
  }

  boolean wantsAPrompt() {
    return wantsAPrompt;
  }

  List<String> differences(Game game) {
    return checks.stream().flatMap(check -> check.apply(game).stream()).toList();
  }

  private void read(String key, Node node) {
    switch (key) {
      case "player1" -> readSide(PlayerId.PLAYER1, node);
      case "player2" -> readSide(PlayerId.PLAYER2, node);
      case "winner" -> compare("the winner", node, winner(node), game -> idOf(game.result()));
      case "active" ->
          compare(
              "whose turn it is",
              node,
              Notation.player(node).id(),
              game -> game.activePlayer().id());
      case "turn" -> compare("the turn", node, node.integer(1, Integer.MAX_VALUE), Game::turn);
      case "prompt" -> {
        wantsAPrompt = !isNothing(node);
        checks.add(
            wantsAPrompt
                ? new ExpectedPrompt(node, names, problems)::differences
                : game ->
                    game.isWaiting()
                        ? Mismatch.of("the prompt", node, "none", game.prompt().question())
                        : List.of());
      }
      default -> {}
    }
  }

  private void readSide(PlayerId player, Node node) {
    node.fields(problems, SIDE, this::adviseOnCounter);
    for (Node.Entry entry : node.entries()) {
      Node value = entry.value();
      if (entry.name().equals("values")) {
        List<Integer> values =
            names.items(value).stream()
                .map(item -> item.integer(Integer.MIN_VALUE, Integer.MAX_VALUE))
                .toList();
        compare(
            player.id() + "'s values",
            value,
            values,
            game ->
                Arrays.stream(game.rules().values(game.table(), Pile.of(player, Zone.BOARD)))
                    .boxed()
                    .toList());
      } else if (SIDE.contains(entry.name())) {
        ExpectedCards cards = new ExpectedCards(player, entry, names, problems);
        checks.add(game -> cards.differences(game.table()));
      }
    }
  }

  private Optional<String> adviseOnCounter(Node.Entry entry) {
    return components
        .kind(entry.name())
        .filter(kind -> kind.role() == CardKind.Role.COUNTER)
        .map(kind -> "A counter is a marker, as in \"markers: {has: [" + kind.id() + "=3]}\".");
  }

  private void compare(String what, Node node, Object expected, Function<Game, Object> found) {
    checks.add(game -> Mismatch.ifAny(what, node, expected, found.apply(game)));
  }

  static String idOf(@Nullable Result winner) {
    return winner == null ? "none" : winner.winnerId();
  }

  private static String winner(Node node) {
    if (isNothing(node)) {
      return "none";
    }
    return node.name().matches(".*[12]")
        ? Notation.player(node).id()
        : node.oneOf("winner", List.of("player1", "player2", "draw", "none"));
  }

  private static boolean isNothing(Node node) {
    return node.isBlank() || (node instanceof Node.Scalar && NOTHING.contains(node.name()));
  }
}
