package quint.web.internal.room;

import static org.assertj.core.api.Assertions.assertThat;
import static quint.web.internal.TestProgram.plan;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import quint.effects.Pack;
import quint.engine.Transcript;
import quint.saves.SaveHeader;
import quint.saves.SavedSeat;
import quint.saves.internal.GameFiles;
import quint.saves.internal.SaveWriter;
import quint.web.internal.TestProgram;
import quint.web.internal.room.TestRoom.Tab;

/** Joining, seats, the host's powers, chat and rematches. */
class LobbyTest {
  @TempDir Path home;
  private TestRoom table;

  @AfterEach
  void closeTheTable() {
    table.close();
    assertThat(table.program.warnings).isEmpty();
  }

  private void open(String pack) {
    table = new TestRoom(home, RoomPlan.open(TestProgram.PACKS.load(pack), List.of(), null));
  }

  @Test
  void guestsTakeTheSeatsInOrderAndTheRestWatch() {
    open("abbey");
    Tab ann = table.join("Ann");
    Tab other = table.join(" ann\u202e\n");
    Tab third = table.join("you");

    assertThat(third.lobby().get("guests").findValuesAsText("name"))
        .containsExactly("Ann", "ann 2", "you 2");
    assertThat(ann.seats("name")).containsExactly("Ann", "ann 2");
    assertThat(List.of(ann.token(), other.token(), third.token()))
        .doesNotHaveDuplicates()
        .allMatch(token -> token.matches("[0-9a-f]{32}"));
    assertThat(third.received)
        .noneMatch(
            message -> message.contains(ann.token()) || message.contains(table.room.hostUrl()));
    assertThat(third.ask("sit", "seat", 0)).isEqualTo("That seat is taken.");
    assertThat(third.ask("sit", "seat", 2)).isEqualTo("There is no such seat.");
    assertThat(third.ask("start")).isEqualTo("You can't start the game.");

    ann.does("sit", "seat", -1);
    third.does("sit", "seat", 0);
    third.does("rename", "name", "Cy");
    third.does("start");
    assertThat(ann.view().get("players").findValuesAsText("name")).containsExactly("Cy", "ann 2");
    assertThat(ann.view().get("viewer").isNull()).isTrue();
    assertThat(third.isAsked()).isTrue();
    assertThat(ann.post(third.move("choose", "choice", 0))).isEmpty();
    assertThat(ann.post(third.move("run", "command", "RESIGN"))).isEmpty();
    assertThat(other.post(third.move("choose", "choice", 0))).isEmpty();
  }

  @Test
  void playersStartByThemselvesOnlyWhenNoSeatWaitsAndNoHostIsThere() {
    table = new TestRoom(home, plan("abbey", 1, "human", "human"));
    Tab ann = table.join("Ann");
    assertThat(ann.lobby().get("canStart").asBoolean()).isFalse();
    Tab bo = table.join("Bo");
    assertThat(ann.lobby().get("canStart").asBoolean()).isTrue();
    Tab host = table.joinAsHost("Host");
    assertThat(ann.lobby().get("canStart").asBoolean()).isFalse();

    bo.does("leave");
    host.does("start");
    assertThat(bo.bye()).isEqualTo("LEFT");
    assertThat(table.rejoin(bo).bye()).isEqualTo("WRONG_CODE");
    assertThat(ann.seats("name")).containsExactly("Ann", "Classic");
  }

  @Test
  void onlyAHostHasAHostsPowers() {
    open("crazy-eights");
    Tab ann = table.join("Ann");
    assertThat(
            Stream.of(
                ann.ask("give", "seat", 1, "computer", "easy"),
                ann.ask("players", "count", 3),
                ann.ask("option", "name", "a", "value", "1"),
                ann.ask("clock", "seconds", 30),
                ann.ask("remove", "guest", 1)))
        .containsOnly("Only the host can do that.");
    ann.does("start");
    assertThat(ann.ask("reopen")).isEqualTo("Only the host can do that.");
  }

  @Test
  void newSeatsGoToThoseWhoWatched() {
    open("crazy-eights");
    Tab host = table.joinAsHost("Host");
    host.does("players", "count", 2);
    table.join("Ann");
    Tab bo = table.join("Bo");
    host.does("players", "count", 4);
    host.does("give", "seat", 3, "computer", "easy");

    assertThat(bo.seats("name")).containsExactly("Host", "Ann", "Bo", "Easy");
    assertThat(bo.ask("sit", "seat", 3)).isEqualTo("That seat is taken.");
    assertThat(host.ask("players", "count", 0)).isEqualTo("This game is not for 0.");
  }

  @Test
  void optionsAreCheckedAndReachTheGame() {
    open("hearts");
    Tab host = table.joinAsHost("Host");
    String look = host.lobby().get("look").asText();
    assertThat(host.ask("option", "name", "target", "value", "lots")).contains("target", "lots");
    host.does("option", "name", "target", "value", "7");
    host.does("start");

    assertThat(host.lobby().get("look").asText()).isNotEqualTo(look);
    assertThat(host.ask("option", "name", "target", "value", "8"))
        .isEqualTo("That can only be done in the lobby.");
    assertThat(table.program.lastSave().pack().setup().options()).containsEntry("target", "7");
  }

  @ParameterizedTest
  @ValueSource(strings = {"bot:touch ran", "bot-mine", "expert:1000", "human", "remote"})
  void evenAHostCanSeatOnlyTheBuiltInComputers(String computer) {
    open("abbey");
    assertThat(table.joinAsHost("Host").ask("give", "seat", 1, "computer", computer))
        .isEqualTo("There is no such computer player.");
  }

