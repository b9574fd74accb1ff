package quint.journey.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static quint.journey.internal.Journeys.ABBEY;
import static quint.journey.internal.Journeys.begin;
import static quint.journey.internal.Journeys.play;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import quint.engine.Transcript;
import quint.saves.internal.SaveWriter;

class JourneyFolderTest {
  private static final JourneyProgress PROGRESS =
      new JourneyProgress(4, 1, 9, 1, Set.of("porter", "cat"));

  @TempDir Path home;
  private final List<String> warnings = new ArrayList<>();

  @Test
  void everyStepOfARunIsReadAsItWasWritten() {
    JourneyFolder folder = open();
    Run run = begin(3);
    for (int step = 0; !run.isOver(); step++) {
      run =
          switch (run.step()) {
            case MAP -> run.meet(run.open().get(step % run.open().size()));
            case GAME -> run.after(run.games().size() != 2);
            default -> run.take(run.rewards().get(run.stage() % 3 + 2));
          };
      folder.write(run, PROGRESS);
      assertThat(open().readRun()).contains(run);
    }
    assertThat(run.relics()).hasSize(2);
    assertThat(open().readProgress()).isEqualTo(PROGRESS);
    assertThat(warnings).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      (?s)deck.*  | ''       | "deck" is missing
      (?s).*      | ''       | "seed" is missing
      pilgrim     | pilgrin  | unknown card "pilgrin"
      deck: .*    | deck: [] | from 1 to 1,000 cards
      won: porter | won: cat | no path leads to Deacon
      """)
  void aDamagedRunIsReportedAndKeptAndTheProgressSurvives(String part, String damage, String reason)
      throws IOException {
    open().write(play(begin(3), "porter", true), PROGRESS);
    String damaged = edit("run.yaml", part, damage);

    JourneyFolder folder = new JourneyFolder(home, ABBEY, warnings::add);
    assertThat(folder.readRun()).isEmpty();
    assertThat(folder.readProgress()).isEqualTo(PROGRESS);
    folder.write(begin(4), PROGRESS);

    assertThat(warnings.get(0)).contains("Your run can't be read", "run.yaml", reason);
    assertThat(file("damaged-run.yaml")).hasContent(damaged);
    assertThat(open().readRun()).contains(begin(4));
  }

  @Test
  void whatCanBeReadOfTheProgressIsKept() throws IOException {
    open().write(begin(3), PROGRESS);
    edit("progress.yaml", "runs: 4", "runs: many");

    assertThat(new JourneyFolder(home, ABBEY, warnings::add).readProgress())
        .isEqualTo(new JourneyProgress(0, 1, 9, 1, PROGRESS.beaten()));
    assertThat(warnings).singleElement().asString().contains("progress.yaml:3");
  }

  @Test
  void aNewerQuintsFileIsLeftAsItIs() throws IOException {
    open().write(begin(3), PROGRESS);
    String newer = edit("run.yaml", "format: 1", "format: 2");

    open().write(begin(4), PROGRESS);

    assertThat(file("run.yaml")).hasContent(newer);
    assertThat(warnings).last().asString().contains("a newer Quint");
  }

  @Test
  void aSecondProgramCannotTakeBackTheFirstOnesLoss() {
    open().write(begin(3), PROGRESS);
    JourneyFolder second = open();
    Run lost = play(begin(3), "porter", false);

    open().write(lost, PROGRESS);
    second.write(play(begin(3), "porter", true), PROGRESS);

    assertThat(open().readRun()).contains(lost);
    assertThat(second.gameWriter(lost.meet(Journeys.rival("porter")).fight().header())).isEmpty();
    assertThat(warnings).singleElement().asString().contains("another Quint");
  }

  @Test
  void aDamagedGameGoesOnFromItsLastGoodLine() throws IOException {
    Fight fight = begin(3).meet(Journeys.rival("porter")).fight();
    Transcript dealt = fight.start().settled();
    try (SaveWriter writer = open().gameWriter(fight.header()).orElseThrow()) {
      writer.began(dealt);
    }
    String damaged = edit("game.jsonl", "\\z", "{\"event\":\"nonsense\"}\n{}\n");

    assertThat(open().readGame(Journeys.PACKS).orElseThrow().transcript().events())
        .isEqualTo(dealt.events());
    assertThat(warnings)
        .singleElement()
        .asString()
        .contains("goes on from where its file is damaged");
    assertThat(file("damaged-game.jsonl")).hasContent(damaged);
  }

  private JourneyFolder open() {
    JourneyFolder folder = new JourneyFolder(home, ABBEY, warnings::add);
    folder.readRun();
    folder.readProgress();
    return folder;
  }

  private String edit(String name, String pattern, String replacement) throws IOException {
    String edited = Files.readString(file(name)).replaceFirst(pattern, replacement);
    Files.writeString(file(name), edited);
    return edited;
  }

  private Path file(String name) {
    return home.resolve("journeys/abbey").resolve(name);
  }
}
