package quint.presenter.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import quint.effects.GameSetup;
import quint.effects.Pack;
import quint.engine.Card;
import quint.engine.Pile;
import quint.engine.PlayerId;
import quint.engine.Transcript;
import quint.engine.Zone;
import quint.presenter.internal.view.Beat;
import quint.presenter.internal.view.Command;
import quint.presenter.internal.view.CounterView;
import quint.presenter.internal.view.GameResult;
import quint.presenter.internal.view.GameView;
import quint.presenter.internal.view.PileView;
import quint.presenter.internal.view.ScoreSheet;
import quint.presenter.internal.view.SeatView;
import quint.saves.SaveHeader;
import quint.saves.SavedSeat;

/** Games for one to six, with shared piles, secrets and scores. */
class SeatsAndScoresTest {
  private static final SavedSeat YOU = SavedSeat.human("");
  private static final SavedSeat RANDOM = SavedSeat.computer("random", 0, 1);

  @TempDir Path home;
  private FakeFrontEnd screen;

  @BeforeEach
  void openScreen() {
    screen = new FakeFrontEnd(home);
  }

  @Test
  void aHandIsSortedForDisplayWhileAnswersKeepTheirTruePlaces() {
    GameView view = deal("hearts", Map.of(), YOU, RANDOM, RANDOM, RANDOM);
    PileView hand = view.table().pile(Pile.of(PlayerId.PLAYER1, Zone.HAND));

    assertThat(hand.order())
        .map(at -> hand.cards().get(at).id().replace("-of-", " "))
        .containsExactly(
            "two clubs",
            "three clubs",
            "six clubs",
            "jack clubs",
            "king clubs",
            "five diamonds",
            "ten diamonds",
            "three spades",
            "seven spades",
            "nine spades",
            "seven hearts",
            "ten hearts",
            "jack hearts");
    assertThat(view.question().choices())
        .allMatch(choice -> view.table().card(choice.place()).equals(choice.card()));
    assertThat(hand.cards().get(hand.order().get(0)).id()).endsWith("-of-clubs");
    assertThat(view.table().usedPiles(PlayerId.PLAYER2))
        .map(pile -> pile.id().name())
        .containsExactly("hand", "passed", "taken");
    assertThat(view.status().turn()).isEqualTo("Round 1: Passing");
  }

  @Test
  void theBeatsTellOfDealsTricksAndRoundsAndTheSheetAddsUpToTheResult() {
    deal("hearts", Map.of("target", "27"), YOU, RANDOM, RANDOM, RANDOM);
    GameView end = playToTheEnd();
    int rounds = end.sheet().rows().size();

    assertThat(rounds).isGreaterThan(1);
    assertThat(beats(Beat.Kind.DEAL)).hasSize(rounds).allMatch(beat -> beat.moves().size() == 52);
    assertThat(beats(Beat.Kind.END_ROUND)).hasSize(rounds - 1).noneMatch(Beat::quick);
    assertThat(beats(Beat.Kind.TRICK))
        .hasSize(13 * rounds)
        .allMatch(
            beat -> beat.moves().size() == 4 && beat.moves().get(0).to().holder() == beat.player())
        .map(Beat::text)
        .contains("You take the trick", "Random 3 takes the trick");
    assertThat(end.sheet().rows())
        .allMatch(row -> row.gains().stream().mapToInt(gain -> gain).sum() % 26 == 0);
    assertThat(end.sheet().rows().get(rounds - 1).totals())
        .isEqualTo(end.table().result().scores());
    assertThat(end.result().standings()).hasSize(4).map(GameResult.Standing::score).isSorted();
    assertThat(end.table().usedPiles())
        .filteredOn(pile -> pile.id().name().equals("taken"))
        .flatMap(PileView::cards)
        .hasSize(52)
        .allMatch(Card::isHidden);
  }

