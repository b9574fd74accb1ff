package quint.client.internal.game;

import static org.assertj.core.api.Assertions.assertThat;
import static quint.client.internal.WindowDriver.get;

import java.awt.Point;
import java.awt.event.KeyEvent;
import java.awt.event.MouseEvent;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import quint.ai.Level;
import quint.art.internal.pixel.PixelFont;
import quint.art.internal.pixel.Symbol;
import quint.client.internal.WindowDriver;
import quint.client.internal.ui.Rect;
import quint.client.internal.ui.Widget;
import quint.effects.Pack;
import quint.engine.Match;
import quint.engine.Transcript;
import quint.saves.Position;
import quint.saves.Positions;
import quint.saves.SaveHeader;
import quint.saves.SavedSeat;

/** A duel is played and read in the window. */
class DuelWindowTest {
  private static final String MORE_CARDS =
      """
        rage: {tags: [spell], to-play: [choose-card: my.board], play: [lasting: {on: it, bonus: {card: host, to: attack, by: 2}}]}
        omens: {tags: [spell], play: [{repeat: 12, do: [lasting: {until: end-of-game, bonus: {card: my.board, to: health, by: 1}}]}]}
      """;

  @TempDir Path home;
  private WindowDriver at;

  @BeforeEach
  void open() {
    at = new WindowDriver(home);
  }

  @AfterEach
  void close() {
    at.close();
  }

  @Test
  @Tag("slow")
  void itDoesSoByKeyboardToo() {
    theWindowPlaysTheSameDuelAsTheEngineAlone("keyboard");
  }

  @ParameterizedTest
  @ValueSource(strings = "mouse")
  void theWindowPlaysTheSameDuelAsTheEngineAlone(String hands) {
    Pack pack = WindowDriver.PACKS.load("skirmish");
    Transcript start = Transcript.newGame(pack.rules(), hands.length());
    at.play(new SaveHeader(pack, SavedSeat.human(""), SavedSeat.computer("random", 2, 1)), start);
    AnswerDriver answering = new AnswerDriver(at);
    Transcript played =
        answering.playOut(
            Level.EASY.strategy(1),
            hands.equals("mouse") ? answering::byMouse : answering::byKeyboard);
    assertThat(played.events())
        .isEqualTo(Match.play(start, Level.EASY.strategy(1), Level.RANDOM.strategy(2)).events());
  }

  @Test
  void aCardsActionsAreButtonsBesideItAndCancelTakesThemBack() throws IOException {
    play("{board: [slinger]}", "{board: [ox]}");
    Rect endTurn = get(at.find("End turn")::box);
    Rect card = get(at.find("Slinger")::box);
    click("Slinger");
    assertThat(get(at.find("Fight")::box).x()).isBetween(card.right(), card.right() + 10);
    click("Fight");
    click("Cancel");
    assertThat(at.transcript().events()).isEmpty();
    assertThat(get(at.find("End turn")::box)).isEqualTo(endTurn);
  }

  @Test
  void aPlayerIsPickedByTheirName() throws IOException {
    play("{board: [ram]}", "{board: [ox]}");
    click("Ram");
    Rect bar = get(at.find("Life")::box);
    assertThat(bar.x()).isLessThan(5);
    at.click(
        get(() -> at.app().stage().toComponent(bar.x() + 20, bar.centerY())), MouseEvent.BUTTON1);
    at.settle();
    assertThat(at.text()).contains("Life, now 18");
  }

  @Test
  void aCardIsDraggedAtItsTargetOrToTheBoardAndNowhereElse() throws IOException {
    play("{board: [ram], hand: [venom, monk]}", "{board: [wall, ox]}");
    drag("Ram", "Ox");
    assertThat(at.transcript().events()).as("the guard must be attacked first").isEmpty();
    drag("Monk", "Rules (R)");
    assertThat(at.transcript().events()).as("off the table").isEmpty();
    drag("Venom", "Ox");
    drag("Monk", "Ram");
    assertThat(at.text()).contains("health 5, Poison 1, Easy's board", "New, your board");
  }

