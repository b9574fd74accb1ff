package quint.cli.internal.balance;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import quint.ai.Entrant;
import quint.ai.Tally;
import quint.effects.Deck;
import quint.studio.internal.balance.BalanceReport;
import quint.studio.internal.balance.DeckTable;
import quint.studio.internal.balance.Difference;
import quint.studio.internal.balance.Figure;
import quint.studio.internal.balance.Flag;
import quint.studio.internal.balance.Measure;

/** What {@code quint simulate --json} prints. */
final class ReportJson {
  private ReportJson() {}

  static ObjectNode totals(List<Entrant> entrants, Tally tally) {
    ObjectNode json =
        JsonNodeFactory.instance
            .objectNode()
            .put("games", tally.games())
            .put("a_wins", tally.aWins())
            .put("b_wins", tally.bWins())
            .put("draws", tally.draws())
            .put("first_player_wins", tally.firstPlayerWins())
            .put("turns", tally.turns())
            .put("median_turns", tally.medianTurns());
    ArrayNode list = json.putArray("entrants");
    for (int at = 0; at < entrants.size(); at++) {
      Tally.Entrant entrant = tally.entrants().get(at);
      list.addObject()
          .put("seat", entrants.get(at).name())
          .put("wins", entrant.wins())
          .put(
              "mean_score",
              entrant.meanScore().isPresent()
                  ? Double.valueOf(rounded(entrant.meanScore().getAsDouble()))
                  : null);
    }
    return json;
  }

  static ObjectNode of(BalanceReport report, Map<Flag, List<Path>> saves, boolean details) {
    ObjectNode json = totals(report.run().entrants(), report.tally());
    addDecks(json, report.decks());
    if (details) {
      ArrayNode figures = json.putArray("figures");
      report.figures().forEach(figure -> add(figures, figure));
      ArrayNode flags = json.putArray("flags");
      report.flags().forEach(flag -> add(flags, flag, saves.getOrDefault(flag, List.of())));
    }
    BalanceReport.Comparison with = report.comparison().orElse(null);
    if (with != null) {
      ObjectNode other = of(with.other(), saves, details).put("pack", with.other().pack().name());
      ArrayNode differences = other.putArray("differences");
      with.differences().forEach(difference -> add(differences, difference));
      json.set("compare", other);
    }
    return json;
  }

  private static void addDecks(ObjectNode json, DeckTable table) {
    for (Deck deck : table.decks()) {
      ObjectNode own =
          json.withArrayProperty("decks")
              .addObject()
              .put("deck", deck.id())
              .put("name", deck.name());
      putWins(own, table.overall(deck));
      for (Deck other : table.decks()) {
        if (!other.equals(deck)) {
          putWins(
              json.withArrayProperty("matchups")
                  .addObject()
                  .put("deck", deck.id())
                  .put("against", other.id()),
              table.matchup(deck, other));
        }
      }
    }
  }

  private static void putWins(ObjectNode json, Optional<Figure> wins) {
    json.put("wins", wins.map(Figure::count).orElse(0L))
        .put("decided", wins.map(Figure::outOf).orElse(0L))
        .put("value", wins.map(figure -> rounded(figure.value())).orElse(null))
        .put("low", wins.map(figure -> rounded(figure.low())).orElse(null))
        .put("high", wins.map(figure -> rounded(figure.high())).orElse(null));
  }

  private static void add(ArrayNode list, Figure figure) {
    add(list, figure.measure())
        .put("count", figure.count())
        .put("out_of", figure.outOf())
        .put("value", rounded(figure.value()))
        .put("low", rounded(figure.low()))
        .put("high", rounded(figure.high()));
  }

  private static void add(ArrayNode list, Difference difference) {
    add(list, difference.measure())
        .put("change", rounded(difference.change()))
        .put("margin", rounded(difference.margin()))
        .put("real", difference.real());
  }

  private static void add(ArrayNode list, Flag flag, List<Path> saves) {
    ObjectNode json = list.addObject().put("flag", flag.kind().id()).put("text", flag.text());
    flag.cards().forEach(json.putArray("cards")::add);
    if (!flag.deck().isEmpty()) {
      json.put("deck", flag.deck());
    }
    saves.stream().map(Path::toString).forEach(json.putArray("examples")::add);
  }

  private static ObjectNode add(ArrayNode list, Measure measure) {
    return list.addObject()
        .put("measure", measure.kind().id())
        .put("card", measure.card().isEmpty() ? null : measure.card())
        .put("option", measure.option().isEmpty() ? null : measure.option());
  }

  private static double rounded(double number) {
    return Math.round(number * 1e4) / 1e4;
  }
}
