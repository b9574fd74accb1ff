package quint.bench.saves;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import quint.effects.Pack;
import quint.effects.PackFiles;
import quint.effects.Packs;
import quint.engine.Dice;
import quint.engine.Event;
import quint.engine.Game;
import quint.engine.Horizon;
import quint.engine.Transcript;
import quint.saves.SaveHeader;
import quint.saves.SavedSeat;
import quint.saves.internal.GameFile;
import quint.saves.internal.GameFiles;
import quint.saves.internal.SaveNames;
import quint.saves.internal.SaveText;

/**
 * Times the opening of long saves: reading, compiling the pack inside, and checking every event
 * against the rules. Each length is timed warm, and as a whole new process.
 */
public final class OpenSave {
  private static final List<Integer> LENGTHS = List.of(25_000, 50_000, 100_000, 200_000);
  private static final int RUNS = 3;
  private static final String ENDLESS =
      """
      extends: abbey
      turn-limit: 100000
      turn: [make-room, play-a-card, refill-hand]
      """;

  private OpenSave() {}

  /** With no arguments, runs the benchmark. With a save and its length, only opens that. */
  public static void main(String[] args) throws IOException, InterruptedException {
    if (args.length == 2) {
      open(Path.of(args[0]), Integer.parseInt(args[1]));
      return;
    }
    Pack pack =
        new Packs().compile(new PackFiles.Layer("endless", Map.of(PackFiles.MAIN, ENDLESS)));
    SaveHeader header = new SaveHeader(pack, SavedSeat.human(""), SavedSeat.human(""));
    Transcript game = randomGame(pack, Collections.max(LENGTHS));
    Path file = Files.createTempFile("quint", SaveNames.EXTENSION);
    System.out.println(
        " events     MB   warm ms   ns/event   new process ms   (medians of " + RUNS + ")");
    try {
      for (int length : LENGTHS) {
        Files.writeString(file, SaveText.of(header, game.upTo(length)));
        long[] warm = new long[RUNS];
        long[] cold = new long[RUNS];
        open(file, length);
        for (int run = 0; run < RUNS; run++) {
          cold[run] = openInANewProcess(file, length);
          warm[run] = open(file, length);
        }
        System.out.printf(
            Locale.ROOT,
            "%7d %6.1f %9d %10d %16d%n",
            length,
            Files.size(file) / 1e6,
            median(warm) / 1_000_000,
            median(warm) / length,
            median(cold) / 1_000_000);
      }
    } finally {
      Files.delete(file);
    }
  }

  private static long open(Path file, int length) {
    long start = System.nanoTime();
    GameFile opened = new GameFiles(new Packs()).open(file);
    if (opened.eventCount() != length || opened.table().winner() != null) {
      throw new IllegalStateException("the save did not open as it was written");
    }
    return System.nanoTime() - start;
  }

  private static long openInANewProcess(Path file, int length)
      throws IOException, InterruptedException {
    long start = System.nanoTime();
    Process process =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:+UseSerialGC",
                "-cp",
                System.getProperty("java.class.path"),
                OpenSave.class.getName(),
                file.toString(),
                String.valueOf(length))
            .inheritIO()
            .start();
    if (process.waitFor() != 0) {
      throw new IllegalStateException("the new process failed");
    }
    return System.nanoTime() - start;
  }

  private static Transcript randomGame(Pack pack, int length) {
    Transcript start = Transcript.newGame(pack.rules(), 1);
    List<Event> events = new ArrayList<>();
    Game game = start.game(Horizon.GAME_END, events::add);
    for (Dice dice = new Dice(1); events.size() < length; ) {
      game.answer(dice.below(game.answerCount()));
    }
    return start.followedBy(events);
  }

  private static long median(long[] times) {
    return Arrays.stream(times).sorted().toArray()[times.length / 2];
  }
}
