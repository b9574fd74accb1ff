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
import quint.engine.Card;
import quint.engine.CardKind;
import quint.engine.Place;
import quint.engine.PlayerId;
import quint.engine.Result;
import quint.engine.Table;
import quint.engine.Zone;
import quint.engine.text.Narrator;
import quint.presenter.internal.Sight;
import quint.presenter.internal.view.TableSnapshot;

/** Draws a table for any pack. It shows every card that is not hidden in the table it is given. */
public final class TableDrawing {
  private final Pack pack;
  private final Narrator names;
  private final CardFaces faces;
  private final BoardDrawing boards;
  private final int columns;

  public TableDrawing(Pack pack, Narrator names, int columns) {
    this.pack = pack;
    this.names = names;
    this.faces = new CardFaces(pack, columns);
    this.boards = new BoardDrawing(pack, columns);
    this.columns = columns;
  }

  /** As {@link #lines(TableSnapshot, Player)}, for a table whose secrets are already hidden. */
  public List<TextLine> lines(Table table, @Nullable PlayerId viewer) {
    return lines(Sight.ALL.snapshot(pack.rules(), table, PlayerId.PLAYER1), viewer);
  }

  /** Both sides. The viewer's comes last, with the rules text of their hand. */
  public List<TextLine> lines(TableSnapshot table, @Nullable PlayerId viewer) {
    List<TextLine> lines = sides(table, viewer);
    if (viewer != null && !table.cards(viewer, Zone.HAND).isEmpty()) {
      lines.add(TextLine.of("Your hand", Style.STRONG));
      lines.addAll(faces.list(table.cards(viewer, Zone.HAND)));
    }
    return lines;
  }

  /** Both sides, without the viewer's hand. */
  public List<TextLine> sides(TableSnapshot table, @Nullable PlayerId viewer) {
    List<TextLine> lines = new ArrayList<>();
    PlayerId near = viewer == null ? PlayerId.PLAYER2 : viewer;
    for (PlayerId player : List.of(near.opponent(), near)) {
      lines.add(TextLine.EMPTY);
      lines.add(heading(table, player));
      lines.addAll(boards.lines(table, player));
      lines.addAll(markers(table, player));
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
    return cards.isEmpty()
        ? List.of()
        : Stream.concat(
                Stream.of(TextLine.EMPTY, TextLine.of(heading, Style.STRONG)),
                faces.list(cards).stream())
            .toList();
  }

  private TextLine heading(TableSnapshot table, PlayerId player) {
    Result winner = table.result();
    TextLine line = TextLine.of(names.name(player), Style.STRONG);
    if (winner == null && table.active() == player) {
      line = line.then(" ◀ turn " + table.turn(), Style.ACCENT);
    } else if (winner != null && winner.isWonBy(player)) {
      line = line.then(" ★ winner", Style.GOOD);
    }
    String counts =
        Stream.of(Zone.HAND, Zone.DECK, Zone.DISCARD)
            .map(zone -> zone.id() + " " + table.cards(player, zone).size())
            .collect(Collectors.joining(" · "));
    return line.then("   ").padded(24).then(counts, Style.FAINT);
  }

  private List<TextLine> markers(TableSnapshot table, PlayerId player) {
    List<String> parts = table.markers(player).stream().map(card -> marker(table, card)).toList();
    return parts.isEmpty()
        ? List.of()
        : TextLine.of("  ").thenWrapped(String.join(" · ", parts), Style.WARNING, columns);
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
        + (host == null || host.zone() != Zone.BOARD ? "" : " #" + (host.index() + 1))
        + (turns == 0 ? "" : " (" + turns + (turns == 1 ? " turn" : " turns") + " left)");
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
