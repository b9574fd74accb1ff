package quint.bench.fuzz;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import quint.engine.Dice;

/**
 * What Jazzer calls. It gives a target Jazzer's input, and then a seed with a few of its words
 * changed as that input's hash says. Changed bytes are nearly always refused, while changed words
 * are often played.
 */
public final class EditingFuzzer {
  private static final Pattern WORD = Pattern.compile("[0-9]+|[A-Za-z][\\w-]*+(\"?:)?|\n *+|[^ ]");

  /** A number, or a string in JSON. */
  private static final Pattern VALUE = Pattern.compile("\\b[0-9]+\\b|(?<=\":)\"[^\"]*+\"");

  private static final List<String> EDGES =
      List.of(
          "0", "1", "2", "3", "7", "-1", "64", "128", "999", "9999", "32768", "2147483647", "null");

  private static @Nullable EditingFuzzer running;

  private final Target target;
  private final List<String> seeds = new ArrayList<>();

  /** By a word, each rest of a line that follows it in a seed. */
  private final Map<String, List<String>> sequels = new HashMap<>();

  private EditingFuzzer(Target target) throws IOException {
    this.target = target;
    while (Files.exists(Fuzz.seed(seeds.size()))) {
      String seed = Files.readString(Fuzz.seed(seeds.size()), StandardCharsets.ISO_8859_1);
      seeds.add(seed);
      words(seed)
          .forEach(
              word ->
                  sequels
                      .computeIfAbsent(word.group(), first -> new ArrayList<>())
                      .add(seed.substring(word.end(), lineEnd(seed, word))));
    }
    sequels.replaceAll((word, all) -> all.stream().distinct().toList());
  }

  public static void fuzzerInitialize(String[] args) throws IOException {
    running = new EditingFuzzer(Objects.requireNonNull(Target.ALL.get(args[0])));
  }

  public static void fuzzerTestOneInput(byte[] input) throws IOException, InterruptedException {
    Objects.requireNonNull(running).test(input);
  }

  private void test(byte[] input) throws IOException, InterruptedException {
    target.fuzzer().test(input);
    Dice dice = new Dice(Arrays.hashCode(input));
    String text = any(seeds, dice);
    do {
      text = edited(text, dice);
    } while (dice.below(2) == 0);
    byte[] edited = text.getBytes(StandardCharsets.ISO_8859_1);
    try {
      target.fuzzer().test(edited);
    } catch (RuntimeException | Error finding) {
      System.err.println(
          "The edited seed is written to "
              + Files.write(Path.of("edited-" + Math.abs(dice.next())), edited));
      throw finding;
    }
  }

  private String edited(String text, Dice dice) {
    List<MatchResult> words = words(text);
    List<MatchResult> values = VALUE.matcher(text).results().toList();
    if (words.size() < 2) {
      return text;
    } else if (!values.isEmpty() && dice.below(4) == 0) {
      MatchResult value = any(values, dice);
      return text.substring(0, value.start()) + any(EDGES, dice) + text.substring(value.end());
    }
    int at = dice.below(words.size() - 1);
    MatchResult word = words.get(at);
    String head = text.substring(0, word.end());
    String sequel = any(sequels.getOrDefault(word.group(), List.of("")), dice);
    String nextWord =
        sequel.substring(0, words(sequel).stream().findFirst().map(MatchResult::end).orElse(0));
    if (dice.below(2) == 0) {
      return head + sequel + text.substring(lineEnd(text, word));
    }
    // After a line's indent, this adds a line.
    return word.group().startsWith("\n")
        ? head + sequel + text.substring(word.start())
        : head + nextWord + text.substring(words.get(at + 1).end());
  }

  private static List<MatchResult> words(String text) {
    return WORD.matcher(text).results().toList();
  }

  /** A save's lines are long, so no more than a part of one is taken. */
  private static int lineEnd(String text, MatchResult word) {
    int end = text.indexOf('\n', word.end());
    return Math.min(end < 0 ? text.length() : end, word.end() + 200);
  }

  private static <T> T any(List<T> all, Dice dice) {
    return all.get(dice.below(all.size()));
  }
}
