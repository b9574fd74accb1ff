package quint.client.internal.table;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import quint.art.internal.pixel.Icon;
import quint.art.internal.pixel.PixelFont;
import quint.art.internal.pixel.Shade;
import quint.client.internal.ui.Pen;
import quint.client.internal.ui.Rect;
import quint.engine.Place;
import quint.engine.PlayerId;
import quint.engine.Result;
import quint.presenter.internal.view.SeatNote;
import quint.presenter.internal.view.SeatView;

/**
 * A player's name, their counters and lasting effects, and a note; or the table's counters. They go
 * on as many lines as its box has.
 *
 * @param seat null for the table
 * @param wide whether it is one line: a player's beside their board, or the table's between the
 *     boards
 */
record PlayerBar(
    Rect box, @Nullable SeatView seat, String name, Icon icon, List<Chip> chips, boolean wide) {
  private static final int NAME_WIDTH = 84;
  private static final int SPACE = 2;

  /** How many of the table's chips have room between two boards. */
  static final int MOST_IN_THE_MIDDLE = 6;

  private static final int LINE = FacingLayout.PLAYER_BAR + 1;

  /** For the number of lasting effects that have no room. */
  private static final int MORE_WIDTH = 22;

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

  /** The width of the table's own bar on a table for two, at some height. */
  int width(int height) {
    return chips.isEmpty()
        ? 0
        : columns(new Rect(0, 0, 0, height)).stream().mapToInt(Rect::right).max().orElse(0) + SPACE;
  }

  /**
   * The name's plate, and then each chip. A lasting effect for which there is no room has no width.
   */
  List<Rect> boxes() {
    if (!wide || seat == null) {
      return wide ? columns(box) : flow(box);
    }
    List<Rect> boxes = new ArrayList<>();
    Rect rest = box;
    for (int width : widths()) {
      boxes.add(rest.takeLeft(width));
      rest = rest.dropLeft(width == 0 ? 0 : width + SPACE);
    }
    return boxes;
  }

  /**
   * The table's chips between two boards: one alone, or else two to a column. With no height for
   * that, they are bare and side by side.
   */
  private List<Rect> columns(Rect room) {
    List<Rect> boxes = new ArrayList<>(List.of(Rect.EMPTY));
    if (room.height() < 2 * LINE) {
      for (Chip chip : chips) {
        Rect rest =
            room.dropLeft(
                boxes.size() == 1 ? 0 : boxes.get(boxes.size() - 1).right() + SPACE - room.x());
        boxes.add(
            rest.takeLeft(boxes.size() > MOST_IN_THE_MIDDLE ? 0 : chip.width(Chip.Size.BARE)));
      }
      return boxes;
    } else if (chips.size() == 1 && chips.get(0).isCounter()) {
      boxes.add(room.takeLeft(chips.get(0).tallWidth()));
      return boxes;
    }
    Chip.Size size = chips.size() <= 2 ? Chip.Size.NAMED : Chip.Size.BARE;
    int width = chips.stream().mapToInt(chip -> chip.width(size)).max().orElse(0);
    for (int at = 0; at < chips.size(); at++) {
      Rect column =
          room.moved(at / 2 * (width + SPACE), 0).takeLeft(width).centered(width, 2 * LINE + 1);
      boxes.add(
          at >= MOST_IN_THE_MIDDLE
              ? Rect.EMPTY
              : column.moved(0, at % 2 * (LINE + 1)).takeTop(FacingLayout.PLAYER_BAR));
    }
    return boxes;
  }

  /**
   * Short of room, the lasting effects lose their names, and then their places. The counters lose
   * their names only if they can't all have them even so, and the player's name goes last.
   */
  private List<Integer> widths() {
    int effects = (int) chips.stream().filter(chip -> !chip.isCounter()).count();
    for (Chip.Size counters : Chip.Size.values()) {
      for (Chip.Size others :
          counters == Chip.Size.ROOMY
              ? List.of(counters)
              : List.of(Chip.Size.NAMED, Chip.Size.BARE)) {
        List<Integer> widths = new ArrayList<>(List.of(plateWidth()));
        chips.forEach(chip -> widths.add(chip.width(chip.isCounter() ? counters : others)));
        int cut = 0;
        while (others == Chip.Size.BARE && cut < effects && excess(widths, cut) > 0) {
          widths.set(widths.size() - ++cut, 0);
        }
        if (excess(widths, cut) <= 0) {
          return widths;
        } else if (counters == Chip.Size.BARE && others == Chip.Size.BARE) {
          widths.set(0, Math.max(FacingLayout.PLAYER_BAR + 1, plateWidth() - excess(widths, cut)));
          return widths;
        }
      }
    }
    throw new AssertionError();
  }

  private int excess(List<Integer> widths, int cut) {
    return widths.stream().filter(width -> width > 0).mapToInt(width -> width + SPACE).sum()
        - SPACE
        + (cut > 0 ? MORE_WIDTH : 0)
        - box.width();
  }

  /**
   * Where each chip can be pointed at. The name goes with the counter that stands for its player.
   */
  Map<Place, Rect> spots() {
    List<Rect> boxes = boxes();
    Rect plate = boxes.get(0);
    Map<Place, Rect> spots = new LinkedHashMap<>();
    for (int at = 0; at < chips.size(); at++) {
      Rect room = boxes.get(at + 1);
      if (room.width() > 0) {
        spots.put(
            chips.get(at).place(),
            chips.get(at).isPlayer() && room.y() == plate.y()
                ? plate.takeLeft(room.right() - plate.x())
                : room);
      }
    }
    return spots;
  }

  void paint(Pen pen, TableSprites sprites) {
    List<Rect> boxes = boxes();
    spots()
        .forEach(
            (place, room) -> {
              if (sprites.marks.highlighted()
                  && sprites.marks.targets().contains(new Hotspot.At(place))) {
                Badges.halo(pen, room);
              }
            });
    int cut = 0;
    for (int at = 0; at < chips.size(); at++) {
      if (boxes.get(at + 1).width() > 0) {
        chips.get(at).paint(pen, sprites, boxes.get(at + 1));
      } else {
        cut++;
      }
    }
    if (seat == null || box.height() == 0) {
      return;
    }
    if (cut > 0) {
      Badges.tag(
          pen,
          PixelFont.TEXT,
          "+" + cut,
          boxes.get(chips.size()).x() + MORE_WIDTH / 2.0 - 1,
          box.centerY());
    }
    paintName(pen, sprites, seat, boxes.get(0));
  }

  /**
   * Draws the player's note in the room that the chips leave. A danger that has too little goes
   * over the far hand.
   */
  void paintNote(Pen pen, Marks marks) {
    SeatNote note = seat == null || box.height() == 0 ? null : marks.notes().get(seat.player());
    if (note == null) {
      return;
    }
    Rect last = boxes().get(chips.size());
    Rect free =
        box.takeBottom(FacingLayout.PLAYER_BAR)
            .dropLeft(last.right() - box.x() + SPACE + (last.width() == 0 ? MORE_WIDTH : 0));
    boolean above =
        wide && note.tone() == SeatNote.Tone.DANGER && free.width() < NAME_WIDTH && box.y() > LINE;
    NotePlate.paint(
        pen, note, above ? box.moved(0, -LINE).dropRight(CardPainter.WIDTH + 2 * SPACE) : free);
  }

  /** Each line is centred. */
  private List<Rect> flow(Rect room) {
    List<Integer> widths = new ArrayList<>(List.of(seat == null ? 0 : plateWidth() + SPACE));
    chips.forEach(chip -> widths.add(chip.width(Chip.Size.NAMED) + SPACE));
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
}
