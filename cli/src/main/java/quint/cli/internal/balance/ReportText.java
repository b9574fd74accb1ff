package quint.cli.internal.balance;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import quint.ai.Tally;
import quint.bots.internal.CommandWords;
import quint.cli.internal.Columns;
import quint.cli.internal.Numbers;
import quint.cli.internal.Style;
import quint.cli.internal.TextLine;
import quint.cli.internal.TextPage;
import quint.effects.Deck;
import quint.engine.CardKind;
import quint.studio.internal.balance.BalanceReport;
import quint.studio.internal.balance.DeckTable;
import quint.studio.internal.balance.Difference;
import quint.studio.internal.balance.Figure;
import quint.studio.internal.balance.Flag;
import quint.studio.internal.balance.Measure;
import quint.studio.internal.balance.Measure.Kind;

/** What {@code quint simulate} prints for people. What to act on comes last. */
final class ReportText {
  private static final String MATCHUPS = "Match-ups";
  private static final int MATCHUP_WIDTH = 12;

  private final BalanceReport report;
  private final Map<Flag, List<Path>> saves;
  private final TextPage page;

  ReportText(BalanceReport report, Map<Flag, List<Path>> saves, int columns) {
    this.report = report;
    this.saves = saves;
    this.page = new TextPage(columns);
  }

  List<TextLine> lines() {
    page.add(
        TextLine.of(report.pack().presentation().title(), Style.GOOD)
            .then(": " + report.subtitle()));
    if (report.tally().games() > 0) {
      page.paragraph(report.players(), Style.FAINT);
      page.table(
          "Results",
          List.of("", "95% interval", ""),
          report.results().stream()
              .map(figure -> row(report.label(figure.measure()), figure, remark(figure))),
          ReportText::hasFigures);
      decks();
      cards();
      page.table(
          "Options",
          List.of("taken", "95% interval", ""),
          report.options().stream()
              .map(
                  figure ->
                      row(
                          report.label(figure.measure()),
                          figure,
                          "of " + Numbers.count(figure.outOf()))),
          ReportText::hasFigures);
      flags(report, "Flags");
      report.comparisons().forEach(this::comparison);
    }
    return page.lines();
  }

  private String remark(Figure figure) {
    Tally tally = report.tally();
    Kind kind = figure.measure().kind();
    if (kind == Kind.ENTRANT_SCORE || kind == Kind.SEAT_SCORE) {
      return "on average";
    }
    return kind == Kind.TURNS
        ? String.format(
            Locale.ROOT,
            "median %d; 80%% take %d to %d",
            tally.medianTurns(),
            tally.percentileTurns(10),
            tally.percentileTurns(90))
        : String.format(Locale.ROOT, "%,d of %,d %s", figure.count(), figure.outOf(), kind.base());
  }

  private void decks() {
    DeckTable table = report.decks();
    List<Deck> decks = table.decks();
    page.table(
        "Decks",
        List.of("wins", "95% interval", ""),
        decks.stream()
            .flatMap(
                deck ->
                    table.overall(deck).map(wins -> row(deck.name(), wins, remark(wins))).stream()),
        ReportText::hasFigures);
    if (decks.size() > 2) {
      int names =
          decks.stream()
              .mapToInt(deck -> name(deck.name()).width())
              .reduce(MATCHUPS.length(), Math::max);
      page.crossTable(
          MATCHUPS,
          decks,
          Math.max(1, (page.columns() - names) / (MATCHUP_WIDTH + 2)),
          deck -> Columns.cut(deck.name(), MATCHUP_WIDTH),
          deck -> name(deck.name()),
          (deck, other) -> brief(table.matchup(deck, other)));
      page.note("How often the deck at the left beats the one above, with its 95% margin.");
    }
  }

