package quint.cli.internal.design;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import quint.ai.Level;
import quint.cli.CommandRunner;
import quint.effects.GameSetup;
import quint.effects.Pack;
import quint.effects.Packs;
import quint.effects.internal.script.StepKind;
import quint.effects.internal.steps.Steps;
import quint.engine.Event;
import quint.engine.Match;
import quint.engine.Transcript;

/** Runs the examples in the designer's pages of the manual. */
class ManualTest {
  private static final Pattern BLOCK = Pattern.compile("(?s)```(\\w+)\n(.*?)```");
  private static final Pattern EDIT = Pattern.compile("(?s)# (Add to|Replace) (\\S+)\n.*");
  private static final List<String> FOLDERS = List.of("my-pack", "towers", "whist");

  @TempDir Path home;

  @ParameterizedTest
  @ValueSource(strings = {"tutorial.md", "trick-game.md"})
  void aTutorialCanBeFollowedToTheLetter(String page) throws IOException {
    String printed = "";
    for (MatchResult block : blocks(page)) {
      String text = block.group(2);
      switch (block.group(1)) {
        case "yaml" -> edit(text);
        case "sh" -> printed = text.lines().map(this::type).collect(Collectors.joining());
        default ->
            assertThat(printed.replace(home + home.getFileSystem().getSeparator(), ""))
                .contains(text);
      }
    }

    assertThat(printed).contains("no errors and no warnings", "1 scenario passed");
  }

  private void edit(String text) throws IOException {
    Matcher edit = EDIT.matcher(text);
    assertThat(edit.matches()).as("the file that this goes in: %s", text).isTrue();
    Path file = home.resolve(edit.group(2));
    Files.createDirectories(file.getParent());
    Files.writeString(
        file,
        text,
        StandardOpenOption.CREATE,
        edit.group(1).equals("Replace")
            ? StandardOpenOption.TRUNCATE_EXISTING
            : StandardOpenOption.APPEND);
  }

  private String type(String command) {
    Object[] args =
        Stream.of(command.split(" "))
            .skip(1)
            .map(word -> FOLDERS.contains(word) ? home.resolve(word) : word)
            .toArray();
    CommandRunner.Result result = new CommandRunner(home).typing("1", "1", "1").run(args);
    assertThat(result.status()).as("%s: %s", command, result).isZero();
    return result.out();
  }

  @ParameterizedTest
  @MethodSource("examplesOfTheLanguage")
  void everyStepOfAnExampleRunsInRandomGames(String example) throws IOException {
    Files.writeString(home.resolve("pack.yaml"), "format: 2\nextends: abbey\n" + example);

    CommandRunner.Result result = new CommandRunner(home).run("check", home);

    assertThat(result.out()).as(result.err()).contains("no errors and no warnings");
  }

  @ParameterizedTest
  @MethodSource("examplesOfTables")
  void everyExampleOfATablePlaysToItsEnd(String example) throws IOException {
    Pack pack = new Packs().load(Files.writeString(home.resolve("pack.yaml"), example));
    assertThat(pack.warnings()).isEmpty();
    for (int players : pack.playerCounts()) {
      Transcript start =
          Transcript.newGame(pack.with(new GameSetup(players, Map.of())).rules(), players);
      List<Event> events =
          Match.play(start, Collections.nCopies(players, Level.RANDOM.strategy(1))).events();
      assertThat(((Event.EndGame) events.get(events.size() - 1)).ending())
          .isIn(Event.Ending.ABILITY, Event.Ending.GOAL);
    }
  }

  static Stream<String> examplesOfTables() throws IOException {
    return Stream.concat(yaml("tables.md"), yaml("duels.md"));
  }

  static Stream<String> examplesOfTheLanguage() throws IOException {
    return yaml("language.md");
  }

  @Test
  void theExamplesOfTheStepsCanBePlayedTogether() throws IOException {
    StringBuilder pack = new StringBuilder("extends: abbey\ncards:\n");
    Steps.builtIn().stream()
        .filter(step -> step.format() == 1)
        .map(StepKind::example)
        .forEach(
            steps -> pack.append("  card" + pack.length() + ":\n    play:\n" + steps.indent(6)));
    Files.writeString(home.resolve("pack.yaml"), pack);

    CommandRunner.Result result = new CommandRunner(home).run("check", home);

    assertThat(result.status()).as(result.err()).isZero();
    assertThat(result.err()).doesNotContain("never came into play", "the ability of");
  }

  @Test
  void thePuzzlePagesExamplesAreSolvedGeneratedAndResumed() throws IOException {
    List<String> examples = yaml("puzzles.md").toList();
    Path puzzle = Files.writeString(home.resolve("mine.yaml"), examples.get(0));
    Path pack = Files.createDirectory(home.resolve("tiers"));
    Files.writeString(pack.resolve("pack.yaml"), "extends: abbey");
    Files.writeString(pack.resolve("puzzles.yaml"), examples.get(1));
    Files.writeString(home.resolve("progress.yaml"), examples.get(2));
    CommandRunner session = new CommandRunner(home);

    assertThat(examples).hasSize(3);
    assertThat(session.run("puzzle").out()).contains("Puzzle 3 of 40");
    assertThat(session.run("solve", puzzle).out()).contains("wins in 2 turns; 1 solution");
    assertThat(session.run("puzzle", "--pack", pack, "--tier", 1, "--seed", 1).out())
        .contains("Trades");
  }

  private static Stream<String> yaml(String page) throws IOException {
    return blocks(page).stream()
        .filter(block -> block.group(1).equals("yaml"))
        .map(block -> block.group(2));
  }

  private static List<MatchResult> blocks(String page) throws IOException {
    return BLOCK.matcher(Files.readString(Path.of("../docs", page))).results().toList();
  }
}
