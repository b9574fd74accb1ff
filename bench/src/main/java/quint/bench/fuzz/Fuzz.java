package quint.bench.fuzz;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import quint.bench.JavaProcess;

/**
 * Runs Jazzer on one {@link Target} in the working folder, and prints what the run has covered. The
 * arguments are the checkout's folder, the target's name, the seconds, and any more for Jazzer.
 */
public final class Fuzz {
  private static final Pattern WORD =
      Pattern.compile("\"[a-z0-9 -]{2,24}\":?|[a-z][a-z0-9.-]{1,24}(: |\\(|=)?");
  private static final List<String> EDGES =
      List.of("0", "-1", "9999", "32768", "2147483647", "null", "[]", "{}", "&a ", "*a", "---");
  private static final String HOOKS = "com.code_intelligence.jazzer.sanitizers.";

  private Fuzz() {}

  public static void main(String[] args) throws IOException, InterruptedException {
    Path root = Path.of(args[0]);
    Target target = Target.ALL.get(args.length > 1 ? args[1] : "");
    if (target == null) {
      System.err.println("fuzz: name one of " + String.join(", ", Target.ALL.keySet()));
      System.exit(2);
      return;
    }
    plant(target.seeds().in(root));
    List<String> fuzzing =
        List.of(
            "--instrumentation_includes=quint.**",
            "--instrumentation_excludes=quint.bench.**",
            "--custom_hook_includes=quint.**",
            // These hooks look for injected regular expressions, which no reader compiles, and are
            // slow.
            "--disabled_hooks=" + HOOKS + "RegexInjection:" + HOOKS + "RegexRoadblocks",
            "-max_total_time=" + (args.length > 2 ? args[2] : "600"),
            "-timeout=60",
            "-entropic_scale_per_exec_time=1",
            "-dict=dictionary",
            "corpus");
    int status =
        jazzer(args[1], List.of(), Stream.concat(fuzzing.stream(), Stream.of(args).skip(3)))
            .start()
            .waitFor();
    if (status != 0) {
      System.exit(status);
    }
    try (Stream<Path> corpus = Files.list(Path.of("corpus"))) {
      Stream<String> replay = Stream.concat(Stream.of("--nohooks"), corpus.map(Path::toString));
      JavaProcess.time(
          jazzer(args[1], List.of(Coverage.agent()), replay)
              .redirectError(Path.of("replay.txt").toFile()));
    }
    System.exit(new Coverage().print(target) ? 0 : 1);
  }

  private static ProcessBuilder jazzer(
      String name, List<String> forJava, Stream<String> forJazzer) {
    List<String> java = new ArrayList<>(ManagementFactory.getRuntimeMXBean().getInputArguments());
    java.addAll(forJava);
    java.addAll(
        List.of(
            "-Xmx512m",
            "-Dquint.shorter-rounds=100",
            "-cp",
            System.getProperty("java.class.path")));
    ProcessBuilder jazzer =
        JavaProcess.builder(
            java,
            "com.code_intelligence.jazzer.Jazzer",
            "--target_class="
                + (name.equals(Target.WIRE) ? WireFuzzer.class : EditingFuzzer.class).getName(),
            "--target_args=" + name);
    forJazzer.forEach(jazzer.command()::add);
    return jazzer;
  }

  static Path seed(int number) {
    return Path.of("corpus", "seed-" + number);
  }

  /** Writes the first inputs to {@code corpus/}, and their words to {@code dictionary}. */
  private static void plant(List<byte[]> seeds) throws IOException {
    Files.createDirectories(Path.of("corpus"));
    Set<String> words = new TreeSet<>(EDGES);
    for (int at = 0; at < seeds.size(); at++) {
      Files.write(seed(at), seeds.get(at));
      WORD.matcher(Fuzzing.text(seeds.get(at)))
          .results()
          .map(MatchResult::group)
          .forEach(words::add);
    }
    Files.write(
        Path.of("dictionary"),
        words.stream().map(word -> '"' + word.replace("\"", "\\\"") + '"').toList());
  }
}
