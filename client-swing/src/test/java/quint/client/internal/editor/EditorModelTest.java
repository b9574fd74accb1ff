package quint.client.internal.editor;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import quint.client.internal.recording.RecordedGames;
import quint.client.internal.table.Hotspot;
import quint.effects.GameSetup;
import quint.effects.Pack;
import quint.engine.Card;
import quint.engine.CardKind;
import quint.engine.Game;
import quint.engine.Pile;
import quint.engine.Place;
import quint.engine.PlayerId;
import quint.engine.Table;
import quint.engine.Transcript;
import quint.engine.Zone;
import quint.saves.Position;
import quint.saves.internal.position.PositionText;

class EditorModelTest {
  private static final String POSITION =
      """
      player1: {board: [novice, gardener, bellringer, pilgrim=4, abbot], hand: [pilgrim, prior]}
      player2: {board: [scribe], hand: [almoner]}
      """;

  private final EditorModel editor = new EditorModel(draft(POSITION));

  @ParameterizedTest
  @MethodSource("quint.effects.Packs#bundled")
  void randomEditsGiveOnlyPositionsThatLoadBackAndPlayOn(String name) {
    checkRandomEdits(name, 1, 25);
  }

  @Tag("slow")
  @ParameterizedTest
  @MethodSource("quint.effects.Packs#bundled")
  void soDoManyMoreOfThem(String name) {
    checkRandomEdits(name, 10, 10);
  }

  private static void checkRandomEdits(String name, int sessions, int editsBetweenChecks) {
    Pack pack = RecordedGames.pack(name);
    Set<Table> seen = new HashSet<>();
    for (int seed = 0; seed < sessions; seed++) {
      Random random = new Random(seed);
      EditorModel editing =
          new EditorModel(DraftPosition.of(pack, Transcript.newGame(pack.rules(), seed)));
      List<Object> stock = stock(editing.draft().table());
      for (int step = 1; step <= 200; step++) {
        editAtRandom(editing, random);
        seen.add(editing.draft().table());
        assertThat(stock(editing.draft().table())).isEqualTo(stock);
        if (step % editsBetweenChecks == 0) {
          assertWellFormed(editing.draft(), random);
        }
      }
    }
    assertThat(seen.size()).as("different tables reached").isGreaterThan(25 * sessions);
  }

  @Test
  void aCardPutOnTheTrickIsFromItsHolderAndCostsNothingInReturn() {
    EditorModel hearts = new EditorModel(draft("pack: hearts\ntable: {phase: tricks}\n"));
    Pile hand = Pile.of(PlayerId.PLAYER3, Zone.HAND);
    Pile trick = new Pile(null, "trick");
    hearts.hold(hand.at(0));
    hearts.choosePile(trick);
    assertThat(hearts.draft().table().card(trick.at(0)).owner()).isEqualTo(PlayerId.PLAYER3);
    assertThat(hearts.draft().size(hand)).isEqualTo(12);
  }

  @Test
  void aCounterThatHoldsASuitGoesRoundTheSuitsAndTakesNoOtherNumber() {
    EditorModel eights = new EditorModel(draft("pack: crazy-eights\n"));
    Place named = eights.draft().counters().get(0);
    eights.stepValue(named, -1);
    eights.setValue(named, 9);
    assertThat(eights.advice()).startsWith("That holds no number.");
    assertThat(PositionText.whole(eights.draft().pack(), eights.draft().transcript()))
        .contains("named: spades");
  }

  @Test
  void thePhaseGoesRoundThoseThatHaveTurns() {
    DraftPosition hearts = draft("pack: hearts\n");
    Place phase = hearts.counters().get(0);
    assertThat(hearts.namedValues(phase).stream().map(value -> hearts.valueText(phase, value)))
        .containsExactly("Passing", "Tricks");
  }

  @Test
  void anOptionKeepsTheCardsAndMorePlayersAreDealtAgain() {
    DraftPosition hearts = draft("pack: hearts\n").cleared();
    DraftPosition shorter = hearts.withSetup(new GameSetup(0, Map.of("target", "5")));
    assertThat(shorter.table()).isEqualTo(hearts.table());
    assertThat(PositionText.whole(shorter.pack(), shorter.transcript()))
        .contains("options: {target: 5}");
    DraftPosition five = draft("pack: crazy-eights\n").withSetup(new GameSetup(5, Map.of()));
    assertThat(five.size(Pile.of(PlayerId.PLAYER5, Zone.HAND))).isEqualTo(5);
  }

