package quint.presenter.internal;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import quint.effects.Pack;
import quint.engine.Match;
import quint.engine.PlayerId;
import quint.engine.Transcript;
import quint.presenter.internal.view.Beat;
import quint.presenter.internal.view.GameView;
import quint.presenter.internal.view.Intent;
import quint.presenter.internal.view.PileView;
import quint.saves.Position;
import quint.saves.SaveHeader;
import quint.saves.SavedSeat;

/** What a screen is given: plain data, with nothing in it that its seat may not know. */
class GameViewTest {
  private static final ObjectMapper JSON =
      new ObjectMapper().disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES);

  @TempDir Path home;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "abbey",
        "feast",
        "broadside",
        "hearts",
        "gin-rummy",
        "crazy-eights",
        "golf",
        "skirmish"
      })
  void viewsAndBeatsSurviveJsonAndTheBeatsKeepCountOfEveryPile(String name) throws IOException {
    FakeFrontEnd screen = new FakeFrontEnd(home);
    Pack pack = FakeFrontEnd.PACKS.load(name);
    List<SavedSeat> seats =
        new ArrayList<>(
            Collections.nCopies(pack.setup().players(), SavedSeat.computer("random", 0, 1)));
    seats.set(0, SavedSeat.human(""));
    LocalGame.deal(new SaveHeader(pack, seats, null), 3).start(screen);
    GameView view = screen.settle();
    CardTracker<Integer> pieces = new CardTracker<>(view.table(), place -> 0);
    screen.beats.clear();
    Random dice = new Random(1);
    for (int answers = 0; answers < 40 && view.question() != null; answers++) {
      int choice = dice.nextInt(view.question().choices().size());
      screen.game.handle(new Intent.Point(choice));
      view = screen.game.view();
      if (answers % 8 == 0) {
        assertThat(JSON.readValue(JSON.writeValueAsString(view), GameView.class)).isEqualTo(view);
      }
      view = screen.choose(choice);
    }
    screen.game.close();

    assertThat(screen.beats).hasSizeGreaterThan(40);
    for (Beat beat : screen.beats) {
      beat.moves().forEach(move -> pieces.move(move.from(), move.to(), () -> 0));
      for (PileView pile : beat.table().piles()) {
        assertThat(pieces.list(pile.id())).hasSize(pile.cards().size() + pile.markers().size());
      }
    }
    Beat last = screen.beats.get(screen.beats.size() - 1);
    assertThat(JSON.readValue(JSON.writeValueAsString(last), Beat.class)).isEqualTo(last);
  }

  @Test
  void eachSeatAndAWatcherOfOneMatchAreGivenTheSameWhateverIsHiddenFromThem() {
    String table =
        """
        whole: true
        seed: %d
        player1: {hand: [pilgrim, %s], deck: [novice, novice]}
        player2: {hand: [pilgrim, %s], deck: [abbot, abbot], discard: [almoner, cellarer]}
        """;
    List<List<Object>> usual = sentToEachScreen(table.formatted(1, "scribe", "prior"));
    List<List<Object>> firstDiffers = sentToEachScreen(table.formatted(2, "gardener", "prior"));
    List<List<Object>> secondDiffers = sentToEachScreen(table.formatted(3, "scribe", "gardener"));

    assertThat(usual.get(0)).isEqualTo(secondDiffers.get(0)).isNotEqualTo(firstDiffers.get(0));
    assertThat(usual.get(1)).isEqualTo(firstDiffers.get(1)).isNotEqualTo(secondDiffers.get(1));
    assertThat(usual.get(2)).isEqualTo(firstDiffers.get(2)).isEqualTo(secondDiffers.get(2));
  }

  @Test
  void aShuffleLooksTheSameWhateverOrderItMakes() {
    List<List<Beat>> deals = new ArrayList<>();
    for (long seed : new long[] {1, 2}) {
      Transcript dealt =
          Transcript.newGame(FakeFrontEnd.PACKS.load("abbey").rules(), seed).settled();
      BeatQueue playback = new BeatQueue(dealt.rules());
      playback.setSight(PlayerId.PLAYER1, Sight.PUBLIC);
      playback.jumpTo(dealt.start());
      playback.add(dealt.events());
      deals.add(
          Stream.generate(playback::next)
              .takeWhile(Optional::isPresent)
              .map(Optional::get)
              .toList());
    }

    assertThat(deals.get(0)).isEqualTo(deals.get(1)).map(Beat::kind).contains(Beat.Kind.SHUFFLE);
  }

  /** The views and beats of player 1, player 2 and a watcher, while each player plays a Pilgrim. */
  private List<List<Object>> sentToEachScreen(String yaml) {
    Position position = FakeFrontEnd.position(yaml);
    GameView.PlayerView away = new GameView.PlayerView("Ann", GameView.Role.REMOTE, false);
    List<FakeFrontEnd> screens = new ArrayList<>();
    for (Seating seating :
        List.of(
            Seating.against(PlayerId.PLAYER1, "Bo", GameView.Role.REMOTE),
            Seating.against(PlayerId.PLAYER2, "Ann", GameView.Role.REMOTE),
            new Seating(List.of(away, away), Sight.PUBLIC))) {
      FakeFrontEnd screen = new FakeFrontEnd(home);
      screen.open(new GamePresenter(screen, position.pack(), seating));
      screens.add(screen);
    }
    Match match =
        new Match(
            position.transcript(),
            screens.get(0).game.mirror.seat(),
            screens.get(1).game.mirror.seat(),
            Runnable::run);
    screens.forEach(screen -> screen.game.follow(match, new GameMode() {}));
    var unused = match.start();
    List<List<Object>> sent = List.of(new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
    for (int mover = 0; mover <= 2; mover++) {
      for (int at = 0; at < screens.size(); at++) {
        sent.get(at).add(screens.get(at).until(view -> true));
        sent.get(at).add(List.copyOf(screens.get(at).beats));
      }
      if (mover < 2) {
        GamePresenter moving = screens.get(mover).game;
        assertThat(moving.handle(new Intent.Choose(moving.view().question().id(), 0))).isTrue();
        screens.get(mover).until(view -> true);
      }
    }
    return sent;
  }
}
