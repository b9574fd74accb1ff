package quint.client.internal.ui;

import java.awt.event.KeyEvent;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import javax.accessibility.AccessibleRole;
import org.jspecify.annotations.Nullable;
import quint.art.internal.pixel.PixelFont;
import quint.art.internal.pixel.Shade;
import quint.art.internal.pixel.Symbol;

/** Paragraphs that wrap and scroll: rules, a log, a chat. */
public final class TextPane extends ScrollingWidget {
  /**
   * A paragraph. A heading is in bold; a faint one is a shade nearer to the background. A symbol is
   * drawn in front of it.
   */
  public record Paragraph(String text, boolean heading, boolean faint, @Nullable Symbol symbol) {
    public Paragraph after(Symbol sign) {
      return new Paragraph(text, heading, faint, sign);
    }

    /** The text with room for its symbol. */
    private String spaced() {
      return symbol == null ? text : SYMBOL_ROOM + text;
    }

    public static Paragraph plain(String text) {
      return new Paragraph(text, false, false, null);
    }

    public static Paragraph heading(String text) {
      return new Paragraph(text, true, false, null);
    }

    public static Paragraph faint(String text) {
      return new Paragraph(text, false, true, null);
    }

    PixelFont font() {
      return heading ? PixelFont.BOLD : PixelFont.TEXT;
    }
  }

  /** In a log, this sets the rest of a paragraph off from the start of the next. */
  private static final String INDENT = "  ";

  /** As wide as a symbol and a gap, and never drawn. */
  private static final String SYMBOL_ROOM = "♥ ";

  private final String title;
  private final List<Paragraph> paragraphs = new ArrayList<>();
  private final List<Paragraph> lines = new ArrayList<>();
  private boolean onDark;
  private boolean log;
  private int wrappedAt;

  /** The title is for screen readers. */
  public TextPane(String title) {
    this.title = title;
  }

  /** Draws light text, for a dark background. */
  public TextPane onDark() {
    onDark = true;
    return this;
  }

  /** Keeps the last line in sight as paragraphs come. */
  public TextPane followingTheEnd() {
    log = true;
    return this;
  }

  public void setText(String text) {
    set(text.isEmpty() ? List.of() : List.of(Paragraph.plain(text)));
  }

  public void set(List<Paragraph> all) {
    keepFirst(0);
    scrollTo(0);
    all.forEach(this::append);
  }

  /** Drops every paragraph after the first few. */
  public void keepFirst(int count) {
    while (paragraphs.size() > count) {
      Paragraph last = paragraphs.remove(paragraphs.size() - 1);
      lines.subList(lines.size() - wrapped(last).size(), lines.size()).clear();
    }
  }

  public void append(Paragraph paragraph) {
    paragraphs.add(paragraph);
    wrap(paragraph);
    scrollTo(log ? Integer.MAX_VALUE : first());
  }

  public List<Paragraph> paragraphs() {
    return List.copyOf(paragraphs);
  }

  /** The height that it needs at some width to show everything. */
  public int height(int width) {
    return lineHeight()
        * paragraphs.stream()
            .mapToInt(each -> each.font().wrap(each.spaced(), width - BAR).size())
            .sum();
  }

  @Override
  public String name() {
    int from = log ? Math.max(0, paragraphs.size() - fitting()) : 0;
    return title
        + ": "
        + paragraphs.stream().skip(from).map(Paragraph::text).collect(Collectors.joining("\n"));
  }

  @Override
  public AccessibleRole role() {
    return AccessibleRole.TEXT;
  }

  @Override
  public boolean isFocusable() {
    return overflows();
  }

  @Override
  protected boolean keepsFocus() {
    return false;
  }

  @Override
  protected void layout() {
    if (wrappedAt != box().width()) {
      wrappedAt = box().width();
      lines.clear();
      paragraphs.forEach(this::wrap);
    }
  }

  @Override
  protected boolean key(Key key) {
    int before = first();
    scrollTo(
        switch (key.code()) {
          case KeyEvent.VK_PAGE_UP -> before - fitting();
          case KeyEvent.VK_PAGE_DOWN -> before + fitting();
          case KeyEvent.VK_HOME -> 0;
          case KeyEvent.VK_END -> lines.size();
          default -> before + key.down();
        });
    return first() != before;
  }

  @Override
  protected void paint(Pen pen) {
    Shade ink = onDark ? Shade.PAPER : Shade.INK;
    Shade faint = onDark ? Shade.LIGHT : Shade.DARK;
    for (int i = first(); i < Math.min(lines.size(), first() + fitting()); i++) {
      Paragraph line = lines.get(i);
      int y = box().y() + (i - first()) * lineHeight();
      Symbol symbol = line.symbol();
      int x = box().x();
      if (symbol != null) {
        pen.sprite(symbol.sprite(ink), x, y + 1);
        x += line.font().width(SYMBOL_ROOM) + 1;
      }
      pen.text(line.font(), line.text(), x, y, line.faint() ? faint : ink);
    }
    paintBar(pen, faint.opposite(), hasFocus() ? ink : faint);
    if (hasFocus() && stage().filter(Stage::usesKeyboard).isPresent()) {
      pen.dashes(box().inset(-2), ink);
    }
  }

  @Override
  int lineCount() {
    return lines.size();
  }

  @Override
  int lineHeight() {
    return PixelFont.TEXT.lineHeight();
  }

  private void wrap(Paragraph paragraph) {
    String indent = "";
    Symbol symbol = paragraph.symbol();
    for (String line : wrapped(paragraph)) {
      String words =
          symbol == null
              ? indent + line
              : line.substring(Math.min(line.length(), SYMBOL_ROOM.length()));
      lines.add(new Paragraph(words, paragraph.heading(), paragraph.faint(), symbol));
      indent = log ? INDENT : "";
      symbol = null;
    }
  }

  private List<String> wrapped(Paragraph paragraph) {
    return wrappedAt > BAR
        ? paragraph
            .font()
            .wrap(paragraph.spaced(), wrappedAt - BAR - (log ? PixelFont.TEXT.width(INDENT) : 0))
        : List.of();
  }
}
