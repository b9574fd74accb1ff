package quint.studio.internal.balance;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import quint.ai.Computer;
import quint.ai.Pairing;
import quint.effects.Pack;
import quint.engine.Event;
import quint.engine.Horizon;
import quint.engine.Transcript;
import quint.saves.SaveHeader;
import quint.saves.SavedSeat;
import quint.saves.internal.OutputGuard;

/** A game kept as its answers, which are small and replay without any thinking. */
record ExampleGame(Pairing pairing, List<Integer> answers) {
  /** The beginning of an endless game shows what is wrong, and all of it could fill a disk. */
  static final int MOST_ANSWERS = 20_000;

  void save(Pack pack, Path file, OutputGuard guard) {
    Transcript start = Transcript.newGame(pack.rules(), pairing.seed());
    List<Event> events = new ArrayList<>();
    answers.forEach(start.game(Horizon.GAME_END, events::add)::answer);
    Transcript game = start.followedBy(events);
    guard.save(
        file,
        new SaveHeader(pack, pairing.computers().stream().map(ExampleGame::seat).toList(), null),
        game);
  }

  private static SavedSeat seat(Computer computer) {
    return SavedSeat.computer(computer.level().id(), computer.seed(), computer.effort());
  }
}
