package quint.presenter.internal;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import quint.effects.Packs;
import quint.engine.Refusal;
import quint.journey.internal.Fight;
import quint.journey.internal.Journey;
import quint.journey.internal.JourneyFolder;
import quint.journey.internal.JourneyProgress;
import quint.journey.internal.Reward;
import quint.journey.internal.Rival;
import quint.journey.internal.Run;
import quint.journey.internal.RunCode;
import quint.presenter.internal.view.Command;
import quint.presenter.internal.view.GameResult;
import quint.saves.Save;
import quint.saves.SaveHeader;

/**
 * One player's journey, for any front end. It plays the games, and saves after every choice.
 * Between games the front end draws {@link #run}, and calls the method for its step.
 */
public final class JourneySession {
  private final FrontEnd frontEnd;
  private final Journey journey;
  private final JourneyFolder folder;
  private final Runnable afterGame;
  private JourneyProgress progress;
  private @Nullable Run run;
  private List<String> news = List.of();

  /** The run's game as far as it has gone, if it has begun. */
  private Supplier<Optional<Save>> unfinished;

  /**
   * Reads what is saved, on any thread. Everything else is for the front end's.
   *
   * @param afterGame is called when the player goes on from a game that is over
   */
  public JourneySession(
      FrontEnd frontEnd, Packs packs, Journey journey, Path userFolder, Runnable afterGame) {
    this.frontEnd = frontEnd;
    this.journey = journey;
    this.afterGame = afterGame;
    folder = new JourneyFolder(userFolder, journey, frontEnd::warn);
    progress = folder.readProgress();
    run = folder.readRun().orElse(null);
    Optional<Save> saved =
        run != null && run.step() == Run.Step.GAME ? folder.readGame(packs) : Optional.empty();
    unfinished = () -> saved;
  }

  public Journey journey() {
    return journey;
  }

  /** The latest run. One that is over stays until the next begins. */
  public Optional<Run> run() {
    return Optional.ofNullable(run);
  }

  public JourneyProgress progress() {
    return progress;
  }

  /** What the last game has unlocked, in sentences. */
  public List<String> news() {
    return news;
  }

  /** A new seed at the rank with this index, with the cards that the player has unlocked. */
  public RunCode freshCode(int rank) {
    return RunCode.fresh(rank, journey.unlocked(progress.wins()));
  }

  /** Begins a run with a new seed, in place of the latest. */
  public void begin(int rank) {
    begin(freshCode(rank));
  }

  /** Begins the run that a friend has shared. Throws a {@link Refusal} if that is no seed. */
  public void begin(String typed) {
    begin(RunCode.parse(typed, journey, freshCode(0)));
  }

  public void begin(RunCode code) {
    change(Run.begin(journey, code), progress.withRunBegun());
  }

  /** Opens a game against one of the run's open rivals. */
  public void meet(Rival rival) {
    change(current().meet(rival), progress);
    resume();
  }

  /** Opens the run's game where it was left. */
  public void resume() {
    Run playing = current();
    Fight fight = playing.fight();
    Save from = unfinished.get().orElseGet(() -> new Save(fight.header(), fight.start()));
    SaveHeader header = from.header();
    GamePresenter game = new GamePresenter(frontEnd, header.pack(), Seating.of(Lineup.of(header)));
    unfinished =
        () -> Optional.of(game.mirror.hasBegun() ? new Save(header, game.transcript()) : from);
    StandardCommands.allowResigning(game, player -> game.match().resign(player));
    Autosaver saving = new Autosaver(frontEnd, () -> folder.gameWriter(header).stream().toList());
    game.mirror.listen(saving);
    game.onClose(saving::closeQuietly);
    game.play(
        from.transcript(),
        header.seats().stream().map(seat -> LocalGame.seat(seat, game, frontEnd.roster())).toList(),
        new GameMode() {
          @Override
          public Optional<SaveHeader> header() {
            return Optional.of(header);
          }

          @Override
          public boolean keepsSecrets() {
            return true;
          }

          @Override
          public boolean explainsFailures() {
            return false;
          }

          @Override
          public void ended(GameResult result) {
            Run after = playing.after(result.outcome() == GameResult.Outcome.WIN);
            change(after, progress.withLastGameOf(after));
            game.conclude(
                result, List.of(CommandHandler.of(Command.DONE, afterGame).labelled("Go on")));
          }
        });
  }

  /** Takes one of the run's rewards. */
  public void take(Reward reward) {
    change(current().take(reward), progress);
  }

  private Run current() {
    return run().orElseThrow(() -> new Refusal("no run has begun"));
  }

  private void change(Run now, JourneyProgress sofar) {
    news = sofar.newsSince(progress, journey);
    run = now;
    progress = sofar;
    unfinished = Optional::empty;
    frontEnd.onDisk(() -> folder.write(now, sofar));
  }
}