  @Test
  void aPersonIsGivenTimeToSeeTheirOnlyCardPlayed() {
    deal("hearts", Map.of("target", "1"), YOU, RANDOM, RANDOM, RANDOM);
    playToTheEnd();
    int forced =
        screen.beats.stream().map(Beat::text).toList().lastIndexOf("You have no other choice");

    assertThat(screen.beats.subList(forced, forced + 2))
        .noneMatch(Beat::quick)
        .map(Beat::kind)
        .containsExactly(Beat.Kind.CHOOSE, Beat.Kind.PLAY);
  }

  @Test
  void partnersShareAColumnAndAResult() {
    deal("spades", Map.of("target", "1"), YOU, RANDOM, RANDOM, RANDOM);
    GameView end = playToTheEnd();

    assertThat(end.table().seats()).map(SeatView::team).containsExactly(1, 2, 1, 2);
    assertThat(end.table().seat(PlayerId.PLAYER3).counters())
        .map(CounterView::id)
        .containsExactly("bid", "tricks", "score", "bags");
    assertThat(end.sheet().columns())
        .map(ScoreSheet.Column::name)
        .containsExactly("You & Random 3", "Random 2 & Random 4");
    assertThat(end.result().standings()).map(GameResult.Standing::rank).containsExactly(1, 2);
    assertThat(beats(Beat.Kind.SAY)).map(Beat::text).contains("You bid nil");
  }

  @Test
  void eachOfThreePeopleSeesOnlyTheirOwnHandThroughASecretChoice() {
    GameView view =
        deal(
            "hearts",
            Map.of(),
            SavedSeat.human("Ann"),
            RANDOM,
            SavedSeat.human("Bo"),
            SavedSeat.human("Cy"));
    for (PlayerId person : List.of(PlayerId.PLAYER1, PlayerId.PLAYER3, PlayerId.PLAYER4)) {
      assertThat(view.offer().headline()).isEqualTo(view.player(person).name());
      assertThat(faceUp(view)).isEmpty();
      assertThat(faceUp(screen.run(Command.SHOW_HAND))).containsExactly(Pile.of(person, Zone.HAND));
      view = screen.choose(0, 0, 0);
    }
    assertThat(screen.log())
        .filteredOn(line -> line.contains("passed"))
        .isNotEmpty()
        .noneMatch(line -> line.contains(" of "));
  }

  @Test
  void theBeatsOfASecretChoiceAreTheSameWhicheverCardsWereChosen() {
    List<List<Beat>> seen = new ArrayList<>();
    for (long luck : new long[] {1, 2}) {
      Pack pack = FakeFrontEnd.PACKS.load("hearts");
      // Player 2 passes to player 3, so player 1 sees none of it.
      SavedSeat passer = SavedSeat.computer("random", luck, 1);
      screen.beats.clear();
      new LocalGame(
              new SaveHeader(pack, List.of(YOU, passer, RANDOM, RANDOM), null),
              Transcript.newGame(pack.rules(), 1))
          .start(screen);
      screen.choose(0, 0, 0);
      seen.add(
          screen.beats.stream()
              .takeWhile(
                  beat -> beat.table().pile(new Pile(PlayerId.PLAYER4, "passed")).cards().isEmpty())
              .toList());
    }
    assertThat(seen.get(0))
        .isEqualTo(seen.get(1))
        .anyMatch(beat -> beat.kind() == Beat.Kind.MOVE && beat.player() == PlayerId.PLAYER2);
  }

  @Test
  void aCardThatOneOfTwoPeoplePeeksAtIsToldToThemAlone() throws IOException {
    Files.writeString(
        home.resolve("pack.yaml"),
        """
   format: 2
   use: [playing-cards]
   piles: {grid: {like: board}}
   start: [deal: {count: 2, to: any.grid, face-down: yes}, deal: 2]
   setup: [reveal: {card: first of my.grid, to: me}]
   turn: [choose-card: my.hand, discard, draw]
   """);
    GameView passing =
        deal(home.toString(), Map.of(), SavedSeat.human("Ann"), SavedSeat.human("Bo"));
    GameView ann = screen.run(Command.SHOW_HAND);

    assertThat(passing.banner()).isEmpty();
    assertThat(ann.banner()).isEqualTo("You see Two of Clubs, your grid, slot 1.");
    assertThat(faceUp(ann)).containsExactly(Pile.of(PlayerId.PLAYER1, Zone.HAND));
    assertThat(screen.choose(0).banner()).isEmpty();
    assertThat(screen.run(Command.SHOW_HAND).banner()).startsWith("You see Three of Clubs");
  }

