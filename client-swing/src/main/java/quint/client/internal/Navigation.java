package quint.client.internal;

import java.nio.file.Path;
import java.util.function.Consumer;
import quint.ai.Computer;
import quint.client.internal.app.App;
import quint.client.internal.app.DamagedSave;
import quint.client.internal.app.Navigator;
import quint.client.internal.app.PositionClipboard;
import quint.client.internal.app.SettingKey;
import quint.client.internal.editor.EditorScreen;
import quint.client.internal.files.LoadScreen;
import quint.client.internal.game.GameSlot;
import quint.client.internal.journey.JourneyFlow;
import quint.client.internal.lan.Lan;
import quint.client.internal.puzzle.PuzzleMenu;
import quint.client.internal.recording.Recording;
import quint.client.internal.rules.RulesScreen;
import quint.client.internal.timeline.BranchSetup;
import quint.client.internal.timeline.ReviewScreen;
import quint.client.internal.timeline.TimelineScreen;
import quint.client.internal.ui.Dialog;
import quint.effects.Pack;
import quint.engine.Refusal;
import quint.engine.Transcript;
import quint.presenter.internal.Lineup;
import quint.presenter.internal.LocalGame;
import quint.presenter.internal.Tutorial;
import quint.saves.Save;
import quint.saves.SaveHeader;
import quint.saves.internal.GameFile;
import quint.saves.internal.GameFiles;
import quint.web.internal.room.TableRecord;

/** The one place that knows every part of the window, and opens each for the others. */
public final class Navigation implements Navigator {
  private final App app;

  public Navigation(App app) {
    this.app = app;
  }

  @Override
  public void play(LocalGame game) {
    game.start(new GameSlot(app, app::switchTo));
  }

  @Override
  public void playOn(LocalGame game) {
    game.start(new GameSlot(app, app::push));
  }

  @Override
  public void branch(Pack pack, Lineup players, Transcript from) {
    BranchSetup.offer(app, pack, players, from, this::playOn);
  }

  @Override
  public void tutorial(String pack) {
    app.prepare(
        () -> new Tutorial(app.packs(), app.packs().load(pack)),
        tutorial -> tutorial.start(new GameSlot(app, app::switchTo)));
  }

  @Override
  public void open(Path file) {
    app.prepare(() -> new GameFiles(app.packs()).salvage(file), this::open);
  }

  @Override
  public void open(GameFile file) {
    DamagedSave.ifAccepted(app, file, () -> start(file));
  }

  @Override
  public void pastePosition() {
    PositionClipboard.pastePosition(app, position -> play(position.pack(), position.transcript()));
  }

  @Override
  public void load() {
    app.push(new LoadScreen(app));
  }

  @Override
  public void rules(Pack pack, boolean gallery) {
    app.push(new RulesScreen(pack, gallery));
  }

  @Override
  public void timeline(GameFile file) {
    DamagedSave.ifAccepted(
        app, file, () -> TimelineScreen.open(app, () -> Recording.of(file), screen -> {}));
  }

  @Override
  public void timeline(Save game) {
    TimelineScreen.open(
        app, () -> Recording.of(game.header(), game.transcript()), TimelineScreen::moveToEnd);
  }

  @Override
  public void review(Save finished) {
    app.prepare(
        () -> Recording.of(finished.header(), finished.transcript()),
        recording -> ReviewScreen.open(app, recording));
  }

  @Override
  public void explain(Pack pack, Transcript position, Computer computer, Consumer<Computer> kept) {
    TimelineScreen.open(
        app, () -> Recording.ofPosition(pack, position), screen -> screen.inspect(computer, kept));
  }

  @Override
  public void editor(Pack pack, Transcript game, Computer computer) {
    EditorScreen.open(app, pack, game, computer, app::push);
  }

  @Override
  public void puzzles() {
    PuzzleMenu.open(app);
  }

  @Override
  public void journey() {
    JourneyFlow.open(app);
  }

  @Override
  public void lan() {
    Lan.open(app);
  }

  @Override
  public void expo() {
    Lan.expo(app);
  }

  private void start(GameFile file) {
    SaveHeader seats = file.header().orElse(null);
    if (file.onlyViewer().isPresent()) {
      Lan.resume(app, file);
    } else if (file.puzzle().isPresent()) {
      PuzzleMenu.open(app, file);
    } else if (file.table().result() != null) {
      timeline(file);
    } else if (TableRecord.isHostedInWindow(app.autosaves(), file)) {
      Lan.resumeTable(app, file);
    } else if (seats == null) {
      play(file.pack(), file.transcript());
    } else {
      resume(seats, file);
    }
  }

  private void resume(SaveHeader seats, GameFile file) {
    try {
      play(new LocalGame(seats, file.transcript()).loadedFrom(file));
    } catch (Refusal unknownPlayer) {
      app.push(
          new Dialog("Can't go on", App.sentence(unknownPlayer))
              .button(
                  "Choose players", () -> branch(file.pack(), Lineup.of(seats), file.transcript()))
              .button("Cancel", () -> {}));
    }
  }

  private void play(Pack pack, Transcript position) {
    play(LocalGame.against(pack, app.settings().get(SettingKey.LEVEL), position));
  }
}
