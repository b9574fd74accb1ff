package quint.bots.internal;

import java.io.IOException;
import java.nio.file.Path;
import quint.ai.Pairing;
import quint.effects.Pack;
import quint.engine.BotFailure;
import quint.engine.Transcript;
import quint.saves.Save;
import quint.saves.Saves;
import quint.saves.internal.AtomicFile;

/** One game among many, in which a bot has failed. It has all that is needed to save it. */
public final class FailedGame extends RuntimeException {
  private static final long serialVersionUID = 1L;

  private final transient Save save;
  private final long number;

  private FailedGame(BotFailure failure, Pack pack, Pairing pairing) {
    super(failure.getMessage(), failure);
    this.save = new Save(Seats.header(pack, pairing), failure.game().orElseThrow());
    this.number = pairing.index();
  }

  /** Plays a game on this thread, and throws one of these if a bot fails. */
  public static Transcript unlessItFails(Pairing pairing, Pack pack) {
    try {
      return pairing.play(pack.rules());
    } catch (BotFailure failure) {
      throw new FailedGame(failure, pack, pairing);
    }
  }

  /** Saves the game under the user's folder, and tells what happened and where it is. */
  public String saveAndTell(Path userFolder) {
    Path file = userFolder.resolve("failed").resolve("seed_" + save.transcript().seed() + ".jsonl");
    String told = getMessage() + "\nThat was game " + number;
    try {
      Saves.write(file, save.header(), save.transcript());
      return told + ". It is saved up to there in " + file;
    } catch (IOException failure) {
      return told + ". It can't be saved in " + file + ": " + AtomicFile.reason(failure);
    }
  }
}
