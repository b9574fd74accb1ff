package quint.saves;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import quint.effects.Pack;
import quint.engine.PlayerId;
import quint.engine.Transcript;
import quint.engine.Zone;

/** Each game keeps the revision of the rules that it was played under. */
class RevisionTest {
  private static final Saves SAVES = new Saves(TestGames.PACKS);

  @ParameterizedTest
  @CsvSource({
    "wipe-watcher, life=19, life=17",
    "replacement-once, life, life=16",
    "moved-before-trigger, life, life",
    "next-turn-with-extra, life, life"
  })
  void aSaveOfTheFirstReleaseKeepsItsRules(String name, String then, String now) {
    Save old = fixture(name);
    Transcript game = old.transcript();
    Transcript today = Transcript.from(old.header().pack().current().rules(), game.start(), 0);
    for (Transcript.Decision decision : game.decisions().stream().limit(2).toList()) {
      today = today.answered(decision.answer());
    }

    assertThat(old.header().pack().rules().revision()).isEqualTo(1);
    assertThat(game.table().result()).isNotNull();
    assertThat(Collections.indexOfSubList(game.events(), today.events())).isNegative();
    assertThat(theirLife(game)).isEqualTo(then);
    assertThat(theirLife(today)).isEqualTo(now);
  }

  @ParameterizedTest
  @CsvSource({"abbey, 2, 1", "broadside, 1, 1", "broadside, 2, 2", "feast, 1, 1", "feast, 2, 2"})
  void aSaveIsInTheFirstFormatUnlessItsRulesDiffer(
      String name, int asked, int revision, @TempDir Path folder) throws IOException {
    Pack pack = TestGames.PACKS.load(name);
    Path file = folder.resolve("game.jsonl");
    Saves.write(
        file,
        new SaveHeader(pack, SavedSeat.human(""), SavedSeat.human("")),
        TestGames.random(pack.underRevision(asked), 1, 20));

    assertThat(Files.readString(file)).startsWith("{\"quint\":\"save\",\"format\":" + revision);
    assertThat(SAVES.read(file).header().pack().rules().revision()).isEqualTo(revision);
    assertThat(SAVES.read(file).transcript().rules().revision()).isEqualTo(revision);
  }

  @ParameterizedTest
  @CsvSource({"1, life=19", "2, life=17"})
  void aPositionInTheMiddleOfATurnLoadsBackUnderEitherRevision(int revision, String life) {
    Pack pack = TestGames.position(wipe("")).pack().underRevision(revision);
    Transcript start = TestGames.position(wipe("")).transcript();
    Transcript game = Transcript.from(pack.rules(), start.start(), 0).answered(0);
    String text = Positions.write(pack, game);

    assertThat(text).startsWith("format: " + revision);
    assertThat(TestGames.position(text).transcript().events()).isEqualTo(game.events());
    assertThat(theirLife(game)).isEqualTo(life);
  }

  @Test
  void aTypedPositionRunsTheCurrentRulesUnlessOnlyTheFirstFitItsAnswers() {
    assertThat(TestGames.position(wipe("wipe")).pack().rules().revision()).isEqualTo(2);
    assertThat(TestGames.position(wipe("wipe, 19")).pack().rules().revision()).isEqualTo(1);
  }

  private static Save fixture(String name) {
    return SAVES.read(Path.of("../fixtures/1/saves", name + ".jsonl"));
  }

  /** Player 2's last marker, once the first answer has had its effect. */
  private static String theirLife(Transcript game) {
    Transcript first = game.upTo(game.decisions().get(0).at() + 1).settled();
    return TestGames.cards(first.table(), PlayerId.PLAYER2, Zone.BOARD).stream()
        .filter(card -> card.startsWith("life"))
        .findFirst()
        .orElseThrow();
  }

  private static String wipe(String answers) {
    return """
        pack:
          - name: case
            files:
              pack.yaml: |
                goal: {when: their.life == 0, distance: their.life}
                turn: [choose-card: my.hand, play-card: {to: my.discard}, choose-number: their.life]
                cards:
                  life: {counter: true, value: 20}
                  grunt:
                  wipe: {play: [discard: any.board]}
                  watcher: {triggers: {when: card-discarded, do: [change-value: {card: their.life, by: -1}]}}
        whole: true
        player1: {board: [watcher, grunt, grunt, life], hand: [wipe, grunt]}
        player2: {board: [life], hand: [wipe, grunt]}
        answers: [%s]
        """
        .formatted(answers);
  }
}
