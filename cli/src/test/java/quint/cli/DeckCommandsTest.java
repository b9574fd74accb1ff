package quint.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Decks in the commands that deal a game. */
class DeckCommandsTest {
  private static final String TUG = "../examples/tug";

  @TempDir Path home;
  private CommandRunner quint;
  private Path mine;

  @BeforeEach
  void typeADeck() throws IOException {
    quint = new CommandRunner(home);
    mine = Files.writeString(home.resolve("geese.txt"), "3 Goose\n3x ox\nsmith x2\n");
  }

  private CommandRunner.Result play(String decks) {
    return quint.run(
        "play",
        "--pack",
        TUG,
        "--player1",
        "easy",
        "--seed",
        1,
        "--decks",
        decks,
        "--save",
        home.resolve("game.jsonl"));
  }

  private JsonNode decksOf(Path file) {
    return quint.run("show", file, "--json").json().get("decks");
  }

  @Test
  void aSaveAndItsPositionHoldTheListsThemselves() throws IOException {
    assertThat(play("The Sailors," + mine).out())
        .contains("Decks: The Sailors (Easy) and Geese (Classic).");
    Files.delete(mine);
    Path save = home.resolve("game.jsonl");
    assertThat(decksOf(save).get(1).get("cards")).hasToString("{\"goose\":3,\"ox\":3,\"smith\":2}");

    Path position =
        Files.writeString(home.resolve("p.yaml"), quint.run("show", save, "--position").out());
    assertThat(position)
        .content()
        .contains("decks: [sailors, {name: Geese, cards: {goose: 3, ox: 3, smith: 2}}]");
    assertThat(decksOf(position)).isEqualTo(decksOf(save));
  }

  @Test
  void aPositionDealsWhatItLeavesOutFromEachSeatsDeck() throws IOException {
    Path position =
        Files.writeString(
            home.resolve("p.yaml"),
            "pack: "
                + Path.of(TUG).toAbsolutePath()
                + "\ndecks: [geese.txt, village]\nplayer1: {hand: [goose, goose, bosun]}\n");
    JsonNode table = quint.run("show", position, "--json").json();
    assertThat(table.at("/player1/deck"))
        .extracting(JsonNode::asText)
        .containsExactlyInAnyOrder("goose", "ox", "ox", "ox", "smith", "smith");
    assertThat(table.at("/player2/hand"))
        .extracting(JsonNode::asText)
        .hasSize(3)
        .isSubsetOf("farmhand", "smith", "mule");
  }

  @Test
  void aSavedDeckIsKnownByItsName() throws IOException {
    Files.move(mine, Files.createDirectories(home.resolve("decks/tug")).resolve("geese.txt"));
    assertThat(play("GEESE").out()).contains("Geese (Easy) and The Sailors (Classic)");
    assertThat(play("gese").err())
        .contains("there is no such deck or file. Did you mean \"geese\"?");
  }

  @Test
  void everyFaultOfEveryDeckIsToldAtOnce() throws IOException {
    Files.writeString(mine, "4 Goose\n4 oxx\n");
    CommandRunner.Result refused = play(mine + ",saylors");
    assertThat(refused.status()).isEqualTo(1);
    assertThat(refused.err())
        .contains(
            "geese.txt:1: ",
            "4 copies of Goose",
            "geese.txt:2: unknown card \"oxx\"",
            "Did you mean \"sailors\"?");
    assertThat(quint.run("play", "--decks", "farmers").err()).contains("this game has no decks");
  }

  @Test
  void simulateGivesEveryMatchupWhateverTheThreads() {
    JsonNode report =
        quint
            .run(
                "simulate",
                "--pack",
                TUG,
                "--games",
                48,
                "--a",
                "easy",
                "--threads",
                1,
                "--json",
                "--decks",
                "farmers,village," + mine)
            .json();
    assertThat(report.get("decks").findValuesAsText("deck"))
        .containsExactly("farmers", "village", "geese");
    assertThat(report.get("matchups")).hasSize(6);
    assertThat(report.at("/matchups/0/wins").asInt() + report.at("/matchups/2/wins").asInt())
        .isEqualTo(report.at("/matchups/0/decided").asInt())
        .isPositive();
    assertThat(
            quint
                .run(
                    "simulate",
                    "--pack",
                    TUG,
                    "--games",
                    48,
                    "--a",
                    "easy",
                    "--threads",
                    3,
                    "--json",
                    "--decks",
                    "farmers,village," + mine)
                .json())
        .isEqualTo(report);
  }

  @Test
  void theReportNamesDecksAsTextAndDoesNotCallAbsentCardsDead() throws IOException {
    Files.writeString(mine, "name: <b>Oxen\n3 ox\n3 mule\n2 smith");
    Path page = home.resolve("report.html");
    String text =
        quint
            .run(
                "simulate",
                "--pack",
                TUG,
                "--games",
                200,
                "--threads",
                1,
                "--report",
                page,
                "--decks",
                "farmers,village," + mine)
            .out();
    assertThat(text)
        .contains("Match-ups", "In none of these decks: Goose, Sailor, Bosun, Purser.")
        .doesNotContain("never came");
    assertThat(page).content().contains("Match-ups", "&lt;b&gt;Oxen").doesNotContain("<b>Oxen");
  }

  @Test
  void checkPlaysTheCardsOfEveryDeckAndOfNone() throws IOException {
    assertThat(quint.run("check", TUG).out()).contains("no errors and no warnings");
    String yaml =
        Files.readString(Path.of(TUG, "pack.yaml"))
            .replace(
                "  gosling:",
                "  egg: {tags: [token]}\n  duck: {tags: [farm, harbour]}\n  gosling:");
    assertThat(quint.run("check", Files.writeString(home.resolve("more.yaml"), yaml)).err())
        .contains("Egg never came into play", "no legal deck was found with this card")
        .doesNotContain("Goose", "Duck never");
  }

  @Test
  void printMakesThePacksDecksOrThoseThatAreNamed() {
    Path pdf = home.resolve("tug.pdf");
    // Three decks of eight, three geese for building, and four spare goslings.
    assertThat(quint.run("print", TUG, "--out", pdf).out()).contains("31 cards");
    assertThat(quint.run("print", TUG, "--out", pdf, "--decks", mine).out()).contains("12 cards");
  }
}
