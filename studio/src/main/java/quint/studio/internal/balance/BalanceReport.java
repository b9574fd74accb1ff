package quint.studio.internal.balance;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import quint.ai.Level;
import quint.ai.Tally;
import quint.effects.Pack;
import quint.engine.CardKind;
import quint.saves.internal.FileKind;
import quint.saves.internal.OutputGuard;

/** What a {@link Balance} run found. */
public final class BalanceReport {
  /**
   * What was asked for. Fewer games were played if the run was cancelled.
   *
   * @param first the number of the first game
   */
  public record Run(Level a, Level b, long seed, long first, long games) {}

  /**
   * The same games under another pack.
   *
   * @param differences every figure that both packs have, the surest difference first
   */
  public record Comparison(BalanceReport other, List<Difference> differences) {
    public Comparison {
      differences = List.copyOf(differences);
    }
  }

  private final Pack pack;
  private final Run run;
  private final BalanceTotals totals;
  private final List<Flag> flags;
  private final @Nullable Comparison comparison;

  BalanceReport(Pack pack, Run run, BalanceTotals totals, @Nullable Comparison comparison) {
    this.pack = pack;
    this.run = run;
    this.totals = totals;
    this.flags = new FlagFinder(pack, totals, run.a() == run.b()).all();
    this.comparison = comparison;
  }

  /** HTML or CSV, by a file's extension. Empty if it is neither. */
  public static Optional<FileKind> kindOf(Path file) {
    String name = file.toString().toLowerCase(Locale.ROOT);
    return Stream.of(HtmlReport.KIND, CsvReport.KIND)
        .filter(kind -> kind.extensions().stream().anyMatch(end -> name.endsWith("." + end)))
        .findAny();
  }

  public Pack pack() {
    return pack;
  }

  public Run run() {
    return run;
  }

  public Tally tally() {
    return totals.tally();
  }

  /** Every figure: the whole game's first, then each card's. */
  public List<Figure> figures() {
    return totals.reported().stream().flatMap(measure -> figure(measure).stream()).toList();
  }

  /** Empty if the measure applied to no game. */
  public Optional<Figure> figure(Measure measure) {
    return totals.figure(measure);
  }

  /** The cards that were held, played or offered, in the pack's order. */
  public List<CardKind> cards() {
    Set<String> measured =
        totals.reported().stream()
            .filter(measure -> measure.kind() != Measure.Kind.OPTION_TAKEN)
            .map(Measure::card)
            .collect(Collectors.toSet());
    return pack.rules().components().kinds().stream()
        .filter(kind -> measured.contains(kind.id()))
        .toList();
  }

  /** The per-card measures for which at least one card has a figure. */
  public List<Measure.Kind> cardColumns() {
    Set<Measure.Kind> measured =
        totals.reported().stream().map(Measure::kind).collect(Collectors.toSet());
    return Stream.of(
            Measure.Kind.PLAYED_WHEN_HELD,
            Measure.Kind.TAKEN_WHEN_OFFERED,
            Measure.Kind.WINS_WHEN_PLAYED,
            Measure.Kind.WINS_WHEN_PLAYED_MORE)
        .filter(measured::contains)
        .toList();
  }

  /** How often each option was taken. */
  public List<Figure> options() {
    return figures().stream()
        .filter(figure -> figure.measure().kind() == Measure.Kind.OPTION_TAKEN)
        .toList();
  }

  public List<Flag> flags() {
    return flags;
  }

  public Optional<Comparison> comparison() {
    return Optional.ofNullable(comparison);
  }

  /** Such as "classic v classic, 1,000 games, seed 0". */
  public String subtitle() {
    long played = tally().games();
    return String.format(
        Locale.ROOT,
        "%s v %s, %s%,d game%s%s, seed %d",
        run.a().id(),
        run.b().id(),
        played < run.games() ? String.format(Locale.ROOT, "stopped after %,d of ", played) : "",
        run.games(),
        run.games() == 1 ? "" : "s",
        run.first() == 0 ? "" : " from number " + run.first(),
        run.seed());
  }

  /** A measure in words, such as "Ace: played when held". Show it as plain text. */
  public String label(Measure measure) {
    String card = pack.rules().components().kind(measure.card()).map(CardKind::name).orElse("");
    return switch (measure.kind()) {
      case A_WINS -> "a (" + run.a().id() + ") wins";
      case B_WINS -> "b (" + run.b().id() + ") wins";
      case OPTION_TAKEN -> (card.isEmpty() ? "the turn" : card) + ": " + measure.option();
      default -> (card.isEmpty() ? "" : card + ": ") + measure.kind().label();
    };
  }

  /**
   * Saves a few games that show each flag, the other pack's included. The folder is made if there
   * are any.
   *
   * @return the saves of each flag
   */
  public Map<Flag, List<Path>> saveExamples(Path folder, OutputGuard guard) {
    Map<Flag, List<Path>> saved = new LinkedHashMap<>();
    for (Flag flag : flags) {
      String about = flag.kind() == Flag.Kind.STALLING ? "" : "-" + flag.cards().get(0);
      String stem = flag.kind().id() + about.replaceAll("[^\\p{L}\\p{N}-]", "_");
      List<Path> files = new ArrayList<>();
      for (ExampleGame example : flag.examples()) {
        Path file = folder.resolve(stem + "-" + (files.size() + 1) + ".jsonl");
        example.save(pack, file, guard);
        files.add(file);
      }
      saved.put(flag, files);
    }
    if (comparison != null) {
      saved.putAll(comparison.other().saveExamples(folder.resolve("compared"), guard));
    }
    return saved;
  }

  /**
   * Writes a self-contained page with charts, or a CSV, by the file's extension.
   *
   * @param examples from {@link #saveExamples}, for the report to name; may be empty
   * @throws java.util.NoSuchElementException unless there is a {@link #kindOf} the file
   */
  public void write(Path file, Map<Flag, List<Path>> examples, OutputGuard guard) {
    FileKind kind = kindOf(file).orElseThrow();
    boolean csv = kind.equals(CsvReport.KIND);
    guard.write(file, kind, csv ? CsvReport.of(this) : new HtmlReport(this, examples).page());
  }
}