  @Test
  void aChangedValueGoesBackWhenTheCardLeavesTheBoards() {
    editor.choose(at(PlayerId.PLAYER1, Zone.BOARD, 3));
    editor.choosePile(Pile.of(PlayerId.PLAYER1, Zone.DISCARD));
    assertThat(cards(PlayerId.PLAYER1, Zone.DISCARD)).isEqualTo("[pilgrim]");
  }

  @Test
  void aCardPutOnAFullBoardSwapsWithTheOneThere() {
    editor.choose(at(PlayerId.PLAYER1, Zone.HAND, 1));
    assertThat(editor.gaps())
        .doesNotContain(new Hotspot.Gap(new Place(Pile.of(PlayerId.PLAYER1, Zone.BOARD), 0)));
    editor.choose(at(PlayerId.PLAYER1, Zone.BOARD, 0));
    assertThat(cards(PlayerId.PLAYER1, Zone.BOARD)).startsWith("[prior, gardener");
    assertThat(cards(PlayerId.PLAYER1, Zone.HAND)).isEqualTo("[pilgrim, novice]");
  }

  @Test
  void aCardThatChangesSidesIsPaidForFromTheDeck() {
    List<Card> deck = editor.draft().table().cards(Pile.of(PlayerId.PLAYER2, Zone.DECK));
    editor.choose(at(PlayerId.PLAYER1, Zone.BOARD, 3));
    editor.choose(new Hotspot.Gap(new Place(Pile.of(PlayerId.PLAYER2, Zone.BOARD), 0)));
    assertThat(cards(PlayerId.PLAYER2, Zone.BOARD)).isEqualTo("[pilgrim=4, scribe]");
    assertThat(editor.draft().table().cards(Pile.of(PlayerId.PLAYER1, Zone.DECK)))
        .endsWith(deck.get(deck.size() - 1));
    assertThat(editor.advice()).contains("went under the other deck");
  }

  @Test
  void aRefusedEditSaysWhyAndLeavesNothingToUndo() {
    editor.setValue(new Place(Pile.of(PlayerId.PLAYER1, Zone.HAND), 0), 2);
    assertThat(editor.advice()).isEqualTo("A card there always has its printed value.");
    assertThat(editor.canUndo()).isFalse();
  }

  @Test
  void aValueStopsAtItsLimitAndCanBeUndoneAndRedone() {
    editor.setValue(new Place(Pile.of(PlayerId.PLAYER2, Zone.BOARD), 0), 12);
    editor.undo();
    assertThat(editor.isUnsaved()).isFalse();
    editor.redo();
    assertThat(cards(PlayerId.PLAYER2, Zone.BOARD)).isEqualTo("[scribe=9]");
  }

  @Test
  void aLastingEffectFollowsItsCardAndEndsWhenThatLeavesTheBoards() {
    DraftPosition start = draft("pack: feast\nplayer1: {board: [novice, pilgrim]}");
    CardKind effect =
        start.addable(PlayerId.PLAYER1).stream()
            .filter(kind -> kind.role() == CardKind.Role.EFFECT)
            .findFirst()
            .orElseThrow();
    Place left = new Place(Pile.of(PlayerId.PLAYER1, Zone.BOARD), 0);
    Place right = new Place(Pile.of(PlayerId.PLAYER1, Zone.BOARD), 1);
    DraftPosition moved =
        start
            .add(PlayerId.PLAYER1, effect)
            .attach(start.placeFor(PlayerId.PLAYER1, effect), left)
            .move(left, right);
    assertThat(moved.table().markers(Pile.of(PlayerId.PLAYER1, Zone.BOARD)))
        .extracting(Card::host)
        .containsExactly(right);
    assertThat(
            moved
                .move(right, new Place(Pile.of(PlayerId.PLAYER1, Zone.DISCARD), 0))
                .table()
                .markers(Pile.of(PlayerId.PLAYER1, Zone.BOARD)))
        .isEmpty();
  }

  @Test
  void theSupplyRunsOut() {
    DraftPosition draft = draft("pack: broadside");
    CardKind kind =
        draft.addable(PlayerId.PLAYER1).stream()
            .filter(each -> each.supply() > 0)
            .findFirst()
            .orElseThrow();
    for (int copy = 0; copy < kind.supply(); copy++) {
      draft = draft.add(PlayerId.of(copy % 2), kind);
    }
    assertThat(draft.addable(PlayerId.PLAYER1)).doesNotContain(kind);
  }

