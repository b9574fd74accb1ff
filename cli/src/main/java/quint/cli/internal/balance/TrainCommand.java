package quint.cli.internal.balance;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import quint.ai.internal.PackLearning;
import quint.ai.internal.Trainer;
import quint.ai.internal.judgement.Learned;
import quint.ai.internal.judgement.LearnedFile;
import quint.cli.internal.Device;
import quint.cli.internal.Failure;
import quint.cli.internal.ForceOption;
import quint.cli.internal.Progress;
import quint.cli.internal.Style;
import quint.cli.internal.Subcommand;
import quint.cli.internal.TextLine;
import quint.cli.internal.ThreadsOption;
import quint.effects.Pack;
import quint.effects.PackFiles;
import quint.effects.internal.PackPaths;
import quint.effects.internal.files.BundledPacks;
import quint.effects.internal.words.English;
import quint.engine.Rules;
import quint.engine.internal.program.Schooling;
import quint.saves.internal.FileKind;
import quint.saves.internal.OutputGuard;

/** Has the computer players learn a pack, and writes what they have learned into it. */
@Command(
    name = "train",
    description = {
      "Has the computer players learn a pack.",
      "They play it against themselves, and keep what they learn in its learned.yaml. Ctrl-C stops, and running it again goes on."
    },
    footer = {
      "  quint train my-pack                  about a minute on two cores",
      "  quint train my-pack --rounds 400     ten times as long",
      "  quint train my-pack --fresh          forget what was learned before"
    })
public final class TrainCommand extends Subcommand {
  private static final FileKind LEARNED =
      FileKind.matching(
          "what the computer players have learned",
          "\\A" + Pattern.quote(LearnedFile.OPENING) + "|(?m)^checksum:",
          "yaml");

  @Parameters(paramLabel = "PACK", description = "The pack's folder.")
  private String name = "";

  @Option(
      names = "--rounds",
      paramLabel = "N",
      description = "How many more rounds of practice. Default: ${DEFAULT-VALUE}.")
  private int rounds = 40;

  @Option(names = "--fresh", description = "Start from nothing.")
  private boolean fresh;

  @Option(
      names = "--seed",
      paramLabel = "N",
      description = "Decides a new training's games. Default: 0.")
  private long seed;

  @Option(
      names = "--games",
      paramLabel = "N",
      description = "How many games measure the strength. Default: as many as a round has.")
  private @Nullable Integer games;

  @Option(names = "--json", description = "Print the result as one line of JSON.")
  private boolean json;

  @Mixin private final ThreadsOption threads = new ThreadsOption();
  @Mixin private final ForceOption force = new ForceOption();

  @Override
  protected int run() {
    requireRange("--rounds", rounds, 1, 1_000_000);
    requireRange("--games", Objects.requireNonNullElse(games, 0), 0, 1_000_000);
    Pack pack = packs().load(name);
    Rules rules = pack.rules();
    Path file = folder().resolve(Schooling.FILE);
    OutputGuard guard = force.guard(shell());
    PackLearning known = PackLearning.of(rules);
    known.damage().ifPresent(why -> warn(file + " is ignored, since " + why + "."));
    guard.check(file, LEARNED);

    Optional<Learned> before = known.whole().filter(old -> !fresh);

    Learned after =
        train(
            rules,
            fresh
                ? Learned.nothing(known.rules(), seed)
                : known.current().orElse(known.start(seed)),
            learned -> guard.write(file, LEARNED, LearnedFile.write(learned)));

    int measured =
        games != null ? games : (int) Math.max(20, Math.min(1_000, after.games() / after.rounds()));
    Strength strength =
        Progress.during(
            shell(),
            "Measuring",
            () -> Strength.measure(rules, before, after, measured, threads.count()));
    if (json) {
      out()
          .json(
              strength
                  .json()
                  .put("file", file.toString())
                  .put("rounds", after.rounds())
                  .put("games", after.games()));
    } else {
      out()
          .line(
              TextLine.of(pack.presentation().title(), Style.GOOD)
                  .then(
                      String.format(
                          Locale.ROOT,
                          ": learned from %,d games, in %s",
                          after.games(),
                          English.count(after.rounds(), "round"))));
      out().lines(strength.lines(columns()));
      out().line(TextLine.of("Wrote " + file + ". Run this again to go on."));
    }
    return DONE;
  }

  private Path folder() {
    Path path = Path.of(name);
    if (BundledPacks.find(name).isPresent()) {
      throw new Failure(
          name
              + " comes with Quint, and has been learned already. To train a folder of that name, write ./"
              + name);
    } else if (PackPaths.isZip(path)) {
      throw new Failure(
          "a zip is never changed, so it has no place for a new "
              + Schooling.FILE
              + ". Unzip it, train its folder, and zip that again with quint export --to zip.");
    } else if (!Files.isDirectory(path) && !PackPaths.isMain(path)) {
      throw new Failure(
          "this pack is one file, so it has no place for "
              + Schooling.FILE
              + ". Put it in a folder of its own, as "
              + PackFiles.MAIN
              + ".");
    }
    return Files.isDirectory(path) ? path : path.resolveSibling("");
  }

  /** Each round is written as it ends, so that stopping loses no more than one. */
  private Learned train(Rules rules, Learned start, Consumer<Learned> writer) {
    ForkJoinPool pool = new ForkJoinPool(threads.count());
    Trainer trainer = new Trainer(rules);
    Learned latest = start;
    AtomicInteger written = new AtomicInteger(start.rounds());
    Device.Watch stop =
        shell()
            .onInterrupt(
                () ->
                    warn(
                        "stopped after "
                            + English.count(written.get(), "round")
                            + ". Run this again to go on."));
    try (stop;
        Progress progress = new Progress(shell(), "Learning", rounds)) {
      for (int done = 1; done <= rounds; done++) {
        Learned before = latest;
        Learned next = pool.submit(() -> trainer.round(before)).join();
        writer.accept(next);
        latest = next;
        written.set(next.rounds());
        String games = English.count(next.games(), "game");
        progress.reached(done);
        progress.note(games);
        if (!err().isTerminal() && done % Math.max(1, rounds / 4) == 0) {
          err().text("Round " + done + " of " + rounds + ": " + games);
        }
      }
    } finally {
      pool.shutdown();
    }
    return latest;
  }
}