  @Test
  void pointingAtACardSaysWhatHasChangedAndWhy() throws IOException {
    play(
        "{board: [wall wounds=1 owner=player2, sword on wall, jailer remembers ox], hand: [rage]}",
        "{exile: [ox]}");
    click("Rage");
    click("Wall");
    assertThat(at.text())
        .as("the effect is on its card, not in the bar")
        .doesNotContain("Rage, lasting, your board");
    at.point(at.find("Wall"));
    assertThat(at.text())
        .contains(
            "Attack 4: 0 printed, +2 from Sword, +2 from Rage.",
            "Health 3: 4 printed, -1 from wounds.",
            "Guard: It must be attacked first.",
            "Attached: Sword.",
            "Rage, lasting.",
            "Owner: Easy.");
    at.point(at.find("Jailer"));
    assertThat(at.text()).contains("It remembers Ox in Easy's exile.");
  }

  @Test
  void countersKeepTheirRoomAmongManyEffects() throws IOException {
    play("{hand: [omens]}", "{}");
    click("Omens");
    List<Widget> chips =
        get(
            () ->
                at.top()
                    .descendants()
                    .filter(widget -> widget.name().matches("(Mana|Omens), .*your board.*"))
                    .toList());
    assertThat(chips)
        .hasSizeBetween(3, 12)
        .allMatch(chip -> chip.box().right() <= at.game().table().box().right());
    assertThat(chips.get(0).box().width())
        .isGreaterThan(PixelFont.TEXT.width("Mana") + PixelFont.BOLD.width("00") + Symbol.SIZE);
  }

  @Test
  void aClickOnAnAttachedCardThatIsNoTargetHitsItsHost() throws IOException {
    play("{board: [ram]}", "{board: [ox, sword on ox]}");
    click("Ram");
    click("Sword");
    assertThat(at.text()).contains("Ox, cost 4, attack 6 (printed 4), health 3 of 5");
  }

  @Test
  void attachedCardsLeaveTheirHostsNumbersInSight() throws IOException {
    play("{board: [ox, sword on ox]}", "{}");
    assertThat(get(at.find("Sword")::box).x()).isGreaterThan(get(at.find("Ox")::box).centerX());
  }

  @Test
  void theKeyEEndsTheTurn() throws IOException {
    play("{board: [ram]}", "{}");
    at.press(KeyEvent.VK_E);
    at.settle();
    assertThat(at.transcript().table().turn()).isEqualTo(3);
  }

  @Test
  void theRulesHaveAGlossary() throws IOException {
    play("{}", "{}");
    at.press(KeyEvent.VK_R);
    at.click("Symbols");
    assertThat(at.text())
        .contains(
            "Guard: It must be attacked first.", "Wounds: A card shows its health less this.");
  }

  private void play(String mine, String theirs) throws IOException {
    Files.writeString(
        Files.createDirectories(home.resolve("duel")).resolve("pack.yaml"),
        Files.readString(Path.of("../effects/src/test/resources/duel.yaml")) + MORE_CARDS);
    Position position =
        new Positions(WindowDriver.PACKS)
            .parse(
                "test",
                "{pack: ./duel, whole: true, player1: %s, player2: %s}".formatted(mine, theirs),
                home);
    at.play(
        new SaveHeader(position.pack(), SavedSeat.human(""), SavedSeat.computer("easy", 0, 1)),
        position.transcript());
  }

  private void click(String name) {
    at.click(name);
    at.settle();
  }

  private void drag(String card, String onto) {
    Widget from = at.find(card);
    Point to = at.middle(at.find(onto));
    at.point(from);
    at.mouse(MouseEvent.MOUSE_PRESSED, at.middle(from), MouseEvent.BUTTON1);
    at.mouse(MouseEvent.MOUSE_DRAGGED, to, MouseEvent.BUTTON1);
    at.mouse(MouseEvent.MOUSE_RELEASED, to, MouseEvent.BUTTON1);
    at.settle();
  }
}
