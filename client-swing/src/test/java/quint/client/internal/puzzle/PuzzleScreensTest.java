package quint.client.internal.puzzle;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Point;
import java.awt.event.KeyEvent;
import java.awt.event.MouseEvent;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.atomic.AtomicLong;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import quint.client.internal.WindowDriver;
import quint.client.internal.game.GameScreen;
import quint.effects.Pack;
import quint.engine.Result;
import quint.engine.Transcript;
import quint.engine.Winner;
import quint.puzzles.internal.Constraints;
import quint.puzzles.internal.Generator;
import quint.puzzles.internal.Puzzle;
import quint.puzzles.internal.modes.Campaign;
import quint.puzzles.internal.modes.Challenge;
import quint.puzzles.internal.modes.CodeLookup;
import quint.puzzles.internal.modes.Daily;
import quint.puzzles.internal.modes.Endless;
import quint.puzzles.internal.modes.PuzzleProgress;
import quint.puzzles.internal.modes.PuzzleSupply;
import quint.puzzles.internal.modes.Race;
import quint.saves.internal.GameFile;
import quint.saves.internal.GameFiles;

class PuzzleScreensTest {
  private static final Pack ABBEY = WindowDriver.PACKS.load("abbey");
  private static final String IN_TWO =
      """
      player1: {board: [gardener, bellringer, cellarer], hand: [almoner, abbot, prior], deck: [pilgrim, scribe]}
      puzzle: {title: <b>Mine</b>, note: Leave a gap.}
      """;

  private final PuzzleSupply supply = new PuzzleSupply(ABBEY, 1, Constraints.NONE);
  private WindowDriver driver;

  @TempDir Path home;

  @BeforeEach
  void sit() {
    driver = new WindowDriver(home);
  }

  @AfterEach
  void leave() {
    supply.close();
    driver.close();
  }

  private void awaitPuzzle(String words) {
    driver.awaitText(words);
    driver.settle();
  }

  /** Gives answers by their digits, which count from 1. */
  private void answer(List<Integer> indexes) {
    for (int index : indexes) {
      driver.settle();
      driver.press(KeyEvent.VK_1 + index);
    }
  }

  private void openInTwo() throws IOException {
    GameFile file =
        new GameFiles(WindowDriver.PACKS).open(Files.writeString(home.resolve("two.yaml"), IN_TWO));
    WindowDriver.run(() -> PuzzleMenu.open(driver.app(), file));
    awaitPuzzle("Win in 2 turns");
  }

  private String code() {
    return Pattern.compile("\\w{3}-\\w{3}-\\w{3}")
        .matcher(driver.text())
        .results()
        .map(MatchResult::group)
        .findFirst()
        .orElse("");
  }

  private String awaitCodeOtherThan(String earlier) {
    driver.until("another puzzle is shown", () -> !code().isEmpty() && !code().equals(earlier));
    driver.settle();
    return code();
  }

  private Puzzle shown() {
    return CodeLookup.find(code(), ABBEY, WindowDriver.PACKS);
  }

  @Test
  void theNearestRowIsNotShown() throws IOException {
    openInTwo();

    assertThat(WindowDriver.get(() -> driver.game().table().marks().notes())).isEmpty();
  }

  private int losingAnswer() {
    Transcript attempt = driver.transcript();
    Puzzle puzzle = shown();
    return IntStream.range(0, attempt.game().answerCount())
        .filter(index -> puzzle.solutionFrom(attempt.answered(index)).isEmpty())
        .findFirst()
        .orElseThrow();
  }

  private PuzzleProgress unkept() {
    return new PuzzleProgress(home.resolve("unused"), ABBEY, task -> {}, warning -> {});
  }

  @Test
  void aPuzzleCanBeFailedRestartedAndSolvedWithHints() throws IOException {
    openInTwo();
    assertThat(driver.text())
        .contains("Leave a gap.", "<b>Mine</b>", "Pilgrim\u00a05, Scribe\u00a07");

    answer(List.of(0, 0));
    driver.awaitText("Last turn");
    answer(List.of(2, 0));
    driver.awaitText("Out of turns");
    driver.click("Restart");
    awaitPuzzle("Win in 2 turns");
    driver.press(KeyEvent.VK_H);
    driver.awaitText("Aim for 2 3 4 5 6.");
    driver.press(KeyEvent.VK_H);
    driver.awaitText("The card to play now is Almoner.");
    answer(List.of(0, 3, 2, 3));

    driver.awaitText("Solved! With a little help");
  }

  @Test
  void anEndingsButtonsGoAtOnceWhenThePuzzleIsRestarted() throws IOException {
    openInTwo();
    answer(List.of(0, 0, 2, 0));
    driver.awaitText("Out of turns");

    String straightAfter =
        WindowDriver.get(
            () -> {
              driver.press(KeyEvent.VK_A);
              return driver.text();
            });

    assertThat(straightAfter).doesNotContain("Out of turns", "Restart");
  }

