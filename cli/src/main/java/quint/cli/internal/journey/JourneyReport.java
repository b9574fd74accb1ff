package quint.cli.internal.journey;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.OptionalDouble;
import java.util.stream.Stream;
import quint.ai.Entrant;
import quint.cli.internal.Columns;
import quint.cli.internal.Plural;
import quint.cli.internal.Style;
import quint.cli.internal.TextLine;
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
      totals.gain(row).ifPresent(gain -> reward.put("gain", Math.round(gain * 10_000) / 10_000.0));
    }
    return json;
  }

  List<TextLine> lines(int columns) {
    int games = totals.byRival().stream().mapToInt(JourneyTotals.ByRival::games).sum();
    List<TextLine> lines =
        new ArrayList<>(
            TextLine.EMPTY.thenWrapped(
                "%s: %s finishes %s of %s"
                    .formatted(
                        journey.story().title(),
                        player.name(),
                        share(totals.won(), totals.runs()),
                        Plural.count(totals.runs(), "run")),
                Style.GOOD,
                columns));
    lines.add(
        TextLine.of(
            String.format(
                Locale.ROOT,
                "%.1f games a run, from the seed %s on",
                (double) games / totals.runs(),
                first),
            Style.FAINT));
    lines.addAll(
        table(
            List.of("Rival", "Games", "Won", "Turns"),
            totals.byRival().stream().map(JourneyReport::cells)));
    List<JourneyTotals.ByReward> rewards = totals.byReward();
    if (!rewards.isEmpty()) {
      boolean tried = totals.gain(rewards.get(0)).isPresent();
      lines.addAll(
          table(
              List.of("Reward", "Offered", "Taken", "Then finished", tried ? "Gain" : ""),
              rewards.stream().map(this::cells)));
      lines.add(TextLine.EMPTY);
      lines.addAll(
          TextLine.EMPTY.thenWrapped(
              tried
                  ? "It took the reward that won most trials. Gain is what one adds to the chance of beating the next rival."
                  : "It took rewards at random. To see how often each is the best, add --trials 50.",
              Style.FAINT,
              columns));
    }
    return lines;
  }

  private static List<String> cells(JourneyTotals.ByRival row) {
    return List.of(
        row.rival().name(),
        count(row.games()),
        share(row.won(), row.games()),
        row.games() == 0 ? "" : count(Math.round((double) row.turns() / row.games())));
  }

  private List<String> cells(JourneyTotals.ByReward row) {
    OptionalDouble gain = totals.gain(row);
    return List.of(
        row.reward().label(),
        count(row.offered()),
        share(row.taken(), row.offered()),
        share(row.finished(), row.taken()),
        gain.isPresent() ? String.format(Locale.ROOT, "%+.1f", 100 * gain.getAsDouble()) : "");
  }

  private static List<TextLine> table(List<String> heads, Stream<List<String>> rows) {
    List<List<TextLine>> cells = new ArrayList<>();
    cells.add(heads.stream().map(head -> TextLine.of(head, Style.STRONG)).toList());
    rows.forEach(row -> cells.add(row.stream().map(TextLine::of).toList()));
    return Stream.concat(
            Stream.of(TextLine.EMPTY), Columns.table(cells, column -> column > 0).stream())
        .toList();
  }

  private static String count(long number) {
    return String.format(Locale.ROOT, "%,d", number);
  }

  private static String share(int part, int whole) {
    return whole == 0 ? "" : String.format(Locale.ROOT, "%.1f%%", 100.0 * part / whole);
  }
}
