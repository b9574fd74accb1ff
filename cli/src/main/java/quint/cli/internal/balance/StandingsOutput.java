package quint.cli.internal.balance;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.OptionalInt;
import java.util.stream.Stream;
import quint.bots.internal.rating.PairScore;
import quint.bots.internal.rating.Rating;
import quint.bots.internal.rating.Standings;
import quint.cli.internal.Columns;
import quint.cli.internal.Style;
import quint.cli.internal.TextLine;

/**
 * What {@code quint tournament} prints.
 *
 * @param confidence that of the sequential test, in percent, if there was one
 */
record StandingsOutput(Standings standings, OptionalInt confidence) {
  private static final int CELL = 8;

  List<TextLine> lines(int columns) {
    List<TextLine> lines = new ArrayList<>();
    if (standings.games() == 0) {
      return lines;
    }
    List<Standings.Row> rows = standings.rows();
    List<List<TextLine>> ratings =
        new ArrayList<>(
            List.of(heading("Ratings", Stream.of("Elo", "95%", "points", "won", "drawn", "lost"))));
    for (Standings.Row row : rows) {
      PairScore total = row.total();
      ratings.add(
          List.of(
              name(row, columns - 46),
              TextLine.of(String.format(Locale.ROOT, "%+d", Math.round(row.rating().elo()))),
              TextLine.of("±" + Math.round(row.rating().margin()), Style.FAINT),
              share(total),
              count(total.wins()),
              count(total.draws()),
              count(total.losses())));
    }
    addTable(lines, ratings);
    note(
        lines,
        "The players' mean is 0. A lead of 100 takes 64% of the points, and one of 400 takes 91%.",
        columns);

    // Columns that don't fit go into further tables.
    int across = Math.max(1, columns * 2 / 3 / CELL);
    for (int from = 0; from < rows.size(); from += across) {
      List<Standings.Row> part = rows.subList(from, Math.min(from + across, rows.size()));
      List<List<TextLine>> table =
          new ArrayList<>(List.of(heading("Cross-table", part.stream().map(this::rank))));
      for (Standings.Row row : rows) {
        table.add(
            Stream.concat(
                    Stream.of(name(row, columns - part.size() * CELL)),
                    part.stream().map(other -> share(row.against().get(other.index()))))
                .toList());
      }
      addTable(lines, table);
    }
    note(
        lines,
        "The share of the points that the player at the left took from the one above.",
        columns);
    if (confidence.isPresent()) {
      lines.add(TextLine.EMPTY);
      lines.addAll(
          TextLine.EMPTY.thenWrapped(
              standings
                  .stronger()
                  .map(
                      row ->
                          row.name()
                              + " is the stronger, with "
                              + confidence.getAsInt()
                              + "% confidence. For closer ratings, add --all-games.")
                  .orElse("These games don't show which is the stronger. More --games may."),
              Style.STRONG,
              columns));
    }
    return lines;
  }

  /** The entrants are in the order in which they were given. */
  ObjectNode json() {
    ObjectNode json = JsonNodeFactory.instance.objectNode().put("games", standings.games());
    ArrayNode entrants = json.putArray("entrants");
    List<Standings.Row> given =
        standings.rows().stream().sorted(Comparator.comparingInt(Standings.Row::index)).toList();
    for (Standings.Row row : given) {
      Rating rating = row.rating();
      ObjectNode entrant =
          entrants
              .addObject()
              .put("seat", row.name())
              .put("rank", standings.rows().indexOf(row) + 1)
              .put("elo", tenths(rating.elo()))
              .put("low", tenths(rating.elo() - rating.margin()))
              .put("high", tenths(rating.elo() + rating.margin()));
      ArrayNode against = put(entrant, row.total()).putArray("against");
      given.forEach(
          other ->
              against.add(
                  other.equals(row)
                      ? null
                      : put(json.objectNode(), row.against().get(other.index()))));
    }
    return json.put("stronger", standings.stronger().map(Standings.Row::name).orElse(null));
  }

  private static ObjectNode put(ObjectNode json, PairScore score) {
    return json.put("deals", score.deals())
        .put("wins", score.wins())
        .put("draws", score.draws())
        .put("losses", score.losses())
        .put("points", score.deals() == 0 ? null : Math.round(score.share() * 1e4) / 1e4);
  }

  private static double tenths(double number) {
    return Math.round(number * 10) / 10.0;
  }

  private String rank(Standings.Row row) {
    return Integer.toString(standings.rows().indexOf(row) + 1);
  }

  /** A command that is too long keeps its end, which is what tells it from others. */
  private TextLine name(Standings.Row row, int width) {
    String name = row.name();
    int room = Math.max(8, width - 5);
    return TextLine.of(rank(row), Style.FAINT)
        .rightAligned(3)
        .then(
            " " + (name.length() <= room ? name : "…" + name.substring(name.length() - room + 1)));
  }

  private static TextLine share(PairScore score) {
    return score.deals() == 0
        ? TextLine.of("–", Style.FAINT)
        : TextLine.of(String.format(Locale.ROOT, "%.1f%%", score.share() * 100));
  }

  private static TextLine count(long count) {
    return TextLine.of(String.format(Locale.ROOT, "%,d", count));
  }

  private static List<TextLine> heading(String title, Stream<String> columns) {
    return Stream.concat(
            Stream.of(TextLine.of(title, Style.STRONG)),
            columns.map(text -> TextLine.of(text, Style.FAINT)))
        .toList();
  }

  private static void addTable(List<TextLine> lines, List<List<TextLine>> rows) {
    lines.add(TextLine.EMPTY);
    lines.addAll(Columns.table(rows, column -> column > 0));
  }

  private static void note(List<TextLine> lines, String text, int columns) {
    lines.addAll(TextLine.indent(2).thenWrapped(text, Style.FAINT, columns));
  }
}