  @Test
  void undoGoesBackOverTheEndOfARoundAndTakesItsRowAway() {
    GameView view = deal("hearts", Map.of(), YOU, RANDOM, RANDOM, RANDOM);
    while (view.sheet().rows().isEmpty()) {
      view = screen.choose(0);
    }
    assertThat(screen.run(Command.UNDO).sheet().rows()).isEmpty();
    assertThat(screen.run(Command.REDO).sheet()).isEqualTo(view.sheet());
  }

  @Test
  void aRematchMovesEverybodyOneSeatOn() {
    deal("hearts", Map.of("target", "7"), YOU, RANDOM, RANDOM, RANDOM);
    assertThat(screen.run(Command.RESIGN).result().sentence())
        .isEqualTo("You lose by resignation.");

    GameView next = screen.run(Command.REMATCH);

    assertThat(next.players())
        .map(GameView.PlayerView::name)
        .containsExactly("Random 1", "You", "Random 3", "Random 4");
    assertThat(screen.game.pack().setup().options()).containsEntry("target", "7");
  }

  @Test
  void aLessonIsPlayedAtTheTableThatItsPositionSetsUp() throws IOException {
    Files.writeString(home.resolve("pack.yaml"), "format: 2\nextends: crazy-eights\n");
    Files.writeString(
        home.resolve("tutorial.yaml"),
        """
   lessons:
     - title: Going out
       intro: Play your last card.
       position:
         players: 3
         player1: {hand: [two-of-clubs]}
         player2: {hand: [king-of-hearts]}
         player3: {hand: [nine-of-hearts]}
         table: {discard: [five-of-clubs]}
         answers: [1]
       prompts: [Play the two]
       outro: That is all.
   """);
    new Tutorial(FakeFrontEnd.PACKS, FakeFrontEnd.PACKS.load(home.toString())).start(screen);

    assertThat(screen.settle().players())
        .map(GameView.PlayerView::name)
        .containsExactly("You", "Tutor 2", "Tutor 3");
    assertThat(screen.choose(0).banner()).isEqualTo("That is all.");
  }

  @Test
  void aDemoGameSeatsAComputerInEverySeat() {
    DemoGames.start(screen, FakeFrontEnd.PACKS.load("spades"));
    GameView view = screen.until(now -> now.table().turn() > 0);
    screen.game.close();

    assertThat(view.players()).hasSize(4).noneMatch(GameView.PlayerView::here);
    assertThat(faceUp(view)).hasSize(4);
  }

  @Test
  void aPatienceEndsWithItsScore() {
    deal("golf", Map.of(), YOU);
    GameView end = playToTheEnd();

    assertThat(end.sheet()).isNull();
    assertThat(end.result().outcome()).isEqualTo(GameResult.Outcome.LOSS);
    assertThat(end.result().sentence())
        .isEqualTo("The game is over. Your score is " + end.table().result().scores().get(0) + ".");
  }

  private GameView deal(String name, Map<String, String> options, SavedSeat... seats) {
    Pack pack = FakeFrontEnd.PACKS.load(name).with(new GameSetup(seats.length, options));
    LocalGame.deal(new SaveHeader(pack, List.of(seats), null), 1).start(screen);
    return screen.settle();
  }

  private GameView playToTheEnd() {
    GameView view = screen.settle();
    while (view.result() == null) {
      view = screen.choose(0);
    }
    return view;
  }

  private List<Beat> beats(Beat.Kind kind) {
    return screen.beats.stream().filter(beat -> beat.kind() == kind).toList();
  }

  private static List<Pile> faceUp(GameView view) {
    return view.table().piles().stream()
        .filter(pile -> !pile.cards().stream().allMatch(Card::isHidden))
        .map(PileView::id)
        .toList();
  }
}
