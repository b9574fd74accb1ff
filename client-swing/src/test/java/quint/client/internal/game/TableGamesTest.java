package quint.client.internal.game;

import static org.assertj.core.api.Assertions.assertThat;
import static quint.client.internal.WindowDriver.get;

import java.awt.Point;
import java.awt.event.KeyEvent;
import java.awt.event.MouseEvent;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import quint.ai.Level;
import quint.client.internal.WindowDriver;
import quint.client.internal.app.SettingKey;
import quint.client.internal.table.Hotspot;
import quint.client.internal.ui.Rect;
import quint.client.internal.ui.Widget;
import quint.effects.GameSetup;
import quint.effects.Pack;
import quint.engine.Card;
import quint.engine.Match;
import quint.engine.Pile;
import quint.engine.Place;
import quint.engine.PlayerId;
import quint.engine.Strategy;
import quint.engine.Transcript;
import quint.engine.Zone;
import quint.presenter.internal.view.Question;
import quint.saves.SaveHeader;
import quint.saves.SavedSeat;

/** Tables of one to six seats are played by mouse and by keyboard. */
class TableGamesTest {
  private static final Map<String, String> ONE_DEAL = Map.of("target", "1");

  @TempDir Path home;

  @ParameterizedTest
  @CsvSource({
    "hearts, 4, mouse",
    "spades, 4, keyboard",
    "crazy-eights, 5, mouse",
    "gin-rummy, 2, mouse",
    "golf, 1, keyboard",
    "market, 6, mouse",
    "market, 3, keyboard"
  })
  void theWindowPlaysTheSameGameAsTheEngineAlone(String name, int players, String hands) {
    try (WindowDriver at = new WindowDriver(home)) {
      Pack pack = load(name, players);
      Level level = name.equals("market") ? Level.RANDOM : Level.EASY;
      Transcript start = deal(at, pack, level);
      AnswerDriver answering = new AnswerDriver(at);

      Transcript played =
          answering.playOut(
              level.strategy(0),
              hands.equals("mouse") ? answering::byMouse : answering::byKeyboard);

      List<Strategy> minds = IntStream.range(0, players).mapToObj(level::strategy).toList();
      assertThat(played.events()).isEqualTo(Match.play(start, minds).events());
      assertThat(at.picture().getWidth()).isEqualTo(800);
    }
  }

  @Test
  void anyOfThePickedCardsCanBePutBack() {
    try (WindowDriver at = new WindowDriver(home)) {
      deal(at, load("hearts", 4), Level.EASY);
      List<Place> hand = question(at).choices().stream().map(Question.Choice::place).toList();

      for (int index : List.of(0, 1, 0)) {
        at.click(
            get(() -> at.game().table().widget(new Hotspot.At(hand.get(index))).orElseThrow()));
        at.settle();
      }

      assertThat(question(at).picked()).containsExactly(hand.get(1));
    }
  }

  @Test
  void aClickOnTheStockDrawsFromIt() {
    try (WindowDriver at = new WindowDriver(home)) {
      deal(at, load("golf", 1), Level.EASY);

      at.click("the stock, 15 cards");
      at.settle();

      assertThat(at.text()).contains("the stock, 14 cards", "the waste, 3 cards");
    }
  }

  @Test
  void aCardIsPlayedByDraggingItOutOfItsPile() {
    try (WindowDriver at = new WindowDriver(home)) {
      deal(at, load("golf", 1), Level.EASY);
      Question.Choice card = question(at).choices().get(0);
      Widget from = get(() -> at.game().table().widget(new Hotspot.At(card.place())).orElseThrow());
      Point waste = at.middle(at.find("the waste"));

      at.point(from);
      at.mouse(MouseEvent.MOUSE_PRESSED, at.middle(from), MouseEvent.BUTTON1);
      at.mouse(MouseEvent.MOUSE_DRAGGED, waste, MouseEvent.BUTTON1);
      at.mouse(MouseEvent.MOUSE_RELEASED, waste, MouseEvent.BUTTON1);
      at.settle();

      assertThat(at.transcript().table().cards(Pile.of(null, Zone.DISCARD)))
          .extracting(Card::id)
          .contains(card.card().id());
    }
  }

  @Test
  void theNextDealWaitsForTheScoreSheet() {
    try (WindowDriver at = new WindowDriver(home)) {
      deal(at, WindowDriver.PACKS.load("hearts"), Level.EASY);
      while (at.top() instanceof GameScreen && !get(at.game().table().animator()::isPaused)) {
        new AnswerDriver(at).byMouse(0);
        at.settle();
      }

      assertThat(at.top().name()).isEqualTo("End of round 1");
      assertThat(at.text()).contains("Points in all: You ");
      at.click("See the table");
      assertThat(question(at)).isNull();
      at.click("Next deal");
      at.settle();
      assertThat(question(at).choices()).hasSize(13);
      at.press(KeyEvent.VK_P);
      assertThat(at.top().name()).isEqualTo("Points");
    }
  }

  @Test
  void theIsometricViewSaysThatItCannotShowTheTable() {
    try (WindowDriver at = new WindowDriver(home)) {
      deal(at, load("golf", 1), Level.EASY);
      Widget stock = at.find("the stock");
      Rect fromAbove = get(stock::box);

      at.set(SettingKey.ISOMETRIC, true);
      at.settle();

      assertThat(get(() -> at.app().stage().getAccessibleContext().getAccessibleDescription()))
          .contains("isometric view can't show this table");
      assertThat(get(stock::box)).isEqualTo(fromAbove);
    }
  }

  private static Question question(WindowDriver at) {
    return get(at.game()::view).question();
  }

  private static Pack load(String name, int players) {
    Pack pack =
        WindowDriver.PACKS.load(name, Path.of("src/test/resources/quint/client/internal/game"));
    boolean scored = pack.options().stream().anyMatch(option -> option.name().equals("target"));
    return pack.with(new GameSetup(players, scored ? ONE_DEAL : Map.of()));
  }

  private static Transcript deal(WindowDriver at, Pack pack, Level level) {
    List<SavedSeat> seats =
        pack.rules().components().players().stream()
            .map(
                player ->
                    player == PlayerId.PLAYER1
                        ? SavedSeat.human("")
                        : SavedSeat.computer(level.id(), player.ordinal(), 1))
            .toList();
    Transcript start = Transcript.newGame(pack.rules(), 4);
    at.play(new SaveHeader(pack, seats, null), start);
    return start;
  }
}
