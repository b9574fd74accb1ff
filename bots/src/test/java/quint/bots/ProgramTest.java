package quint.bots;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;
import static org.awaitility.Awaitility.await;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.MappingIterator;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import quint.ai.Distances;
import quint.ai.Entrant;
import quint.ai.Level;
import quint.ai.Series;
import quint.ai.Tally;
import quint.bots.internal.Consultation;
import quint.effects.Packs;
import quint.engine.BotFailure;
import quint.engine.Match;
import quint.engine.PlayerId;
import quint.engine.Rules;
import quint.engine.Table;
import quint.engine.Transcript;

class ProgramTest {

  private static final Rules ABBEY = new Packs().load("abbey").rules();
  private static final ObjectMapper JSON = new ObjectMapper();

  @TempDir Path folder;
  private Roster roster = new Roster();

  @AfterEach
  void close() {
    roster.close();
  }

  @Test
  void oneProcessHearsManyGamesFromStartToEnd() throws IOException {
    List<Transcript> games = new ArrayList<>();
    Series.of(ABBEY, List.of(awkward("parent"), roster.entrant("random")), 5)
        .onGame((pairing, game) -> games.add(game))
        .play(0, 2);
    roster.close();

    assertThat(heard("process")).as("the bot and its child").hasSize(2);
    assertNoProcessIsLeft();
    assertThat(heard("start"))
        .extracting(start -> start.path("player").asText())
        .containsExactly("player1", "player2");
    assertThat(heard("start").get(0).at("/cards/novice/value").asInt()).isEqualTo(1);
    assertThat(heard("end"))
        .extracting(end -> end.path("winner").asText())
        .isEqualTo(games.stream().map(game -> game.table().result().winnerId()).toList());
    assertThat(heard("ask|end").stream().mapToInt(message -> message.path("events").size()).sum())
        .isEqualTo(games.get(0).events().size() + games.get(1).events().size());

    JsonNode ask = heard("ask").get(0);
    String card = ask.at("/table/player1/hand/0").asText();
    assertThat(ask.path("player").asText()).isEqualTo("player1");
    assertThat(ask.path("question").asText())
        .isEqualTo(games.get(0).upTo(0).game().prompt().question());
    assertThat(ask.at("/table/player2/hand").toString()).isEqualTo("[\"?\",\"?\",\"?\"]");
    assertThat(ask.at("/answers/0/card").asText()).isEqualTo(card);
    assertThat(ask.at("/answers/0/at").asText()).isEqualTo("player1 hand 1");
    assertThat(ask.at("/answers/0/text").asText()).containsIgnoringCase(card);
  }

  /** Deals that give a seat the same hand look the same to it, whatever the other cards are. */
  @Test
  void twoDealsThatLookAlikeAreToldAlike() throws IOException {
    Map<Table, Transcript> byView = new HashMap<>();
    List<Transcript> twins = List.of();
    for (long seed = 0; twins.isEmpty(); seed++) {
      Transcript game = Transcript.newGame(ABBEY, seed).settled();
      Transcript earlier = byView.put(game.table().seenBy(PlayerId.PLAYER1), game);
      twins = earlier == null ? twins : List.of(earlier, game);
    }
    Entrant bot = awkward("imagine", "{\"imagine\":[1],\"deals\":3,\"then\":\"random\"}");
    for (Transcript game : twins) {
      try (Consultation asking = new Consultation(bot, 7)) {
        asking.answer(game, game.game().view(PlayerId.PLAYER1));
      }
    }

    assertThat(twins.get(0).table()).isNotEqualTo(twins.get(1).table());
    List<JsonNode> told = heard("start|ask|imagined");
    assertThat(told.subList(0, 3)).isEqualTo(told.subList(3, 6));
    assertThat(told.get(0).path("seed").asLong()).isNotEqualTo(7);
    assertThat(told.get(2).path("games"))
        .hasSize(3)
        .doesNotHaveDuplicates()
        .allMatch(game -> game.path("winner").isTextual());
  }

