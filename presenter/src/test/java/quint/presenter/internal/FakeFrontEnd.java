package quint.presenter.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import quint.ai.Level;
import quint.ai.internal.reasons.Sequel;
import quint.bots.Roster;
import quint.effects.Pack;
import quint.effects.Packs;
import quint.presenter.internal.view.Beat;
import quint.presenter.internal.view.Command;
import quint.presenter.internal.view.GameResult;
import quint.presenter.internal.view.GameView;
import quint.presenter.internal.view.Intent;
import quint.presenter.internal.view.LogLine;
import quint.saves.Position;
import quint.saves.Positions;
import quint.saves.SaveHeader;
import quint.saves.SavedSeat;
import quint.saves.internal.Autosaves;

/** A front end that draws nothing. Its tasks run on the test's thread, when the test waits. */
final class FakeFrontEnd implements FrontEnd {
  static final Packs PACKS = new Packs();

  final List<String> said = new ArrayList<>();
  final List<Beat> beats = new ArrayList<>();
  boolean attended = true;
  boolean warns;
  GamePresenter game;
  private final Path home;
  private final BlockingQueue<Runnable> tasks;

  FakeFrontEnd(Path home) {
    this(home, new LinkedBlockingQueue<>());
  }

  private FakeFrontEnd(Path home, BlockingQueue<Runnable> tasks) {
    this.home = home;
    this.tasks = tasks;
  }

  /** Another front end, whose tasks run whenever the test waits for either. */
  FakeFrontEnd onTheSameThread() {
    return new FakeFrontEnd(home, tasks);
  }

  static Position position(String yaml) {
    return new Positions(PACKS).parse("test", yaml, Path.of(""));
  }

  /** Plays a position as player 1. */
  GameView play(String yaml, SavedSeat opponent) {
    Position position = position(yaml);
    new LocalGame(
            new SaveHeader(position.pack(), SavedSeat.human(""), opponent), position.transcript())
        .start(this);
    return settle();
  }

  /** Runs tasks and takes beats until the player is wanted, or has left. */
  GameView settle() {
    return until(
        view ->
            view.question() != null || (view.offer() != null && !view.offer().buttons().isEmpty()));
  }

  GameView until(Predicate<GameView> condition) {
    while (true) {
      while (game != null && game.view().animating()) {
        game.nextBeat().ifPresentOrElse(beats::add, game::caughtUp);
      }
      if (tasks.isEmpty() && game != null && condition.test(game.view())) {
        return game.view();
      }
      try {
        Objects.requireNonNull(tasks.poll(30, TimeUnit.SECONDS), "nothing more happens").run();
      } catch (InterruptedException interrupted) {
        throw new AssertionError(interrupted);
      }
    }
  }

  GameView choose(int... choices) {
    for (int choice : choices) {
      assertThat(game.handle(new Intent.Choose(settle().question().id(), choice))).isTrue();
    }
    return settle();
  }

  GameView run(Command command) {
    assertThat(game.handle(new Intent.Run(command))).as("%s is accepted", command).isTrue();
    return settle();
  }

  List<String> log() {
    return game.view().log().stream().map(LogLine::text).toList();
  }

  @Override
  public void execute(Runnable task) {
    tasks.add(task);
  }

  @Override
  public boolean isAttended() {
    return attended;
  }

  @Override
  public boolean warnsOfThreats() {
    return warns;
  }

  @Override
  public Executor workers() {
    return this;
  }

  @Override
  public void onDisk(Runnable task) {
    task.run();
  }

  @Override
  public Roster roster() {
    return new Roster();
  }

  @Override
  public Autosaves autosaves() {
    return new Autosaves(home);
  }

  @Override
  public void open(GamePresenter next) {
    GamePresenter before = game;
    game = next;
    Optional.ofNullable(before).ifPresent(GamePresenter::close);
  }

  @Override
  public void finish(String title, String summary, List<Sequel> sequels) {
    said.add("finished: " + summary);
    game.close();
  }

  @Override
  public void notice(String text) {
    said.add(text);
  }

  @Override
  public void warn(String text) {
    throw new AssertionError(text);
  }

  @Override
  public void fail(String title, Throwable cause) {
    throw new AssertionError(title, cause);
  }

  @Override
  public List<String> record(Pack pack, long seed, Level opponent, GameResult.Outcome outcome) {
    said.add(outcome + (opponent == null ? " alone" : " against " + opponent.id()));
    return List.of("so far");
  }
}
