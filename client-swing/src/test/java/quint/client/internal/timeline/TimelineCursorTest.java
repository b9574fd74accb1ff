package quint.client.internal.timeline;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import quint.ai.Level;
import quint.bots.Roster;
import quint.client.internal.recording.Decision;
import quint.client.internal.recording.RecordedGames;
import quint.client.internal.recording.Recording;
import quint.client.internal.recording.TimelineLine;
import quint.engine.Event;
import quint.engine.PlayerId;
import quint.engine.Table;
import quint.engine.Transcript;
import quint.presenter.internal.Lineup;
import quint.presenter.internal.Sight;
import quint.saves.SaveHeader;
import quint.saves.SavedSeat;

class TimelineCursorTest {
  private static final SaveHeader SEATS =
      new SaveHeader(
          RecordedGames.pack("abbey"), SavedSeat.human(""), RecordedGames.seat(Level.CLASSIC, 3));
  private static final Transcript GAME = RecordedGames.played(SEATS, 1, 7);

  private final TimelineCursor cursor = new TimelineCursor(Recording.of(SEATS, GAME));

  @ParameterizedTest
  @ValueSource(strings = {"abbey", "feast", "broadside"})
  void everyEventShowsTheTableThatTheLogFoldsTo(String pack) {
    SaveHeader seats =
        new SaveHeader(
            RecordedGames.pack(pack),
            RecordedGames.seat(Level.RANDOM, 1),
            RecordedGames.seat(Level.RANDOM, 2));
    Transcript game = RecordedGames.played(seats, 5, 14);
    TimelineCursor walking = new TimelineCursor(Recording.of(seats, game));
    Table table = game.start();
    walking.moveTo(0);
    for (Event event : game.events()) {
      table = table.after(event);
      walking.stepEvents(1);
      assertThat(walking.table()).isEqualTo(table);
      assertThat(walking.lines().get(walking.line()).at()).isGreaterThanOrEqualTo(walking.at());
    }
  }

  @Test
  void stepsVisitEverySentenceInBothDirections() {
    int last = cursor.lines().size() - 1;
    for (int index = last; index > 0; index--) {
      assertThat(cursor.line()).isEqualTo(index);
      cursor.stepSentences(-1);
    }
    for (int index = 0; index <= last + 2; index++) {
      assertThat(cursor.line()).isEqualTo(Math.min(index, last));
      cursor.stepSentences(1);
    }
  }

  @Test
  void aTurnBackFromTheMiddleOfOneIsItsOwnStart() {
    cursor.moveTo(0);
    cursor.stepTurns(3);
    int start = cursor.at();
    cursor.stepEvents(2);
    cursor.stepTurns(-1);
    assertThat(cursor.at()).isEqualTo(start);
    assertThat(cursor.lines().get(cursor.line()).text()).isEqualTo("Turn 3 · You");
  }

  @Test
  void stepsVisitEveryDecision() {
    cursor.moveTo(0);
    for (Decision decision : cursor.recording().decisions()) {
      cursor.stepDecisions(1);
      assertThat(cursor.decision()).contains(decision);
    }
  }

  @Test
  void whyOnMyOwnTurnMeansTheComputersLastMove() {
    cursor.backToTheComputer();
    assertThat(cursor.decision().orElseThrow())
        .extracting(Decision::player, Decision::turn)
        .containsExactly(PlayerId.PLAYER2, 6);
  }

  @Test
  void theOtherHandIsNamedOnlyOnRequest() {
    assertThat(texts(cursor)).contains("Classic draws 3 cards");
    assertThat(cursor.sight()).isEqualTo(Sight.SIDE);
    cursor.reveal(true);
    assertThat(texts(cursor))
        .doesNotContain("Classic draws 3 cards")
        .anyMatch(text -> text.matches("Classic draws \\w+, \\w+ and \\w+"));
    assertThat(cursor.sight()).isEqualTo(Sight.ALL);
  }

  @Test
  void anUnfinishedNetworkGameRevealsNothing() {
    TimelineCursor secret = new TimelineCursor(Recording.of(RecordedGames.network(), GAME));
    secret.reveal(true);
    assertThat(secret.sight()).isEqualTo(Sight.SIDE);
    assertThat(texts(secret)).contains("Bob draws 3 cards");
    assertThat(secret.decision()).isEmpty();
  }

  @Test
  void aFinishedNetworkGameHasNoSecrets() {
    assertThat(
            Recording.of(RecordedGames.network(), RecordedGames.played(SEATS, 1, 999)).isSecret())
        .isFalse();
  }

  @Test
  void aBranchAgainstTheSameComputerKeepsItsSeed() {
    BranchSetup branch =
        new BranchSetup(SEATS.pack(), Lineup.of(SEATS), GAME, Level.EASY, new Roster());
    assertThat(branch.seats()).isEqualTo(SEATS);
    branch.sitAs(PlayerId.PLAYER2);
    branch.playAgainst(Level.EXPERT);
    assertThat(List.of(branch.seats().player1().kind(), branch.seats().player2().kind()))
        .containsExactly("expert", "human");
  }

  private static List<String> texts(TimelineCursor of) {
    return of.lines().stream().map(TimelineLine::text).toList();
  }
}
