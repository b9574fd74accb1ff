package quint.presenter.internal;

import java.util.Collections;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import quint.ai.Computer;
import quint.ai.Level;
import quint.effects.Pack;
import quint.engine.Dice;
import quint.engine.Seat;
import quint.engine.Strategy;
import quint.engine.Transcript;
import quint.presenter.internal.view.GameResult;
import quint.saves.SavedSeat;

/** The computer playing itself at a pace that one can follow, until the front end closes a game. */
public final class DemoGames {
  private static final long MILLIS_AN_ANSWER = 700;
  private static final long MILLIS_BETWEEN_GAMES = 5_000;

  private DemoGames() {}

  public static void start(FrontEnd frontEnd, Pack pack) {
    Dice dice = new Dice(ThreadLocalRandom.current().nextLong());
    SavedSeat computer = new SavedSeat(Level.CLASSIC.id(), 0, 1, "Computer");
    int players = pack.rules().components().players().size();
    GamePresenter game =
        new GamePresenter(
            frontEnd, pack, Seating.of(new Lineup(Collections.nCopies(players, computer))));
    game.play(
        Transcript.newGame(pack.rules(), dice.next()),
        Stream.generate(() -> slow(game, frontEnd, dice.next())).limit(players).toList(),
        new GameMode() {
          @Override
          public void ended(GameResult result) {
            after(MILLIS_BETWEEN_GAMES, game::whenShown).execute(() -> start(frontEnd, pack));
          }
        });
  }

  private static Seat slow(GamePresenter game, FrontEnd frontEnd, long seed) {
    Strategy strategy = new Computer(Level.CLASSIC, seed).strategy();
    Executor paced =
        task -> game.whenShown(() -> after(MILLIS_AN_ANSWER, frontEnd.workers()).execute(task));
    return view -> CompletableFuture.supplyAsync(() -> strategy.choose(view), paced);
  }

  private static Executor after(long millis, Executor executor) {
    return CompletableFuture.delayedExecutor(millis, TimeUnit.MILLISECONDS, executor);
  }
}
