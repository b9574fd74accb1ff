package quint.client.internal.journey;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Point;
import java.awt.event.KeyEvent;
import java.awt.event.MouseEvent;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import quint.ai.Level;
import quint.client.internal.WindowDriver;
import quint.client.internal.app.SettingKey;
import quint.client.internal.game.AnswerDriver;
import quint.client.internal.ui.Stage;
import quint.client.internal.ui.Widget;
import quint.effects.Packs;
import quint.journey.internal.Journey;
import quint.journey.internal.Relic;
import quint.journey.internal.Rival;
import quint.journey.internal.Run;
import quint.journey.internal.RunCode;

class JourneyScreensTest {
  /** It has no pictures. Whoever plays a card first wins. */
  private static final String PACK =
      """
    title: Errand
    goal: {board-is: [[5]]}
    setup: [draw: 2]
    turn: [choose-card: {from: my.hand}, play-card, check-goal]
    cards:
      walker: {value: 5, copies: 1}
      runner: {value: 5, copies: 3}
    """;

  private static final String JOURNEY =
      """
    intro: [Off you go.]
    victory: [Home again.]
    defeat: [Lost in the dark.]
    lives: 2
    life: match
    prizes: [rider]
    unlocks: [{wins: 1, cards: [flier]}]
    ranks: [{name: Walker}, {name: Sprinter}]
    map:
      lane: {rivals: [ann, bo]}
      hill: {rivals: [cy, di]}
    rivals:
      ann: {level: random, next: [cy], twist: {name: Mud, text: It is slow.}, says: {greeting: [Hello.], losing: [Oh well.]}}
      bo: {level: random, goes-first: yes, says: {winning: [Too late.]}}
      cy: {level: random}
      di: {level: random}
    relics:
      boot: {text: It is left.}
    cards:
      rider: {value: 5}
      flier: {value: 5}
    """;

  @TempDir Path home;
  private WindowDriver at;

  @BeforeEach
  void start() {
    at = new WindowDriver(home);
  }

  @AfterEach
  void stop() {
    at.close();
  }

  @Test
  void aRunIsPlayedByMouseToItsEndingAndOpensTheNextRank() throws IOException {
    begin(JOURNEY);
    assertThat(at.text()).contains("Ann, can be met now", "Cy, further on", "2 matches left");
    at.click("Cy");
    assertThat(at.top().name()).isEqualTo("Map");
    at.click("Ann");
    assertThat(at.text())
        .contains("Ann: Hello.", "Twist: Mud: It is slow.", "Prize: Boot: It is left.", "To win: ");
    at.click("Play");
    at.awaitText("Note: Mud: It is slow.");
    win();
    assertThat(at.text())
        .contains("Ann: Oh well.", "Take Rider", "Drop a card")
        .doesNotContain("Flier");
    Point boot = at.middle(at.find("Keep Boot"));
    WindowDriver.run(
        () -> {
          Stage stage = at.app().stage();
          for (int id : List.of(MouseEvent.MOUSE_PRESSED, MouseEvent.MOUSE_RELEASED)) {
            stage.dispatchEvent(
                new MouseEvent(
                    stage, id, 0, 0, boot.x, boot.y, boot.x, boot.y, 2, false, MouseEvent.BUTTON1));
          }
        });
    assertThat(at.top().name()).as("after the rest of a double click").isEqualTo("Reward");
    at.click("Keep Boot");
    at.awaitText("Flier");
    at.click("OK");
    assertThat(at.text())
        .contains(
            "Ann, beaten",
            "Bo, out of reach",
            "Cy, can be met now",
            "Di, out of reach",
            "Boot: It is left.");
    at.click("Cy");
    at.click("Play");
    win();
    at.click("Go on");
    at.awaitText("Home again.");
    at.click("Look back");
    at.click("OK");
    at.awaitText("Games won: 2 of 2. Rank: Walker. Seed: 7-1-0.");
    at.click("Another run");
    at.awaitText("Rank: Sprinter, 2 of 2");
  }

  @Test
  void lossesEndARunThatIsPlayedByKeyboard() throws IOException {
    begin(JOURNEY);
    at.press(KeyEvent.VK_DOWN);
    at.press(KeyEvent.VK_ENTER);
    for (String outcome : List.of("You have 1 match left.", "That was your last match.")) {
      at.press(KeyEvent.VK_ENTER);
      at.find("Go on");
      at.press(KeyEvent.VK_ENTER);
      assertThat(at.text()).contains("Bo: Too late.", outcome);
    }
    at.press(KeyEvent.VK_ENTER);
    at.awaitText("Lost in the dark.");
    at.press(KeyEvent.VK_ENTER);
    at.awaitText("You passed 0 of 2 stages.");
  }

