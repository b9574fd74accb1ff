package quint.art.internal.pixel;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_16BE;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * A pixel font as a TrueType file, so that a browser can set real text in it. An em is ten pixels.
 * The tables and their fields are those of the OpenType specification, in its order.
 */
public final class TrueType {
  private static final int PIXEL = 128;
  private static final int EM = 10 * PIXEL;
  private static final int DESCENT = 2 * PIXEL;
  private static final int LAST_CHARACTER = 0x27FF;
  private static final int VERSION_1 = 0x10000;

  /** Pixels side by side in a row, in font units up from the baseline. */
  private record Bar(int left, int bottom, int right) {}

  private final String name;
  private final int capHeight;
  private final int ascent;
  private final List<Integer> characters = new ArrayList<>();
  private final Bytes outlines = new Bytes();
  private final Bytes offsets = new Bytes().ints(0);
  private final Bytes metrics = new Bytes();
  private int mostBars;
  private int widest;

  private TrueType(String name, PixelFont font) {
    this.name = name;
    capHeight = font.capHeight();
    ascent = (capHeight + 1) * PIXEL;
    add(new Glyph(0, List.of("....")));
    for (int character = ' '; character <= LAST_CHARACTER; character++) {
      Glyph glyph = font.glyph(Character.toString(character));
      if (glyph != null && Character.getType(character) != Character.NON_SPACING_MARK) {
        characters.add(character);
        add(glyph);
      }
    }
  }

  /** The file of a font, under a name of ASCII letters. */
  public static byte[] of(String name, PixelFont font) {
    return new TrueType(name, font).file();
  }

  /** Adds a glyph whose outline has a clockwise rectangle for each bar. */
  private void add(Glyph glyph) {
    List<Bar> bars = bars(glyph);
    int advance = (glyph.width() + 1) * PIXEL;
    int left = bars.stream().mapToInt(Bar::left).min().orElse(0);
    if (!bars.isEmpty()) {
      int top = bars.get(0).bottom() + PIXEL;
      outlines.shorts(bars.size(), left, bars.get(bars.size() - 1).bottom(), advance - PIXEL, top);
      Bytes across = new Bytes();
      Bytes up = new Bytes();
      Bar last = new Bar(0, 0, 0);
      for (int at = 0; at < bars.size(); at++) {
        Bar bar = bars.get(at);
        outlines.shorts(4 * at + 3);
        across.shorts(bar.left() - last.right(), 0, bar.right() - bar.left(), 0);
        up.shorts(bar.bottom() - last.bottom(), PIXEL, 0, -PIXEL);
        last = bar;
      }
      outlines.shorts(0); // No hints.
      bars.forEach(bar -> outlines.ints(0x01010101)); // Four points on the curve.
      outlines.bytes(across.toByteArray()).bytes(up.toByteArray()).pad();
    }
    offsets.ints(outlines.size());
    metrics.shorts(advance, left);
    mostBars = Math.max(mostBars, bars.size());
    widest = Math.max(widest, advance);
  }

  private List<Bar> bars(Glyph glyph) {
    List<Bar> bars = new ArrayList<>();
    for (int y = glyph.top(); y < glyph.bottom(); y++) {
      int start = 0;
      for (int x = 0; x <= glyph.width(); x++) {
        if (!glyph.has(x, y)) {
          if (start < x) {
            bars.add(new Bar(start * PIXEL, (capHeight - 1 - y) * PIXEL, x * PIXEL));
          }
          start = x + 1;
        }
      }
    }
    return bars;
  }

  private byte[] file() {
    int glyphs = characters.size() + 1;
    Map<String, Bytes> tables = new TreeMap<>();
    tables.put("OS/2", windowsMetrics());
    tables.put("cmap", characterMap());
    tables.put("glyf", outlines);
    tables.put("head", header());
    tables.put(
        "hhea",
        new Bytes()
            .ints(VERSION_1)
            .shorts(ascent, -DESCENT, 0, widest, 0, 0, widest, 1)
            .zeros(14)
            .shorts(glyphs));
    tables.put("hmtx", metrics);
    tables.put("loca", offsets);
    tables.put(
        "maxp",
        new Bytes().ints(VERSION_1).shorts(glyphs, 4 * mostBars, mostBars, 0, 0, 1).zeros(16));
    tables.put("name", names());
    tables.put("post", new Bytes().ints(3 * VERSION_1, 0).shorts(-PIXEL, PIXEL).zeros(20));

    Bytes directory =
        new Bytes().ints(VERSION_1).shorts(tables.size(), 128, 3, 16 * tables.size() - 128);
    Bytes body = new Bytes();
    tables.forEach(
        (tag, table) -> {
          int length = table.size();
          int offset = 12 + 16 * tables.size() + body.size();
          directory.bytes(tag.getBytes(US_ASCII)).ints(table.pad().checksum(), offset, length);
          body.bytes(table.toByteArray());
        });
    return directory.bytes(body.toByteArray()).toByteArray();
  }

  private Bytes header() {
    return new Bytes()
        .ints(VERSION_1, VERSION_1, 0, 0x5F0F3CF5)
        .shorts(1, EM)
        .zeros(16) // No dates, so that the file is always the same.
        .shorts(0, -2 * DESCENT, widest, ascent + DESCENT)
        .shorts(0, 8, 2, 1, 0);
  }

  private Bytes windowsMetrics() {
    return new Bytes()
        .shorts(
            1, EM / 2, 400, 5, 0) // Version, average width, weight, width class, no licence terms.
        .zeros(48) // Subscripts, strikeout, family, PANOSE and Unicode ranges.
        .bytes("NONE".getBytes(US_ASCII))
        .shorts(0x40, ' ', characters.get(characters.size() - 1))
        .shorts(ascent, -DESCENT, 0, ascent, DESCENT)
        .ints(1, 0); // Latin 1.
  }

  /** Format 12 for Windows and Unicode, with a group for each character. */
  private Bytes characterMap() {
    int count = characters.size();
    Bytes map =
        new Bytes().shorts(0, 1, 3, 10).ints(12).shorts(12, 0).ints(16 + 12 * count, 0, count);
    for (int at = 0; at < count; at++) {
      map.ints(characters.get(at), characters.get(at), at + 1);
    }
    return map;
  }

  /** The family, the full name and the PostScript name are the same. */
  private Bytes names() {
    byte[] text = name.getBytes(UTF_16BE);
    Bytes names = new Bytes().shorts(0, 3, 6 + 3 * 12);
    List.of(1, 4, 6).forEach(id -> names.shorts(3, 1, 0x409, id, text.length, 0));
    return names.bytes(text);
  }

  /** Big-endian numbers. */
  private static final class Bytes extends ByteArrayOutputStream {
    Bytes shorts(int... values) {
      for (int value : values) {
        write(value >> 8);
        write(value);
      }
      return this;
    }

    Bytes ints(int... values) {
      for (int value : values) {
        shorts(value >> 16, value);
      }
      return this;
    }

    Bytes bytes(byte[] more) {
      writeBytes(more);
      return this;
    }

    Bytes zeros(int many) {
      return bytes(new byte[many]);
    }

    Bytes pad() {
      return zeros(-size() & 3);
    }

    int checksum() {
      int sum = 0;
      for (ByteBuffer words = ByteBuffer.wrap(toByteArray()); words.hasRemaining(); ) {
        sum += words.getInt();
      }
      return sum;
    }
  }
}
