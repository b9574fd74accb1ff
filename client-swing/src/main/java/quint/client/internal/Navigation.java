package quint.client.internal;

import java.nio.file.Path;
import quint.client.internal.editor.EditorScreen;
import quint.client.internal.files.LoadScreen;
import quint.client.internal.files.SaveDialog;
import quint.client.internal.game.GameSlot;
import quint.client.internal.lan.Lan;
import quint.client.internal.puzzle.PuzzleMenu;
import quint.client.internal.rules.RulesScreen;
import quint.client.internal.shell.DamagedSave;
import quint.client.internal.shell.Navigator;
import quint.client.internal.shell.OpeningOverlay;
import quint.client.internal.shell.PositionClipboard;
import quint.client.internal.shell.Setting;
import quint.client.internal.shell.Shell;
import quint.client.internal.timeline.Branch;
import quint.client.internal.timeline.Timeline;
import quint.client.internal.ui.Dialog;
import quint.effects.Pack;
import quint.effects.Packs;
import quint.engine.Refusal;
import quint.engine.Transcript;
import quint.presenter.internal.Lineup;
import quint.presenter.internal.LocalGame;
import quint.presenter.internal.Tutorial;
import quint.saves.Save;
import quint.saves.SaveHeader;
import quint.saves.internal.GameFile;
import quint.saves.internal.GameFiles;

/** The one place that knows every part of the window, and opens each for the others. */
public final class Navigation implements Navigator {
  private final Shell shell;

  public Navigation(Shell shell) {
    this.shell = shell;
  }

  @Override
  public void play(LocalGame game) {
    game.start(new GameSlot(shell, shell::switchTo));
  }

  @Override
  public void branch(Pack pack, Lineup players, Transcript from) {
    Branch.offer(shell, pack, players, from, game -> game.start(new GameSlot(shell, shell::push)));
  }

  @Override
  public void tutorial() {
    OpeningOverlay.cover(
        shell,
        () -> new Tutorial(shell.packs(), shell.packs().load(Packs.DEFAULT)),
        tutorial -> tutorial.start(new GameSlot(shell, shell::switchTo)));
  }

  @Override
  public void open(Path file) {
    OpeningOverlay.cover(shell, () -> new GameFiles(shell.packs()).salvage(file), this::open);
  }

  @Override
  public void open(GameFile file) {
    DamagedSave.ifAccepted(shell, file, () -> start(file));
  }

  @Override
  public void pastePosition() {
    PositionClipboard.pastePosition(
        shell, position -> play(position.pack(), position.transcript()));
  }

  @Override
  public void load() {
    shell.push(new LoadScreen(shell));
  }

  @Override
  public void save(Save game) {
    shell.push(new SaveDialog(shell, game.header(), game.transcript()));
  }

  @Override
  public void rules(Pack pack, boolean gallery) {
    shell.push(new RulesScreen(pack, gallery));
  }

  @Override
  public void timeline(GameFile file) {
    Timeline.open(shell, file);
  }

  @Override
  public void timeline(Save game) {
    Timeline.open(shell, game.header(), game.transcript());
  }

  @Override
  public void review(Save finished) {
    Timeline.review(shell, finished.header(), finished.transcript());
  }

  @Override
  public void explain(Pack pack, Transcript position) {
    Timeline.explain(shell, pack, position);
  }

  @Override
  public void editor(Pack pack, Transcript game) {
    EditorScreen.open(shell, pack, game, shell::push);
  }

  @Override
  public void puzzles() {
    PuzzleMenu.open(shell);
  }

  @Override
  public void lan() {
    Lan.open(shell);
  }

  @Override
  public void expo() {
    Lan.expo(shell);
  }

  private void start(GameFile file) {
    SaveHeader seats = file.header().orElse(null);
    if (file.onlyViewer().isPresent()) {
      Lan.resume(shell, file);
    } else if (file.puzzle().isPresent()) {
      PuzzleMenu.open(shell, file);
    } else if (file.table().winner() != null) {
      timeline(file);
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
      shell.push(
          new Dialog("Can't go on", Shell.sentence(unknownPlayer))
              .button(
                  "Choose players", () -> branch(file.pack(), Lineup.of(seats), file.transcript()))
              .button("Cancel", () -> {}));
    }
  }

  private void play(Pack pack, Transcript position) {
    play(LocalGame.against(pack, shell.settings().get(Setting.LEVEL), position));
  }
}
