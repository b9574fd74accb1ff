package quint.engine.text;

import static org.assertj.core.api.Assertions.assertThat;
import static quint.engine.Player.PLAYER1;
import static quint.engine.Player.PLAYER2;
import static quint.engine.Zone.BOARD;
import static quint.engine.Zone.DECK;
import static quint.engine.Zone.DISCARD;
import static quint.engine.Zone.HAND;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import quint.engine.Answer;
import quint.engine.Audience;
import quint.engine.BasicTables;
import quint.engine.Card;
import quint.engine.CardKind;
import quint.engine.Components;
import quint.engine.Event;
import quint.engine.Event.Reason;
import quint.engine.Place;
import quint.engine.Prompt;
import quint.engine.Table;
import quint.engine.Winner;
import quint.engine.Zone;
import quint.engine.ZoneRule;

class NarratorTest {
  private static final Components BOX =
      BasicTables.of(
          List.of(
              kind("Ace", 1, CardKind.Role.CARD),
              kind("Jack", 5, CardKind.Role.CARD),
              kind("King", 8, CardKind.Role.CARD),
              kind("Life", 9, CardKind.Role.COUNTER),
              kind("Ward", 0, CardKind.Role.EFFECT)),
          Map.of(
              DECK, new ZoneRule(ZoneRule.Visibility.NOBODY, ZoneRule.UNLIMITED, false),
              HAND, new ZoneRule(ZoneRule.Visibility.HOLDER, ZoneRule.UNLIMITED, false),
              BOARD, new ZoneRule(ZoneRule.Visibility.BOTH, 5, true),
              DISCARD, new ZoneRule(ZoneRule.Visibility.BOTH, ZoneRule.UNLIMITED, false)));
  private static final Table TABLE =
      Table.builder(BOX)
          .addAll(PLAYER1, BOARD, cards("ace", "jack", "life"))
          .addAll(PLAYER1, HAND, cards("king", "ace"))
          .addAll(PLAYER1, DECK, cards("jack", "king"))
          .addAll(PLAYER1, DISCARD, cards("ace", "king"))
          .addAll(PLAYER2, BOARD, cards("jack", "jack"))
          .add(PLAYER2, BOARD, cards("king").get(0).withValue(6))
          .build();
  private static final Narrator ALL = new Narrator("Ann", "Bob");
  private static final List<Event> TURN =
      List.of(
          asked(new Answer.Pick(ann(HAND, 0), "king")),
          asked(new Answer.Slot(ann(BOARD, 1))),
          move("king", ann(HAND, 0), ann(BOARD, 1), Reason.PLAY, null),
          asked(new Answer.Option("Strike")),
          new Event.ChangeValue("king", bob(BOARD, 2), 6, 8, "king"),
          move("king", bob(BOARD, 2), bob(DISCARD, 0), Reason.DISCARD, "king"),
          move("jack", ann(DECK, 0), ann(HAND, 1), Reason.DRAW, null),
          move("king", ann(DECK, 0), ann(HAND, 2), Reason.DRAW, null),
          new Event.EndTurn(1, PLAYER2));

  @Test
  void foldsATurnIntoSentencesThatCoverEveryEvent() {
    assertThat(ALL.tell(TABLE, TURN))
        .containsExactly(
            new Sentence("Ann plays King between Ace and Jack", 0, 3, 1, PLAYER1),
            new Sentence("King discards King from Bob's board", 3, 6, 1, PLAYER1),
            new Sentence("Ann draws Jack and King", 6, 9, 1, PLAYER1));
  }

  @Test
  void tellsEachViewerOnlyWhatTheySee() {
    assertThat(texts(ALL.viewedBy(PLAYER1), TURN)).endsWith("You draw Jack and King");
    assertThat(texts(ALL.viewedBy(PLAYER2), TURN))
        .endsWith("King discards King from your board", "Ann draws 2 cards");
    assertThat(texts(ALL.inPublic(), TURN)).endsWith("Ann draws 2 cards");
  }

  @Test
  void summarizesAMoveWithoutItsDraws() {
    assertThat(ALL.summarize(TABLE, TURN))
        .isEqualTo("Play King between Ace and Jack, discard King from Bob's board");
    assertThat(ALL.summarize(TABLE, List.of())).isEqualTo("Do nothing");
  }

  @Test
  void tellsTheTwoMovesOfASwapAsOne() {
    assertThat(
            texts(
                ALL.viewedBy(PLAYER1),
                List.of(
                    move("ace", ann(BOARD, 0), bob(BOARD, 1), Reason.SWAP, "king"),
                    move("jack", bob(BOARD, 2), ann(BOARD, 0), Reason.SWAP, "king"),
                    move("jack", bob(BOARD, 0), bob(BOARD, 1), Reason.SWAP, "ace"),
                    move("ace", bob(BOARD, 0), bob(BOARD, 0), Reason.SWAP, "ace"))))
        .containsExactly(
            "King trades Ace on your board for the right Jack on Bob's board",
            "Ace swaps Jack and Ace on Bob's board");
  }