  private static void editAtRandom(EditorModel editor, Random random) {
    DraftPosition draft = editor.draft();
    PlayerId player = any(draft.table().components().players(), random);
    Pile pile = any(PileNames.inUse(draft.table()), random);
    int size = draft.table().cards(pile).size();
    Optional<Place> place =
        size == 0 ? Optional.empty() : Optional.of(pile.at(random.nextInt(size)));
    switch (random.nextInt(23)) {
      case 20 -> place.ifPresent(at -> editor.editInPlace(now -> now.turnedOver(at)));
      case 21 ->
          place.ifPresent(at -> editor.editInPlace(now -> now.owner(at, Optional.of(player))));
      case 22 -> {
        if (!draft.counters().isEmpty()) {
          editor.stepValue(any(draft.counters(), random), random.nextInt(5) - 2);
        }
      }
      case 0, 1 -> place.ifPresent(at -> editor.setValue(at, random.nextInt(60) - 10));
      case 2 -> place.ifPresent(at -> editor.edit(now -> now.remove(at)));
      case 3, 4 -> editor.add(player, any(draft.table().components().kinds(), random));
      case 5 -> editor.edit(now -> now.withActive(player).withTurn(random.nextInt(120) - 10));
      case 6 ->
          any(
                  List.<Runnable>of(
                      editor::undo,
                      editor::undo,
                      editor::redo,
                      () -> editor.edit(DraftPosition::cleared),
                      () -> editor.edit(now -> now.shuffled(random.nextLong()))),
                  random)
              .run();
      case 7 -> editor.choosePile(pile);
      case 8, 9 -> editor.hold(place.orElse(null));
      case 10, 11, 12, 13 -> {
        if (!editor.gaps().isEmpty()) {
          editor.choose(any(editor.gaps(), random));
        }
      }
      default -> place.ifPresent(at -> editor.choose(new Hotspot.At(at)));
    }
  }

  @Test
  void aCardKeepsItsNumbersFromBoardToBoardAndLosesThemAndItsLinksInAHand() {
    Position start =
        RecordedGames.position(
            "pack: skirmish\nplayer1: {board: [gull wounds=1, opener on gull, clam], hand: []}");
    Pile board = Pile.of(PlayerId.PLAYER1, Zone.BOARD);
    Pile theirs = Pile.of(PlayerId.PLAYER2, Zone.BOARD);
    Pile hand = Pile.of(PlayerId.PLAYER1, Zone.HAND);
    DraftPosition stolen =
        new DraftCard(DraftPosition.of(start.pack(), start.transcript()), board.at(2))
            .remembering(board.at(0))
            .move(board.at(0), theirs.at(0));
    assertThat(stolen.table().card(theirs.at(0)).numbers()).isEqualTo(Map.of("wounds", 1));
    assertThat(stolen.table().card(board.at(0)).host()).isEqualTo(theirs.at(0));
    assertThat(stolen.table().card(board.at(1)).remembered()).containsExactly(theirs.at(0));
    Table back = stolen.move(theirs.at(0), hand.at(0)).table();
    assertThat(Stream.concat(back.row(board).stream(), back.row(hand).stream()))
        .hasSize(3)
        .allMatch(card -> card.equals(Card.of(card.kind())));
  }

  private static void assertWellFormed(DraftPosition draft, Random random) {
    String text = PositionText.whole(draft.pack(), draft.transcript());
    assertThat(RecordedGames.position(text).transcript().start()).isEqualTo(draft.table());
    // "whole" would turn the reader's own counting off. Only with decks can one side lack a card.
    assertThat(text.contains("whole:") && draft.pack().decks().isEmpty()).as(text).isFalse();
    Game game = draft.transcript().game();
    for (int answers = 0; answers < 40 && game.isWaiting(); answers++) {
      game.answer(random.nextInt(game.answerCount()));
    }
  }

  /**
   * What no edit may change: the copies of each fixed kind and, at a basic table, each side's
   * count.
   */
  private static List<Object> stock(Table table) {
    List<String> ids = new ArrayList<>();
    int firstSide = 0;
    for (Pile pile : table.components().piles()) {
      List<String> fixed =
          table.cards(pile).stream().filter(card -> !card.kind().isGained()).map(Card::id).toList();
      ids.addAll(fixed);
      firstSide +=
          table.components().isBasic() && pile.holder() == PlayerId.PLAYER1 ? fixed.size() : 0;
    }
    return List.of(firstSide, ids.stream().sorted().toList());
  }

  private static <T> T any(List<T> items, Random random) {
    return items.get(random.nextInt(items.size()));
  }

  private static DraftPosition draft(String text) {
    Position position = RecordedGames.position(text);
    return DraftPosition.of(position.pack(), position.transcript());
  }

  private static Hotspot at(PlayerId player, Zone zone, int index) {
    return new Hotspot.At(new Place(Pile.of(player, zone), index));
  }

  private String cards(PlayerId player, Zone zone) {
    return editor.draft().table().cards(Pile.of(player, zone)).toString();
  }
}
