package quint.effects;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import quint.engine.Answer;
import quint.engine.Audience;
import quint.engine.Event;
import quint.engine.Game;
import quint.engine.Horizon;
import quint.engine.ImpossibleEvent;
import quint.engine.Match;
import quint.engine.Place;
import quint.engine.Player;
import quint.engine.Refusal;
import quint.engine.Rules;
import quint.engine.Seat;
import quint.engine.Transcript;
import quint.engine.View;
import quint.engine.Winner;
import quint.engine.Zone;

/** The engine's game loop and transcripts, which need a pack to run. */
class MatchTest {
  private static final Rules ABBEY = new Packs().load("abbey").rules();
  private static final Transcript GAME =
      Match.play(Transcript.newGame(ABBEY, 4), view -> 0, view -> 1);

  private final List<CompletableFuture<Integer>> questions = new ArrayList<>();
  private final Seat person =
      view -> {
        questions.add(new CompletableFuture<>());
        return questions.get(questions.size() - 1);
      };

  @Test
  void aWrongAnswerIsRefusedAndChangesNothing() {
    Game game = Game.deal(ABBEY, 1);
    View before = game.view(Player.PLAYER1);
    assertThatThrownBy(() -> game.answer(3))
        .isInstanceOf(Refusal.class)
        .hasMessage("there is no answer 4; there are 3");
    assertThatThrownBy(() -> game.answer(-1)).isInstanceOf(Refusal.class);
    assertThat(game.view(Player.PLAYER1)).isEqualTo(before);
    assertThat(game.decision()).isZero();
  }

  @Test
  void aGameCutAfterAnyEventGoesOnAsItDid() {
    for (int count = 0; count < 200; count++) {
      assertThat(Match.play(GAME.upTo(count), view -> 0, view -> 1).events())
          .isEqualTo(GAME.events());
    }
  }

  @Test
  void anEventThatTheRulesDoNotProduceIsNamed() {
    int at = GAME.decisions().get(3).at();
    List<Event> cheat = new ArrayList<>(GAME.upTo(at).events());
    cheat.add(new Event.EndGame(Winner.PLAYER1, Event.Ending.GOAL));
    assertThat(
            catchThrowableOfType(
                    ImpossibleEvent.class, () -> Transcript.newGame(ABBEY, 4).followedBy(cheat))
                .index())
        .isEqualTo(at);
    assertThatThrownBy(() -> Transcript.newGame(ABBEY, 5).followedBy(GAME.events()))
        .isInstanceOf(ImpossibleEvent.class);
  }

  @Test
  void anAnswerThatWasNotOfferedIsPutInWords() {
    Transcript asked = GAME.upTo(GAME.decisions().get(0).at());
    Place place = new Place(Player.PLAYER1, Zone.DECK, 0);
    Map.of(
            Answer.Option.NO,
            "\"No\"",
            new Answer.Amount(3),
            "3",
            new Answer.Supply("prior"),
            "prior from the supply",
            new Answer.Slot(place),
            "the gap at " + place,
            new Answer.Pick(place, "prior"),
            "prior in " + place)
        .forEach(
            (answer, words) -> {
              Event event =
                  new Event.Choose(Player.PLAYER1, Event.Manner.ASKED, answer, Audience.NOBODY);
              assertThatThrownBy(() -> asked.followedBy(List.of(event)))
                  .hasMessageContaining("choose " + words + " is not an answer");
            });
  }

  @Test
  void aRewindWithdrawsTheOpenQuestionAndRerollsNothing() {
    Match match = new Match(Transcript.newGame(ABBEY, 4), person, person, Runnable::run);
    assertThat(match.start()).isNotDone();
    Transcript dealt = match.transcript();
    questions.get(0).complete(0);
    List<Event> first = match.transcript().events();
    match.rewind(dealt);
    assertThat(questions.get(1)).isCancelled();
    questions.get(2).complete(0);
    assertThat(match.transcript().events())
        .isEqualTo(first)
        .hasSizeGreaterThan(dealt.events().size());
  }

  @Test
  void eitherPlayerCanResignAtAnyPrompt() {
    Match match = new Match(Transcript.newGame(ABBEY, 4), person, person, Runnable::run);
    CompletableFuture<Transcript> result = match.start();
    match.resign(Player.PLAYER2);
    assertThat(Transcript.newGame(ABBEY, 4).followedBy(result.join().events()).table().winner())
        .isEqualTo(Winner.PLAYER1);
    assertThat(questions.get(0)).isCancelled();
  }

  @Test
  void closingInterruptsASeatThatIsThinking() throws InterruptedException {
    CountDownLatch thinking = new CountDownLatch(1);
    ExecutorService thread = Executors.newSingleThreadExecutor();
    Seat slow =
        Seat.of(
            view -> {
              thinking.countDown();
              while (!Thread.interrupted()) {
                java.util.concurrent.locks.LockSupport.park();
              }
              throw new CancellationException();
            },
            thread);
    Match match = new Match(Transcript.newGame(ABBEY, 4), slow, slow, Runnable::run);
    CompletableFuture<Transcript> result = match.start();
    thinking.await();
    match.close();
    thread.shutdown();
    assertThat(thread.awaitTermination(1, TimeUnit.MINUTES)).isTrue();
    assertThat(result).isCancelled();
  }

  @Test
  void aVerdictComesBeforeDrawing() {
    Game game = Game.deal(ABBEY, 4);
    game.stopAt(Horizon.VERDICT);
    while (game.isWaiting()) {
      game.answer(game.answerCount() - 1);
    }
    assertThat(game.turn()).isEqualTo(1);
    assertThat(game.table().cards(Player.PLAYER1, Zone.DECK)).hasSize(15);
  }
}