  @Test
  void tellsAShuffleAsOne() {
    assertThat(
            texts(
                ALL,
                List.of(
                    move("king", ann(DISCARD, 1), ann(DECK, 0), Reason.SHUFFLE, null),
                    move("ace", ann(DISCARD, 0), ann(DECK, 2), Reason.SHUFFLE, null))))
        .containsExactly("Ann shuffles their discard pile into their deck");
  }

  @Test
  void tellsValuesCountersEffectsAndTheEnd() {
    assertThat(
            texts(
                ALL.viewedBy(PLAYER1),
                List.of(
                    new Event.ChangeValue("ace", ann(BOARD, 0), 1, 2, "jack"),
                    new Event.ChangeValue("jack", bob(BOARD, 0), 5, 6, "jack"),
                    new Event.ChangeValue("life", ann(BOARD, 2), 9, 7, "king"),
                    new Event.MoveCard(
                        "ward", null, ann(BOARD, 3), Reason.CREATE, "ace", ann(BOARD, 1)),
                    new Event.ChangeValue("ward", ann(BOARD, 3), 0, 2, "ace"),
                    move("ward", ann(BOARD, 3), null, Reason.REMOVE, null),
                    move("ace", ann(BOARD, 0), null, Reason.TRANSFORM, "jack"),
                    move("king", null, ann(BOARD, 0), Reason.TRANSFORM, "jack"),
                    new Event.EndGame(Winner.PLAYER2, Event.Ending.RESIGNED))))
        .containsExactly(
            "Jack raises your Ace from 1 to 2 and Bob's left Jack from 5 to 6",
            "You lose 2 Life to King (now 7)",
            "Ace puts Ward on Jack on your board",
            "You lose the effect of Ward",
            "Jack turns Ace on your board into King",
            "You resign and Bob wins");
  }

  @Test
  void aPrivateLookStaysPrivate() {
    Answer top = new Answer.Pick(ann(DECK, 0), "jack");
    List<Event> look =
        List.of(new Event.Choose(PLAYER1, Event.Manner.SHOWN, top, Audience.PLAYER1));
    assertThat(texts(ALL.viewedBy(PLAYER1), look)).containsExactly("You look at Jack in your deck");
    assertThat(texts(ALL.viewedBy(PLAYER2), look))
        .containsExactly("Ann looks at a card in their deck");
  }

  @Test
  void labelsEveryKindOfAnswer() {
    List<Answer> answers =
        List.of(
            new Answer.Pick(bob(BOARD, 2), "king"),
            new Answer.Pick(ann(HAND, 1), "ace"),
            new Answer.Pick(ann(DECK, 1), "?"),
            new Answer.Slot(ann(BOARD, 1)),
            new Answer.Slot(bob(BOARD, 0)),
            new Answer.Slot(bob(BOARD, 1)),
            new Answer.Slot(bob(BOARD, 2)),
            new Answer.Supply("jack"),
            new Answer.Amount(3),
            Answer.Option.NO);
    assertThat(ALL.labels(TABLE, new Prompt(PLAYER1, "Choose", null, answers, List.of())))
        .containsExactly(
            "King (6), Bob's board, slot 3",
            "Ace (1), your hand",
            "a hidden card, your deck, card 2",
            "between Ace and Jack",
            "at the left end, Bob's board",
            "between Jack and Jack, Bob's board",
            "between the right Jack and King, Bob's board",
            "Jack (5), from the supply",
            "3",
            "No");
  }

  private static List<String> texts(Narrator narrator, List<Event> events) {
    return narrator.tell(TABLE, events).stream().map(Sentence::text).toList();
  }

  private static CardKind kind(String name, int value, CardKind.Role role) {
    String id = name.toLowerCase(Locale.ROOT);
    return new CardKind(
        id, name, "", role, value, new CardKind.Range(0, 9), 0, DECK, 0, List.of(), Map.of());
  }

  private static List<Card> cards(String... ids) {
    return Stream.of(ids).map(id -> Card.of(BOX.kind(id).orElseThrow())).toList();
  }

  private static Event asked(Answer answer) {
    return new Event.Choose(PLAYER1, Event.Manner.ASKED, answer, Audience.NOBODY);
  }

  private static Event move(String card, Place from, Place to, Reason reason, String cause) {
    return new Event.MoveCard(card, from, to, reason, cause, null);
  }

  private static Place ann(Zone zone, int index) {
    return new Place(PLAYER1, zone, index);
  }

  private static Place bob(Zone zone, int index) {
    return new Place(PLAYER2, zone, index);
  }
}
