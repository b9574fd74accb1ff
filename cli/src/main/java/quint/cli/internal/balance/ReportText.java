package quint.cli.internal.balance;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.Stream;
import quint.ai.Tally;
import quint.cli.internal.Columns;
import quint.cli.internal.Style;
import quint.cli.internal.TextLine;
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
  private final int columns;
  private final List<TextLine> lines = new ArrayList<>();

  ReportText(BalanceReport report, Map<Flag, List<Path>> saves, int columns) {
    this.report = report;

    this.saves = saves;
    this.columns = columns;
  }

  List<TextLine> lines() {
    lines.add(
        TextLine.of(report.pack().presentation().title(), Style.GOOD)
            .then(": " + report.subtitle()));
    if (report.tally().games() > 0) {
      if (!report.players().isEmpty()) {
        lines.addAll(TextLine.EMPTY.thenWrapped(report.players(), Style.FAINT, columns));
      }
      results();
      decks();
      cards();
      options();
      flags(report, "Flags");
      report.comparisons().forEach(this::comparison);
    }
    return lines;
  }

  private void results() {
    List<List<TextLine>> rows = rows("Results", "", "95% interval", "");
    report.results().forEach(figure -> rows.add(row(figure, remark(figure))));
    table(rows, column -> column == 1 || column == 2);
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
    List<List<TextLine>> overall = rows("Decks", "wins", "95% interval", "");
    table
        .decks()
        .forEach(
            deck ->
                table
                    .overall(deck)
                    .ifPresent(wins -> overall.add(row(deck.name(), wins, remark(wins)))));
    table(overall, column -> column == 1 || column == 2);
    if (table.decks().size() < 3) {
      return;
    }
    // Columns that don't fit go into further tables.
    int names = table.decks().stream().mapToInt(deck -> name(deck.name()).width()).max().orElse(0);
    int across = Math.max(1, (columns - Math.max(names, MATCHUPS.length())) / (MATCHUP_WIDTH + 2));
    for (int from = 0; from < table.decks().size(); from += across) {
      List<Deck> part = table.decks().subList(from, Math.min(from + across, table.decks().size()));
      List<List<TextLine>> rows =
          rows(
              MATCHUPS,
              part.stream()
                  .map(deck -> Columns.cut(deck.name(), MATCHUP_WIDTH))
                  .toArray(String[]::new));
      for (Deck deck : table.decks()) {
        rows.add(
            Stream.concat(
                    Stream.of(name(deck.name())),
                    part.stream()
                        .map(
                            other ->
                                table
                                    .matchup(deck, other)
                                    .map(ReportText::brief)
                                    .orElse(TextLine.EMPTY)))
                .toList());
      }
      table(rows, column -> column > 0);
    }
    lines.add(
        TextLine.of(
            "  How often the deck at the left beats the one above, with its 95% margin.",
            Style.FAINT));
  }

  private void cards() {
    List<Kind> kinds = report.cardColumns();
    List<List<TextLine>> rows =
        rows("Cards", kinds.stream().map(Kind::label).toArray(String[]::new));
    for (CardKind card : report.cards()) {
      List<TextLine> row = new ArrayList<>(List.of(name(card.name())));
      for (Kind kind : kinds) {
        Optional<Figure> figure = report.figure(Measure.of(kind, card.id()));
        row.add(figure.map(ReportText::brief).orElse(TextLine.EMPTY));
      }
      rows.add(row);
    }
    table(rows, column -> column > 0);
    if (!report.cardsInNoDeck().isEmpty()) {
      lines.addAll(
          TextLine.indent(2)
              .thenWrapped(
                  "In none of these decks: " + String.join(", ", report.cardsInNoDeck()) + ".",
                  Style.FAINT,
                  columns));
    }
  }

  private void options() {
    List<List<TextLine>> rows = rows("Options", "taken", "95% interval", "");
    for (Figure figure : report.options()) {
      rows.add(row(figure, String.format(Locale.ROOT, "of %,d", figure.outOf())));
    }
    table(rows, column -> column == 1 || column == 2);
  }

  private void flags(BalanceReport of, String heading) {
    lines.add(TextLine.EMPTY);
    lines.add(TextLine.of(heading, Style.STRONG));
    if (of.flags().isEmpty()) {
      lines.add(TextLine.of("  Nothing is flagged.", Style.GOOD));
    }
    for (Flag flag : of.flags()) {
      TextLine margin = TextLine.of("  " + flag.kind().id(), Style.WARNING).padded(12);
      lines.addAll(margin.thenWrapped(flag.text(), Style.PLAIN, columns));
      for (Path save : saves.getOrDefault(flag, List.of())) {
        lines.add(TextLine.indent(margin.width()).then("quint replay " + save, Style.FAINT));
      }
    }
    if (!of.run().isEven()) {
      lines.add(
          TextLine.of("  Dominant cards are looked for only between equal players.", Style.FAINT));
    }
  }

  /** Shows each real difference, and the figures that a designer looks at first in any case. */
  private void comparison(BalanceReport.Comparison with) {
    String other = with.other().pack().name();
    flags(with.other(), "Flags in " + other);
    List<List<TextLine>> rows = rows("Compared", report.pack().name(), other, "change", "");
    Set<Kind> headlines =
        EnumSet.of(Kind.FIRST_PLAYER_WINS, Kind.DECK_WINS, Kind.SEAT_WINS, Kind.DRAWS, Kind.TURNS);
    if (report.run().entrants().size() == 1) {
      headlines.addAll(List.of(Kind.ENTRANT_WINS, Kind.ENTRANT_SCORE));
    }
    with.differences().stream()
        .filter(each -> each.real() || headlines.contains(each.measure().kind()))
        .sorted(Comparator.comparing(Difference::measure))
        .forEach(each -> rows.add(row(each)));
    table(rows, column -> column > 0 && column < 4);
    long real = with.differences().stream().filter(Difference::real).count();
    lines.add(
        TextLine.of(
            "  Real differences: " + real + " of " + with.differences().size() + " figures."));
  }

  private List<TextLine> row(Figure figure, String remark) {
    return row(report.label(figure.measure()), figure, remark);
  }

  private List<TextLine> row(String label, Figure figure, String remark) {
    return List.of(
        name(label),
        TextLine.of(figure.valueText()),
        TextLine.of(figure.intervalText(), Style.FAINT),
        TextLine.of(remark, Style.FAINT));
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
  private static TextLine brief(Figure share) {
    double margin = Math.max(share.high() - share.value(), share.value() - share.low());
    String text = String.format(Locale.ROOT, "±%.1f", margin * 100);
    return TextLine.of(share.valueText()).then(TextLine.of(text, Style.FAINT).rightAligned(6));
  }

  private TextLine name(String text) {
    return TextLine.of("  " + Columns.cut(text, columns / 2));
  }

  private static List<List<TextLine>> rows(String title, String... headings) {
    List<TextLine> top = new ArrayList<>(List.of(TextLine.of(title, Style.STRONG)));
    Stream.of(headings).forEach(heading -> top.add(TextLine.of(heading, Style.FAINT)));
    return new ArrayList<>(List.of(top));
  }

  private void table(List<List<TextLine>> rows, IntPredicate isRightAligned) {
    if (rows.size() > 1) {
      lines.add(TextLine.EMPTY);
      lines.addAll(Columns.table(rows, isRightAligned));
    }
  }
}
