package quint.effects;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import quint.engine.Card;
import quint.engine.Game;
import quint.engine.Place;
import quint.engine.Player;
import quint.engine.View;
import quint.engine.Zone;

class ChoiceTest {
  @Test
  void aChoiceWithNoCandidatesSkipsOnlyTheStepsThatUseIt() {
    Trial trial =
        Trial.of(
                """
        - choose-card: their.board
        - set-value: {card: this, to: it.value}
        - if: not exists(it)
          then: [draw]
        """)
            .with("my.board", "test")
            .with("my.deck", "abbot");
    assertThat(trial.cards("my.board")).isEqualTo("test");
    assertThat(trial.cards("my.hand")).isEqualTo("abbot");
  }

  @Test
  void anOptionIsNotOfferedWhenOneOfItsOpeningChoicesIsEmpty() {
    Trial trial =
        Trial.of(
                """
        - choose-option:
            Second is empty: [choose-card: my.board, choose-card: their.board]
            Needs a pair: [choose-card: my.board, choose-card: {from: my.hand, where: value == it.value}]
            Needs a higher: [choose-card: my.board, choose-card: {from: my.hand, where: value > it.value}]
            Required: [require: turn > 1, draw]
            Always: [draw]
        """)
            .with("my.board", "abbot test")
            .with("my.hand", "prior");
    assertThat(trial.offered()).containsExactly("Needs a higher", "Always");
  }

  @Test
  void aMayThatIsImpossibleAsksNothingAndRunsItsElse() {
    Trial trial =
        Trial.of("- may: [choose-card: their.board, discard]\n  else: [draw]")
            .with("my.board", "test")
            .with("my.deck", "abbot");
    assertThat(trial.cards("my.hand")).isEqualTo("abbot");
  }

  @Test
  void severalCardsArePickedOneAtATimeUntilDone() {
    Trial trial =
        Trial.of("- choose-cards: my.hand\n- discard\n- draw: count(them)")
            .with("my.board", "test")
            .with("my.hand", "novice prior abbot")
            .with("my.deck", "scribe pilgrim almoner");
    assertThat(trial.answer("abbot").offered()).containsExactly("novice", "prior", "Done");
    assertThat(trial.game().prompt().picked())
        .containsExactly(new Place(Player.PLAYER1, Zone.HAND, 2));
    assertThat(trial.answer("novice", "Done").cards("my.discard")).isEqualTo("novice abbot");
    assertThat(trial.cards("my.hand")).isEqualTo("prior scribe pilgrim");
  }

  @Test
  void anOptionalChoiceCanBePassed() {
    Trial trial =
        Trial.of("- choose-card: {from: my.hand, optional: yes}\n- discard")
            .with("my.board", "test")
            .with("my.hand", "novice");
    assertThat(trial.offered()).containsExactly("novice", "Done");
    assertThat(trial.answer("Done").cards("my.hand")).isEqualTo("novice");
  }

  @Test
  void tooFewCardsAreAllTakenWithoutAsking() {
    assertThat(
            Trial.of("- choose-cards: {from: my.hand, count: 3}\n- discard")
                .with("my.board", "test")
                .with("my.hand", "novice prior")
                .cards("my.discard"))
        .isEqualTo("novice prior");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {"count: 2 | 7", "up-to: 2 | 12", "at-least: 4 | 5", "at-least: 0 | 24"})
  void aSearchThatSkipsRedundantAnswersMeetsEverySetOnce(String quantity, int sets) {
    Game game =
        Trial.of("- choose-cards: {from: my.hand, " + quantity + "}\n- discard")
            .with("my.board", "test")
            .with("my.hand", "prior novice novice abbot scribe")
            .game();
    List<String> reached = new ArrayList<>();
    walk(game, reached);
    assertThat(reached).doesNotHaveDuplicates().hasSize(sets);
  }

  private static void walk(Game game, List<String> reached) {
    if (game.prompt().source() == null) {
      reached.add(
          game.table().cards(Player.PLAYER1, Zone.DISCARD).stream()
              .map(Card::id)
              .sorted()
              .toList()
              .toString());
      return;
    }
    for (int answer = 0; answer < game.answerCount(); answer++) {
      if (!game.isRedundant(answer)) {
        Game next = game.copy();
        next.answer(answer);
        walk(next, reached);
      }
    }
  }

