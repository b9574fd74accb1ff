package quint.saves;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import quint.effects.Deck;
import quint.effects.Pack;
import quint.engine.BotNote;
import quint.engine.Event;
import quint.engine.Game;
import quint.engine.Horizon;
import quint.engine.Transcript;
import quint.saves.internal.DeckFolder;
import quint.saves.internal.GameFile;

/** Opens the saves, positions and decks in {@code fixtures/2}. */
class SecondReleaseGamesTest {
  private static final Path FOLDER = Path.of("../fixtures/2");

  private static GameFile open(String name) {
    GameFile opened = TestGames.FILES.open(FOLDER.resolve(name));
    assertThat(opened.notices()).isEmpty();
    return opened;
  }

  static List<String> saves() throws IOException {
    try (Stream<Path> files = Files.list(FOLDER.resolve("saves"))) {
      return files.map(file -> "saves/" + file.getFileName()).sorted().toList();
    }
  }

  /** Each was played with these dice, so this holds the order of every prompt's answers too. */
  @ParameterizedTest
  @MethodSource("saves")
  void aSaveOpensAndTheSameAnswersGiveItsEvents(String name) {
    Transcript saved = open(name).transcript();
    List<Event> events = new ArrayList<>();
    Game game = saved.upTo(0).game(Horizon.GAME_END, events::add);
    for (Random dice = new Random(1); events.size() < saved.events().size(); ) {
      game.answer(dice.nextInt(game.answerCount()));
    }

    assertThat(events).isNotEmpty().isEqualTo(saved.events());
  }

  @ParameterizedTest
  @ValueSource(strings = {"bull-run", "duel", "hearts", "market", "skirmish"})
  void aWrittenPositionIsWhereItsSaveStops(String name) {
    GameFile position = open("positions/" + name + ".yaml");
    GameFile save = open("saves/" + name + ".jsonl");

    assertThat(Positions.write(position.pack(), position.transcript()))
        .isEqualTo(Positions.write(save.pack(), save.transcript()));
  }

  @Test
  void aTypedPositionHasItsDeckAndItsCardsStates() {
    GameFile opened = open("positions/typed-duel.yaml");

    assertThat(opened.pack().setup().decks()).map(Deck::name).containsExactly("Mine", "Claws");
    assertThat(Positions.write(opened.pack(), opened.transcript()))
        .contains(
            "[{card: gull, wounds: 1}, {card: heron, poison: 2}, {card: lobster, owner: player2}]",
            "{card: hermit, exhausted: true}, {card: opener, attached-to: player2 board 1}",
            "{card: clam, remembers: [player1 exile 1]}",
            "life: 9",
            "tide: high");
  }

  @Test
  void aPositionKeepsADealtCardInItsTrickAndLacksARemovedCounter() {
    GameFile opened = open("positions/odd-table.yaml");

    assertThat(Positions.write(opened.pack(), opened.transcript()))
        .contains(
            "[{card: four-of-clubs, owner: player1}, {card: five-of-clubs, owner: nobody}]",
            "points: []",
            "board: [lives=2]");
  }

  @Test
  void aSaveKeepsItsSetUpItsSeatsAndABotsNotes() {
    SaveHeader header = open("saves/market.jsonl").header().orElseThrow();
    Save bots = new Saves(TestGames.PACKS).read(FOLDER.resolve("bot/save.jsonl"));

    assertThat(header.pack().setup().options())
        .isEqualTo(Map.of("purse", "12", "weather", "wet", "tolls", "no"));
    assertThat(header.seats())
        .containsExactly(
            SavedSeat.human("Zoë"),
            SavedSeat.computer("hard", 1, 0.5),
            SavedSeat.computer("easy", 2, 1));
    assertThat(bots.header().player1().kind()).isEqualTo("bot-recbot");
    assertThat(bots.transcript().notes().values())
        .containsExactly(new BotNote("café first", List.of(0.5, Double.NaN)));
  }

  @Test
  void decksOpenFromTheUsersFolderAndFromASheet() {
    Pack market = TestGames.PACKS.load(FOLDER.resolve("pack/market").toString());
    DeckFolder folder = new DeckFolder(FOLDER.resolve("home"), market);

    assertThat(folder.list())
        .map(DeckFolder.Saved::deck)
        .containsExactly(
            new Deck("Café row", "Food first.", Map.of("café", 3, "goat", 2)),
            new Deck("Mixed", "", Map.of("goat", 3, "café", 1, "bakers-stall", 2, "hay-cart", 1)));
    assertThat(folder.read(FOLDER.resolve("deck.csv")).deck().cards())
        .isEqualTo(Map.of("goat", 3, "hay-cart", 2));
  }
}