  private void cards() {
    List<Kind> kinds = report.cardColumns();
    // Four whole headings would not fit a terminal.
    String wins = kinds.size() > 3 ? "wins, " : "wins when ";
    page.table(
        "Cards",
        kinds.stream().map(kind -> kind.label().replace("wins when ", wins)).toList(),
        report.cards().stream().map(card -> row(card, kinds)),
        column -> column > 0);
    if (!report.cardsInNoDeck().isEmpty()) {
      page.note("In none of these decks: " + String.join(", ", report.cardsInNoDeck()) + ".");
    }
  }

  private void flags(BalanceReport of, String heading) {
    page.heading(heading);
    if (of.flags().isEmpty()) {
      page.add(TextLine.of("  Nothing is flagged.", Style.GOOD));
    }
    for (Flag flag : of.flags()) {
      TextLine margin = TextLine.of("  " + flag.kind().id(), Style.WARNING).padded(12);
      page.paragraph(margin, flag.text(), Style.PLAIN);
      for (Path save : saves.getOrDefault(flag, List.of())) {
        page.add(
            TextLine.indent(margin.width())
                .then("quint replay " + CommandWords.quoted(save), Style.FAINT));
      }
    }
    if (!of.run().isEven()) {
      page.note("Dominant cards are looked for only between equal players.");
    }
  }

  /** Shows each real difference, and the figures that a designer looks at first in any case. */
  private void comparison(BalanceReport.Comparison with) {
    String other = with.other().pack().name();
    flags(with.other(), "Flags in " + other);
    Set<Kind> headlines =
        EnumSet.of(Kind.FIRST_PLAYER_WINS, Kind.DECK_WINS, Kind.SEAT_WINS, Kind.DRAWS, Kind.TURNS);
    if (report.run().entrants().size() == 1) {
      headlines.addAll(List.of(Kind.ENTRANT_WINS, Kind.ENTRANT_SCORE));
    }
    page.table(
        "Compared",
        List.of(report.pack().name(), other, "change", ""),
        with.differences().stream()
            .filter(each -> each.real() || headlines.contains(each.measure().kind()))
            .sorted(Comparator.comparing(Difference::measure))
            .map(this::row),
        column -> column > 0 && column < 4);
    long real = with.differences().stream().filter(Difference::real).count();
    page.add(
        TextLine.of(
            "  Real differences: " + real + " of " + with.differences().size() + " figures."));
  }

  private List<TextLine> row(String label, Figure figure, String remark) {
    return List.of(
        name(label),
        TextLine.of(figure.valueText()),
        TextLine.of(figure.intervalText(), Style.FAINT),
        TextLine.of(remark, Style.FAINT));
  }

  private List<TextLine> row(CardKind card, List<Kind> kinds) {
    return Stream.concat(
            Stream.of(name(card.name())),
            kinds.stream().map(kind -> brief(report.figure(Measure.of(kind, card.id())))))
        .toList();
  }

  private List<TextLine> row(Difference difference) {
    return List.of(
        name(report.label(difference.measure())),
        TextLine.of(difference.before().valueText()),
        TextLine.of(difference.after().valueText()),
        TextLine.of(difference.changeText()),
        difference.real()
            ? TextLine.of("real", Style.WARNING)
            : TextLine.of("chance", Style.FAINT));
  }

  /** The value, and how far the further end of its interval is. */
  private static TextLine brief(Optional<Figure> figure) {
    if (figure.isEmpty()) {
      return TextLine.EMPTY;
    }
    Figure share = figure.get();
    double margin = Math.max(share.high() - share.value(), share.value() - share.low());
    String text = String.format(Locale.ROOT, "±%.1f", margin * 100);
    return TextLine.of(share.valueText()).then(TextLine.of(text, Style.FAINT).rightAligned(6));
  }

  private TextLine name(String text) {
    return TextLine.of("  " + Columns.cut(text, page.columns() / 2));
  }

  private static boolean hasFigures(int column) {
    return column == 1 || column == 2;
  }
}
