package quint.studio.internal.balance;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import quint.ai.Tally;
import quint.bots.internal.CommandWords;
import quint.effects.Deck;
import quint.engine.CardKind;
import quint.studio.internal.balance.Measure.Kind;

/** A report as one page. */
final class HtmlReport extends HtmlPage {

  private final BalanceReport report;
  private final Map<Flag, List<Path>> examples;

  HtmlReport(BalanceReport report, Map<Flag, List<Path>> examples) {
    this.report = report;
    this.examples = examples;
  }

  @Override
  void body() {
    note(report.subtitle() + ". Every range is a 95% interval. " + report.players());
    tiles();
    flags(report, "Flags");
    report.comparisons().forEach(this::comparison);
    if (report.tally().games() > 0) {
      decks();
      lengths();
      cards();
      options();
    }
  }

  private void tiles() {
    add("<div class='tiles'>");
    for (Kind kind :
        List.of(
            Kind.FIRST_PLAYER_WINS,
            Kind.SEAT_WINS,
            Kind.A_WINS,
            Kind.B_WINS,
            Kind.DRAWS,
            Kind.TURNS)) {
      // Which of two equal players wins is only luck.
      if (!report.run().isEven() || (kind != Kind.A_WINS && kind != Kind.B_WINS)) {
        results(kind).forEach(this::tile);
      }
    }
    add("</div>");
    if (report.evenShare() < 0.5) {
      note(
          "With no advantage and no ties, each seat would win "
              + Math.round(report.evenShare() * 100)
              + "% of the decided games.");
    }
    tiles("Entrants", Kind.ENTRANT_WINS);
    tiles("Mean score of each entrant", Kind.ENTRANT_SCORE);
    tiles("Mean score in each seat", Kind.SEAT_SCORE);
  }

  private void tiles(String heading, Kind kind) {
    if (!results(kind).isEmpty()) {
      add("<h2>" + heading + "</h2><div class='tiles'>");
      results(kind).forEach(this::tile);
      add("</div>");
    }
  }

  private List<Figure> results(Kind kind) {
    return report.results().stream().filter(figure -> figure.measure().kind() == kind).toList();
  }

  private void tile(Figure figure) {
    add("<div>" + escaped(report.label(figure.measure())) + "<b>" + figure.valueText() + "</b>");
    add("<small>" + figure.intervalText() + "</small></div>");
  }

  private void flags(BalanceReport of, String heading) {
    add("<h2>" + escaped(heading) + "</h2>");
    if (of.flags().isEmpty()) {
      add("<p class='flag none'>Nothing is flagged.</p>");
    }
    for (Flag flag : of.flags()) {
      add("<p class='flag'><b>" + flag.kind().id() + "</b> " + escaped(flag.text()));
      for (Path save : examples.getOrDefault(flag, List.of())) {
        add("<code>quint replay " + escaped(CommandWords.quoted(save)) + "</code>");
      }
      add("</p>");
    }
    if (!of.run().isEven()) {
      note("Dominant cards are looked for only between equal players.");
    }
  }

  private void comparison(BalanceReport.Comparison with) {
    String other = with.other().pack().name();
    add("<h2>Compared with " + escaped(other) + "</h2>");
    List<Difference> real = with.differences().stream().filter(Difference::real).toList();
    List<Difference> noise = with.differences().stream().filter(each -> !each.real()).toList();
    note(
        real.isEmpty()
            ? "No difference is bigger than chance would give in this many games."
            : "These differences are real: chance is ruled out, allowing for how many were tested.");
    differences(real, other);
    add("<details><summary>" + noise.size() + " figures differ by no more than chance</summary>");
    differences(noise, other);
    add("</details>");
    flags(with.other(), "Flags in " + other);
  }

  private void differences(List<Difference> differences, String other) {
    table(List.of("", report.pack().name(), other, "change"), differences.stream().map(this::row));
  }

  private String row(Difference difference) {
    return name(report.label(difference.measure()))
        + number(difference.before().valueText())
        + number(difference.after().valueText())
        + number(difference.changeText());
  }

