package quint.studio.internal.scenario;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.IntStream;
import quint.ai.Computer;
import quint.effects.Pack;
import quint.effects.internal.yaml.Node;
import quint.effects.internal.yaml.Yaml;
import quint.engine.CardKind;
import quint.engine.Components;
import quint.engine.Game;
import quint.engine.Pile;
import quint.engine.PileRule;
import quint.engine.Result;
import quint.engine.Rules;
import quint.engine.Table;
import quint.engine.Transcript;
import quint.engine.Zone;
import quint.engine.text.Narrator;
import quint.engine.text.Sentence;
import quint.saves.internal.position.AnswerList;
import quint.saves.internal.position.AnswerNotation;
import quint.saves.internal.position.Notation;
import quint.saves.internal.position.PackReference;
import quint.saves.internal.position.PositionText;

/** Writes scenario files. Each is a list of one, so the text can be appended to another of them. */
public final class ScenarioText {
  private final String name;
  private final Pack pack;
  private final String reference;

  private ScenarioText(String name, Pack pack, String reference) {
    this.name = name;
    this.pack = pack;
    this.reference = reference;
  }

  /** A scenario that runs anywhere: it names a bundled pack, and holds a copy of any other. */
  public static ScenarioText standalone(String name, Pack pack) {
    return new ScenarioText(
        name, pack, "format: " + pack.format() + "\n" + PackReference.write(pack));
  }

  /** A scenario for a pack's own {@code tests/}, which is played with the pack as it then is. */
  public static ScenarioText forPackTests(String name, Pack pack) {
    return new ScenarioText(name, pack, "");
  }

  /** As {@link #forPackTests}, for a pack that is at this path from the scenario's folder. */
  public static ScenarioText forPackAt(String name, Pack pack, String path) {
    return new ScenarioText(name, pack, "pack: " + Notation.yaml(path) + "\n");
  }

  /** A name for a scenario that was given none: what its first answer leads to. */
  public static String nameFor(Transcript played) {
    int firstAnswer = played.decisions().stream().mapToInt(Transcript.Decision::at).min().orElse(0);
    return new Narrator()
        .follow(played.upTo(0)).add(played.events()).take().stream()
            .filter(sentence -> sentence.to() > firstAnswer)
            .map(Sentence::text)
            .findFirst()
            .orElse("A recorded turn");
  }

  /** Given the transcript's start table and its answers, expects the table that they led to. */
  public String played(Transcript transcript) {
    Transcript given = PositionText.lastTurn(transcript.upTo(0));
    List<String> answers = AnswerList.write(transcript);
    List<Node> nodes = Yaml.parse(name, Notation.list(answers)).items();
    Game end = Scenario.play(given, nodes, false, null);
    Table table = end.table();
    StringJoiner expected = new StringJoiner("\n");
    String holder = "";
    for (Pile pile : Notation.inWrittenOrder(table.components())) {
      for (String line : lines(end.rules(), table, pile)) {
        if (!holder.equals(pile.holderId())) {
          holder = pile.holderId();
          expected.add(holder + ":");
        }
        expected.add(line);
      }
    }
    Optional.ofNullable(table.result())
        .map(Result::scores)
        .filter(scores -> !scores.isEmpty())
        .ifPresent(scores -> expected.add("scores: " + scores));
    expected.add("winner: " + Expectation.idOf(table.result()));
    if (end.isWaiting()) {
      expected.add("prompt: " + end.askedPlayer().id());
    }
    return file(
        given,
        "answers: " + Notation.list(answers) + "\nexpect:\n" + expected.toString().indent(2));
  }

  /**
   * Expects a computer player to make a move.
   *
   * @param decision a game that waits at the prompt where the move starts
   * @param move the indexes of the move's answers, or of its first few
   */
  public String must(Transcript decision, Computer computer, List<Integer> move) {
    return aiScenario(decision, computer, "must", move);
  }

  /** As {@link #must}, but forbids the move. */
  public String mustNot(Transcript decision, Computer computer, List<Integer> move) {
    return aiScenario(decision, computer, "must-not", move);
  }

  private String aiScenario(
      Transcript decision, Computer computer, String key, List<Integer> move) {
    Game game = decision.game();
    List<String> answers = new ArrayList<>();
    for (int index : move) {
      answers.add(new AnswerNotation(game).write(index));
      game.answer(index);
    }
    String effort = computer.effort() == 1 ? "" : ", effort: " + computer.effort();
    String ai =
        "ai: {level: %s, seed: %s%s}\n".formatted(computer.level().id(), computer.seed(), effort);
    return file(decision.settled(), ai + key + ": " + Notation.list(answers) + "\n");
  }

  private String file(Transcript given, String body) {
    String position = PositionText.withoutPack(pack, given).indent(2);
    return "- name: "
        + Notation.yaml(name)
        + "\n"
        + ("given:\n" + position + body + reference).indent(2);
  }

  private static List<String> lines(Rules rules, Table table, Pile pile) {
    Components box = table.components();
    List<String> lines = new ArrayList<>();
    if (box.isBasic()
        || (box.isUsed(pile)
            && !(pile.name().equals(PileRule.PLAYING) && table.row(pile).isEmpty()))) {
      lines.add(
          box.rule(pile).like() == Zone.DECK
              ? "  " + pile.name() + ": {size: " + table.cards(pile).size() + "}"
              : "  "
                  + pile.name()
                  + ": "
                  + Notation.list(
                      IntStream.range(0, table.row(pile).size())
                          .mapToObj(at -> CardPattern.describe(rules, table, pile.at(at), Set.of()))
                          .toList()));
    }
    if (!box.isBasic()) {
      table.markers(pile).stream()
          .filter(marker -> marker.kind().role() == CardKind.Role.COUNTER)
          .forEach(
              counter ->
                  lines.add(
                      "  "
                          + counter.id()
                          + ": "
                          + box.counter(counter.id()).spell(counter.value())));
    } else if (pile.is(Zone.BOARD) && box.kinds().stream().anyMatch(CardKind::isMarker)) {
      lines.add("  markers: " + Notation.textList(table.markers(pile)));
    }
    return lines;
  }
}
