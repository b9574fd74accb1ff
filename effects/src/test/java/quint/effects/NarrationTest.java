package quint.effects;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.List;
import org.junit.jupiter.api.Test;
import quint.engine.Answer;
import quint.engine.Event;
import quint.engine.Player;
import quint.engine.Transcript;
import quint.engine.text.Narration;
import quint.engine.text.Narrator;
import quint.engine.text.Sentence;

/** What the log says of real packs. The engine's own tests make up their events. */
class NarrationTest {
  private static final Narrator ALL = new Narrator("Ann", "Bob");

  @Test
  void aDeclinedOptionIsNamedWithItsCard() {
    Transcript game =
        declining(
            Trial.of("[may: [draw], {may: [win], by: opponent, ask: 'Give up?'}]")
                .with("my.board", "test"));
    assertThat(texts(ALL, game))
        .containsExactly(
            "Ann declines Test's option \"Draw a card\"", "Bob declines Test's option \"Give up\"");
    assertThat(ALL.summarize(game.start(), game.events(), game.upTo(0).game()))
        .startsWith("Decline Test's option \"Draw a card\"; Bob declines");
  }

  @Test
  void aGameIsToldTheSameFromTheMiddleAndInPieces() {
    Transcript game =
        declining(Trial.of("[may: [draw], may: [win], may: [lose]]").with("my.board", "test"));
    Narration narration = ALL.follow(game.upTo(1)).add(game.events().subList(1, 2));
    Sentence second =
        new Sentence("Ann declines Test's option \"Win the game\"", 1, 2, 1, Player.PLAYER1);

    assertThat(narration.take()).containsExactly(second);
    assertThat(narration.add(game.events().subList(2, 3)).take())
        .containsExactly(
            new Sentence("Ann declines Test's option \"Lose the game\"", 2, 3, 1, Player.PLAYER1));
  }

  @Test
  void decliningDoesNotGiveAwayACardInTheHand() {
    Transcript game =
        declining(
            Trial.of(
                    "[]",
                    "  trap: {triggers: {when: turn-starts, while-in: hand, do: [may: [win]]}}")
                .with("my.hand", "trap"));
    assertThat(texts(ALL.viewedBy(Player.PLAYER1), game))
        .containsExactly("You decline Trap's option \"Win the game\"");
    assertThat(texts(ALL.viewedBy(Player.PLAYER2), game))
        .containsExactly("Ann declines a hidden card's option");
    assertThat(texts(ALL.inPublic(), game)).containsExactly("Ann declines a hidden card's option");
  }

  @Test
  void aDyingCardWithMarkersIsNotRaisedBackToItsPrintedValue() {
    String mark = "lasting: {on: their.board, name: Curse, bonus: {card: host, by: -1}}";
    Transcript game =
        Trial.of("[" + mark + ", " + mark + ", discard: their.board]")
            .with("my.board", "test")
            .with("their.board", "prior=2")
            .transcript();
    assertThat(game.events())
        .anyMatch(event -> event instanceof Event.ChangeValue reset && reset.to() == 8);
    assertThat(texts(ALL, game))
        .endsWith("Test discards Prior from Bob's board")
        .noneMatch(text -> text.contains("raise"));
  }

  @Test
  void cardsThatGoUnderADeckOrOnTopOfOneAreToldSo() {
    Trial under = Trial.of("[move-card: {card: my.hand, to: my.deck, at: bottom}]");
    Trial over = Trial.of("[move-card: {card: my.hand, to: my.deck}]");
    for (Trial trial : List.of(under, over)) {
      trial.with("my.board", "test").with("my.hand", "novice prior").with("my.deck", "abbot");
    }
    assertThat(texts(ALL, under.transcript()).get(0)).endsWith("to the bottom of Ann's deck");
    assertThat(texts(ALL, over.transcript()).get(0)).endsWith("to the top of Ann's deck");
  }

  /** A table for each event would take 3 GB. */
  @Test
  void aShuffleOfThousandsOfCardsIsOneSentence() {
    Transcript game =
        Trial.of("[shuffle: my.deck]")
            .with("my.board", "test")
            .with("my.deck", "novice ".repeat(16_000).strip())
            .transcript();
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    long before = threads.getCurrentThreadAllocatedBytes();
    assertThat(texts(ALL.inPublic(), game)).containsExactly("Test shuffles Ann's deck");
    assertThat(threads.getCurrentThreadAllocatedBytes() - before).isLessThan(30_000_000);
  }

  private static Transcript declining(Trial trial) {
    Transcript game = trial.transcript();
    while (game.game().prompt().answers().contains(Answer.Option.NO)) {
      game = game.answered(game.game().prompt().answers().indexOf(Answer.Option.NO));
    }
    return game;
  }

  private static List<String> texts(Narrator narrator, Transcript game) {
    return narrator.follow(game.upTo(0)).add(game.events()).take().stream()
        .map(Sentence::text)
        .toList();
  }
}
