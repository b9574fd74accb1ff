package quint.web.internal.room;

import static org.assertj.core.api.Assertions.assertThat;
import static quint.web.internal.TestProgram.plan;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import quint.ai.Agent;
import quint.engine.Strategy;
import quint.saves.SavedSeat;
import quint.web.internal.room.TestRoom.Tab;

/**
 * Pages that go and come back, answers that are late, a host that dies, and players who never
 * answer.
 */
class FaultsTest {
  @TempDir Path home;
  private TestRoom table;

  @AfterEach
  void closeTheTable() {
    table.close();
    assertThat(table.program.warnings).isEmpty();
  }

  private final RoomPlan plan = plan("abbey", 1, "human", "human");
  private Tab ann;
  private Tab bo;

  @BeforeEach
  void startAGame() {
    table = new TestRoom(home, plan);
    ann = table.joinAsHost("Ann");
    bo = table.join("Bo");
    ann.does("start");
  }

  /** Plays first choices until it is the other's move. */
  private static void finishTheTurn(Tab player) {
    while (player.isAsked()) {
      player.choose(0);
    }
  }

  /** Plays until Ann has picked a card, and is asked where it goes. */
  private void pickACard() {
    while (!ann.view().at("/actions/0/enabled").asBoolean()) {
      (ann.isAsked() ? ann : bo).choose(0);
    }
  }

  /**
   * Opens the table again from a copy of its folder as it is now, as if the host had been killed.
   */
  private void killAndRestart() throws IOException {
    Map<Path, byte[]> files = new HashMap<>();
    for (Path file :
        Stream.concat(
                table.program.autosaves().files().stream(),
                table.program.autosaves().tableFiles().stream())
            .toList()) {
      files.put(file, Files.readAllBytes(file));
    }
    table.close();
    for (Map.Entry<Path, byte[]> file : files.entrySet()) {
      Files.write(file.getKey(), file.getValue());
    }
    table = new TestRoom(home, plan);
  }

  @Test
  void aPageComesBackToTheSamePromptInTheMiddleOfAMove() {
    pickACard();
    ann.drop();
    assertThat(bo.lobby().at("/guests/0/present").asBoolean()).isFalse();
    Tab back = table.rejoin(ann);

    assertThat(back.view()).isEqualTo(ann.view());
    assertThat(back.log()).isNotEmpty().isEqualTo(ann.log());
    assertThat(back.post(ann.move("choose", "choice", 0))).isNull();
  }

  @Test
  void aNewPageReplacesOneThatStillSeemsConnected() {
    Tab back = table.rejoin(ann);
    assertThat(ann.bye()).isEqualTo("REPLACED");
    ann.post(ann.move("choose", "choice", 0));
    ann.drop();

    assertThat(bo.lobby().at("/guests/0/present").asBoolean()).isTrue();
    assertThat(back.question()).isEqualTo(ann.question());
  }

  @Test
  void aDoubleTapCountsOnce() {
    pickACard();
    String takeBack = ann.move("run", "command", "TAKE_BACK");
    assertThat(ann.post(takeBack)).isNull();
    String pick = ann.move("choose", "choice", 0);
    assertThat(ann.post(pick)).isNull();
    JsonNode after = ann.view();

    assertThat(ann.post(pick)).isEmpty();
    assertThat(ann.post(takeBack)).isEmpty();
    assertThat(ann.post(ann.move("choose", "choice", 99))).isEmpty();
    assertThat(ann.post(ann.move("run", "command", "LEAVE"))).isEmpty();
    assertThat(ann.view()).isEqualTo(after);
    assertThat(ann.log()).isEqualTo(table.rejoin(ann).log());
  }

  @Test
  void aKilledHostGoesOnWithTheSameSeatsAndRefusesAnswersFromBefore() throws IOException {
    String stale = ann.move("choose", "choice", 0);
    finishTheTurn(ann);
    finishTheTurn(bo);
    String code = table.room.invitation().code();
    killAndRestart();
    Tab back = table.rejoin(ann);

    assertThat(table.room.invitation().code()).isEqualTo(code);
    assertThat(back.view().get("table")).isEqualTo(ann.view().get("table"));
    assertThat(back.question().get("choices")).isEqualTo(ann.question().get("choices"));
    assertThat(back.question().get("id").asInt())
        .as("the id of the stale answer's question")
        .isEqualTo(1);
    assertThat(back.post(stale)).isEmpty();
    finishTheTurn(back);
    assertThat(table.rejoin(bo).isAsked()).isTrue();
    assertThat(table.program.autosaves().files()).hasSize(1);
  }

  @Test
  void aGameThatWasOverIsNotCountedAgain() throws IOException {
    bo.resign();
    killAndRestart();
    Tab back = table.rejoin(bo);

    assertThat(back.hasResult()).isTrue();
    assertThat(back.seats("wins")).containsExactly("1", "0");
  }

  @Test
  void aTableThatIsStoppedBetweenGamesOrAskedForDifferentlyIsNew() {
    table.close();
    assertThat(ann.bye()).isEmpty();
    assertThat(
            TableRecord.find(
                table.program.autosaves(),
                plan("abbey", 2, "human", "human"),
                table.program.roster,
                0,
                table.program::warn))
        .isEmpty();

    table = new TestRoom(home, plan);
    Tab back = table.rejoin(ann);
    back.resign();
    table.close();
    assertThat(back.bye()).isEqualTo("CLOSED");
    assertThat(table.program.autosaves().tableFiles()).isEmpty();
  }

