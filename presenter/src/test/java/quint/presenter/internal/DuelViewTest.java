package quint.presenter.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import quint.effects.Packs;
import quint.engine.Card;
import quint.engine.Match;
import quint.engine.Pile;
import quint.engine.PileRule;
import quint.engine.Place;
import quint.engine.PlayerId;
import quint.engine.Zone;
import quint.presenter.internal.view.Beat;
import quint.presenter.internal.view.Command;
import quint.presenter.internal.view.GameView;
import quint.presenter.internal.view.Intent;
import quint.presenter.internal.view.PileView;
import quint.presenter.internal.view.Preview;
import quint.presenter.internal.view.TableSnapshot;
import quint.presenter.internal.view.Underway;
import quint.saves.Position;
import quint.saves.Positions;
import quint.saves.SaveHeader;
import quint.saves.SavedSeat;

/** What a screen is given of a duel. */
class DuelViewTest {
  private static final Pile MY_BOARD = Pile.of(PlayerId.PLAYER1, Zone.BOARD);
  private static final Pile THEIR_BOARD = Pile.of(PlayerId.PLAYER2, Zone.BOARD);
  private static final Place MINE_PLAYED = new Pile(PlayerId.PLAYER1, PileRule.PLAYING).at(0);
  private static final Place THEIRS_PLAYED = new Pile(PlayerId.PLAYER2, PileRule.PLAYING).at(0);

  @TempDir Path home;
  private String rules;
  private FakeFrontEnd screen;

  @BeforeEach
  void readThePack() throws IOException {
    rules =
        Files.readString(Path.of("../effects/src/test/resources/duel.yaml"))
            + "  sale: {bonus: {card: my.hand, to: cost, by: -1}}\n";
  }

  @Test
  void numbersIncludeBonusesAndEachBonusHasItsSource() throws IOException {
    TableSnapshot table =
        against("{board: [ram attack=3 wounds=1, captain, sword on ram, sale], hand: [ox]}", "{}")
            .table();
    assertThat(table.card(MY_BOARD.at(0)).numbers())
        .isEqualTo(Map.of("attack", 6, "health", 4, "wounds", 1, "leeching", 1));
    assertThat(table.cards(PlayerId.PLAYER1, Zone.HAND).get(0).numbers())
        .isEqualTo(Map.of("cost", 3));
    assertThat(table.bonuses())
        .filteredOn(bonus -> bonus.card().equals(MY_BOARD.at(0)) && "attack".equals(bonus.number()))
        .map(bonus -> table.card(bonus.source()).id() + " " + bonus.by())
        .containsExactly("captain 1", "sword 2");
  }

  @Test
  void onlyItsHolderSeesATrap() throws IOException {
    TableSnapshot table = against("{traps: [pit face-down]}", "{traps: [pit face-down]}").table();
    assertThat(PlayerId.first(2))
        .map(player -> table.card(new Pile(player, "traps").at(0)))
        .allMatch(Card::faceDown)
        .map(Card::id)
        .containsExactly("pit", "?");
  }

  @Test
  void theChainKeepsItsOrderAndTargetsThroughATakeBack() throws IOException {
    hotSeat("{hand: [bolt, recall, recall]}", "{board: [ram, ox], hand: [deny]}");
    assertThat(pick("bolt").question().aiming()).isEqualTo(MINE_PLAYED);
    pick("ox");
    assertThat(screen.run(Command.SHOW_HAND).question().about().id()).isEqualTo("bolt");
    pick("deny");
    screen.run(Command.SHOW_HAND);
    assertThat(pick("recall").table().chain())
        .containsExactly(MINE_PLAYED, THEIRS_PLAYED, MINE_PLAYED.pile().at(1));
    GameView view = screen.run(Command.TAKE_BACK);
    assertThat(view.table().underway())
        .containsExactly(
            new Underway(MINE_PLAYED, List.of(THEIR_BOARD.at(1))),
            new Underway(THEIRS_PLAYED, List.of()));
    assertThat(view.question().responds()).isTrue();
    assertThat(view.question().choices().get(view.question().ending()).label()).isEqualTo("Pass");
  }

  @Test
  void anAttackThatCanBeAnsweredShowsItsTarget() throws IOException {
    hotSeat("{board: [ram]}", "{board: [ox], hand: [dodge]}");
    pick("ram");
    assertThat(pick("ox").table().underway())
        .containsExactly(new Underway(MY_BOARD.at(0), List.of(THEIR_BOARD.at(0))));
  }

