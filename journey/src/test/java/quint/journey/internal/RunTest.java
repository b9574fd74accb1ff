package quint.journey.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static quint.engine.internal.Internals.INTERNALS;
import static quint.journey.internal.Journeys.ABBEY;
import static quint.journey.internal.Journeys.begin;
import static quint.journey.internal.Journeys.play;
import static quint.journey.internal.Journeys.rival;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import quint.ai.Level;
import quint.effects.Deck;
import quint.engine.Card;
import quint.engine.Pile;
import quint.engine.PlayerId;
import quint.engine.Refusal;
import quint.engine.Table;
import quint.engine.Zone;
import quint.engine.internal.UnseenCards;

class RunTest {
  private static final Reward NOTHING = new Reward.Pass();

  @Test
  void aWinLeadsAlongTheRivalsPathsAndALossBackToTheSameChoice() {
    Run run = play(play(begin(1), "porter", true).take(NOTHING), "goose-girl", true).take(NOTHING);
    assertThat(run.open()).map(Rival::id).containsExactly("cook", "brewer");
    assertThatThrownBy(() -> run.meet(rival("infirmarian"))).isInstanceOf(Refusal.class);

    Run lost = play(run, "cook", false);
    assertThat(lost.open()).isEqualTo(run.open());
    assertThat(lost.rewards()).isEmpty();
    assertThat(lost.livesLeft()).isEqualTo("2 candles left");
    assertThat(lost.parting()).isIn(rival("cook").says().winning());
    assertThat(lost.greeting(rival("cook"))).isIn(rival("cook").says().again());
    assertThat(lost.meet(rival("cook")).fight().start().seed())
        .isNotEqualTo(run.meet(rival("cook")).fight().start().seed());
  }

  @Test
  void theThirdLossEndsARun() {
    Run run = play(play(begin(1), "porter", false), "porter", false);

    assertThat(run.step()).isEqualTo(Run.Step.MAP);
    assertThat(play(run, "porter", false).step()).isEqualTo(Run.Step.LOST);
  }

  @Test
  void rewardsChangeWhatTheNextGameStartsWith() {
    Run won = play(begin(1), "porter", true);
    Reward.Take card = (Reward.Take) won.rewards().get(0);
    Reward.Keep relic = (Reward.Keep) won.rewards().get(3);

    assertThat(start(won.take(card), Zone.DECK)).hasSize(13).contains(card.card().id());
    assertThat(start(won.take(new Reward.Drop(ABBEY.card("abbot"))), Zone.DECK))
        .hasSize(11)
        .doesNotContain("abbot");
    assertThat(start(won.take(relic), Zone.BOARD)).containsExactly(relic.relic().marker().id());
    assertThat(begin(1).relicOf(rival("porter"))).contains(relic.relic());
    assertThatThrownBy(() -> won.take(new Reward.Take(ABBEY.card("limner"))))
        .isInstanceOf(Refusal.class);
  }

  @Test
  void theSmallestDeckHasNothingToDrop() {
    Run thin =
        begin(1).having(new Deck("thin", "", Map.of("pilgrim", ABBEY.smallestDeck())), List.of());

    assertThat(play(thin, "porter", true).rewards()).noneMatch(Reward.Drop.class::isInstance);
  }

  @Test
  void aSharedSeedGivesTheSameRunAndAnotherADifferentOne() {
    RunCode code = new RunCode(48213, 1, 2);
    RunCode typed = RunCode.parse(" 48213 \u2013 2 \u2013 2\n", ABBEY, new RunCode(0, 0, 0));

    assertThat(code).hasToString("48213-2-2").isEqualTo(typed);
    assertThat(RunCode.parse("7", ABBEY, code)).isEqualTo(new RunCode(7, 1, 2));
    assertThat(play(begin(1), "porter", true).rewards())
        .isEqualTo(play(begin(1), "porter", true).rewards())
        .isNotEqualTo(play(begin(2), "porter", true).rewards());
    assertThat(ABBEY.rivals().stream().flatMap(rival -> begin(1).relicOf(rival).stream()))
        .hasSize(13)
        .doesNotHaveDuplicates();
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "abc", "1-1", "1-0-0", "1-5-0", "1-1-4", "9999999999999999999"})
  void aBadSeedIsRefused(String typed) {
    assertThatThrownBy(() -> RunCode.parse(typed, ABBEY, new RunCode(0, 0, 0)))
        .isInstanceOf(Refusal.class);
  }

  @Test
  void winsUnlockCardsAndFinishingOpensTheNextRankOnce() {
    JourneyProgress first = finish(JourneyProgress.NONE);

    assertThat(first.newsSince(JourneyProgress.NONE, ABBEY))
        .satisfiesExactly(
            cards -> assertThat(cards).contains("Mendicant and Drover"),
            rank -> assertThat(rank).contains("Regular"));
    assertThat(first.beaten()).hasSize(7).contains("abbot");
    assertThat(finish(first)).isEqualTo(new JourneyProgress(0, 2, 14, 1, first.beaten()));
    assertThat(Run.begin(ABBEY, new RunCode(1, 1, 0)).level(rival("porter")).agent())
        .isEqualTo(Level.CLASSIC);
  }

  private static JourneyProgress finish(JourneyProgress before) {
    JourneyProgress progress = before;
    for (Run run = begin(1); !run.isOver(); run = run.isOver() ? run : run.take(NOTHING)) {
      run = run.meet(run.open().get(0)).after(true);
      progress = progress.withLastGameOf(run);
    }
    return progress;
  }

  private static List<String> start(Run run, Zone zone) {
    return run
        .meet(rival("goose-girl"))
        .fight()
        .start()
        .start()
        .cards(Pile.of(PlayerId.PLAYER1, zone))
        .stream()
        .map(Card::id)
        .toList();
  }

  @Test
  void aPlayerKnowsWhatIsLeftInTheDeckThatTheyBrought() {
    Table table = Journeys.begin(3).meet(rival("porter")).fight().start().settled().table();
    Pile deck = Pile.of(PlayerId.PLAYER1, Zone.DECK);
    assertThat(table.seenBy(PlayerId.PLAYER1).row(deck)).isNotEmpty().allMatch(Card::isHidden);
    assertThat(
            UnseenCards.surelyIn(
                INTERNALS.state(table), 0, INTERNALS.catalog(table.components()).idOf(deck)))
        .hasSameSizeAs(table.row(deck));
  }

  @Test
  void noCardIsOfferedThatTheDeckHasNoRoomFor() {
    Run won = Journeys.play(Journeys.begin(1), "porter", true);
    Run full = won.having(new Deck("Full", "", Map.of("pilgrim", 1_000)), List.of());
    assertThat(won.rewards()).hasAtLeastOneElementOfType(Reward.Take.class);
    assertThat(full.rewards()).doesNotHaveAnyElementsOfTypes(Reward.Take.class);
  }
}
