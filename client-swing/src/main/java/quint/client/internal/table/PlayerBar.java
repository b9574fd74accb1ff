package quint.client.internal.table;

import java.util.List;
import quint.client.internal.pixel.Icon;
import quint.client.internal.pixel.PixelFont;
import quint.client.internal.pixel.Shade;
import quint.client.internal.ui.Pen;
import quint.client.internal.ui.Rect;
import quint.engine.Card;
import quint.engine.CardKind;
import quint.engine.Pile;
import quint.engine.Place;
import quint.engine.PlayerId;
import quint.engine.Result;
import quint.engine.Zone;
import quint.presenter.internal.view.TableSnapshot;

/** The line beside a board: the player's name, their counters and lasting effects, and a note. */
record PlayerBar(Rect box, PlayerId player, String name, Icon icon, List<Card> markers) {
  private static final int NAME_WIDTH = 84;
  private static final int SPACE = 2;

  Rect plate() {
    return box.takeLeft(Math.min(NAME_WIDTH, PixelFont.BOLD.width(name) + 19));
  }

  /** A marker's chip. They all narrow when there are too many. */
  Rect chip(int index) {
    Rect room = box.dropLeft(plate().width() + SPACE);
    int wanted = markers.stream().mapToInt(PlayerBar::width).sum();
    double squeeze = Math.min(1, room.width() / (double) Math.max(1, wanted));
    int before = markers.subList(0, index).stream().mapToInt(PlayerBar::width).sum();
    return room.dropLeft((int) (before * squeeze))
        .takeLeft((int) (width(markers.get(index)) * squeeze) - SPACE);
  }

  void paint(Pen pen, TableSprites sprites) {
    TableSnapshot table = sprites.seen;
    Result winner = table.result();
    boolean active = winner == null ? table.active() == player : winner.isWonBy(player);
    Shade ink = active ? Shade.PAPER : Shade.INK;
    pen.plate(plate(), active ? Shade.INK : Shade.LIGHT, active ? Shade.PAPER : Shade.DARK);
    if (active && winner == null) {
      pen.left(PixelFont.TEXT, "▶", plate().dropLeft(5), ink);
    } else {
      pen.icon(active ? Icon.CROWN : icon, box.x() + 3, box.y() + 2, ink);
    }
    pen.left(PixelFont.BOLD, name, plate().dropLeft(14).dropRight(3), ink);
    int first = sprites.row(player, Zone.BOARD).size();
    for (int index = 0; index < markers.size(); index++) {
      paintChip(pen, sprites, new Place(Pile.of(player, Zone.BOARD), first + index), chip(index));
    }
    String note = sprites.marks.notes().getOrDefault(player, "");
    Rect free =
        box.dropLeft(
            (markers.isEmpty() ? plate() : chip(markers.size() - 1)).right() - box.x() + SPACE);
    if (!note.isEmpty() && free.width() > 30) {
      Rect words = free.takeRight(Math.min(free.width(), PixelFont.TEXT.width(note) + 10));
      pen.plate(words, Shade.PAPER, Shade.DARK);
      pen.centered(PixelFont.TEXT, note, words.inset(2, 0), Shade.INK);
    }
  }

  private static void paintChip(Pen pen, TableSprites sprites, Place place, Rect chip) {
    CardSprite piece = sprites.piece(place);
    Card marker = piece.card;
    Hotspot spot = new Hotspot.At(place);
    boolean lit =
        sprites.marks.tags().containsKey(place)
            || spot.equals(sprites.pointed)
            || piece.popped() < 0.5
            || sprites.marks.selected().contains(place);
    Shade ink = lit ? Shade.PAPER : Shade.INK;
    pen.plate(chip, lit ? Shade.INK : Shade.PAPER, Shade.INK);
    Rect words = chip.inset(4, 0);
    String tag = sprites.marks.tags().get(place);
    boolean counts = marker.kind().role() == CardKind.Role.COUNTER;
    String number =
        tag == null ? number(marker) : counts && tag.startsWith("→") ? number(marker) + tag : tag;
    pen.right(PixelFont.BOLD, number, words.dropLeft(-3), ink);
    int numberWidth = number.isEmpty() ? 0 : PixelFont.BOLD.width(number) + 2;
    pen.left(PixelFont.TEXT, label(marker), words.dropRight(numberWidth), ink);
    if (sprites.marks.targets().contains(spot) && sprites.marks.highlighted()) {
      Badges.target(pen, chip.centerX(), chip.y());
    }
  }

  private static String label(Card marker) {
    return (marker.kind().role() == CardKind.Role.EFFECT ? "★" : "") + marker.kind().name();
  }

  private static String number(Card marker) {
    return marker.kind().role() == CardKind.Role.EFFECT && marker.value() == 0
        ? ""
        : String.valueOf(marker.value());
  }

  /** A counter's chip has room for a preview after its number, so that nothing shifts. */
  private static int width(Card marker) {
    String widest =
        marker.kind().role() == CardKind.Role.COUNTER
            ? number(marker) + "→" + Math.max(10, marker.value())
            : marker.value() == 0 ? "" : "→" + number(marker);
    return PixelFont.TEXT.width(label(marker))
        + PixelFont.BOLD.width(widest)
        + (widest.isEmpty() ? 9 : 12)
        + SPACE;
  }
}
