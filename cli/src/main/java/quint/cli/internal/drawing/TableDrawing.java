package quint.cli.internal.drawing;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import quint.cli.internal.Style;
import quint.cli.internal.TextLine;
import quint.effects.Pack;
import quint.effects.internal.words.English;
import quint.engine.Card;
import quint.engine.CardKind;
import quint.engine.Pile;
import quint.engine.Place;
import quint.engine.PlayerId;
import quint.engine.Result;
import quint.engine.Table;
import quint.engine.Zone;
import quint.engine.text.Narrator;
import quint.presenter.internal.Sight;
import quint.presenter.internal.view.PileView;
import quint.presenter.internal.view.SeatView;
import quint.presenter.internal.view.TableSnapshot;

/** Draws a table for any pack. It shows every card that is not hidden in the table it is given. */
public final class TableDrawing {
  private final Pack pack;
  private final Narrator names;
  private final CardLabels faces;
  private final BoardDrawing boards;
  private final int columns;

  public TableDrawing(Pack pack, Narrator names, int columns) {
    this.pack = pack;
    this.names = names;
    this.faces = new CardLabels(pack, columns);
    this.boards = new BoardDrawing(pack, columns);
    this.columns = columns;
  }

  /** As {@link #inFull}, for a table whose secrets are already hidden. */
  public List<TextLine> lines(Table table, @Nullable PlayerId viewer) {
    return inFull(Sight.ALL.snapshot(pack.rules(), table, PlayerId.PLAYER1, names), viewer);
  }

  /** The table, and last the viewer's hand with its rules text. */
  public List<TextLine> lines(TableSnapshot table, @Nullable PlayerId viewer) {
    return withHand(sides(table, viewer, false), table, viewer);
  }

  /** The same, with every known card of each stack. */
  public List<TextLine> inFull(TableSnapshot table, @Nullable PlayerId viewer) {
    return withHand(sides(table, viewer, true), table, viewer);
  }

  /** The table without the viewer's hand. */
  public List<TextLine> sides(TableSnapshot table, @Nullable PlayerId viewer) {
    return sides(table, viewer, false);
  }

  /** The cards alone, without the players' lines. */
  public List<TextLine> cards(TableSnapshot table, @Nullable PlayerId viewer) {
    List<TextLine> lines = new ArrayList<>(List.of(TextLine.EMPTY));
    lines.addAll(holdings(table, viewer, new PileDrawing(pack, table, names, columns, false)));
    return withHand(lines, table, viewer);
  }

  private List<TextLine> sides(TableSnapshot table, @Nullable PlayerId viewer, boolean whole) {
    return pack.rules().components().isBasic()
        ? faceToFace(table, viewer)
        : roundTheTable(table, viewer, new PileDrawing(pack, table, names, columns, whole));
  }

  private List<TextLine> withHand(
      List<TextLine> lines, TableSnapshot table, @Nullable PlayerId viewer) {
    if (viewer == null || table.cards(viewer, Zone.HAND).isEmpty()) {
      return lines;
    }
    PileView hand = table.pile(Pile.of(viewer, Zone.HAND));
    if (pack.rules().components().isBasic()
        || hand.cards().stream().anyMatch(card -> !faces.text(card.kind()).isEmpty())) {
      lines.add(TextLine.of("Your " + hand.title(), Style.STRONG));
      lines.addAll(faces.list(hand.order().stream().map(hand.cards()::get).toList()));
    } else {
      lines.addAll(
          new PileDrawing(pack, table, names, columns, true).spread("Your " + hand.title(), hand));
    }
    return lines;
  }

  private List<TextLine> roundTheTable(
      TableSnapshot table, @Nullable PlayerId viewer, PileDrawing piles) {
    List<TextLine> lines = new ArrayList<>(List.of(TextLine.EMPTY));
    if (table.round() > 0 && table.result() == null) {
      lines.add(TextLine.of("Round " + table.round() + " · " + table.phase(), Style.ACCENT));
    }
    List<TextLine> seats = SeatGrid.lines(table, names, columns);
    lines.addAll(seats);
    List<TextLine> cards = holdings(table, viewer, piles);
    if (!seats.isEmpty() && !cards.isEmpty()) {
      lines.add(TextLine.EMPTY);
    }
    lines.addAll(cards);
    return lines;
  }

  /** The others' open piles, then the middle, and then the viewer's own piles. */
  private List<TextLine> holdings(
      TableSnapshot table, @Nullable PlayerId viewer, PileDrawing piles) {
    List<TextLine> cards = new ArrayList<>();
    for (SeatView seat : table.seats()) {
      if (seat.player() != viewer) {
        String name = names.name(seat.player());
        cards.addAll(
            holding(
                table, seat.player(), name.equals("You") ? "Your " : name + "'s ", piles, true));
      }
    }
    cards.addAll(holding(table, null, "", piles, true));
    String counters =
        table.counters().stream()
            .filter(counter -> !counter.blank())
            .map(counter -> counter.name() + ": " + counter.text())
            .collect(Collectors.joining(" · "));
    if (!counters.isEmpty()) {
      cards.addAll(TextLine.of("  ").thenWrapped(counters, Style.WARNING, columns));
    }
    if (viewer != null) {
      cards.addAll(holding(table, viewer, "Your ", piles, false));
    }
    cards.addAll(piles.underway());
    return cards;
  }