  @Test
  void aRunOutlivesTheWindowInAGameAndAtAReward() throws IOException {
    begin(JOURNEY);
    at.click("Ann");
    at.click("Play");
    at.settle();
    reopen();
    assertThat(
            WindowDriver.get(
                () ->
                    at.top().descendants().filter(Widget::isFocusable).map(Widget::name).toList()))
        .doesNotContain("Map");
    at.click("Back to the game");
    win();
    reopen();
    at.click("Drop a card");
    at.press(KeyEvent.VK_ENTER);
    at.click("Drop it");
    at.awaitText("Deck: 3");
    at.press(KeyEvent.VK_ESCAPE);
    at.click("Begin");
    at.click("Keep it");
    at.click("Continue");
    at.awaitText("Ann, beaten");
  }

  @Test
  void aMistypedSeedIsKeptToBeCorrected() throws IOException {
    open(JOURNEY);
    at.click("Enter a seed");
    at.type("7x");
    at.press(KeyEvent.VK_ENTER);
    assertThat(at.text()).contains("is not a seed", "Seed: 7x");
    at.press(KeyEvent.VK_BACK_SPACE);
    at.press(KeyEvent.VK_ENTER);
    at.click("Set out");
    at.click("Seed");
    at.until("the seed is told", () -> at.app().stage().notice().contains("7-1-0"));
  }

  @Test
  void aLongMapScrollsToTheRivalWhoHasTheFocus() throws IOException {
    List<String> ids = IntStream.range(0, 12).mapToObj(number -> "r" + number).toList();
    begin(
        "intro: [Far.]\nmap:\n"
            + ids.stream()
                .map(id -> "  " + id + ": {rivals: [" + id + "]}\n")
                .collect(Collectors.joining())
            + "rivals:\n"
            + ids.stream()
                .map(id -> "  " + id + ": {level: random}\n")
                .collect(Collectors.joining()));
    Widget last = at.find("R11");
    assertThat(last.box().x()).isGreaterThan(at.top().box().right());
    ids.stream().skip(1).forEach(id -> at.press(KeyEvent.VK_TAB));
    assertThat(last.hasFocus()).isTrue();
    assertThat(last.box().right()).isBetween(0, at.top().box().right());
  }

  @Test
  void theBundledJourneyHasEveryPictureAndRoomForEveryRivalsFacts() {
    Journey journey = Journey.read(WindowDriver.PACKS, WindowDriver.PACKS.load(Packs.DEFAULT));
    List<String> names = new ArrayList<>();
    journey.rivals().forEach(rival -> names.add(Rival.PREFIX + rival.id()));
    journey.relics().forEach(relic -> names.add(Relic.PREFIX + relic.id()));
    journey
        .stages()
        .forEach(stage -> names.addAll(List.of("place-" + stage.id(), "scene-" + stage.id())));
    journey.pack().rules().components().kinds().stream()
        .filter(kind -> !kind.isMarker())
        .forEach(kind -> names.add(kind.id()));
    assertThat(names).allMatch(name -> journey.pack().text("art/" + name + ".txt").isPresent());
    JourneyArt art = new JourneyArt(journey.pack());
    Run run = Run.begin(journey, new RunCode(1, 0, 0));
    assertThat(journey.rivals())
        .allMatch(
            rival ->
                new RivalFacts(art, run, rival).height(Stage.LEAST.width())
                    <= MapScreen.MOST_FACTS);
  }

  private void open(String journey) throws IOException {
    Path pack = Files.createDirectories(home.resolve("errand"));
    Files.writeString(pack.resolve("pack.yaml"), PACK);
    Files.writeString(pack.resolve("journey.yaml"), journey);
    at.set(SettingKey.JOURNEY, pack.toString());
    at.click("Journey");
  }

  private void begin(String journey) throws IOException {
    open(journey);
    at.click("Enter a seed");
    at.type("7");
    at.press(KeyEvent.VK_ENTER);
    at.click("Set out");
  }

  private void reopen() {
    at.close();
    at = new WindowDriver(home);
    at.click("Journey");
    at.click("Continue");
  }

  /** Plays a card, and goes on from the result. */
  private void win() {
    AnswerDriver hands = new AnswerDriver(at);
    hands.playOut(Level.RANDOM.strategy(1), hands::byMouse);
    at.click("Go on");
  }
}