  @Test
  void anOrderAmongHiddenCardsIsSeenByTheChooserAlone() {
    Trial trial =
        Trial.of("- choose-order: top 3 of my.deck\n- move-card: {to: my.deck, at: top}")
            .with("my.board", "test")
            .with("my.deck", "novice prior abbot scribe")
            .answer("abbot", "novice");
    assertThat(trial.seenBy(Player.PLAYER1, "my.deck")).isEqualTo("abbot novice prior ?");
    assertThat(trial.seenBy(Player.PLAYER2, "my.deck")).isEqualTo("? ? ? ?");
    assertThat(trial.game().view(Player.PLAYER1).deal(5).table().cards(Player.PLAYER1, Zone.DECK))
        .hasToString("[abbot, novice, prior, scribe]");
  }

  @Test
  void aNamedCardCannotBeFollowedThroughAShuffle() {
    Set<View> views = new HashSet<>();
    for (int seed = 0; seed < 8; seed++) {
      Trial trial =
          Trial.of(
                  "- choose-card: my.hand\n- shuffle: {card: it, into: my.deck}\n- may: [move-card: {to: my.hand}]")
              .seeded(seed)
              .with("my.board", "test")
              .with("my.hand", "abbot")
              .with("my.deck", "novice prior scribe");
      views.add(trial.game().view(Player.PLAYER1));
      assertThat(trial.answer("Yes").cards("my.hand")).isEqualTo("abbot");
    }
    assertThat(views).hasSize(1);
  }

  @Test
  void aBlindPickShowsNothing() {
    Trial trial =
        Trial.of("- choose-card: {from: their.hand, unseen: yes}\n- move-card: {to: my.hand}")
            .with("my.board", "test")
            .with("their.hand", "novice prior");
    assertThat(trial.offered()).containsExactly("?", "?");
    assertThat(trial.answer("?").cards("my.hand")).isEqualTo("novice");
  }

  @Test
  void theOpponentCanBeTheChooser() {
    Trial trial =
        Trial.of(
                "- choose-number: {from: 2, to: 4, by: opponent}\n- set-value: {card: this, to: number}")
            .with("my.board", "test");
    assertThat(trial.game().chooser()).isEqualTo(Player.PLAYER2);
    assertThat(trial.answer("3").cards("my.board")).isEqualTo("test=3");
  }

  @Test
  void theSupplyRunsOut() {
    Trial trial =
        Trial.of(
                "- repeat: 4\n  do: [choose-card: supply, move-card: {to: my.discard}]",
                "  bell: {supply: 1}\n  book: {supply: 2}")
            .with("my.board", "test");
    assertThat(trial.answer("bell").cards("my.discard")).isEqualTo("bell book book");
  }

  @Test
  void anOptionIsJudgedByItsChoicesAsTheyWouldReallyGo() {
    Trial trial =
        Trial.of(
                """
        - choose-option:
            Counted: [choose-card: my.board, require: count(my.board where value < it.value) > 0]
            Counted in vain: [choose-card: my.board, require: count(my.board where value > it.value) > 1]
            After several: [choose-cards: my.board, choose-card: their.board]
            Among several: [choose-cards: my.board, choose-card: them]
            After a sequence: [refill-hand, choose-card: my.hand]
            After the opponent: [opponent: [draw], choose-card: their.hand]
            After their choice: [opponent: [choose-card: their.board], choose-card: their.board]
        """)
            .with("my.board", "test abbot")
            .with("my.deck", "prior")
            .with("their.deck", "prior");
    assertThat(trial.offered())
        .containsExactly("Counted", "Among several", "After a sequence", "After the opponent");
  }

  @Test
  void theRestOfASetIsAllOfItWhenNothingWasChosen() {
    Trial trial =
        Trial.of(
                """
        - reveal: {card: top 2 of their.deck, as: shown}
        - choose-card: {from: shown, where: abbot}
        - remove
        - discard: shown except it
        """)
            .with("my.board", "test")
            .with("their.deck", "novice prior scribe");
    assertThat(trial.cards("their.discard")).isEqualTo("novice prior");
  }

  @ParameterizedTest
  @CsvSource({"choose-card, '', a card", "choose-cards, ', count: 2', two cards"})
  void aQuestionLeavesOutWhatIsOnlyPreferred(String step, String more, String cards) {
    Trial trial =
        Trial.of(
                "- " + step + ": {from: my.hand, prefer: value > 6" + more + "}\n- discard",
                "format: 2")
            .with("my.board", "test")
            .with("my.hand", "abbot prior scribe novice");

    assertThat(trial.game().prompt().question()).isEqualTo("Discard " + cards + " from your hand");
    assertThat(trial.offered()).containsExactly("abbot", "prior", "scribe");
    assertThat(trial.text("test")).contains("above 6 if there is one");
  }
}
