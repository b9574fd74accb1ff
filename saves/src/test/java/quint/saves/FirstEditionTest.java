package quint.saves;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import quint.effects.BadInput;
import quint.effects.Pack;
import quint.effects.PackFiles;
import quint.engine.Transcript;

/** Broadside is in format 2, and whatever is in format 1 gets it as Quint 1.0 had it. */
class FirstEditionTest {
  private static final Pack SECOND = TestGames.PACKS.load("broadside");
  private static final Pack FIRST = SECOND.underRevision(1);
  private static final Saves SAVES = new Saves(TestGames.PACKS);

  /** Rum is played at once, and draws the whole deck. */
  private static final String RUM =
      """
      pack: broadside
      whole: true
      player1: {board: [hull, gold], hand: [rum], deck: [timber, deckhand]}
      player2: {board: [hull, gold]}
      """;

  @Test
  void theFirstEditionIsWhatTheFirstReleaseSaved() {
    Pack saved = SAVES.read(Path.of("../fixtures/1/saves/broadside.jsonl")).header().pack();

    assertThat(FIRST.text(PackFiles.MAIN)).isEqualTo(saved.text(PackFiles.MAIN));
  }

  @Test
  void aProgramForTwoPlayersCanStillPlayTheSecond() {
    assertThat(SECOND.format()).isEqualTo(2);
    assertThat(SECOND.rules().components().isBasic()).isTrue();
  }

  @ParameterizedTest
  @CsvSource({"'', 1", "'format: 1', 1", "'format: 2', 2"})
  void aPackExtendsTheEditionOfItsOwnFormat(String format, int edition) {
    Pack pack =
        TestGames.PACKS.compile(
            new PackFiles.Layer("mine", Map.of(PackFiles.MAIN, "extends: broadside\n" + format)));

    assertThat(pack.files().layers().get(0))
        .isEqualTo((edition == 1 ? FIRST : SECOND).files().own());
    assertThat(pack.format()).isEqualTo(edition);
  }

  @Test
  void anotherPackOfTheSameNameHasNoFirstEdition() {
    Pack namesake =
        TestGames.PACKS.compile(
            new PackFiles.Layer(
                "broadside", Map.of(PackFiles.MAIN, "format: 2\nturn: [draw]\ncards: {a: {}}")));

    assertThat(namesake.underRevision(1).files()).isEqualTo(namesake.files());
  }

  @ParameterizedTest
  @CsvSource({
    "'format: 1', 1",
    "'format: 2', 2",
    "'', 2",
    "'answers: [timber]', 2",
    "'answers: [rum]', 1"
  })
  void aPositionGetsTheEditionOfItsFormatOrElseTheLatestThatFitsItsAnswers(
      String line, int edition) {
    assertThat(TestGames.position(RUM + line).pack().format()).isEqualTo(edition);
  }

  @Test
  void aPositionInFormat2NeverGetsTheFirst() {
    assertThatThrownBy(() -> TestGames.position(RUM + "format: 2\nanswers: [rum]"))
        .isInstanceOf(BadInput.class)
        .hasMessageContaining("rum");
  }

  @ParameterizedTest
  @CsvSource({"1", "2"})
  void aGameIsWrittenWithTheEditionThatItRuns(int edition, @TempDir Path folder)
      throws IOException {
    Pack pack = edition == 1 ? FIRST : SECOND;
    Transcript game = TestGames.random(pack, 1, 20);
    Path file = folder.resolve("game.jsonl");

    String position = Positions.write(SECOND, game);
    Saves.write(file, new SaveHeader(SECOND, SavedSeat.human(""), SavedSeat.human("")), game);

    assertThat(position).startsWith("format: " + edition + "\npack: broadside\n");
    assertThat(TestGames.position(position).transcript().table()).isEqualTo(game.table());
    assertThat(SAVES.read(file).header().pack().files()).isEqualTo(pack.files());
  }
}
