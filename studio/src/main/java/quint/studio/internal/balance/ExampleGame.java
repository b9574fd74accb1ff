package quint.studio.internal.balance;

import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import quint.ai.Computer;
import quint.ai.Pairing;
import quint.effects.Pack;
import quint.engine.Match;
import quint.engine.Strategy;
import quint.engine.Transcript;
import quint.saves.SaveHeader;
import quint.saves.SavedSeat;
import quint.saves.internal.OutputGuard;

/** A game kept as its answers, which are small and replay without any thinking. */
record ExampleGame(Pairing pairing, List<Integer> answers) {
  void save(Pack pack, Path file, OutputGuard guard) {
    Iterator<Integer> remaining = answers.iterator();
    Strategy again = view -> remaining.next();
    Transcript game = Match.play(Transcript.newGame(pack.rules(), pairing.seed()), again, again);
    guard.save(file, new SaveHeader(pack, seat(pairing.player1()), seat(pairing.player2())), game);
  }

  private static SavedSeat seat(Computer computer) {
    return SavedSeat.computer(computer.level().id(), computer.seed(), computer.effort());
  }
}
