package quint.client.internal.puzzle;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.event.KeyEvent;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import quint.client.internal.Sitting;
import quint.client.internal.game.GameScreen;
import quint.effects.Pack;
import quint.engine.Winner;
import quint.puzzles.internal.Constraints;
import quint.puzzles.internal.Generator;
import quint.puzzles.internal.modes.Campaign;
import quint.puzzles.internal.modes.PuzzleProgress;
import quint.puzzles.internal.modes.PuzzleSupply;
import quint.puzzles.internal.modes.Race;
import quint.saves.internal.GameFile;
import quint.saves.internal.GameFiles;

class PuzzleScreensTest {
  private static final Pack ABBEY = Sitting.PACKS.load("abbey");
  private static final String IN_TWO =
      """
      player1: {board: [gardener, bellringer, cellarer], hand: [almoner, abbot, prior], deck: [pilgrim, scribe]}
      puzzle: {title: <b>Mine</b>, note: Leave a gap.}
      """;

  private final PuzzleSupply supply = new PuzzleSupply(ABBEY, 1, Constraints.NONE);
  private Sitting sitting;

  @TempDir Path home;

  @BeforeEach
  void sit() {
    sitting = new Sitting(home);
  }

  @AfterEach
  void leave() {
    supply.close();
    sitting.close();
  }

  private void awaitPuzzle(String words) {
    sitting.awaitText(words);
    sitting.settle();
  }

  /** Gives answers by their digits, which count from 1. */
  private void answer(List<Integer> indexes) {
    for (int index : indexes) {
      sitting.settle();
      sitting.press(KeyEvent.VK_1 + index);
    }
  }

  private void openInTwo() throws IOException {
    GameFile file =
        new GameFiles(Sitting.PACKS).open(Files.writeString(home.resolve("two.yaml"), IN_TWO));
    Sitting.run(() -> PuzzleMenu.open(sitting.shell(), file));
    awaitPuzzle("Win in 2 turns");
  }

  private PuzzleProgress unkept() {
    return new PuzzleProgress(home.resolve("unused"), ABBEY, task -> {}, warning -> {});
  }

  @Test
  void aPuzzleCanBeFailedRestartedAndSolvedWithHints() throws IOException {
    openInTwo();
    assertThat(sitting.text())
        .contains("Leave a gap.", "<b>Mine</b>", "Pilgrim\u00a05, Scribe\u00a07");

    answer(List.of(0, 0));
    sitting.awaitText("Last turn");
    answer(List.of(2, 0));
    sitting.awaitText("Out of turns");
    sitting.click("Restart");
    awaitPuzzle("Win in 2 turns");
    sitting.press(KeyEvent.VK_H);
    sitting.awaitText("Aim for 2 3 4 5 6.");
    sitting.press(KeyEvent.VK_H);
    sitting.awaitText("The card to play now is Almoner.");
    answer(List.of(0, 3, 2, 3));

    sitting.awaitText("Solved! With a little help");
  }

  @Test
  void theSolutionIsPlayedOutATurnAtATime() throws IOException {
    openInTwo();

    sitting.press(KeyEvent.VK_S);
    sitting.awaitText("Play Almoner right of Cellarer.");
    sitting.click("Play it");
    sitting.awaitText("Turn 2 of 2");
    sitting.click("Play it");
    sitting.awaitText("That is the solution");

    assertThat(Sitting.get(sitting.game()::transcript).table().winner()).isEqualTo(Winner.PLAYER1);
  }

  @Test
  void theCampaignMarksWhatIsSolvedAndGoesOn() {
    Campaign campaign = new Campaign(supply, unkept());
    List<Integer> answers = campaign.next().join().solution().answers();
    Sitting.run(() -> sitting.shell().push(new CampaignScreen(sitting.shell(), supply, campaign)));

    sitting.click("1");
    awaitPuzzle("Some cards change values");
    answer(answers);
    sitting.click("Next");
    awaitPuzzle("Puzzle 2 of 40");
    sitting.press(KeyEvent.VK_F10);
    sitting.click("Leave");

    sitting.awaitText("1★\n2\n");
  }

  @Test
  void aRaceStopsWhenTimeIsUpEvenUnderAMenu() {
    AtomicLong now = new AtomicLong();
    Sitting.run(
        () ->
            PuzzleMenu.play(
                sitting.shell(), ABBEY, progress -> new Race(supply, progress, now::get)));
    awaitPuzzle("3:00");
    sitting.press(KeyEvent.VK_F10);

    now.set(Race.LENGTH.toNanos());

    sitting.awaitText("Time is up. You solved 0.");
    assertThat(Sitting.get(sitting.shell().stage()::screens))
        .noneMatch(GameScreen.class::isInstance);
  }

  @Test
  void aFriendsCodeOpensTheirPuzzleAndASlipIsExplained() {
    Generator generator = new Generator(ABBEY, 5);
    String code = generator.next(generator.tiers().get(0)).info().code();
    sitting.click("Puzzles");

    sitting.click("Enter a code");
    sitting.type("222222222");
    sitting.press(KeyEvent.VK_ENTER);
    sitting.awaitText("No puzzle has the code");
    sitting.click("OK");
    sitting.click("Enter a code");
    sitting.type(code.toLowerCase(Locale.ROOT));
    sitting.click("Play");

    awaitPuzzle(code);
    assertThat(sitting.text()).contains("Win in 1 turn");
  }
}
