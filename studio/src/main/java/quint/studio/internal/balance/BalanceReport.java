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
import quint.ai.Entrant;
import quint.ai.Level;
import quint.ai.Tally;
import quint.ai.internal.Judgements;
import quint.ai.internal.PackLearning;
import quint.bots.internal.Seats;
import quint.bots.internal.Sides;
import quint.effects.Deck;
import quint.effects.GameOption;
import quint.effects.Pack;
import quint.effects.internal.DeckRules;
import quint.effects.internal.words.English;
import quint.engine.CardKind;
import quint.engine.PlayerId;
import quint.saves.internal.FileKind;
import quint.saves.internal.OutputGuard;

/** What a {@link Balance} run found. */
public final class BalanceReport {
  /**
   * What was asked for. Fewer games were played if the run was cancelled.
   *
   * @param first the number of the first game
   */
  public record Run(List<Entrant> entrants, long seed, long first, long games) {
    public Run {
      entrants = List.copyOf(entrants);
    }

    /** Whether all are the same player. */
    public boolean isEven() {
      return entrants.stream().distinct().count() == 1;
    }
  }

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
  private final DeckSchedule schedule;
  private final Run run;
  private final BalanceTotals totals;
  private final List<Flag> flags;
  private final BalanceLimits limits;
  private final List<Comparison> comparisons;

  BalanceReport(
      DeckSchedule schedule, Run run, BalanceTotals totals, List<Comparison> comparisons) {
    this.pack = schedule.pack();
    this.schedule = schedule;
    this.run = run;
    this.totals = totals;
    this.limits = new BalanceLimits(pack, schedule.decks(), totals, run.isEven());
    this.flags = new FlagFinder(pack, schedule.decks(), totals, limits).all();
    this.comparisons = comparisons;
  }

