package quint.client.internal.table;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import quint.client.internal.pixel.Icon;
import quint.client.internal.pixel.PixelFont;
import quint.client.internal.pixel.Shade;
import quint.client.internal.pixel.Sign;
import quint.client.internal.ui.Pen;
import quint.client.internal.ui.Rect;
import quint.engine.Card;
import quint.engine.CardKind;
import quint.engine.Place;
import quint.engine.PlayerId;
import quint.engine.Result;
import quint.presenter.internal.view.SeatView;

/**
 * A player's name, their counters and lasting effects, and a note; or the table's counters. They go
 * on as many lines as its box has.
 *
 * @param seat null for the table
 * @param wide whether it is the one line beside a board, whose chips leave room for a preview
 */
record PlayerBar(
    Rect box, @Nullable SeatView seat, String name, Icon icon, List<Chip> chips, boolean wide) {
  private static final int NAME_WIDTH = 84;
  private static final int SPACE = 2;
  private static final int LINE = FacingLayout.PLAYER_BAR + 1;

  /** A counter or a lasting effect. {@code sign} goes with a value such as a suit. */
  record Chip(Place place, Card marker, String label, String value, @Nullable Sign sign) {
    boolean isNumber() {
      return value.equals(String.valueOf(marker.value()));
    }
  }

  @Nullable PlayerId holder() {
    return seat == null ? null : seat.player();
  }

  PlayerBar in(Rect room) {
    return new PlayerBar(room, seat, name, icon, chips, wide);
  }

  /** The height that holds it all at some width. */
  int height(int width) {
    List<Rect> flowed = flow(new Rect(0, 0, width, 0));
    return flowed.get(flowed.size() - 1).bottom();
  }

  /** The name's plate, and then each chip. */
  List<Rect> boxes() {
    if (!wide) {
      return flow(box);
    }
    // All the chips narrow when there are too many.
    List<Rect> boxes = new ArrayList<>(List.of(box.takeLeft(plateWidth())));
    Rect room = box.dropLeft(plateWidth() + SPACE);
    int wanted = chips.stream().mapToInt(this::width).sum();
    double squeeze = Math.min(1, room.width() / (double) Math.max(1, wanted));
    int before = 0;
    for (Chip chip : chips) {
      boxes.add(
          room.dropLeft((int) (before * squeeze)).takeLeft((int) (width(chip) * squeeze) - SPACE));
      before += width(chip);
    }
    return boxes;
  }

  void paint(Pen pen, TableSprites sprites) {
    List<Rect> boxes = boxes();
    for (int at = 0; at < chips.size(); at++) {
      paintChip(pen, sprites, chips.get(at), boxes.get(at + 1));
    }
    if (seat == null || box.height() == 0) {
      return;
    }
    paintName(pen, sprites, seat, boxes.get(0));
    String note = sprites.marks.notes().getOrDefault(seat.player(), "");
    Rect free =
        box.takeBottom(FacingLayout.PLAYER_BAR)
            .dropLeft(boxes.get(chips.size()).right() - box.x() + SPACE);
    if (!note.isEmpty() && free.width() > 30) {
      Rect words = free.takeRight(Math.min(free.width(), PixelFont.TEXT.width(note) + 10));
      pen.plate(words, Shade.PAPER, Shade.DARK);
      pen.centered(PixelFont.TEXT, note, words.inset(2, 0), Shade.INK);
    }
  }

  /** Each line is centred. */
  private List<Rect> flow(Rect room) {
    List<Integer> widths = new ArrayList<>(List.of(seat == null ? 0 : plateWidth() + SPACE));
    chips.forEach(chip -> widths.add(width(chip)));
    widths.replaceAll(width -> Math.min(width, room.width() + SPACE));
    List<Rect> boxes = new ArrayList<>();
    for (int y = room.y(); boxes.size() < widths.size(); y += LINE) {
      int end = boxes.size();
      int taken = -SPACE;
      while (end < widths.size() && taken + widths.get(end) <= room.width()) {
        taken += widths.get(end++);
      }
      int x = room.x() + (room.width() - taken) / 2;
      for (int width : widths.subList(boxes.size(), end)) {
        boxes.add(new Rect(x, y, width - SPACE, FacingLayout.PLAYER_BAR));
        x += width;
      }
    }
    return boxes;
  }

  private int plateWidth() {
    return Math.min(NAME_WIDTH, PixelFont.BOLD.width(name) + 19)
        + (seat == null || seat.team() == 0 ? 0 : 10);
  }

  private void paintName(Pen pen, TableSprites sprites, SeatView seated, Rect plate) {
    PlayerId player = seated.player();
    Result result = sprites.seen.result();
    PlayerId moving = sprites.taker == null ? sprites.seen.active() : sprites.taker;
    boolean active = result == null ? moving == player : result.isWonBy(player);
    boolean out = seated.out() && !active;
    Shade ink = active ? Shade.PAPER : out ? Shade.DARK : Shade.INK;
    pen.plate(plate, active ? Shade.INK : Shade.LIGHT, active ? Shade.PAPER : Shade.DARK);
    if (out || (active && result == null)) {
      pen.left(PixelFont.TEXT, out ? "✗" : "▶", plate.dropLeft(out ? 4 : 5), ink);
    } else {
      pen.icon(active ? Icon.CROWN : icon, plate.x() + 3, plate.y() + 2, ink);
    }
    Rect words = plate.dropLeft(14).dropRight(seated.team() == 0 ? 3 : 13);
    pen.left(PixelFont.BOLD, name, words, ink);
    if (out) {
      pen.fill(words.x() - 1, words.centerY(), words.width(), 1, Shade.INK);
    }
    if (seated.team() > 0) {
      Rect flag = plate.takeRight(12).inset(1).dropLeft(1);
      boolean dark = seated.team() % 2 == 0;
      pen.fill(flag, dark ? Shade.DARK : Shade.PAPER);
      pen.centered(
          PixelFont.TEXT,
          Character.toString('A' + seated.team() - 1),
          flag,
          dark ? Shade.PAPER : Shade.INK);
    }
  }

  private static void paintChip(Pen pen, TableSprites sprites, Chip chip, Rect room) {
    Place place = chip.place();
    Hotspot spot = new Hotspot.At(place);
    boolean lit =
        sprites.marks.tags().containsKey(place)
            || spot.equals(sprites.pointed)
            || sprites.piece(place).popped() < 0.5
            || sprites.marks.selected().contains(place);
    Shade ink = lit ? Shade.PAPER : Shade.INK;
    pen.plate(room, lit ? Shade.INK : Shade.PAPER, Shade.INK);
    Rect words = room.inset(4, 0);
    Sign sign = chip.sign();
    if (sign != null) {
      pen.round(room.takeRight(Sign.SIZE + 6).inset(2), Shade.PAPER);
      pen.sprite(sign.small(), room.right() - Sign.SIZE - 3, room.y() + 3);
      words = words.dropRight(Sign.SIZE + 2);
    }
    String tag = sprites.marks.tags().get(place);
    boolean counts = chip.marker().kind().role() == CardKind.Role.COUNTER;
    String number =
        tag == null ? chip.value() : counts && tag.startsWith("→") ? chip.value() + tag : tag;
    pen.right(PixelFont.BOLD, number, words.dropLeft(-3), ink);
    int numberWidth = number.isEmpty() ? 0 : PixelFont.BOLD.width(number) + 2;
    pen.left(PixelFont.TEXT, chip.label(), words.dropRight(numberWidth), ink);
    if (sprites.marks.targets().contains(spot) && sprites.marks.highlighted()) {
      Badges.target(pen, room.centerX(), room.y());
    }
  }

  /** A chip has room to spare after its number, so that a change seldom shifts anything. */
  private int width(Chip chip) {
    Card marker = chip.marker();
    String widest;
    if (!wide) {
      widest = chip.value().length() == 1 ? "00" : chip.value();
    } else if (marker.kind().role() == CardKind.Role.COUNTER) {
      widest = chip.value() + "→" + Math.max(10, marker.value());
    } else {
      widest = marker.value() == 0 ? "" : "→" + chip.value();
    }
    return PixelFont.TEXT.width(chip.label())
        + PixelFont.BOLD.width(widest)
        + (widest.isEmpty() ? 9 : wide ? 12 : 11)
        + (chip.sign() == null ? 0 : Sign.SIZE + 2)
        + SPACE;
  }
}