  @Test
  void aRematchNeedsEveryVoteAndKeepsScoresAndDecksWithTheirPlayers() {
    open("skirmish");
    Tab ann = table.join("Ann");
    Tab bo = table.join("Bo");
    assertThat(ann.ask("deck", "seat", 1, "deck", "claws")).isEqualTo("That is not your seat.");
    assertThat(ann.ask("deck", "seat", 0, "deck", "../pom.xml"))
        .isEqualTo("There is no such deck.");
    ann.does("deck", "seat", 0, "deck", "flock");
    bo.does("deck", "seat", 1, "deck", "claws");
    ann.does("start");
    ann.resign();
    assertThat(bo.view().at("/result/headline").asText()).isEqualTo("You win!");
    assertThat(bo.log()).endsWith("Games won: Ann 0, Bo 1.");

    ann.does("rematch");
    assertThat(ann.ask("rematch")).isEmpty();
    assertThat(bo.seats("ready")).containsExactly("true", "false");
    bo.does("rematch");
    assertThat(bo.hasResult()).isFalse();
    assertThat(bo.seats("name")).containsExactly("Bo", "Ann");
    assertThat(bo.seats("deck")).containsExactly("claws", "flock");

    ann.resign();
    assertThat(bo.seats("wins")).containsExactly("2", "0");
    bo.does("reopen");
    assertThat(ann.lobby().get("stage").asText()).isEqualTo("LOBBY");
    assertThat(ann.lobby().get("games").asInt()).isEqualTo(2);
  }

  @Test
  void aLoadedGameKeepsItsSetUpAndSeatsGuestsByName() throws IOException {
    Pack abbey = TestProgram.PACKS.load("abbey");
    Path file = home.resolve("game.jsonl");
    Transcript game = Transcript.newGame(abbey.rules(), 3).settled().answered(0);
    SaveWriter.writeOnce(
        file, new SaveHeader(abbey, SavedSeat.human("Ann"), SavedSeat.human("Bo")), game, null);
    table =
        new TestRoom(
            home,
            new RoomPlan(
                abbey,
                List.of(Chair.FOR_A_PERSON, Chair.FOR_A_PERSON),
                List.of(),
                null,
                new GameFiles(TestProgram.PACKS).open(file),
                null,
                0));
    Tab bo = table.joinAsHost("bo");
    table.join("Cy");

    assertThat(bo.seats("name")).containsExactly("Cy", "bo");
    assertThat(bo.ask("players", "count", 2)).isEqualTo("A loaded game has its own set-up.");
    bo.does("start");
    assertThat(table.program.lastSave().transcript().events()).isEqualTo(game.events());
    bo.does("reopen");
    bo.does("players", "count", 2);
  }

  @Test
  void chatIsOneBoundedLineAndANewcomerGetsWhatWasSaid() {
    open("abbey");
    Tab ann = table.join("<b>Ann</b>");
    ann.does("say", "text", "<img src=x>\n\u001b[2J" + "a".repeat(500));
    JsonNode said = table.join("Bo").last("chat").at("/lines/0");
    assertThat(said.get("name").asText()).isEqualTo("<b>Ann</b>");
    assertThat(said.get("text").asText()).startsWith("<img src=x> [2Jaaa").hasSize(200);

    for (int line = 1; line < Room.REQUESTS_IN_A_WINDOW; line++) {
      ann.does("say", "text", "hello");
    }
    assertThat(table.rejoin(ann).ask("say", "text", "hello")).startsWith("That was too many");
    table.pass(Room.WINDOW_MILLIS);
    table.rejoin(ann).does("say", "text", "hello");
  }

  @Test
  void aCodeIsForgivenItsTypingAndGuessesAreLimited() {
    open("abbey");
    String code = table.room.invitation().code();
    Tab ann =
        table.connect(
            "near",
            "code",
            " " + code.substring(0, 3).toLowerCase(Locale.ROOT) + "-" + code.substring(3));
    assertThat(ann.seats("name")).contains("Player");
    assertThat(table.connect("near", "name", "No code").bye()).isEqualTo("WRONG_CODE");

    for (int guess = 0; guess < Door.GUESSES_IN_ALL; guess++) {
      Tab stranger =
          table.connect("far " + guess / Door.GUESSES_FROM_ONE_ADDRESS, "code", "AAAAAA");
      assertThat(stranger.received).singleElement().asString().contains("WRONG_CODE");
      if (guess == Door.GUESSES_FROM_ONE_ADDRESS) {
        assertThat(table.connect("far 0", "code", code).bye()).isEqualTo("TOO_MANY_GUESSES");
        assertThat(table.join("Bo").bye()).isEmpty();
      }
    }
    assertThat(table.join("Cy").bye()).isEqualTo("TOO_MANY_GUESSES");
    assertThat(table.rejoin(ann).bye()).isEmpty();
    table.pass(Door.WINDOW_MILLIS);
    assertThat(table.join("Cy").bye()).isEmpty();
  }

  @Test
  void aFullTableForgetsOnlyASpectatorWhoHasGone() {
    open("abbey");
    List<Tab> guests =
        IntStream.range(0, Members.MOST)
            .mapToObj(
                number -> {
                  Tab guest = table.join("Guest " + number);
                  guest.drop();
                  return guest;
                })
            .toList();
    assertThat(table.join("Late").bye()).isEmpty();
    assertThat(table.rejoin(guests.get(2)).bye()).isEqualTo("WRONG_CODE");
    assertThat(table.rejoin(guests.get(0)).bye()).isEmpty();
    guests.stream().skip(3).forEach(table::rejoin);
    assertThat(table.join("Later").bye()).isEqualTo("FULL");
  }

  @Test
  void seatsShowTheirTeams() {
    open("spades");

    assertThat(table.join("Ann").seats("team")).containsExactly("1", "2", "1", "2");
  }
}
