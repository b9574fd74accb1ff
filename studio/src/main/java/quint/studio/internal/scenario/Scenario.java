package quint.studio.internal.scenario;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import quint.effects.BadInput;
import quint.effects.Pack;
import quint.effects.Packs;
import quint.effects.internal.yaml.Fields;
import quint.effects.internal.yaml.Node;
import quint.effects.internal.yaml.Problems;
import quint.engine.BotFailure;
import quint.engine.BrokenRules;
import quint.engine.Game;
import quint.engine.Horizon;
import quint.engine.Recorder;
import quint.engine.Refusal;
import quint.engine.Transcript;
import quint.saves.internal.position.AnswerList;
import quint.saves.internal.position.AnswerNotation;
import quint.saves.internal.position.PackReference;
import quint.saves.internal.position.ParsedPosition;
import quint.saves.internal.position.PositionReader;

/**
 * One scenario: a position, and either answers with what they lead to or a computer player's move.
 */
final class Scenario {
  private static final List<String> KEYS =
      List.of("format", "name", "pack", "given", "answers", "expect", "ai", "must", "must-not");

  private final Node file;
  private final Node node;
  private final Packs packs;
  private final ScenarioPlayers players;
  private final Path folder;
  private final Supplier<Pack> defaultPack;

  Scenario(
      Node file,
      Node node,
      Packs packs,
      Path folder,
      Supplier<Pack> defaultPack,
      ScenarioPlayers players) {
    this.players = players;
    this.file = file;
    this.node = node;
    this.packs = packs;
    this.folder = folder;
    this.defaultPack = defaultPack;
  }

  static List<String> lines(RuntimeException bad) {
    return String.valueOf(bad.getMessage()).lines().toList();
  }

  String name() {
    Optional<Node> name = node instanceof Node.Mapping ? node.entry("name") : Optional.empty();
    return name.filter(Node.Scalar.class::isInstance).map(Node::text).orElse("").strip();
  }

  /** Runs the scenario, and adds the cards that took part to {@code used}. */
  ScenarioResult run(Set<String> used) {
    List<String> failure = attempt(given -> given, used);
    boolean passesAsWritten =
        !failure.isEmpty()
            && mayBeForAFirstEdition()
            && attempt(Scenario::inFormat1, used).isEmpty();
    return new ScenarioResult(
        node.spot().file(), node.spot().line(), name(), passesAsWritten ? List.of() : failure);
  }

  private List<String> attempt(UnaryOperator<Node> given, Set<String> used) {
    try {
      return failure(given, used);
    } catch (BadInput | BotFailure bad) {
      return lines(bad);
    } catch (BrokenRules | Refusal broken) {
      return List.of("The pack's rules can't go on: " + broken.getMessage());
    }
  }

  /**
   * Quint 1.0 wrote scenarios without a format, so one that names such a pack may mean either
   * edition.
   */
  private boolean mayBeForAFirstEdition() {
    Optional<Node> given = node instanceof Node.Mapping ? node.entry("given") : Optional.empty();
    List<Node> parts =
        Stream.concat(given.stream(), Stream.of(node, file))
            .filter(Node.Mapping.class::isInstance)
            .toList();
    return parts.stream().allMatch(part -> part.entry("format").isEmpty())
        && parts.stream()
            .flatMap(part -> part.entry("pack").stream())
            .findFirst()
            .filter(PackReference::hasTwoEditions)
            .isPresent();
  }

  private static Node inFormat1(Node given) {
    List<Node.Entry> keys = new ArrayList<>(given.entries());
    keys.add(Node.Entry.of("format", "1", given.spot()));
    return new Node.Mapping(keys, given.spot());
  }

  /**
   * Gives a game its answers. Unless it is to run on to a prompt or its end, it stops when the turn
   * of the last answer ends, so that what the next turn does by itself is no part of the scenario.
   */
  static Game play(
      Transcript given, List<Node> answers, boolean runsOn, @Nullable Recorder recorder) {
    Horizon last = runsOn ? Horizon.GAME_END : Horizon.TURN_END;
    Game game = given.game(answers.isEmpty() ? last : Horizon.GAME_END, recorder);
    for (int at = 0; at < answers.size(); at++) {
      if (at == answers.size() - 1) {
        game.stopAt(last);
      }
      AnswerList.give(game, answers.get(at));
    }
    return game;
  }

  private List<String> failure(UnaryOperator<Node> reading, Set<String> used) {
    Problems problems = new Problems();
    if (node.entry("given").isEmpty() && node.entry("player1").isPresent()) {
      throw node.error(
          "this is a position, not a scenario. Put it under \"given:\", and add \"expect:\".");
    }
    Fields fields = node.fields(problems, KEYS);
    ScenarioSuite.checkFormat(fields);
    problems.throwIfAny();
    fields.get("name").ifPresent(Node::text);
    Supplier<Pack> pack = () -> PackReference.load(fields, folder, packs, defaultPack);
    ParsedPosition position =
        new PositionReader(packs).read(reading.apply(fields.require("given")), folder, pack);
    Transcript given = position.transcript();

    boolean isAi = fields.has("ai") || fields.has("must") || fields.has("must-not");
    if (!isAi) {
      return played(fields, given, position.pack(), used);
    }
    for (String key : List.of("answers", "expect")) {
      if (fields.get(key).isPresent()) {
        String message =
            "an AI scenario has no \"%s\". Earlier answers go inside \"given\", and the move under \"must\" or \"must-not\".";
        throw fields.require(key).error(message.formatted(key));
      }
    }
    return new AiScenario(fields, given, position.pack(), players).failure();
  }

  private static List<String> played(Fields fields, Transcript given, Pack pack, Set<String> used) {
    int format = pack.format();
    Expectation expected = new Expectation(fields.require("expect"), pack);
    StepTrace trace = new StepTrace(given, format);
    List<String> failure = new ArrayList<>();
    try {
      Game game = play(given, fields.items("answers"), expected.runsOn(), trace);
      if (game.isWaiting() && !expected.wantsAPrompt()) {
        failure.add("The answers ran out. " + new AnswerNotation(game).describe());
        failure.add("Add one of those to \"answers\", or expect a \"prompt\".");
      }
      failure.addAll(expected.differences(game, trace));
      if (format > 1 && !failure.isEmpty() && !game.isWaiting() && game.result() == null) {
        failure.add(
            "The game stopped at the end of turn %s, with %s to play next."
                .formatted(game.turn() - 1, game.activePlayer().id()));
        failure.add("To run it on to the next question, add \"prompt: any\" to \"expect\".");
      }
    } catch (BadInput unexpected) {
      failure.addAll(lines(unexpected));
    }
    used.addAll(trace.cards());
    if (!failure.isEmpty()) {
      failure.addAll(trace.lines());
    }
    return failure;
  }
}
