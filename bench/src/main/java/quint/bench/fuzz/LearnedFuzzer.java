package quint.bench.fuzz;

import java.util.Arrays;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import quint.ai.Computer;
import quint.ai.Explanation;
import quint.ai.Level;
import quint.ai.internal.PackLearning;
import quint.ai.internal.Trainer;
import quint.ai.internal.judgement.Learned;
import quint.ai.internal.judgement.LearnedFile;
import quint.engine.Game;
import quint.engine.Rules;
import quint.engine.internal.program.Schooling;
import quint.engine.text.Narrator;

/**
 * Reads a {@code learned.yaml}, and has computers play by it. No mutation would get past its
 * checksum, so its numbers are also written into a sound file, as its author could do.
 */
final class LearnedFuzzer {
  private static final Pattern NUMBER = Pattern.compile("(?<=: )-?[0-9]{1,18}$", Pattern.MULTILINE);
  private static final Rules RULES = Fuzzing.compile(Fuzzing.DUEL).rules();
  private static final Learned SOUND =
      new Trainer(RULES, 100).round(PackLearning.of(RULES).start(0));

  private LearnedFuzzer() {}

  static void test(byte[] input) {
    String text = Fuzzing.text(input);
    playBy(text);
    // In the file's order. The seed, which no play depends on, stands for every weight.
    int[] numbers =
        NUMBER
            .matcher(text)
            .results()
            .mapToInt(found -> (int) Long.parseLong(found.group()))
            .toArray();
    if (numbers.length >= 8) {
      short[] row = new short[32];
      Arrays.fill(row, (short) (numbers[1] % 2_048));
      SortedMap<String, short[]> weights = new TreeMap<>(SOUND.weights());
      weights.replaceAll((name, sound) -> numbers[1] == 0 ? sound : row);
      Learned.Units units = new Learned.Units(numbers[4], numbers[5], List.of(numbers[6]));
      playBy(
          LearnedFile.write(
              new Learned(SOUND.rules(), 0, numbers[2], numbers[3], units, numbers[7], weights)));
    }
  }

  static List<byte[]> seeds() {
    SortedMap<String, short[]> few = new TreeMap<>(SOUND.weights().headMap("b"));
    return List.of(
        Fuzzing.bytes(
            LearnedFile.write(
                new Learned(
                    SOUND.rules(), 0, 1, 9, new Learned.Units(3, 2, List.of(4)), 100, few))));
  }

  /** A file that is refused, or for other rules, would only start a training. */
  private static void playBy(String text) {
    if (Fuzzing.read(() -> LearnedFile.read(text))
        .filter(read -> read.rules().equals(SOUND.rules()))
        .isPresent()) {
      Game game = Game.deal(Fuzzing.compile(Fuzzing.DUEL, Schooling.FILE, text).rules(), 1);
      Explanation.of(
          game.view(game.askedPlayer()), new Computer(Level.HARD, 1, 0.01), new Narrator());
    }
  }
}