  @Test
  void atOneScreenNothingTellsWhetherAResponseIsHeld() throws IOException {
    List<List<Object>> seen = new ArrayList<>();
    for (String cards : List.of("{hand: [deny], deck: [ox]}", "{hand: [ox], deck: [deny]}")) {
      hotSeat("{hand: [ram, ram]}", cards);
      GameView handOver = pick("ram");
      assertThat(handOver.table().piles())
          .filteredOn(pile -> pile.like() == Zone.HAND)
          .flatMap(PileView::cards)
          .isNotEmpty()
          .allMatch(Card::isHidden);
      GameView after = screen.run(Command.PASS);
      assertThat(after.table().cards(PlayerId.PLAYER1, Zone.BOARD))
          .map(Card::id)
          .containsExactly("ram");
      seen.add(List.of(handOver, after, List.copyOf(screen.beats)));
    }
    assertThat(seen.get(0)).isEqualTo(seen.get(1));
  }

  @Test
  void neitherBeatsNorStatusTellThatSomebodyElsewhereWasAskedToRespond() throws IOException {
    rules = rules.replace("secret: yes", "secret: no");
    List<List<Object>> seen = new ArrayList<>();
    for (String cards : List.of("{hand: [deny], deck: [ox]}", "{hand: [ox], deck: [deny]}")) {
      Position position = position("{hand: [ram, ram]}", cards);
      screen = new FakeFrontEnd(home);
      screen.open(
          new GamePresenter(
              screen,
              position.pack(),
              Seating.against(PlayerId.PLAYER1, "Bo", GameView.Role.REMOTE)));
      CompletableFuture<Integer> pass = new CompletableFuture<>();
      Match match =
          new Match(position.transcript(), screen.game.mirror.seat(), view -> pass, Runnable::run);
      screen.game.follow(match, new GameMode() {});
      var unused = match.start();
      screen.game.handle(new Intent.Choose(screen.settle().question().id(), 0));
      assertThat(screen.until(view -> true).status())
          .matches(status -> status.own() && !status.news().contains("thinking"));
      pass.complete(1);
      screen.settle();
      seen.add(List.copyOf(screen.beats));
    }
    assertThat(seen.get(0)).isNotEmpty().isEqualTo(seen.get(1));
  }

  @Test
  void aPreviewShowsTheDamageOfAnAttackThatNobodyAnswers() throws IOException {
    against("{board: [ram]}", "{board: [ox], hand: [dodge]}");
    pick("ram");
    screen.game.handle(new Intent.Point(index("ox")));
    assertThat(screen.game.view().preview().tags())
        .containsExactlyInAnyOrder(
            new Preview.Tag(THEIR_BOARD.at(0), "-2"), new Preview.Tag(MY_BOARD.at(0), "OUT"));
  }

  @Test
  void aCardIsAimedInOneGoAndItsDamageIsOneBeatWithItsLine() throws IOException {
    GameView view = against("{board: [wall, ram]}", "{board: [ox]}");
    screen.game.handle(new Intent.Point(index("ram")));
    Place life = THEIR_BOARD.at(1);
    assertThat(screen.game.view().preview().targets()).containsExactly(THEIR_BOARD.at(0), life);
    assertThat(
            screen.game.handle(new Intent.Aim(view.question().id(), index("ram"), MY_BOARD.at(0))))
        .isFalse();
    assertThat(screen.game.handle(new Intent.Aim(view.question().id(), index("ram"), life)))
        .isTrue();
    assertThat(screen.settle().table().card(life).value()).isEqualTo(18);
    assertThat(screen.beats)
        .filteredOn(beat -> beat.kind() == Beat.Kind.LOWER)
        .singleElement()
        .matches(beat -> beat.text().contains("2 damage"));
  }

  private GameView against(String mine, String theirs) throws IOException {
    return start(position(mine, theirs), SavedSeat.computer("easy", 0, 1));
  }

  private void hotSeat(String mine, String theirs) throws IOException {
    start(position(mine, theirs), SavedSeat.human("Bo"));
    screen.run(Command.SHOW_HAND);
  }

  private GameView start(Position position, SavedSeat opponent) {
    screen = new FakeFrontEnd(home);
    new LocalGame(
            new SaveHeader(position.pack(), SavedSeat.human(""), opponent), position.transcript())
        .start(screen);
    return screen.settle();
  }

  private Position position(String mine, String theirs) throws IOException {
    Files.writeString(Files.createDirectories(home.resolve("duel")).resolve("pack.yaml"), rules);
    return new Positions(new Packs())
        .parse(
            "test",
            "{pack: ./duel, whole: true, player1: %s, player2: %s}".formatted(mine, theirs),
            home);
  }

  private int index(String card) {
    return screen.game.view().question().choices().stream()
        .map(choice -> choice.card() == null ? "" : choice.card().id())
        .toList()
        .indexOf(card);
  }

  private GameView pick(String card) {
    return screen.choose(index(card));
  }
}
