package quint.cli.internal.balance;

import static quint.ai.internal.SeriesInternals.SERIES_INTERNALS;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import quint.ai.Entrant;
import quint.ai.Pairing;
import quint.ai.Series;
import quint.ai.Tally;
import quint.ai.internal.SeriesInternals;
import quint.bots.internal.CommandWords;
import quint.cli.internal.ForceOption;
import quint.cli.internal.PackOption;
import quint.cli.internal.Progress;
import quint.cli.internal.SeatKind;
import quint.cli.internal.Subcommand;
import quint.cli.internal.TextLine;
import quint.cli.internal.ThinkOption;
import quint.cli.internal.ThreadsOption;
import quint.effects.Deck;
import quint.effects.GameSetup;
import quint.effects.Pack;
import quint.effects.internal.words.English;
import quint.engine.Refusal;
import quint.engine.Transcript;
import quint.saves.internal.FileKind;
import quint.studio.internal.balance.Balance;
import quint.studio.internal.balance.BalanceReport;
import quint.studio.internal.balance.Flag;
import quint.studio.internal.balance.Sweep;
import quint.studio.internal.balance.SweepReport;

/** Plays many games between computers, and reports on the pack's balance. */
@Command(
    name = "simulate",
    description = {
      "Plays many games, and reports on a pack's balance.",
      "Computers play them: unless you name a seat, by what they have learned of the pack. Ctrl-C stops early and prints what there is."
    },
    footer = {
      "  quint simulate --games 10000",
      "  quint simulate --a expert --games 100 --json",
      "  quint simulate --pack hearts --seats hard,classic,classic,easy --games 20",
      "  quint simulate --pack my-pack --report balance.html",
      "  quint simulate --pack skirmish --decks mine.txt,flock,shoal",
      "  quint simulate --a \"bot:python3 mine.py\" --record games.jsonl",
      "  quint simulate --game 17 --save odd.jsonl   one of the games, to replay",
      "  quint simulate --compare my-pack             what did my change do?",
      "  quint simulate --pack skirmish --sweep gull.cost=1..5",
      "  quint simulate --skip 5000 --games 5000      the second half of 10,000"
    })
public final class SimulateCommand extends Subcommand {
  private static final long MOST_GAMES = 1_000_000_000_000L;

  @Option(
      names = "--a",
      paramLabel = "SEAT",
      completionCandidates = SeatKind.LevelNames.class,
      description =
          "Starts the first game, then moves round the table: "
              + SeatKind.CHOICES
              + ". Default: classic, if the other is named.")
  private @Nullable SeatKind a;

  @Option(
      names = "--b",
      paramLabel = "SEAT",
      completionCandidates = SeatKind.LevelNames.class,
      description = "The other player, or all who aren't a's partners. Default: classic.")
  private @Nullable SeatKind b;

  @Option(
      names = "--seats",
      paramLabel = "SEAT,SEAT",
      completionCandidates = SeatKind.LevelNames.class,
      description = "One entrant for each seat. They move round the table from game to game.")
  private List<String> seatLists = new ArrayList<>();

  @Mixin private final ThinkOption thinking = new ThinkOption();

  @Option(
      names = "--games",
      paramLabel = "N",
      description = "How many games to play. Default: ${DEFAULT-VALUE}.")
  private long games = 1_000;

  @Option(names = "--seed", paramLabel = "N", description = "Decides every game. Default: 0.")
  private long seed;

  @Option(
      names = "--skip",
      paramLabel = "N",
      description = "Leave out the seed's first N games, to split a run between machines.")
  private long skip;

  @Mixin private final ThreadsOption threads = new ThreadsOption();

  @Mixin private final PackOption pack = new PackOption();

  @Option(
      names = "--compare",
      paramLabel = "PACK",
      completionCandidates = PackOption.Bundled.class,
      description = "Play this pack too, on the same seeds, and say which differences are real.")
  private @Nullable String compare;

