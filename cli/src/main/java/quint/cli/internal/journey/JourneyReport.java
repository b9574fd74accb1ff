package quint.cli.internal.journey;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Locale;
import java.util.OptionalDouble;
import java.util.stream.Stream;
import quint.ai.Entrant;
import quint.cli.internal.Numbers;
import quint.cli.internal.Style;
import quint.cli.internal.TextLine;
import quint.cli.internal.TextPage;
import quint.effects.internal.words.English;
import quint.journey.internal.Journey;
import quint.journey.internal.JourneyTotals;
import quint.journey.internal.RunCode;

/** A computer's runs, as text or as JSON. */
record JourneyReport(Journey journey, Entrant player, RunCode first, JourneyTotals totals) {
  ObjectNode json() {
    ObjectNode json =
        JsonNodeFactory.instance
            .objectNode()
            .put("runs", totals.runs())
            .put("won", totals.won())
            .put("seat", player.name())
            .put("seed", first.toString());
    ArrayNode rivals = json.putArray("rivals");
    totals
        .byRival()
        .forEach(
            row ->
                rivals
                    .addObject()
                    .put("rival", row.rival().id())
                    .put("games", row.games())
                    .put("won", row.won())
                    .put("turns", row.turns()));
    ArrayNode rewards = json.putArray("rewards");
    for (JourneyTotals.ByReward row : totals.byReward()) {
      ObjectNode reward =
          rewards
              .addObject()
              .put("reward", row.reward().id())
              .put("offered", row.offered())
              .put("taken", row.taken())
              .put("finished", row.finished());
      totals.gain(row).ifPresent(gain -> reward.put("gain", Numbers.rounded(gain, 4)));
    }
    return json;
  }

  List<TextLine> lines(int columns) {
    int games = totals.byRival().stream().mapToInt(JourneyTotals.ByRival::games).sum();
    TextPage page = new TextPage(columns);
    page.paragraph(
        "%s: %s finishes %s of %s"
            .formatted(
                journey.story().title(),
                player.name(),
                share(totals.won(), totals.runs()),
                English.count(totals.runs(), "run")),
        Style.GOOD);
    page.add(
        TextLine.of(
            String.format(
                Locale.ROOT,
                "%.1f games a run, from the seed %s on",
                (double) games / totals.runs(),
                first),
            Style.FAINT));
    table(
        page,
        "Rival",
        List.of("Games", "Won", "Turns"),
        totals.byRival().stream().map(JourneyReport::cells));
    List<JourneyTotals.ByReward> rewards = totals.byReward();
    if (!rewards.isEmpty()) {
      boolean tried = totals.gain(rewards.get(0)).isPresent();
      table(
          page,
          "Reward",
          List.of("Offered", "Taken", "Then finished", tried ? "Gain" : ""),
          rewards.stream().map(this::cells));
      page.gap();
      page.paragraph(
          tried
              ? "It took the reward that won most trials. Gain is what one adds to the chance of beating the next rival."
              : "It took rewards at random. To see how often each is the best, add --trials 50.",
          Style.FAINT);
    }
    return page.lines();
  }

  private static List<String> cells(JourneyTotals.ByRival row) {
    return List.of(
        row.rival().name(),
        Numbers.count(row.games()),
        share(row.won(), row.games()),
        row.games() == 0 ? "" : Numbers.count(Math.round((double) row.turns() / row.games())));
  }

  private List<String> cells(JourneyTotals.ByReward row) {
    OptionalDouble gain = totals.gain(row);
    return List.of(
        row.reward().label(),
        Numbers.count(row.offered()),
        share(row.taken(), row.offered()),
        share(row.finished(), row.taken()),
        gain.isPresent() ? String.format(Locale.ROOT, "%+.1f", 100 * gain.getAsDouble()) : "");
  }

  private static void table(
      TextPage page, String title, List<String> headings, Stream<List<String>> rows) {
    page.table(
        title,
        headings,
        rows.map(row -> row.stream().map(TextLine::of).toList()),
        column -> column > 0);
  }

  private static String share(int part, int whole) {
    return whole == 0 ? "" : Numbers.percent((double) part / whole);
  }
}
