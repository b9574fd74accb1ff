package quint.client.internal.studio;

import java.awt.Desktop;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import java.util.stream.Stream;
import quint.ai.Entrant;
import quint.ai.Tally;
import quint.bots.Roster;
import quint.effects.Pack;
import quint.effects.Packs;
import quint.effects.internal.PackPaths;
import quint.effects.internal.files.PackFolder;
import quint.effects.internal.yaml.Names;
import quint.engine.Transcript;
import quint.saves.internal.OutputGuard;
import quint.studio.internal.balance.Balance;
import quint.studio.internal.balance.BalanceReport;
import quint.studio.internal.balance.Measure;
import quint.studio.internal.balance.PackNumber;
import quint.studio.internal.balance.PackNumbers;
import quint.studio.internal.balance.Sweep;
import quint.studio.internal.balance.SweepReport;
import quint.studio.internal.check.CheckReport;
import quint.studio.internal.check.PackCheck;
import quint.studio.internal.scenario.ScenarioResult;
import quint.studio.internal.scenario.ScenarioSuite;
import quint.studio.internal.scenario.ScenarioText;

/** What the studio's buttons do. Each may be slow, and gives lines for the designer to read. */
final class StudioJobs {

  /** Among several entrants of one level, only the seats' figures tell anything. */
  private static final Set<Measure.Kind> SUMMARISED =
      EnumSet.of(
          Measure.Kind.FIRST_PLAYER_WINS,
          Measure.Kind.SEAT_WINS,
          Measure.Kind.SEAT_SCORE,
          Measure.Kind.DRAWS);

  private final Packs packs;
  private final Roster roster;
  private final PackLocation location;

  StudioJobs(Packs packs, Roster roster, PackLocation location) {
    this.roster = roster;
    this.packs = packs;
    this.location = location;
  }

  List<OutputLine> check(Pack pack) {
    CheckReport found = new PackCheck(packs).of(pack, location.path().toString());
    List<OutputLine> messages = new ArrayList<>();
    Stream.concat(found.errors().stream(), found.warnings().stream())
        .forEach(problem -> messages.add(OutputLine.of(problem, location)));
    String verdict = messages.isEmpty() ? "Nothing is amiss in " : "That is from ";
    messages.add(OutputLine.of(verdict + found.games() + " random games."));
    return messages;
  }

  List<OutputLine> test() {
    List<Path> places = new ArrayList<>();
    if (location.isZip()
        && !PackFolder.open(location.path()).select(PackPaths::isScenario).isEmpty()) {
      places.add(location.path());
    }
    if (Files.exists(location.tests())) {
      places.add(location.isFolder() ? location.path() : location.tests());
    }
    if (places.isEmpty()) {
      return List.of(
          OutputLine.of("There are no tests yet. Play something on the table, and record it."));
    }
    List<ScenarioResult> results =
        places.stream()
            .flatMap(
                place ->
                    ScenarioSuite.find(packs, place.toString())
                        .seating(roster, null)
                        .run()
                        .stream())
            .toList();
    long failed = results.stream().filter(result -> !result.passed()).count();
    List<OutputLine> messages =
        new ArrayList<>(
            List.of(OutputLine.of((results.size() - failed) + " passed, " + failed + " failed.")));
    for (ScenarioResult result : results) {
      if (!result.passed()) {
        messages.add(new OutputLine("FAIL  " + result.name(), result.file(), result.line(), 0));
        for (String line : result.failure()) {
          messages.add(new OutputLine("      " + line, result.file(), result.line(), 0));
        }
      }
    }
    return messages;
  }

  /** Writes what was played as a new scenario file. It never replaces one. */
  List<OutputLine> record(String typed, Pack pack, Transcript played) {
    String name = typed.isBlank() ? ScenarioText.nameFor(played) : typed.strip();
    String slug =
        Names.normal(name).replaceAll("[^\\p{L}\\p{N}]+", "-").replaceAll("(?<=.{40}).*|^-|-$", "");
    Path tests = location.tests();
    ScenarioText text =
        location.isFolder()
            ? ScenarioText.forPackTests(name, pack)
            : ScenarioText.forPackAt(name, pack, "../" + location.path().getFileName());
    String stem = slug.isEmpty() ? "recorded" : slug;
    Path file = OutputGuard.writeNew(tests.resolve(stem + ".yaml"), text.played(played));
    String shown = tests.getFileName() + "/" + file.getFileName();
    return List.of(new OutputLine("Recorded as " + shown + ".", file.toString(), 1, 0));
  }