  @Option(
      names = "--report",
      paramLabel = "FILE",
      description = "Also write a .html page or a .csv.")
  private @Nullable Path reportFile;

  @Option(
      names = "--examples",
      paramLabel = "DIR",
      description =
          "Where to save games that show each flag. Default: beside the report, else in your Quint folder.")
  private @Nullable Path examples;

  @Option(names = "--json", description = "Print the totals as one line of JSON.")
  private boolean json;

  @Option(names = "--details", description = "Print JSON with every figure and flag.")
  private boolean details;

  @Mixin private final SweepOptions sweeping = new SweepOptions();

  @Mixin private final GameOutputs outputs = new GameOutputs();

  @Mixin private final ForceOption force = new ForceOption();

  @Override
  protected int run() throws IOException {
    check();
    Pack played = withSeats(pack.setup().withoutDecks(pack.named(packs())));
    List<Deck> decks = pack.setup().decks(played, shell().home());
    Optional<Pack> other = Optional.ofNullable(compare).map(name -> compared(name, played));
    List<Pack> all = Stream.concat(Stream.of(played), other.stream()).toList();
    Optional<Sweep> sweep = sweeping.of(packs(), played);
    boolean totalsOnly = wantsOnlyJsonTotals() && sweep.isEmpty() && played.decks().isEmpty();
    List<Entrant> entrants =
        entrants(
            played,
            totalsOnly || a != null || b != null
                ? entrant(SeatKind.USUAL, thinking.or(1))
                : Balance.usualEntrant(all));
    sweep
        .map(Sweep::toLearn)
        .orElse(all)
        .forEach(each -> Learning.ifNeeded(shell(), each, entrants));
    if (outputs.wantsOneGame()) {
      err().text(outputs.saveOne(new Balance(played, entrants, decks, seed), force.guard(shell())));
      return DONE;
    }
    try (outputs) {
      var player = outputs.player(entrants, skip, threads.count());
      if (totalsOnly) {
        totals(played, entrants, player);
      } else if (sweep.isPresent()) {
        play(
            sweep.get().balance(entrants, decks, seed),
            player,
            report -> show(sweep.get().report(report)));
      } else {
        Balance balance = new Balance(played, entrants, decks, seed);
        other.ifPresent(balance::comparedWith);
        play(balance, player, this::show);
      }
    }
    return DONE;
  }

  private List<SeatKind> seats() {
    return seatLists.stream()
        .flatMap(list -> CommandWords.splitAtCommas(list).stream())
        .map(SeatKind::new)
        .toList();
  }

  private boolean wantsOnlyJsonTotals() {
    return json && !details && compare == null && reportFile == null && examples == null;
  }

  /** Without --players, the entrants say how many play. */
  private Pack withSeats(Pack loaded) {
    List<SeatKind> seats = seats();
    int players = loaded.rules().components().players().size();
    if (seats.isEmpty() || seats.size() == players) {
      return loaded;
    } else if (pack.setup().countsPlayers() || !loaded.playerCounts().contains(seats.size())) {
      throw wrongUsage(
          "--seats names "
              + English.count(seats.size(), "entrant")
              + ", but this game of "
              + loaded.name()
              + " has "
              + English.count(players, "seat"));
    }
    return loaded.with(new GameSetup(seats.size(), Map.of()));
  }

  private List<Entrant> entrants(Pack played, Entrant usual) {
    if (b != null && played.rules().components().players().size() == 1) {
      throw wrongUsage(played.name() + " is being played alone, so there is no seat for --b");
    }
    Function<SeatKind, Entrant> named = seat -> entrant(seat, thinking.or(1));
    return seats().isEmpty()
        ? SeriesInternals.against(
            played.rules(), a == null ? usual : named.apply(a), b == null ? usual : named.apply(b))
        : seats().stream().map(named).toList();
  }

