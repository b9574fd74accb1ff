package quint.studio.internal.balance;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import quint.effects.internal.words.English;
import quint.saves.internal.FileKind;
import quint.saves.internal.OutputGuard;

/**
 * What a {@link Sweep} found. Its sentences have card names in them, so show them as plain text.
 */
public final class SweepReport {
  /** What the games say of a setting. */
  public enum Verdict {
    BALANCED("balanced"),
    UNCLEAR("too few games"),
    UNBALANCED("not balanced"),
    /** Between unequal players, and in a game for one side. */
    UNJUDGED("not judged");

    private final String label;

    Verdict(String label) {
      this.label = label;
    }

    /** A few words for people. */
    public String label() {
      return label;
    }

    /** The spelling in files. */
    public String id() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  /**
   * The games at one setting.
   *
   * @param differences from the {@link #reference}
   * @param limits those that bear on the verdict
   * @param reasons why it is not balanced, or may not be, such as "Gull is dominant"
   */
  public record Setting(
      String value,
      BalanceReport report,
      List<Difference> differences,
      List<Limit> limits,
      Verdict verdict,
      List<String> reasons) {
    /** Whether the games leave it open, but lean towards balance. */
    boolean isPromising() {
      return verdict == Verdict.UNCLEAR
          && !limits.isEmpty()
          && limits.stream().allMatch(Limit::looksKept);
    }
  }

  private final PackNumber number;
  private final String reference;
  private final String players;
  private final BalanceReport first;
  private final SweepJudge judge;
  private final List<Setting> settings;

  SweepReport(
      PackNumber number,
      List<String> values,
      List<BalanceReport.Comparison> played,
      String reference,
      String players) {
    this.number = number;
    this.reference = reference;
    this.players = players;
    this.first = played.get(0).other();
    this.judge = new SweepJudge(number, played);
    this.settings =
        IntStream.range(0, values.size())
            .mapToObj(at -> judge.setting(values.get(at), played.get(at)))
            .toList();
  }

  public PackNumber number() {
    return number;
  }

  public List<Setting> settings() {
    return settings;
  }

  /** The setting that the others are compared with. */
  public String reference() {
    return reference;
  }

  /** How many games were played at each setting. */
  public long games() {
    return first.tally().games();
  }

  /** Such as "Skirmish: Gull's cost". */
  public String title() {
    return first.pack().presentation().title() + ": " + number.title();
  }

  public String subtitle() {
    return first.subtitleWithout(number.name()) + ", at each of " + settings.size() + " settings";
  }

  /** What the players went by. It may be empty. */
  public String players() {
    return players;
  }

  /** What "balanced" means in this sweep. */
  public String meaning() {
    return judge.meaning();
  }

  /** The answer, in a few sentences. */
  public String conclusion() {
    String balanced = where(setting -> setting.verdict() == Verdict.BALANCED);
    String unclear = where(setting -> setting.verdict() == Verdict.UNCLEAR);
    String promising = where(Setting::isPromising);
    boolean judged = settings.get(0).verdict() != Verdict.UNJUDGED;
    return English.words(
        balanced.isEmpty() ? "" : "Balanced at " + balanced + ".",
        judged && balanced.isEmpty() && unclear.isEmpty()
            ? "No setting is balanced. Try other settings, or change another number as well."
            : "",
        unclear.isEmpty() ? "" : "The games are too few to tell at " + unclear + ".",
        promising.isEmpty() ? "" : "So far the figures look fine at " + promising + ".",
        unclear.isEmpty() ? "" : "Four times as many games make the intervals half as wide.",
        settings.stream()
                .flatMap(setting -> setting.differences().stream())
                .anyMatch(Difference::real)
            ? judged ? "" : "The settings really differ: see the charts."
            : "No figure differs between the settings by more than chance would give.");
  }

  /** A sentence on the flags that no verdict counts, or nothing. */
  public String otherFlags() {
    Map<String, Set<String>> raised = new LinkedHashMap<>();
    for (Setting setting : settings) {
      judge
          .otherFlags(setting)
          .forEach(
              flag -> raised.computeIfAbsent(flag, none -> new HashSet<>()).add(setting.value()));
    }
    return raised.isEmpty()
        ? ""
        : raised.entrySet().stream()
            .map(
                flag ->
                    flag.getKey()
                        + " at "
                        + where(setting -> flag.getValue().contains(setting.value())))
            .collect(Collectors.joining("; ", "Also flagged: ", "."));
  }

  /**
   * The figures that say most about the number: the card's, its decks', the seats' and the length
   * of a game.
   */
  public List<Curve> curves() {
    return settings.stream()
        .flatMap(setting -> setting.report().figures().stream())
        .map(Figure::measure)
        .distinct()
        .filter(judge::isCharted)
        .sorted(
            Comparator.comparing((Measure measure) -> measure.card().isEmpty())
                .thenComparing(measure -> measure.decks().isEmpty())
                .thenComparing(measure -> measure))
        .map(
            measure ->
                new Curve(
                    English.capital(first.label(measure)),
                    measure,
                    IntStream.range(0, settings.size())
                        .boxed()
                        .flatMap(at -> point(at, measure).stream())
                        .toList()))
        .toList();
  }

  private Optional<Curve.Point> point(int index, Measure measure) {
    Setting setting = settings.get(index);
    return setting
        .report()
        .figure(measure)
        .map(
            figure ->
                new Curve.Point(
                    index,
                    figure,
                    setting.limits().stream()
                        .filter(limit -> limit.figure().measure().equals(measure))
                        .findAny(),
                    setting.differences().stream()
                        .filter(change -> change.measure().equals(measure))
                        .findAny()));
  }

  /** Such as "1, 2 and 5". */
  private String where(Predicate<Setting> test) {
    List<String> values = settings.stream().filter(test).map(Setting::value).toList();
    return values.size() == settings.size() ? "every setting" : English.list(values, "");
  }

  /** As {@link BalanceReport#write}. */
  public void write(Path file, OutputGuard guard) {
    FileKind kind = BalanceReport.kindOf(file).orElseThrow();
    guard.write(
        file,
        kind,
        kind.equals(CsvReport.KIND) ? CsvReport.of(this) : new SweepPage(this).page(title()));
  }
}
