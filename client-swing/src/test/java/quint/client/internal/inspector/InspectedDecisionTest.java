package quint.client.internal.inspector;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import quint.ai.Computer;
import quint.ai.Level;
import quint.client.internal.WindowDriver;
import quint.client.internal.recording.Decision;
import quint.client.internal.recording.RecordedGames;
import quint.client.internal.recording.Recording;
import quint.engine.PlayerId;
import quint.saves.SaveHeader;
import quint.saves.internal.GameFile;

class InspectedDecisionTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({
    "abbey, RANDOM, 12",
    "abbey, EASY, 12",
    "abbey, CLASSIC, 14",
    "abbey, EXPERT, 5",
    "feast, CLASSIC, 10",
    "broadside, CLASSIC, 6"
  })
  void theSeatsOwnComputerPicksWhatWasPlayed(String pack, Level level, int turns) {
    SaveHeader seats =
        new SaveHeader(
            RecordedGames.pack(pack), RecordedGames.seat(level, 11), RecordedGames.seat(level, 12));
    Recording recording = Recording.of(seats, RecordedGames.played(seats, 4, turns));
    assertThat(recording.decisions().stream().filter(decision -> !decision.isPending()))
        .isNotEmpty()
        .allSatisfy(
            decision -> {
              InspectedDecision inspected =
                  InspectedDecision.of(recording, decision, usual -> usual);
              assertThat(inspected.inspection().isReal()).isTrue();
              assertThat(inspected.played()).isEqualTo(inspected.explanation().chosen());
            });
  }

  @Test
  void anotherLevelsListStillShowsWhatWasPlayed() {
    Recording recording = Recording.of(RecordedGames.example("finished.jsonl"));
    InspectedDecision real = InspectedDecision.of(recording, turn(recording, 4), usual -> usual);
    InspectedDecision other =
        InspectedDecision.of(
            recording, turn(recording, 4), usual -> new Computer(Level.EASY, usual.seed()));
    assertThat(other.inspection().isReal()).isFalse();
    assertThat(other.moves().get(other.played()).outcome())
        .isEqualTo(real.explanation().pick().outcome());
  }

  @Test
  void aMoveIsToldWithBothDistancesAndTheEditsToTheNearestQuint() {
    Recording recording = Recording.of(RecordedGames.example("finished.jsonl"));
    InspectorText wording =
        new InspectorText(InspectedDecision.of(recording, turn(recording, 4), usual -> usual));
    assertThat(IntStream.range(0, 3).mapToObj(wording::standing))
        .containsExactly("in the pool", "picked, played", "");
    assertThat(wording.difference(0)).startsWith("Play Abbot right of Gardener, trade");
    assertThat(wording.difference(1))
        .isEqualTo("… trade Abbot on Classic 2's board for Almoner on Classic 1's board");
    assertThat(wording.board(wording.inspected().moves().get(0), PlayerId.PLAYER2))
        .isEqualTo("1 2 5 (4)");
    assertThat(wording.details(0, List.of()).get(3).text())
        .isEqualTo(
            "Classic 2: distance 6 → 4. Nearest 1 2 3 4 5: insert 3 after slot 2 (2), insert 4 after slot 2 (2).");
  }

  @ParameterizedTest
  @CsvSource({"1, true, true", "1, false, false", "0, true, false", "0, false, true"})
  void aSavedTestPassesOnlyIfTheComputerPlaysAsItAsks(int move, boolean expected, boolean passes) {
    Recording recording = Recording.of(RecordedGames.example("finished.jsonl"));
    InspectedDecision inspected =
        InspectedDecision.of(recording, turn(recording, 4), usual -> usual);
    assertThat(
            SavedTest.write(
                    WindowDriver.PACKS, folder, inspected, inspected.moves().get(move), expected)
                .passes())
        .isEqualTo(passes);
  }

  @Test
  void aGameThatStopsHalfwayThroughAPlanIsTestedFromWhereThePlanBegan() {
    GameFile file = RecordedGames.example("finished.jsonl");
    Decision whole = turn(Recording.of(file), 4);
    Recording cut = Recording.of(file.header().orElseThrow(), file.transcript().upTo(whole.last()));
    InspectedDecision inspected =
        InspectedDecision.of(cut, cut.decisions().get(cut.decisions().size() - 1), usual -> usual);
    assertThat(inspected.explanation().followed()).isPositive();
    assertThat(inspected.inspection().start().events()).hasSize(whole.at());
    SavedTest first =
        SavedTest.write(
            WindowDriver.PACKS, folder, inspected, inspected.explanation().pick(), true);
    SavedTest second =
        SavedTest.write(
            WindowDriver.PACKS, folder, inspected, inspected.explanation().pick(), true);
    assertThat(first.passes()).isTrue();
    assertThat(second.file()).hasFileName("classic-turn-4-2.yaml");
  }

  private static Decision turn(Recording recording, int number) {
    return recording.decisions().stream()
        .filter(decision -> decision.turn() == number)
        .findFirst()
        .orElseThrow();
  }
}