  List<OutputLine> browseReport() throws IOException {
    return browse(location.report(), "Balance");
  }

  List<OutputLine> browseSweep() throws IOException {
    return browse(location.sweepReport(), "Play");
  }

  private static List<OutputLine> browse(Path report, String button) throws IOException {
    if (Files.notExists(report)) {
      return List.of(OutputLine.of("There is no report yet. Press " + button + " first."));
    } else if (Desktop.isDesktopSupported()
        && Desktop.getDesktop().isSupported(Desktop.Action.BROWSE)) {
      Desktop.getDesktop().browse(report.toUri());
    }
    return List.of(OutputLine.of("The report is " + report));
  }

  /** Plays the usual players against each other. If interrupted, it reports on the games so far. */
  List<OutputLine> balance(Pack pack, int games, LongConsumer progress) {
    BalanceReport report =
        play(new Balance(pack, usualEntrants(pack), List.of(), 0), games, progress);
    if (Thread.interrupted() && report.tally().games() == 0) {
      return List.of(OutputLine.of("Stopped before any game was over."));
    }
    List<String> notices = new ArrayList<>();
    OutputGuard guard = new OutputGuard(notices::add);
    Path page = location.report();
    report.write(page, report.saveExamples(page.resolveSibling("examples"), guard), guard);
    List<String> lines = new ArrayList<>(List.of(report.subtitle()));
    lines.addAll(summary(report));
    report.flags().forEach(flag -> lines.add(flag.text()));
    String noFlags = report.flags().isEmpty() ? "No card is flagged. " : "";
    lines.add(noFlags + "Intervals and charts are in " + page);
    lines.addAll(notices);
    return lines.stream().map(OutputLine::of).toList();
  }

  /**
   * A sweep as the designer has asked for it, with the number and its settings as they are typed.
   */
  record SweepOrder(String number, String settings, int games, boolean relearns) {}

  /** Hands over the report unless it is stopped before any game is over. */
  List<OutputLine> sweep(
      Pack pack, SweepOrder order, LongConsumer progress, Consumer<SweepReport> show) {
    PackNumber number = new PackNumbers(pack).find(order.number());
    Sweep sweep =
        new Sweep(packs, pack, number, number.settings(order.settings()), order.relearns());
    BalanceReport played =
        play(sweep.balance(usualEntrants(pack), List.of(), 0), order.games(), progress);
    if (Thread.interrupted() && played.tally().games() == 0) {
      return List.of(OutputLine.of("Stopped before any game was over."));
    }
    SweepReport report = sweep.report(played);
    show.accept(report);
    List<String> lines = new ArrayList<>(List.of("The report is in " + location.sweepReport()));
    report.write(location.sweepReport(), new OutputGuard(lines::add));
    return lines.stream().map(OutputLine::of).toList();
  }

  private static List<Entrant> usualEntrants(Pack pack) {
    return Collections.nCopies(pack.setup().players(), Balance.usualEntrant(List.of(pack)));
  }

  private static BalanceReport play(Balance balance, int games, LongConsumer progress) {
    return balance
        .threads(Runtime.getRuntime().availableProcessors())
        .onProgress(progress)
        .play(0, games);
  }

  private static List<String> summary(BalanceReport report) {
    Tally tally = report.tally();
    String length = "The median game took " + tally.medianTurns() + " turns.";
    if (report.pack().rules().components().isBasic()) {

      return List.of(
          String.format(
                  Locale.ROOT,
                  "The first player won %,d of %,d decided games. ",
                  tally.firstPlayerWins(),
                  tally.games() - tally.draws())
              + length);
    }
    boolean alone = report.pack().setup().players() == 1;
    Stream<String> figures =
        Stream.concat(
                report.results().stream()
                    .filter(
                        figure ->
                            alone
                                ? figure.measure().kind() != Measure.Kind.TURNS
                                : SUMMARISED.contains(figure.measure().kind())),
                report.decks().decks().stream()
                    .flatMap(deck -> report.decks().overall(deck).stream()))
            .map(
                figure ->
                    report.label(figure.measure())
                        + ": "
                        + figure.valueText()
                        + " ("
                        + figure.intervalText()
                        + ")");
    return Stream.concat(figures, Stream.of(length)).toList();
  }
}
