package quint.client.internal.table;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import quint.art.internal.pixel.PixelFont;
import quint.client.internal.ui.Rect;
import quint.engine.PileRule;

/** Sets some piles side by side, like words, and starts a new line when one is full. */
final class PileFlow {
  private static final int GAP = 6;
  private static final int LABEL = 11;
  private static final int WIDEST_LABEL = 60;

  /**
   * The room that a pile asks for.
   *
   * @param group the name that it shares with the other piles of a numbered set
   * @param area what is known of its area but for the box
   * @param margin kept free round it, for a mat
   */
  record Block(String group, PileArea area, int least, int most, int height, int margin) {
    boolean isCascade() {
      return area.look() == PileRule.Look.CASCADE;
    }

    private int leastWidth() {
      return Math.max(least, Math.min(WIDEST_LABEL, PixelFont.TEXT.width(area.label())))
          + 2 * margin;
    }

    private int fullHeight() {
      return height + 2 * margin + (area.label().isEmpty() ? 0 : LABEL);
    }
  }

  private final List<List<Block>> lines = new ArrayList<>();
  private final int width;

  /**
   * Numbered piles stay together if they can. Cascades come last, on lines of their own, so that
   * they can grow downwards.
   */
  PileFlow(List<Block> blocks, int width) {
    this.width = width;
    List<Block> line = new ArrayList<>();
    for (Block block : blocks.stream().sorted(Comparator.comparing(Block::isCascade)).toList()) {
      boolean opensGroup = line.stream().noneMatch(other -> other.group().equals(block.group()));
      List<Block> next =
          opensGroup
              ? blocks.stream().filter(other -> other.group().equals(block.group())).toList()
              : List.of(block);
      int gaps = (line.size() + next.size() - 1) * (block.isCascade() ? 1 : GAP);
      if (!line.isEmpty()
          && (block.isCascade() != line.get(0).isCascade()
              || least(line) + gaps + least(next) > width)) {
        line = new ArrayList<>();
      }
      if (line.isEmpty()) {
        lines.add(line);
      }
      line.add(block);
    }
  }

  boolean isEmpty() {
    return lines.isEmpty();
  }

  boolean fits() {
    return lines.stream().allMatch(line -> least(line) <= width);
  }

  /** The least that it needs. */
  int height() {
    return lines.stream().mapToInt(PileFlow::height).sum() + 3 * Math.max(0, lines.size() - 1);
  }

  boolean hasCascades() {
    return lines.stream().anyMatch(line -> line.get(0).isCascade());
  }

  /** Lays the piles out in the middle of a box. Cascades take any height that is left. */
  List<PileArea> place(Rect box) {
    int spare = Math.max(0, box.height() - height());
    long growing = lines.stream().filter(line -> line.get(0).isCascade()).count();
    int gap = growing == 0 ? 0 : spare / (3 * lines.size());
    int y = box.y() + (growing == 0 ? spare / 2 : gap);
    spare -= gap * lines.size();
    List<PileArea> areas = new ArrayList<>();
    for (List<Block> line : lines) {
      int tall = height(line) + (line.get(0).isCascade() ? (int) (spare / growing) : 0);
      areas.addAll(place(line, new Rect(box.x(), y, width, tall)));
      y += tall + 3 + gap;
    }
    return areas;
  }

  private static List<PileArea> place(List<Block> line, Rect box) {
    int between = Math.max(1, line.size() - 1);
    int gap = Math.max(0, Math.min(GAP, (box.width() - least(line)) / between));
    int free = Math.max(0, box.width() - least(line) - gap * (line.size() - 1));
    int wanted = line.stream().mapToInt(block -> block.most() - block.least()).sum();
    int given = Math.min(free, wanted);
    int x = box.x() + (free - given) / 2;
    List<PileArea> areas = new ArrayList<>();
    for (Block block : line) {
      int wide = block.leastWidth() + given * (block.most() - block.least()) / Math.max(1, wanted);
      int tall =
          block.isCascade() ? box.height() - block.fullHeight() + block.height() : block.height();
      int top = block.isCascade() ? 0 : (box.height() - block.fullHeight()) / 2;
      Rect room =
          new Rect(
              x + block.margin(), box.y() + top + block.margin(), wide - 2 * block.margin(), tall);
      areas.add(block.area().in(room));
      x += wide + gap;
    }
    return areas;
  }

  private static int least(List<Block> line) {
    return line.stream().mapToInt(Block::leastWidth).sum();
  }

  private static int height(List<Block> line) {
    return line.stream().mapToInt(Block::fullHeight).max().orElse(0);
  }
}
