package quint.saves.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static quint.saves.TestGames.FILES;
import static quint.saves.TestGames.HEADER;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import quint.effects.BadInput;
import quint.effects.Pack;
import quint.effects.internal.PackParts;
import quint.engine.CardKind;
import quint.engine.PlayerId;
import quint.engine.Transcript;
import quint.saves.SaveHeader;
import quint.saves.SavedSeat;
import quint.saves.TestGames;

class SaveFilesTest {
  private static final Transcript GAME = TestGames.random(TestGames.ABBEY, 5, 40);
  private static final String SAVE = SaveText.of(HEADER, GAME);

  @TempDir Path folder;

  @Test
  void aSaveHoldsItsPackSeatsAndEvents() {
    GameFile opened = FILES.open(file(SAVE));

    assertThat(SAVE.lines()).hasSize(GAME.events().size() + 1);
    assertThat(opened.transcript().events()).isEqualTo(GAME.events());
    assertThat(opened.transcript().seed()).isEqualTo(5);
    assertThat(opened.pack().files()).isEqualTo(PackParts.forGames(TestGames.ABBEY));
    assertThat(opened.header().orElseThrow().player1()).isEqualTo(HEADER.player1());
    assertThat(opened.header().orElseThrow().player2()).isEqualTo(HEADER.player2());
    assertThat(opened.notices()).isEmpty();
  }

  @Test
  void aSaveOpensWithoutItsPack() throws IOException {
    Path home = Files.createDirectories(folder.resolve("mine"));
    Pack mine =
        TestGames.PACKS.load(
            TestGames.write(
                home.resolve("pack.yaml"), "extends: abbey\ncards: {pilgrim: {value: 4}}\n"));
    Transcript game = TestGames.random(mine, 1, 30);
    Path file = file(SaveText.of(new SaveHeader(mine, HEADER.player1(), HEADER.player2()), game));
    Files.delete(home.resolve("pack.yaml"));

    assertThat(FILES.open(file).table()).isEqualTo(game.table());
    assertThat(FILES.open(file).pack().rules().components().kind("pilgrim").orElseThrow().value())
        .isEqualTo(4);
  }

