package quint.studio.internal.balance;

import static quint.engine.internal.Internals.INTERNALS;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import quint.ai.Pairing;
import quint.bots.internal.Seats;
import quint.effects.Pack;
import quint.engine.BotNote;
import quint.engine.Event;
import quint.engine.Horizon;
import quint.engine.Transcript;
import quint.saves.internal.OutputGuard;

/** A game kept as its answers, which are small and replay without any thinking. */
record ExampleGame(Pairing pairing, List<Integer> answers, Map<Integer, BotNote> notes) {
  /** The beginning of an endless game shows what is wrong, and all of it could fill a disk. */
  static final int MOST_ANSWERS = 20_000;

  void save(Pack pack, Path file, OutputGuard guard) {
    Transcript start = Transcript.newGame(pack.rules(), pairing.seed());
    List<Event> events = new ArrayList<>();
    answers.forEach(start.game(Horizon.GAME_END, events::add)::answer);
    Transcript game = start.followedBy(events);
    for (Map.Entry<Integer, BotNote> note : notes.entrySet()) {
      game =
          note.getKey() < events.size()
              ? INTERNALS.noted(game, note.getKey(), note.getValue())
              : game;
    }
    guard.save(file, Seats.header(pack, pairing), game);
  }
}
