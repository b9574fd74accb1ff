package quint.cli.internal.balance;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.OptionalInt;
import quint.bots.internal.rating.PairScore;
import quint.bots.internal.rating.Rating;
import quint.bots.internal.rating.Standings;
import quint.cli.internal.Numbers;
import quint.cli.internal.Style;
import quint.cli.internal.TextLine;
import quint.cli.internal.TextPage;

/**
 * What {@code quint tournament} prints.
 *
 * @param confidence that of the sequential test, in percent, if there was one
 */
record StandingsOutput(Standings standings, OptionalInt confidence) {
  private static final int CELL = 8;

  List<TextLine> lines(int columns) {
    if (standings.games() == 0) {
      return List.of();
    }
    TextPage page = new TextPage(columns);
    List<Standings.Row> rows = standings.rows();
    page.table(
        "Ratings",
        List.of("Elo", "95%", "points", "won", "drawn", "lost"),
        rows.stream().map(row -> rating(row, columns)),
        column -> column > 0);
    page.note(
        "The players' mean is 0. A lead of 100 takes 64% of the points, and one of 400 takes 91%.");
    int across = Math.min(rows.size(), Math.max(1, columns * 2 / 3 / CELL));
    page.crossTable(
        "Cross-table",
        rows,
        across,
        this::rank,
        row -> name(row, columns - across * CELL),
        (row, other) -> share(row.against().get(other.index())));
    page.note("The share of the points that the player at the left took from the one above.");
    confidence.ifPresent(
        percent ->
            page.heading(
                standings
                    .stronger()
                    .map(
                        row ->
                            row.name()
                                + " is the stronger, with "
                                + percent
                                + "% confidence. For closer ratings, add --all-games.")
                    .orElse("These games don't show which is the stronger. More --games may.")));
    return page.lines();
  }

  private List<TextLine> rating(Standings.Row row, int columns) {
    PairScore total = row.total();
    return List.of(
        name(row, columns - 46),
        TextLine.of(String.format(Locale.ROOT, "%+d", Math.round(row.rating().elo()))),
        TextLine.of("±" + Math.round(row.rating().margin()), Style.FAINT),
        share(total),
        TextLine.of(Numbers.count(total.wins())),
        TextLine.of(Numbers.count(total.draws())),
        TextLine.of(Numbers.count(total.losses())));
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
              .put("elo", Numbers.rounded(rating.elo(), 1))
              .put("low", Numbers.rounded(rating.elo() - rating.margin(), 1))
              .put("high", Numbers.rounded(rating.elo() + rating.margin(), 1));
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
        .put("points", score.deals() == 0 ? null : Numbers.rounded(score.share(), 4));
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
        : TextLine.of(Numbers.percent(score.share()));
  }
}
