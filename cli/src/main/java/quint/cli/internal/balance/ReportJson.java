package quint.cli.internal.balance;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import quint.ai.Entrant;
import quint.ai.Tally;
import quint.cli.internal.Numbers;
import quint.effects.Deck;
import quint.studio.internal.balance.BalanceReport;
import quint.studio.internal.balance.Curve;
import quint.studio.internal.balance.DeckTable;
import quint.studio.internal.balance.Difference;
import quint.studio.internal.balance.Figure;
import quint.studio.internal.balance.Flag;
import quint.studio.internal.balance.Measure;
import quint.studio.internal.balance.SweepReport;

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
      Tally.Totals entrant = tally.entrants().get(at);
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
    ObjectNode json = ofOnePack(report, saves, details);
    for (BalanceReport.Comparison with : report.comparisons()) {
      ObjectNode other =
          ofOnePack(with.other(), saves, details).put("pack", with.other().pack().name());
      ArrayNode differences = other.putArray("differences");
      with.differences().forEach(difference -> add(differences, difference));
      json.set("compare", other);
    }
    return json;
  }

  /** Without details, each setting has only the figures that are charted. */
  static ObjectNode of(SweepReport sweep, boolean details) {
    ObjectNode json =
        JsonNodeFactory.instance
            .objectNode()
            .put("sweep", sweep.number().name())
            .put("games", sweep.games());
    json.set("now", setting(sweep.number().now()));
    json.set("compared_with", setting(sweep.reference()));
    ArrayNode balanced = json.putArray("balanced");
    json.put("conclusion", sweep.conclusion())
        .put("meaning", sweep.meaning())
        .put("players", sweep.players());
    List<Measure> charted = sweep.curves().stream().map(Curve::measure).toList();
    Predicate<Measure> wanted = measure -> details || charted.contains(measure);
    for (SweepReport.Setting setting : sweep.settings()) {
      ObjectNode own = json.withArrayProperty("settings").addObject();
      own.set("setting", setting(setting.value()));
      own.put("verdict", setting.verdict().id());
      setting.reasons().forEach(own.putArray("reasons")::add);
      own.setAll(ofOnePack(setting.report(), Map.of(), false));
      addDetails(own, setting.report(), Map.of(), wanted);
      ArrayNode differences = own.putArray("differences");
      setting.differences().stream()
          .filter(each -> wanted.test(each.measure()))
          .forEach(each -> add(differences, each));
      if (setting.verdict() == SweepReport.Verdict.BALANCED) {
        balanced.add(setting(setting.value()));
      }
    }
    return json;
  }

  private static JsonNode setting(String value) {
    return value.matches("-?[0-9]+")
        ? JsonNodeFactory.instance.numberNode(Integer.parseInt(value))
        : JsonNodeFactory.instance.textNode(value);
  }

  private static ObjectNode ofOnePack(
      BalanceReport report, Map<Flag, List<Path>> saves, boolean details) {
    ObjectNode json = totals(report.run().entrants(), report.tally());
    addDecks(json, report.decks());
    if (details) {
      addDetails(json, report, saves, measure -> true);
    }
    return json;
  }

  private static void addDetails(
      ObjectNode json,
      BalanceReport report,
      Map<Flag, List<Path>> saves,
      Predicate<Measure> wanted) {
    ArrayNode figures = json.putArray("figures");
    report.figures().stream()
        .filter(figure -> wanted.test(figure.measure()))
        .forEach(figure -> add(figures, figure));
    ArrayNode flags = json.putArray("flags");
    report.flags().forEach(flag -> add(flags, flag, saves.getOrDefault(flag, List.of())));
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
    return Numbers.rounded(number, 4);
  }
}
