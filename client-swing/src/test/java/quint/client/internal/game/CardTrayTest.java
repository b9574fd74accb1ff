package quint.client.internal.game;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import quint.client.internal.WindowDriver;
import quint.client.internal.table.CardPainter;
import quint.client.internal.ui.Rect;
import quint.client.internal.ui.ScrollList;
import quint.client.internal.ui.Widget;
import quint.effects.Pack;
import quint.engine.Card;
import quint.engine.Pile;
import quint.engine.PlayerId;
import quint.engine.Transcript;
import quint.engine.Zone;
import quint.saves.SaveHeader;
import quint.saves.SavedSeat;

/** Looking through piles, and choosing from them, among whole cards. */
class CardTrayTest {
  private static final SavedSeat CLASSIC = SavedSeat.computer("classic", 1, 1);

  private WindowDriver at;

  @BeforeEach
  void sitDown(@TempDir Path home) {
    at = new WindowDriver(home);
  }

  @AfterEach
  void leave() {
    at.close();
  }

  @ParameterizedTest
  @CsvSource({"800, 600", "1440, 900", "1920, 1080"})
  void theOtherHandAndTheSupplyAreChosenFromAsWholeCards(int width, int height) {
    WindowDriver.run(() -> at.app().stage().setSize(width, height));
    at.play(
        "{pack: feast, player1: {hand: [cutpurse, seer, goose]}, player2: {hand: [friar, bishop, mummer]}, answers: [cutpurse]}",
        CLASSIC);
    assertAllInSight(3);
    new AnswerDriver(at).byMouse(1);
    at.awaitText("to leave in its place");

    at.play("{pack: broadside, player1: {board: [gold=3], hand: []}}", CLASSIC);
    assertAllInSight(11);
    at.click("Done");
    at.awaitText("Turn 2");
  }

  @Test
  void theTrayFoldsAwayToShowTheTable() {
    GameScreen game =
        at.play(
            "{player1: {hand: [cellarer], discard: [abbot, prior]}, player2: {board: [scribe]}}",
            CLASSIC);
    Widget scribe = at.find("Scribe");
    at.point(scribe);
    assertThat(WindowDriver.get(game::focused)).isNotEqualTo(scribe);
    at.click("Hide Your discard pile");
    at.point(scribe);
    assertThat(WindowDriver.get(game::focused)).isEqualTo(scribe);
    at.click("Show Your discard pile");
    assertAllInSight(2);
  }

  @Test
  void theDeckIsShownByValueAndNotInItsOrder() {
    Pack abbey = WindowDriver.PACKS.load("abbey");
    at.play(
        new SaveHeader(abbey, SavedSeat.human(""), CLASSIC), Transcript.newGame(abbey.rules(), 1));
    at.click("your deck");
    List<String> expected =
        at.transcript().table().row(Pile.of(PlayerId.PLAYER1, Zone.DECK)).stream()
            .collect(Collectors.groupingBy(Card::value, TreeMap::new, Collectors.counting()))
            .entrySet()
            .stream()
            .map(copies -> copies.getKey() + (copies.getValue() == 1 ? "" : "×2"))
            .toList();
    assertThat(tray().list.items())
        .map(item -> item.card().value() + item.tag())
        .isEqualTo(expected);

    at.click("Classic's deck");
    assertThat(tray().list.items())
        .map(CardTray.Item::label)
        .containsExactly("Hidden card, 15 copies");
  }

  /** Every card lies whole on the table, clear of the others and of the question. */
  private void assertAllInSight(int count) {
    WindowDriver.run(
        () -> {
          ScrollList<CardTray.Item> list = tray().list;
          Rect room = at.game().table().box();
          Rect question =
              at.game()
                  .descendants()
                  .filter(PromptBar.class::isInstance)
                  .findAny()
                  .orElseThrow()
                  .box();
          assertThat(list.items()).hasSize(count).noneMatch(item -> item.card().isHidden());
          for (int index = 0; index < count; index++) {
            Rect card = list.boxOf(index);
            assertThat(List.of(card.width(), card.height()))
                .containsExactly(CardPainter.WIDTH, CardPainter.HEIGHT);
            assertThat(card.x()).isBetween(room.x(), room.right() - card.width());
            assertThat(card.y()).isBetween(room.y(), question.y() - card.height());
          }
        });
  }

  private CardTray tray() {
    return WindowDriver.get(
        () ->
            at.game().children().stream()
                .filter(CardTray.class::isInstance)
                .map(CardTray.class::cast)
                .findAny()
                .orElseThrow());
  }
}
