package quint.presenter.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import quint.engine.BotNote;
import quint.engine.Event;
import quint.engine.Match;
import quint.engine.Pile;
import quint.engine.PlayerId;
import quint.engine.Result;
import quint.engine.Transcript;
import quint.engine.Winner;
import quint.engine.Zone;
import quint.saves.Position;

/** The draft against a peer, where a match can't be rewound. */
class MatchMirrorTest {
  private final List<Event> shown = new ArrayList<>();
  private final MatchMirror mirror =
      new MatchMirror(
          new MatchMirror.Observer() {
            @Override
            public void restarted(Transcript transcript, int shared) {
              shown.clear();
              shown.addAll(transcript.events());
            }

            @Override
            public void happened(List<Event> events) {
              shown.addAll(events);
            }

            @Override
            public void noted(int at, BotNote note) {}

            @Override
            public void asked() {}

            @Override
            public void failed(Throwable failure) {
              throw new AssertionError(failure);
            }
          },
          Runnable::run,
          true);
  private Match match;

  @BeforeEach
  void start() {
    Position position =
        FakeFrontEnd.position(
            "player1: {board: [novice], hand: [almoner, prior]}\nplayer2: {board: [abbot, scribe]}");
    match =
        new Match(
            position.transcript(), mirror.seat(), view -> new CompletableFuture<>(), Runnable::run);
    match.listen(mirror.listener());
    var unused = match.start();
  }

  @Test
  void aHalfMadeChoiceIsNotSent() {
    mirror.answer(1);
    mirror.answer(0);
    assertThat(shown).isNotEmpty();
    assertThat(match.transcript().events()).isEmpty();
  }

  @Test
  void onlyWhatWasKeptIsSentWhenTheOtherPlayerIsAsked() {
    mirror.answer(1);
    mirror.takeBack();
    mirror.answer(0);
    mirror.answer(1);
    assertThat(match.transcript().table().row(Pile.of(PlayerId.PLAYER1, Zone.BOARD)))
        .hasToString("[novice, almoner]");
    assertThat(shown).isEqualTo(match.transcript().events());
    assertThat(mirror.takeBack()).isFalse();
  }

  @Test
  void aResignationReplacesTheDraft() {
    mirror.answer(1);
    mirror.answer(0);
    match.resign(PlayerId.PLAYER2);
    assertThat(shown)
        .containsExactly(new Event.EndGame(Result.of(Winner.PLAYER1), Event.Ending.RESIGNED));
    assertThat(mirror.asking()).isEmpty();
  }
}