  /** The other pack, set up as the first one is. */
  private Pack compared(String name, Pack played) {
    Pack other = pack.setup().withoutDecks(packs().load(name));
    int players = played.rules().components().players().size();
    return other.playerCounts().contains(players)
        ? other.with(new GameSetup(players, Map.of()))
        : other;
  }

  private void check() {
    if (!seats().isEmpty() && (a != null || b != null)) {
      throw wrongUsage("give --seats, or --a and --b, not both");
    }
    outputs.check(force.guard(shell()), compare != null);
    requireRange("--games", games, 1, MOST_GAMES);
    requireRange("--skip", skip, 0, MOST_GAMES);

    if (reportFile != null) {
      String advice = "--report writes a page or a table, so end its name in .html or .csv";
      FileKind kind = BalanceReport.kindOf(reportFile).orElseThrow(() -> wrongUsage(advice));
      force.guard(shell()).check(reportFile, kind);
    }
  }

  /** The totals need no log of the games, which makes them faster. */
  private void totals(
      Pack played, List<Entrant> entrants, Optional<BiFunction<Pairing, Pack, Transcript>> player) {
    Series series = Series.of(played.rules(), entrants, seed).threads(threads.count());
    player.ifPresent(
        own ->
            SERIES_INTERNALS.playBy(series, (pairing, rules) -> own.apply(pairing, played).game()));
    try (EarlyStop stop = new EarlyStop(shell(), series::cancel)) {
      Tally tally;
      try (Progress progress = new Progress(shell(), "Playing", games)) {
        tally = series.onProgress(progress::reached).play(skip, games);
      }
      noteIfStopped(tally);
      out().json(ReportJson.totals(series.entrants(), tally));
    }
  }

  private void play(
      Balance balance,
      Optional<BiFunction<Pairing, Pack, Transcript>> player,
      Consumer<BalanceReport> show) {
    player.ifPresent(balance::playedBy);
    try (EarlyStop stop = new EarlyStop(shell(), balance::cancel)) {
      BalanceReport report;
      try (Progress progress = new Progress(shell(), "Playing", games)) {
        report = balance.threads(threads.count()).onProgress(progress::reached).play(skip, games);
      }
      noteIfStopped(report.tally());
      show.accept(report);
    }
  }

  private void show(BalanceReport report) {
    Map<Flag, List<Path>> saves = wantsOnlyJsonTotals() ? Map.of() : saveExamples(report);
    show(
        () -> ReportJson.of(report, saves, details),
        new ReportText(report, saves, columns())::lines,
        file -> report.write(file, saves, force.guard(shell())));
  }

  private void show(SweepReport report) {
    show(
        () -> ReportJson.of(report, details),
        new SweepText(report, columns())::lines,
        file -> report.write(file, force.guard(shell())));
  }

  /** The file is written even if nobody reads what is printed. */
  private void show(
      Supplier<JsonNode> asJson, Supplier<List<TextLine>> asText, Consumer<Path> write) {
    try {
      if (json || details) {
        out().json(asJson.get());
      } else {
        out().lines(asText.get());
      }
    } finally {
      if (reportFile != null) {
        write.accept(reportFile);
        err().text("The report is in " + reportFile);
      }
    }
  }

  private void noteIfStopped(Tally tally) {
    if (tally.games() < games) {
      warn(String.format(Locale.ROOT, "stopped after %,d of %,d games.", tally.games(), games));
    }
  }

  /** The figures are worth having even if the examples can't be kept. */
  private Map<Flag, List<Path>> saveExamples(BalanceReport report) {
    Path folder = examplesFolder(report.pack());
    try {
      return report.saveExamples(folder, force.guard(shell()));
    } catch (Refusal refused) {
      warn("example games can't be saved in " + folder + ": " + refused.getMessage());
      return Map.of();
    }
  }

  private Path examplesFolder(Pack played) {
    if (examples != null) {
      return examples;
    }
    return reportFile == null
        ? shell().home().resolve("balance").resolve(played.name())
        : Path.of(reportFile.toString().replaceFirst("\\.[^.]*$", "-games"));
  }
}