  /** HTML or CSV, by a file's extension. Empty if it is neither. */
  public static Optional<FileKind> kindOf(Path file) {
    String name = file.toString().toLowerCase(Locale.ROOT);
    return Stream.of(HtmlPage.KIND, CsvReport.KIND)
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

  /** The figures of the whole game. */
  public List<Figure> results() {
    return figures().stream()
        .filter(
            figure ->
                figure.measure().card().isEmpty()
                    && figure.measure().decks().isEmpty()
                    && figure.measure().kind() != Measure.Kind.OPTION_TAKEN)
        .toList();
  }

  public DeckTable decks() {
    return new DeckTable(this, schedule.decks().size() > 1 ? schedule.decks() : List.of());
  }

  /** The names of the cards that could be in a deck, but were in none of these. */
  public List<String> cardsInNoDeck() {
    return DeckRules.of(pack).stream()
        .flatMap(rules -> rules.cards().stream())
        .filter(
            card ->
                card.most() > 0
                    && schedule.decks().stream().allMatch(deck -> deck.copies(card.id()) == 0))
        .map(DeckRules.Limit::name)
        .toList();
  }

  /** The share of the decided games that each side wins if none has an advantage and none tie. */
  public double evenShare() {
    return 1.0 / Sides.of(pack.rules().components()).size();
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
            Measure.Kind.WINS_WHEN_IN_DECK,
            Measure.Kind.WINS_WHEN_DEALT,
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

  BalanceLimits limits() {
    return limits;
  }

  /** In the order in which the packs were given. */
  public List<Comparison> comparisons() {
    return comparisons;
  }

  /** Such as "classic v classic, 1,000 games, seed 0". */
  public String subtitle() {
    return subtitleWithout("");
  }

  /** The same, leaving out an option. */
  String subtitleWithout(String option) {
    long played = tally().games();
    return String.format(
        Locale.ROOT,
        "%s, %s%s%s, seed %d",
        setting(option),
        played < run.games() ? String.format(Locale.ROOT, "stopped after %,d of ", played) : "",
        English.count(run.games(), "game"),
        run.first() == 0 ? "" : " from number " + run.first(),
        run.seed());
  }

  /**
   * What the players went by, and so how far the figures of cards can be trusted. Empty for a mix.
   */
  public String players() {
    if (!run.isEven() || !(run.entrants().get(0).agent() instanceof Level level)) {
      return "";
    } else if (Judgements.areUsedBy(level, pack.rules())) {
      long games = Judgements.learned(pack.rules(), round -> {}).games();
      return String.format(
              Locale.ROOT,
              "The players go by what they have learned of this pack in %,d games.",
              games)
          + (PackLearning.of(pack.rules()).current().isPresent()
              ? ""
              : " The command \"quint train\" teaches them more.");
    }
    return level == Level.RANDOM
        ? "The players choose at random, so these figures say little about the cards."
        : "The players go by the pack's distance, and value nothing that it leaves out. `hard` judges by what it has learned.";
  }

  /** Who plays, and the options that are not as usual. */
  private String setting(String without) {
    List<String> levels = run.entrants().stream().map(Entrant::name).toList();
    StringBuilder text =
        new StringBuilder(
            levels.size() > 2 && run.isEven()
                ? levels.size() + " " + levels.get(0) + " players"
                : String.join(" v ", levels));
    List<String> decks = schedule.decks().stream().map(Deck::name).toList();
    text.append(
        decks.isEmpty()
            ? ""
            : ", " + (decks.size() > 2 ? decks.size() + " decks" : English.list(decks, "")));
    for (GameOption option : pack.options()) {
      String value = pack.setup().options().getOrDefault(option.name(), option.usual());
      text.append(
          value.equals(option.usual()) || option.name().equals(without)
              ? ""
              : ", " + option.name() + " " + value);
    }
    return text.toString();
  }

  /** A measure in words, such as "Ace: played when held". Show it as plain text. */
  public String label(Measure measure) {
    String card = pack.rules().components().kind(measure.card()).map(CardKind::name).orElse("");
    return switch (measure.kind()) {
      case A_WINS -> entrant(0) + " wins";
      case B_WINS -> entrant(1) + " wins";
      case ENTRANT_WINS -> entrant(measure.number()) + " wins";
      case ENTRANT_SCORE -> entrant(measure.number()) + " scores";
      case SEAT_WINS -> seats(measure.number(), "win");
      case SEAT_SCORE -> seats(measure.number(), "score");
      case DECK_WINS -> deck(measure.decks().get(0)) + " wins";
      case MATCHUP_WINS -> deck(measure.decks().get(0)) + " beats " + deck(measure.decks().get(1));
      case OPTION_TAKEN -> (card.isEmpty() ? "the turn" : card) + ": " + measure.option();
      default -> (card.isEmpty() ? "" : card + ": ") + measure.kind().label();
    };
  }

  /** A deck's name. */
  String deck(String id) {
    return schedule.decks().stream()
        .filter(deck -> deck.id().equals(id))
        .map(Deck::name)
        .findAny()
        .orElse(id);
  }

  private String entrant(int index) {
    Entrant entrant = run.entrants().get(index);
    String level = entrant.name().startsWith(Seats.PROGRAM) ? entrant.agent().id() : entrant.name();
    return run.entrants().size() == 1 ? level : (char) ('a' + index) + " (" + level + ")";
  }

  /** Such as "seat 2 wins" or "seats 1 and 3 win". */
  private String seats(int first, String verb) {
    List<String> numbers =
        pack.rules().components().team(PlayerId.of(first)).players().stream()
            .map(player -> Integer.toString(player.number()))
            .toList();
    return numbers.size() == 1
        ? "seat " + numbers.get(0) + " " + verb + "s"
        : "seats " + English.list(numbers, "") + " " + verb;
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
      String about =
          flag.kind() == Flag.Kind.STALLING || flag.subject().isEmpty() ? "" : "-" + flag.subject();
      String stem = flag.kind().id() + about.replaceAll("[^\\p{L}\\p{N}-]", "_");
      List<Path> files = new ArrayList<>();
      for (ExampleGame example : flag.examples()) {
        Path file = folder.resolve(stem + "-" + (files.size() + 1) + ".jsonl");
        example.save(schedule.packOf(example.pairing().index()), file, guard);
        files.add(file);
      }
      saved.put(flag, files);
    }
    for (Comparison comparison : comparisons) {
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
    guard.write(
        file,
        kind,
        csv
            ? CsvReport.of(this)
            : new HtmlReport(this, examples).page(pack.presentation().title()));
  }
}
