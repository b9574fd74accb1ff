package quint.cli.internal.drawing;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import quint.cli.internal.Columns;
import quint.cli.internal.Style;
import quint.cli.internal.TextLine;
import quint.effects.internal.words.English;
import quint.engine.Pile;
import quint.engine.PileRule;
import quint.engine.Result;
import quint.engine.Zone;
import quint.engine.text.Narrator;
import quint.presenter.internal.view.CounterView;
import quint.presenter.internal.view.PileView;
import quint.presenter.internal.view.SeatView;
import quint.presenter.internal.view.TableSnapshot;

/** A line for each player: their team, how many cards they have where, and their counters. */
final class SeatGrid {
  private static final int LONGEST_NAME = 20;

  private SeatGrid() {}

  /** Whether the size of a player's pile is given here. */
  static boolean isCounted(PileView pile) {
    return pile.look() == PileRule.Look.STACK || pile.look() == PileRule.Look.FAN;
  }

  /** Columns that don't fit go in a second grid below the first. */
  static List<TextLine> lines(TableSnapshot table, Narrator names, int columns) {
    List<TextLine> heads = new ArrayList<>(List.of(TextLine.EMPTY));
    table.seats().forEach(seat -> heads.add(name(table, seat, names)));
    int margin = Math.max(14, width(heads));
    List<TextLine> lines = new ArrayList<>();
    List<TextLine> band = new ArrayList<>();
    for (List<TextLine> column : columns(table)) {
      int width = width(column) + 2;
      if (band.isEmpty() || band.get(0).width() + width > columns) {
        lines.addAll(band);
        band = new ArrayList<>(heads.stream().map(head -> head.padded(margin)).toList());
      }
      for (int row = 0; row < band.size(); row++) {
        band.set(row, band.get(row).then(column.get(row).rightAligned(width)));
      }
    }
    lines.addAll(band.isEmpty() && heads.size() > 2 ? heads.subList(1, heads.size()) : band);
    return lines;
  }

  private static TextLine name(TableSnapshot table, SeatView seat, Narrator names) {
    TextLine name =
        TextLine.of("  " + Columns.cut(names.name(seat.player()), LONGEST_NAME), Style.STRONG);
    if (Result.isWin(table.result(), seat.player())) {
      return name.then(" ★", Style.GOOD);
    }
    return seat.out()
        ? name.then(" (out)", Style.FAINT)
        : name.then(seat.active() ? " ◀" : "  ", Style.ACCENT);
  }

  /** Each has its heading and then a cell for each seat. */
  private static List<List<TextLine>> columns(TableSnapshot table) {
    List<List<TextLine>> columns = new ArrayList<>();
    SeatView first = table.seats().get(0);
    if (first.team() > 0) {
      columns.add(column(table, "Team", seat -> String.valueOf(seat.team())));
    }
    Map<String, String> piles = new LinkedHashMap<>();
    table.usedPiles().stream()
        .filter(pile -> pile.id().holder() != null && isCounted(pile))
        .filter(pile -> !pile.cards().isEmpty() || pile.id().is(Zone.HAND))
        .forEach(pile -> piles.put(pile.id().name(), English.capital(pile.title())));
    piles.forEach(
        (name, title) ->
            columns.add(
                column(
                    table,
                    title,
                    seat ->
                        English.count(
                            table.pile(new Pile(seat.player(), name)).cards().size(), "card"))));
    Map<String, String> counters = new LinkedHashMap<>();
    table
        .seats()
        .forEach(seat -> seat.counters().forEach(each -> counters.put(each.id(), each.name())));
    counters.forEach((id, name) -> columns.add(column(table, name, seat -> counter(seat, id))));
    return columns;
  }

  private static String counter(SeatView seat, String id) {
    return seat.counters().stream()
        .filter(each -> each.id().equals(id) && !each.blank())
        .map(CounterView::text)
        .findAny()
        .orElse("-");
  }

  private static List<TextLine> column(
      TableSnapshot table, String heading, Function<SeatView, String> cell) {
    return Stream.concat(
            Stream.of(TextLine.of(Columns.cut(heading, LONGEST_NAME), Style.FAINT)),
            table.seats().stream().map(cell).map(TextLine::of))
        .toList();
  }

  private static int width(List<TextLine> cells) {
    return cells.stream().mapToInt(TextLine::width).max().orElse(0);
  }
}