  @Test
  void atGivesTheFirstEventsOnly() {
    assertThat(FILES.open(file(SAVE), 50).table()).isEqualTo(GAME.upTo(50).table());
    assertThatThrownBy(() -> FILES.open(file(SAVE), 9_999))
        .hasMessageContaining("--at goes from 0 to " + GAME.events().size());
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
  void aSaveThatHasBeenThroughAnEditorReadsTheSame(String charset) throws IOException {
    String edited =
        "\uFEFF\n" + SAVE.replace("\"gardener\"", "\"Gardener\"").replace("\n", " \r\n\r\n");
    GameFile opened = FILES.open(Files.write(folder.resolve("game.txt"), edited.getBytes(charset)));

    assertThat(opened.transcript().events()).isEqualTo(GAME.events());
    assertThat(opened.notices()).isEmpty();
  }

  @Test
  void aSaveThatWasPastedWithACommentAndAFenceReadsTheSame() {
    String pasted =
        "# An odd game\n```json\n" + SAVE.replace("\"seed\":5,", "\"seed\":5.0,") + "```\n";

    assertThat(FILES.open(file(pasted)).transcript().events()).isEqualTo(GAME.events());
  }

  @Test
  void aSeedThatHasLostDigitsIsRefused() {
    String rounded = SAVE.replace("\"" + Long.MIN_VALUE + "\"", "-9.223372036854776e18");

    assertThatThrownBy(() -> FILES.open(file(rounded)))
        .hasMessageContaining("\"seed\" in a seat must be a whole number");
  }

  @Test
  void aLongSeedIsWrittenInQuotesAndAnyNumberMayBe() {
    assertThat(SAVE).contains("\"seed\":5,", "\"seed\":\"-9223372036854775808\"");
    GameFile opened = FILES.open(file(SAVE.replaceAll("\":([0-9.]+)([,}])", "\":\"$1\"$2")));
    assertThat(opened.transcript().events()).isEqualTo(GAME.events());
    assertThat(opened.header().orElseThrow().player2()).isEqualTo(HEADER.player2());
  }

  @Test
  void aCommentAmongTheEventsIsPassedOver() {
    String noted = SAVE.replace("\n{\"event\":\"end-turn\"", "\r  # Why?\r{\"event\":\"end-turn\"");
    assertThat(FILES.open(file(noted)).transcript().events()).isEqualTo(GAME.events());
  }

  @Test
  void aLineOfEndlessValuesIsRefusedBeforeItFillsTheMemory() {
    assertThatThrownBy(
            () -> FILES.open(file(SAVE + "{\"event\":[" + "[],".repeat(300_000) + "0]}")))
        .hasMessageContaining("it is past a limit")
        .hasMessageEndingWith("--at " + GAME.events().size());
  }

  @Test
  void aTornLastLineIsDroppedWithANotice() {
    GameFile opened = FILES.open(file(SAVE.substring(0, SAVE.length() - 9)));

    assertThat(opened.eventCount()).isEqualTo(GAME.events().size() - 1);
    assertThat(opened.notices())
        .singleElement()
        .asString()
        .contains(":" + (GAME.events().size() + 1) + ": the last line is torn");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          {"event":"mo                                         | this line is damaged: it is not valid JSON
          <<<<<<< HEAD                                         | this line is damaged
          {"event":"end-game","winner":"player1","ending":"goal"} | the rules could not have produced this event
          {"event":"move","card":"joker","to":"player1 hand 1","reason":"create"} | the rules could not have produced this event
          """)
  void damageNamesItsLineAndOffersTheGameUpToIt(String line, String reason) throws IOException {
    List<String> lines = new ArrayList<>(SAVE.lines().toList());
    lines.set(61, line);
    lines.add(1, "");
    Path file = file(String.join("\n", lines));

    assertThatThrownBy(() -> FILES.open(file))
        .isInstanceOf(BadInput.class)
        .hasMessageContaining("game.jsonl:63: " + reason)
        .hasMessageEndingWith("--at 60");
    assertThatThrownBy(() -> FILES.open(file, 61)).hasMessageEndingWith("--at 60");
    assertThat(FILES.open(file, 60).table()).isEqualTo(GAME.upTo(60).table());
    assertThat(FILES.salvage(file).damage().orElseThrow().line()).isEqualTo(63);
    assertThat(FILES.salvage(file).transcript().events()).isEqualTo(GAME.upTo(60).events());
    assertThat(Files.readAllLines(file)).isEqualTo(lines);
  }

  @Test
  void aNewerFormatSaysWhichVersionIsNeeded() {
    assertThatThrownBy(
            () ->
                FILES.open(
                    file("{\"quint\":\"save\",\"format\":3,\"needs\":\"2.3\",\"new\":[]}\n")))
        .hasMessageContaining("needs Quint 2.3 or later: it is in format 3");
  }

  @Test
  void aSaveWithoutItsHeaderIsNotTakenForAPosition() {
    assertThatThrownBy(() -> FILES.open(file(SAVE.substring(SAVE.indexOf('\n')))))
        .hasMessageContaining("header is damaged: it is missing");
  }

  @Test
  void aLinePastItsLimitIsRefused() throws IOException {
    Path file = file(SAVE);
    try (RandomAccessFile sparse = new RandomAccessFile(file.toFile(), "rw")) {
      sparse.setLength(65L << 20);
    }

    assertThatThrownBy(() -> FILES.open(file)).hasMessageContaining("32 MB a line");
  }

  @Test
  void noErrorAboutANetworkSaveNamesACard() {
    SaveHeader.Network network = new SaveHeader.Network(PlayerId.PLAYER1, Map.of());
    SaveHeader header =
        new SaveHeader(TestGames.ABBEY, SavedSeat.human("A"), SavedSeat.remote("B"), network);
    String save = SaveText.of(header, GAME);
    String draw =
        save.lines()
            .filter(line -> line.matches(".*player2 deck.*draw.*"))
            .findFirst()
            .orElseThrow();
    String[] cards =
        TestGames.ABBEY.rules().components().kinds().stream()
            .map(CardKind::id)
            .toArray(String[]::new);

    for (String damaged :
        List.of(
            save.replace(draw + "\n", ""),
            save.replace(draw, draw + "\n" + draw),
            save.replace(draw, draw.replace("player2 hand", "player1 hand")),
            save.replace(draw, draw.replace("card\":\"", "card\":\"x")),
            save.replace(draw, draw.replaceFirst("\"card\":(\"\\w+\")", "$1:0,$0")),
            save.replaceFirst("\"deck\":\\[\"", "$0x"),
            "lost\nlost\nlost\n" + save.substring(save.indexOf(draw)))) {
      assertThatThrownBy(() -> FILES.open(file(damaged)))
          .message()
          .containsPattern("game.jsonl:[0-9]+: ")
          .doesNotContain(cards);
    }
  }

  @Test
  void anUnfinishedNetworkGameShowsOnlyTheLocalSeatsView() {
    PlayerId other = GAME.game().askedPlayer().opponent();
    SaveHeader.Network network = new SaveHeader.Network(other, Map.of("token", "t"));
    SaveHeader header =
        new SaveHeader(TestGames.ABBEY, SavedSeat.remote("A"), SavedSeat.human("B"), network);
    GameFile opened = FILES.open(file(SaveText.of(header, GAME)));

    assertThat(opened.header().orElseThrow().network()).isEqualTo(network);
    assertThat(opened.table()).isEqualTo(GAME.table().seenBy(other));
    assertThat(opened.pending()).isEmpty();
    assertThatThrownBy(opened::transcript).hasMessageContaining("this network game is unfinished");
    assertThat(FILES.open(file(SaveText.of(header, TestGames.finished(5))), 60).table())
        .isEqualTo(GAME.upTo(60).table());
  }

  @Test
  void aBranchIsNeverSavedOverItsSource() {
    Path file = file(SAVE);
    Path position = TestGames.write(folder.resolve("start.yaml"), "seed: 1");

    assertThat(FILES.open(file).saveTarget(file)).isEqualTo(file);
    assertThat(FILES.open(file, 50).saveTarget(folder.resolve("./game.jsonl")))
        .hasFileName("game-2.jsonl");
    assertThat(FILES.open(position).saveTarget(position)).hasFileName("start-2.jsonl");
  }

  @Test
  void aSaveCutAtSomeOffsetsOpensToATruePrefixOrIsRefused() throws IOException {
    checkCuts(StandardCharsets.UTF_8, 797);
    checkCuts(StandardCharsets.UTF_16, 1_597);
  }

  @Test
  @Tag("slow")
  void aSaveCutAtEveryOffsetOfItsEventsOpensToATruePrefixOrIsRefused() throws IOException {
    checkCuts(StandardCharsets.UTF_8, 1);
    checkCuts(StandardCharsets.UTF_16, 13);
  }

  /**
   * Cuts near the file's start, its end and the header's end are always all tried, and fewer within
   * the header.
   */
  private void checkCuts(Charset charset, int stride) throws IOException {
    byte[] whole = SAVE.getBytes(charset);
    int headerEnd = SAVE.substring(0, SAVE.indexOf('\n')).getBytes(charset).length;
    Path file = Files.write(folder.resolve("game.jsonl"), whole);
    try (RandomAccessFile cutter = new RandomAccessFile(file.toFile(), "rw")) {
      for (int cut = whole.length; cut >= 0; cut--) {
        if (cut % (cut < headerEnd ? 29 * stride : stride) != 0
            && cut > 40
            && Math.abs(cut - headerEnd) > 5
            && cut < whole.length - 5) {
          continue;
        }
        cutter.setLength(cut);
        if (cut < headerEnd) {
          assertThatThrownBy(() -> FILES.open(file), "cut at %d", cut)
              .isInstanceOf(BadInput.class)
              .hasMessageFindingMatch(
                  "header is damaged|file is empty|not UTF-8|control character");
        } else {
          String kept = new String(whole, 0, cut, charset).replace("\uFFFD", "");
          int events = (int) kept.lines().skip(1).filter(line -> line.endsWith("}")).count();
          assertThat(FILES.open(file).transcript().events())
              .as("cut at %d", cut)
              .isEqualTo(GAME.events().subList(0, events));
        }
      }
    }
  }

  private Path file(String text) {
    return TestGames.write(folder.resolve("game.jsonl"), text);
  }
}