  @Test
  void withoutItsAutosaveATableIsBackInTheLobbyAndWithoutItsFileItIsNew() throws IOException {
    table.close();
    Files.delete(table.program.autosaves().files().get(0));
    table = new TestRoom(home, plan);
    assertThat(table.program.warnings.remove(0)).contains("back in the lobby");
    assertThat(table.rejoin(bo).lobby().get("stage").asText()).isEqualTo("LOBBY");

    Files.writeString(table.program.autosaves().tableFiles().get(0), "{\"plan\":");
    table = new TestRoom(home, plan);
    assertThat(table.program.warnings.remove(0)).contains("can't be read");
    assertThat(table.rejoin(bo).bye()).isEqualTo("WRONG_CODE");
  }

  @ParameterizedTest
  @CsvSource({"easy, bot-gone", "'effort\":1.0', 'effort\":5000.0'"})
  void aTableWithAComputerThatCannotBeSeatedIsNew(String written, String damaged)
      throws IOException {
    bo.drop();
    ann.does("give", "seat", 1, "computer", "easy");
    table.close();
    Path file = table.program.autosaves().tableFiles().get(0);
    Files.writeString(file, Files.readString(file).replace(written, damaged));
    table = new TestRoom(home, plan);
    assertThat(table.rejoin(ann).bye()).isEqualTo("WRONG_CODE");
  }

  @Test
  void aTableWhoseFileLacksAValueIsNew() throws IOException {
    table.close();
    Path file = table.program.autosaves().tableFiles().get(0);
    Files.writeString(file, Files.readString(file).replace('"' + bo.token() + '"', "null"));
    table = new TestRoom(home, plan);
    assertThat(table.program.warnings.remove(0)).contains("can't be read");
    assertThat(table.rejoin(ann).bye()).isEqualTo("WRONG_CODE");
  }

  @Test
  void anAbsentPlayersSeatGoesToAComputerAndThenToANewcomer() throws InterruptedException {
    finishTheTurn(ann);
    assertThat(ann.ask("give", "seat", 1, "computer", "easy")).startsWith("That player is here");
    bo.drop();
    assertThat(ann.ask("give", "seat", 1, "guest", 1)).isEqualTo("That guest has a seat already.");
    ann.does("give", "seat", 1, "computer", "easy");
    table.until(ann::isAsked);
    assertThat(ann.log()).contains("Easy takes over seat 2.");
    assertThat(table.rejoin(bo).view().get("viewer").isNull()).isTrue();

    Tab cy = table.join("Cy");
    ann.does("give", "seat", 1, "guest", cy.lobby().get("you").asInt());
    finishTheTurn(ann);
    assertThat(cy.isAsked()).isTrue();
    assertThat(table.program.lastSave().header().orElseThrow().seats())
        .map(SavedSeat::name)
        .containsExactly("Ann", "Cy");
  }

  @Test
  void aComputerPlaysOnForAGuestWhoIsRemoved() throws InterruptedException {
    finishTheTurn(ann);
    ann.does("remove", "guest", 2);
    table.until(ann::isAsked);

    assertThat(bo.bye()).isEqualTo("REMOVED");
    assertThat(ann.seats("name")).containsExactly("Ann", "Classic");
  }

  @Test
  void whenTimeIsUpAComputerFinishesThatTurnAlone() throws InterruptedException {
    pickACard();
    assertThat(ann.ask("clock", "seconds", 9)).startsWith("A turn can have");
    ann.does("clock", "seconds", 30);
    table.pass(29_999);
    String late = ann.move("choose", "choice", 0);
    assertThat(table.join("Cy").last("view").get("clock").toString())
        .isEqualTo("{\"player\":0,\"millis\":1}");

    table.pass(1);
    assertThat(ann.post(late)).isEmpty();
    table.until(bo::isAsked);
    assertThat(bo.log()).contains("Ann is out of time, so a computer finishes the turn.");
    assertThat(bo.last("view").get("clock").toString())
        .isEqualTo("{\"player\":1,\"millis\":30000}");
    finishTheTurn(bo);
    assertThat(ann.isAsked()).isTrue();
    finishTheTurn(ann);
    assertThat(bo.isAsked()).isTrue();
  }

  @Test
  void theClockStandsWhileNoPlayerIsThere() {
    ann.does("clock", "seconds", 10);
    ann.drop();
    bo.drop();
    table.pass(60_000);

    assertThat(table.rejoin(ann).question()).isEqualTo(ann.question());
  }

  @Test
  void aRematchDoesNotWaitForAPlayerWhoHasGone() {
    ann.resign();
    ann.does("rematch");
    bo.drop();

    assertThat(ann.seats("name")).containsExactly("Bo", "Ann");
    assertThat(table.rejoin(bo).isAsked()).isTrue();
  }

  @Test
  void whenABotFailsOnlyTheHostIsToldWhyAndAnotherCanPlayOn() throws InterruptedException {
    table.close();
    table = new TestRoom(home, plan("abbey", 1, "bot-broken", "human"));
    table.program.roster.add(
        new Agent() {
          @Override
          public String id() {
            return "broken";
          }

          @Override
          public Strategy strategy(long seed, double effort) {
            return view -> {
              throw new IllegalStateException("I hold an Abbot");
            };
          }
        });
    Tab host = table.joinAsHost("Ann");
    host.does("start");
    table.until(() -> host.view().path("banner").asText().startsWith("The game has stopped"));
    assertThat(table.program.warnings.remove(0)).contains("I hold an Abbot");
    assertThat(host.received).noneMatch(sent -> sent.contains("I hold"));

    host.does("give", "seat", 0, "computer", "easy");
    table.until(host::isAsked);
    assertThat(host.view().get("banner").asText()).isEmpty();
  }
}