  @Test
  void aLookAheadStopsAtTheNextQuestionOrAnAnswerThatIsNotThere() throws IOException {
    Transcript game = Transcript.newGame(ABBEY, 3).settled();
    try (Consultation asking = new Consultation(awkward("imagine", "{\"imagine\":[1,99]}"), 0)) {
      asking.answer(game, game.game().view(PlayerId.PLAYER1));
    }

    JsonNode imagined = heard("imagined").get(0).at("/games/0");
    assertThat(imagined.path("given").asInt()).isEqualTo(1);
    assertThat(imagined.at("/table/player1/board").toString()).isEqualTo("[\"novice\"]");
    assertThat(imagined.path("question").asText())
        .isEqualTo(game.answered(0).game().prompt().question());
    assertThat(imagined.at("/distance/player1").asInt())
        .isEqualTo(Distances.of(ABBEY, game.answered(0).table()).player1());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      quoteCharacter = '~',
      textBlock =
          """
      crash;; exited with status 3
      hang;; gave no answer within 3 s
      flood;; wrote a line of over 1 MB
      say; hello; replied `hello`, which is not a JSON object like {"answer": 1} (print anything else to standard error)
      say; {"answer":0}; "answer" must be a number from 1 to
      say; {"answer":1.5}; "answer" must be a number from 1 to
      say; {"answer":1}|{"answer":2}; wrote `{"answer":2}` without being asked
      say; {"answer":1,"scores":[1]}; gave 1 scores for
      say; {"answer":1,"note":7}; "note" must be text
      say; {"imagine":[1],"deals":5000}; "deals" must be a number from 1 to 1000
      """)
  void aFailureIsNamedAndLeavesNoProcess(String mode, String says, String reason)
      throws IOException {
    roster = mode.equals("hang") ? new Roster(Duration.ofSeconds(3), line -> {}) : roster;
    Entrant bot = awkward(mode, String.valueOf(says));

    BotFailure failure =
        catchThrowableOfType(
            BotFailure.class,
            () ->
                Match.play(
                    Transcript.newGame(ABBEY, 41), bot.strategy(1), Level.RANDOM.strategy(1)));

    assertThat(failure.getMessage())
        .startsWith(bot.name())
        .contains(reason, "whose seed is 41.")
        .endsWith("thought 99")
        .doesNotContain("thought 50");
    assertThat(failure.game().orElseThrow().game().askedPlayer()).isEqualTo(PlayerId.PLAYER1);
    assertNoProcessIsLeft();
  }

  @Test
  void cancellingASeriesStopsAProgramThatIsThinking() throws IOException {
    Series series = Series.of(ABBEY, List.of(awkward("hang"), roster.entrant("random")), 5);
    CompletableFuture<Tally> playing =
        CompletableFuture.supplyAsync(() -> series.play(0, 1), task -> new Thread(task).start());
    await().ignoreExceptions().until(() -> heard("ask").size() == 3);

    series.cancel();

    assertThat(playing.join().games()).isZero();
    assertNoProcessIsLeft();
  }

  @Test
  void theExampleBeatsRandomPlayAndExplainsItself() {
    Entrant greedy = roster.entrant(Python.seat("../examples/bots/greedy.py"));

    Transcript game =
        Series.of(ABBEY, List.of(greedy, roster.entrant("random")), 1).pairing(0).play(ABBEY);

    assertThat(game.table().result().winnerId()).isEqualTo("player1");
    assertThat(game.notes().keySet())
        .containsExactlyElementsOf(
            game.decisions().stream()
                .filter(each -> each.chooser() == PlayerId.PLAYER1)
                .map(Transcript.Decision::at)
                .toList());
    assertThat(game.notes().values())
        .allMatch(note -> note.scores().size() > 1 && !note.text().isEmpty());
  }

  private Entrant awkward(String mode, String... more) {
    Stream<Object> args =
        Stream.concat(Stream.of(mode, folder.resolve("the log")), Stream.of(more));
    return roster.entrant(Python.seat("src/test/resources/awkward.py", args.toArray()));
  }

  private List<JsonNode> heard(String types) throws IOException {
    try (MappingIterator<JsonNode> lines =
        JSON.readerFor(JsonNode.class).readValues(folder.resolve("the log").toFile())) {
      return lines.readAll().stream()
          .filter(line -> line.path("type").asText().matches(types))
          .toList();
    }
  }

  /** A process that nobody has reaped is still listed, but has no command. */
  private void assertNoProcessIsLeft() throws IOException {
    assumeTrue(Files.exists(Path.of("/proc/self")), "an orphan is found only on Linux");
    assertThat(heard("process"))
        .isNotEmpty()
        .allMatch(
            process ->
                ProcessHandle.of(process.path("pid").asLong())
                    .flatMap(found -> found.info().command())
                    .isEmpty());
  }

  @Test
  void itIsToldSuitsAndCountersInWords() throws IOException {
    Transcript game = Transcript.newGame(new Packs().load("spades").rules(), 1).settled();
    try (Consultation asking = new Consultation(awkward("say", "{\"answer\":1}"), 7)) {
      asking.answer(game, game.game().view(PlayerId.PLAYER1));
    }

    assertThat(heard("start").get(0).at("/cards/queen-of-clubs/attributes"))
        .hasToString("{\"suit\":\"clubs\",\"rank\":\"queen\"}");
    JsonNode counters = heard("ask").get(0).at("/table/counters");
    assertThat(counters.get("player3"))
        .isEqualTo(JSON.readTree("{\"bid\":0,\"tricks\":0,\"score\":0,\"bags\":0}"));
    assertThat(counters.get("table").toString())
        .contains("\"phase\":\"bidding\"", "\"dealer\":\"player4\"", "\"broken\":false");
  }
}
