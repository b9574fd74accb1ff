package quint.journey.internal;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;
import quint.effects.BadInput;
import quint.effects.Packs;
import quint.effects.Problem;
import quint.effects.internal.yaml.Names;
import quint.saves.Save;
import quint.saves.SaveHeader;
import quint.saves.internal.AtomicFile;
import quint.saves.internal.GameFile;
import quint.saves.internal.GameFiles;
import quint.saves.internal.SaveNames;
import quint.saves.internal.SaveWriter;

/**
 * Where one journey is kept in the user's folder: the run, its game as an ordinary save, and the
 * progress, which outlives them. Read each before writing it. Trouble is only ever a warning.
 */
public final class JourneyFolder {
  private final Journey journey;
  private final Consumer<String> warn;
  private final KeptFile run;
  private final KeptFile progress;
  private final Path game;

  public JourneyFolder(Path userFolder, Journey journey, Consumer<String> warn) {
    Path folder =
        userFolder
            .resolve("journeys")
            .resolve(Names.normal(journey.name()).replaceAll("[^\\p{L}\\p{N}-]", "_"));
    this.journey = journey;
    this.warn = warn;
    run = new KeptFile(folder.resolve("run.yaml"), "Your run", warn);
    progress = new KeptFile(folder.resolve("progress.yaml"), "Your progress", warn);
    game = folder.resolve("game" + SaveNames.EXTENSION);
  }

  public Optional<Run> readRun() {
    return run.read((root, problems) -> RunYaml.run(root, journey));
  }

  public JourneyProgress readProgress() {
    return progress
        .read((root, problems) -> RunYaml.progress(root, journey, problems))
        .orElse(JourneyProgress.NONE);
  }

  /** The run's game, as far as its file is good. */
  public Optional<Save> readGame(Packs packs) {
    Optional<Save> read = Optional.empty();
    try {
      if (Files.exists(game)) {
        GameFile file = new GameFiles(packs).salvage(game);
        read = file.header().map(header -> new Save(header, file.transcript()));
        if (!file.isWholeSave()) {
          throw new BadInput(
              file.damage().orElse(Problem.in(game.toString(), "this is not a save")));
        }
      }
    } catch (BadInput bad) {
      warn.accept(
          "Your game %s. %s%s"
              .formatted(
                  read.isPresent()
                      ? "goes on from where its file is damaged"
                      : "can't be read, so it starts again",
                  bad.problems().get(0).headline(),
                  keepDamagedGame()));
    }
    return read;
  }

  /** Progress goes first: a kill between the two may count a win twice, but loses none. */
  public void write(Run now, JourneyProgress sofar) {
    if (!run.isOurs()) {
      return;
    }
    progress.write(RunYaml.write(sofar));
    if (now.step() == Run.Step.GAME) {
      forgetGame();
    }
    run.write(RunYaml.write(now));
  }

  /** What keeps the run's game in step, unless the run is another program's by now. */
  public Optional<SaveWriter> gameWriter(SaveHeader header) {
    return run.isOurs() ? Optional.of(SaveWriter.to(game, header, warn)) : Optional.empty();
  }

  /** The last game's file must be gone before the run says that another has begun. */
  private void forgetGame() {
    try {
      Files.deleteIfExists(game);
    } catch (IOException failure) {
      warn.accept(game + " can't be removed: " + AtomicFile.reason(failure) + ".");
    }
  }

  private String keepDamagedGame() {
    try {
      return "\nA copy is kept as " + Files.copy(game, KeptFile.aside(game)) + ".";
    } catch (IOException failure) {
      return "";
    }
  }
}