  private void decks() {
    DeckTable table = report.decks();
    if (table.decks().isEmpty()) {
      return;
    }
    add("<h2>Decks</h2>");
    note("The decks take turns in each seat, under each player. Draws are left out.");
    table(
        List.of("", "wins", "95% interval", "decided games"),
        table.decks().stream()
            .flatMap(
                deck ->
                    table.overall(deck).stream()
                        .map(
                            wins ->
                                name(deck.name())
                                    + chart(wins.measure())
                                    + number(wins.intervalText())
                                    + number(String.format(Locale.ROOT, "%,d", wins.outOf())))));
    add("<h2>Match-ups</h2>");
    note(
        "How often the deck at the left beats the one above. A cell is coloured if its interval rules out an even match.");
    add("<div class='matchups'>");
    table(
        Stream.concat(Stream.of(""), table.decks().stream().map(Deck::name)).toList(),
        table.decks().stream()
            .map(
                deck ->
                    name(deck.name())
                        + table.decks().stream()
                            .map(
                                other ->
                                    table
                                        .matchup(deck, other)
                                        .map(HtmlReport::matchup)
                                        .orElse("<td></td>"))
                            .collect(Collectors.joining())));
    add("</div>");
  }

  private static String matchup(Figure wins) {
    String verdict = wins.low() > 0.5 ? "ahead" : wins.high() < 0.5 ? "behind" : "even";
    return "<td class='"
        + verdict
        + "'><b>"
        + wins.valueText()
        + "</b><small>"
        + wins.intervalText()
        + "</small></td>";
  }

  private void lengths() {
    Tally tally = report.tally();
    Optional<BalanceReport> other =
        report.comparisons().stream().map(BalanceReport.Comparison::other).findFirst();
    add("<h2>Game length</h2>");
    note(
        String.format(
            Locale.ROOT,
            "A tenth of the games are over by turn %d, half by turn %d and nine tenths by turn %d.%s",
            tally.percentileTurns(10),
            tally.medianTurns(),
            tally.percentileTurns(90),
            other.map(them -> " The outline is " + them.pack().name() + ".").orElse("")));
    add(Charts.lengths(tally, other.map(BalanceReport::tally).orElse(null)));
  }

  private void cards() {
    List<Kind> kinds = report.cardColumns();
    if (kinds.isEmpty()) {
      return;
    }
    add("<h2>Cards</h2>");
    if (kinds.contains(Kind.WINS_WHEN_IN_DECK)) {
      note(
          "A card shares in the wins of the decks that have it, so compare its wins when dealt or played with its wins when in deck.");
    } else if (kinds.contains(Kind.WINS_WHEN_PLAYED)) {
      note(
          report.run().entrants().size() == 2
              ? "A card that both players play in most games wins about half of them whatever its strength,"
                  + " so the last column counts only the player who played it more often."
              : "A card that every side plays in most games wins an even share of them whatever its strength,"
                  + " so the last column counts only the side that played it most often.");
    }
    table(
        Stream.concat(Stream.of(""), kinds.stream().map(Kind::label)).toList(),
        report.cards().stream().map(card -> row(card, kinds)));
    if (!report.cardsInNoDeck().isEmpty()) {
      note("In none of these decks: " + String.join(", ", report.cardsInNoDeck()) + ".");
    }
  }

  private String row(CardKind card, List<Kind> columns) {
    Stream<String> charts = columns.stream().map(kind -> chart(Measure.of(kind, card.id())));
    return name(card.name()) + charts.collect(Collectors.joining());
  }

  private void options() {
    List<Figure> options = report.options();
    if (!options.isEmpty()) {
      add("<h2>Options</h2>");
      table(List.of("", "taken when offered", "offers"), options.stream().map(this::row));
    }
  }

  private String row(Figure option) {
    String offers = String.format(Locale.ROOT, "%,d", option.outOf());
    return name(report.label(option.measure())) + chart(option.measure()) + number(offers);
  }

  private String chart(Measure measure) {
    boolean isWins =
        Set.of(
                Kind.WINS_WHEN_PLAYED,
                Kind.WINS_WHEN_PLAYED_MORE,
                Kind.WINS_WHEN_IN_DECK,
                Kind.WINS_WHEN_DEALT,
                Kind.DECK_WINS)
            .contains(measure.kind());
    Figure figure = report.figure(measure).orElse(null);
    if (figure == null) {
      return "<td></td>";
    }
    String svg = isWins ? Charts.dot(figure, report.evenShare()) : Charts.bar(figure);
    return "<td><div class='chart'><span>" + figure.valueText() + "</span>" + svg + "</div></td>";
  }
}