  /** The piles and the lasting effects of a player or, for null, of the table. */
  private List<TextLine> holding(
      TableSnapshot table,
      @Nullable PlayerId holder,
      String whose,
      PileDrawing piles,
      boolean withHand) {
    List<TextLine> lines =
        piles.lines(
            whose,
            table.usedPiles(holder).stream()
                .filter(pile -> withHand || !pile.id().is(Zone.HAND))
                .toList());
    List<Card> effects =
        table.markers(holder).stream()
            .filter(marker -> marker.kind().role() == CardKind.Role.EFFECT)
            .toList();
    lines.addAll(markers(table, "  " + English.capital(whose + "effects  "), effects));
    return lines;
  }

  /** Two boards, the viewer's last. */
  private List<TextLine> faceToFace(TableSnapshot table, @Nullable PlayerId viewer) {
    List<TextLine> lines = new ArrayList<>();
    PlayerId near = viewer == null ? PlayerId.PLAYER2 : viewer;
    for (PlayerId player : List.of(near.opponent(), near)) {
      lines.add(TextLine.EMPTY);
      lines.add(heading(table, player));
      lines.addAll(
          boards.lines(
              table.cards(player, Zone.BOARD),
              pack.presentation().slots(),
              new CardDetails(pack.rules().components(), faces, table, names)));
      lines.addAll(markers(table, "  ", table.markers(player)));
      if (player != viewer) {
        lines.addAll(known(table, player, Zone.HAND));
      }
      lines.addAll(known(table, player, Zone.DECK));
      lines.addAll(known(table, player, Zone.DISCARD));
    }
    return lines;
  }

  /** The rules text of some kinds of card, under a heading, or nothing if none has any. */
  public List<TextLine> legend(String heading, Collection<CardKind> kinds) {
    List<Card> cards =
        kinds.stream().distinct().filter(kind -> !kind.text().isEmpty()).map(Card::of).toList();
    return CardLabels.headed(heading, faces.list(cards));
  }

  private TextLine heading(TableSnapshot table, PlayerId player) {
    Result result = table.result();
    TextLine line = TextLine.of(names.name(player), Style.STRONG);
    if (result == null && table.active() == player) {
      line = line.then(" ◀ turn " + table.turn(), Style.ACCENT);
    } else if (Result.isWin(result, player)) {
      line = line.then(" ★ winner", Style.GOOD);
    }
    String counts =
        Stream.of(Zone.HAND, Zone.DECK, Zone.DISCARD)
            .map(zone -> zone.id() + " " + table.cards(player, zone).size())
            .collect(Collectors.joining(" · "));
    return line.then("   ").padded(24).then(counts, Style.FAINT);
  }

  private List<TextLine> markers(TableSnapshot table, String margin, List<Card> markers) {
    List<String> parts = markers.stream().map(card -> marker(table, card)).toList();
    return parts.isEmpty()
        ? List.of()
        : TextLine.of(margin).thenWrapped(String.join(" · ", parts), Style.WARNING, columns);
  }

  private static String marker(TableSnapshot table, Card marker) {
    String name = marker.kind().name();
    if (marker.kind().role() == CardKind.Role.COUNTER) {
      return name + " " + marker.value();
    }
    Place host = marker.host();
    int turns = marker.value();
    return name
        + (host == null ? "" : " on " + table.card(host).kind().name())
        + (host == null || table.pile(host.pile()).like() != Zone.BOARD
            ? ""
            : " #" + (host.index() + 1))
        + (turns == 0 ? "" : " (" + English.count(turns, "turn") + " left)");
  }

  /** A collection's cards in order, unless all are hidden. */
  private List<TextLine> known(TableSnapshot table, PlayerId player, Zone zone) {
    List<Card> cards = table.cards(player, zone);
    int last = cards.size();
    while (last > 0 && cards.get(last - 1).isHidden()) {
      last--;
    }
    if (last == 0) {
      return List.of();
    }
    String listed =
        cards.subList(0, last).stream()
            .map(card -> card.isHidden() ? "?" : card.kind().name() + TextLine.NBSP + card.value())
            .collect(Collectors.joining(", "));
    String more = last < cards.size() ? " and " + (cards.size() - last) + " unseen" : "";
    return TextLine.of("  " + zone.id(), Style.FAINT)
        .padded(11)
        .thenWrapped(listed + more, Style.PLAIN, columns);
  }
}