  @Test
  void theSolutionIsPlayedOutATurnAtATime() throws IOException {
    openInTwo();

    driver.press(KeyEvent.VK_S);
    driver.awaitText("Play Almoner right of Cellarer.");
    driver.click("Play it");
    driver.awaitText("Turn 2 of 2");
    driver.click("Play it");
    driver.awaitText("That is the solution");

    assertThat(driver.transcript().table().result()).isEqualTo(Result.of(Winner.PLAYER1));
  }

  @Test
  void theCampaignMarksWhatIsSolvedAndGoesOn() {
    Campaign campaign = new Campaign(supply, unkept());
    List<Integer> answers = campaign.next().join().solution().answers();
    WindowDriver.run(() -> driver.app().push(new CampaignScreen(driver.app(), supply, campaign)));

    driver.mouse(MouseEvent.MOUSE_MOVED, new Point(400, 10), 0);
    driver.press(KeyEvent.VK_ENTER);
    awaitPuzzle("Some cards change values");
    answer(answers);
    driver.click("Next");
    awaitPuzzle("Puzzle 2 of 40");
    driver.press(KeyEvent.VK_F10);
    driver.click("Leave");

    driver.awaitText("1★\n2\n");
  }

  @Test
  void aRaceStopsWhenTimeIsUpEvenUnderAMenu() {
    AtomicLong now = new AtomicLong();
    WindowDriver.run(
        () ->
            PuzzleMenu.play(driver.app(), ABBEY, progress -> new Race(supply, progress, now::get)));
    awaitPuzzle("3:00");
    driver.press(KeyEvent.VK_F10);

    now.set(Race.LENGTH.toNanos());

    driver.awaitText("Time is up. You solved 0.");
    assertThat(WindowDriver.get(driver.app().stage()::screens))
        .noneMatch(GameScreen.class::isInstance);
  }

  @Test
  void aChallengeCountsEachKindOfMissOnceAndKeepsItsBest() {
    WindowDriver.run(
        () -> PuzzleMenu.play(driver.app(), ABBEY, progress -> new Challenge(supply, progress)));
    awaitPuzzle("0 solved, 0 of 3 misses");
    answer(shown().solution().answers());
    driver.click("Next");
    awaitPuzzle("1 solved, 0 of 3 misses");
    while (!driver.text().contains("Out of turns")) {
      answer(List.of(losingAnswer()));
      driver.settle();
    }
    assertThat(driver.text()).contains("1 of 3 misses", "with no winner").doesNotContain("a draw");
    driver.click("Solution");
    driver.click("Next");
    awaitPuzzle("1 of 3 misses");
    driver.press(KeyEvent.VK_K);
    awaitPuzzle("2 of 3 misses");
    driver.press(KeyEvent.VK_K);

    driver.awaitText("That was the last miss. You solved 1, a new best!");
    driver.click("Again");
    awaitPuzzle("0 solved, 0 of 3 misses");
  }

  @Test
  void theDailyPuzzleIsSolvedOnceAndKept() {
    LocalDate monday = LocalDate.of(2024, 1, 1);
    WindowDriver.run(
        () ->
            PuzzleMenu.play(driver.app(), ABBEY, progress -> new Daily(supply, progress, monday)));
    awaitPuzzle("2BC-VNX-JH9");

    answer(shown().solution().answers());
    driver.awaitText(
        "Quint daily 2024-01-01 (Abbey): solved at the first try, no hints. Code 2BC-VNX-JH9");
    assertThat(driver.text())
        .contains("Your streak has begun!", "There is a new one tomorrow.", "Copy the line");
    driver.click("Done");
    driver.until("it is kept", () -> Files.exists(home.resolve("progress.yaml")));
    assertThat(home.resolve("progress.yaml")).content().contains("last-solved: 2024-01-01");
  }

  @Test
  void endlessPuzzlesGoOnAfterASolutionOrASkip() {
    WindowDriver.run(
        () ->
            PuzzleMenu.play(
                driver.app(), ABBEY, progress -> new Endless(supply, supply.tiers().get(0))));
    awaitPuzzle("Some cards change values");
    Puzzle first = shown();

    answer(first.solution().answers());
    driver.click("Next");
    String second = awaitCodeOtherThan(first.info().code());
    driver.press(KeyEvent.VK_K);

    assertThat(awaitCodeOtherThan(second)).isNotEqualTo(first.info().code());
    assertThat(driver.text()).contains("1 solved");
  }

  @Test
  void aFriendsCodeOpensTheirPuzzleAndASlipIsExplained() {
    Generator generator = new Generator(ABBEY, 5);
    String code = generator.next(generator.tiers().get(0)).info().code();
    driver.click("Puzzles");

    driver.click("Enter a code");
    driver.type("222222222");
    driver.press(KeyEvent.VK_ENTER);
    driver.awaitText("No puzzle has the code");
    driver.click("OK");
    driver.click("Enter a code");
    driver.type(code.toLowerCase(Locale.ROOT));
    driver.click("Play");

    awaitPuzzle(code);
    assertThat(driver.text()).contains("Win in 1 turn");
  }
}
