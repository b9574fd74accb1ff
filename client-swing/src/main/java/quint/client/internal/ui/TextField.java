package quint.client.internal.ui;

import java.awt.event.KeyEvent;
import java.util.function.Consumer;
import javax.accessibility.AccessibleRole;
import quint.art.internal.pixel.PixelFont;
import quint.art.internal.pixel.Shade;

/** One line of typed text, with a caret, select-all, copy and paste. */
public final class TextField extends Widget {
  public static final int HEIGHT = 15;

  private static final PixelFont FONT = PixelFont.TEXT;

  private final String label;
  private final int maxLength;
  private Consumer<String> entered = typed -> {};
  private Consumer<String> changed = typed -> {};
  private String text = "";
  private int caret;
  private boolean allSelected;
  private boolean secret;

  /** The label is its name, and is shown while it is empty. */
  public TextField(String label, int maxLength) {
    this.label = label;
    this.maxLength = maxLength;
  }

  public TextField onEnter(Consumer<String> action) {
    entered = action;
    return this;
  }

  public TextField onChange(Consumer<String> action) {
    changed = action;
    return this;
  }

  /** Shows dots instead of the text. */
  public TextField secret() {
    secret = true;
    return this;
  }

  public String text() {
    return text;
  }

  public void setText(String newText) {
    text = newText;
    caret = text.length();
    allSelected = false;
    repaint();
  }

  /** Makes the next thing that is typed replace the text. */
  public void selectAll() {
    allSelected = !text.isEmpty();
  }

  @Override
  public String name() {
    return label + ": " + shown(text);
  }

  @Override
  public AccessibleRole role() {
    return secret ? AccessibleRole.PASSWORD_TEXT : AccessibleRole.TEXT;
  }

  @Override
  public boolean isFocusable() {
    return true;
  }

  @Override
  protected boolean takesText() {
    return true;
  }

  @Override
  protected void type(char character) {
    replace(caret, caret, String.valueOf(character));
  }

  @Override
  protected void press(Pointer pointer) {
    double x = pointer.x() - textLeft();
    int at = 0;
    while (at < text.length() && FONT.width(shown(text.substring(0, at))) + 2 < x) {
      at = text.offsetByCodePoints(at, 1);
    }
    moveTo(at);
  }

  @Override
  protected boolean key(Key key) {
    if (key.command() || (key.shift() && key.is(KeyEvent.VK_INSERT))) {
      return command(key);
    }
    int before = caret == 0 ? 0 : text.offsetByCodePoints(caret, -1);
    int after = caret == text.length() ? caret : text.offsetByCodePoints(caret, 1);
    switch (key.code()) {
      case KeyEvent.VK_ENTER -> entered.accept(text);
      case KeyEvent.VK_BACK_SPACE -> replace(before, caret, "");
      case KeyEvent.VK_DELETE -> replace(caret, after, "");
      case KeyEvent.VK_LEFT -> moveTo(before);
      case KeyEvent.VK_RIGHT -> moveTo(after);
      case KeyEvent.VK_HOME -> moveTo(0);
      case KeyEvent.VK_END -> moveTo(text.length());
      default -> {
        boolean function = key.code() >= KeyEvent.VK_F1 && key.code() <= KeyEvent.VK_F12;
        return !(function
            || key.down() != 0
            || key.is(KeyEvent.VK_TAB)
            || key.is(KeyEvent.VK_ESCAPE));
      }
    }
    return true;
  }

  @Override
  protected void paint(Pen pen) {
    pen.plate(box(), Shade.PAPER, hasFocus() ? Shade.INK : Shade.DARK);
    if (hasFocus()) {
      pen.outline(box().inset(1), Shade.INK);
    }
    pen.clipped(box().inset(3, 2), this::paintText);
  }

  private void paintText(Pen pen) {
    int x = textLeft();
    int y = box().centerY() - 4;
    if (hasFocus() && allSelected) {
      pen.fill(x - 1, y, FONT.width(shown(text)) + 2, 10, Shade.LIGHT);
    } else if (hasFocus()) {
      pen.fill(x + caretOffset(), y, 1, 10, Shade.INK);
    }
    if (text.isEmpty()) {
      pen.text(FONT, label, x + 2, y, Shade.DARK);
    } else {
      pen.text(FONT, shown(text), x, y, Shade.INK);
    }
  }

  private boolean command(Key key) {
    switch (key.code()) {
      case KeyEvent.VK_A -> selectAll();
      case KeyEvent.VK_V, KeyEvent.VK_INSERT ->
          Clipboard.paste()
              .ifPresent(
                  pasted -> replace(caret, caret, pasted.strip().replaceAll("\\p{Cc}+", " ")));
      case KeyEvent.VK_C, KeyEvent.VK_X -> {
        if (!secret && Clipboard.copy(text) && key.code() == KeyEvent.VK_X) {
          replace(0, text.length(), "");
        }
      }
      case KeyEvent.VK_BACK_SPACE -> replace(0, caret, "");
      default -> {
        return false;
      }
    }
    return true;
  }

  private void replace(int from, int to, String typed) {
    String head = allSelected ? "" : text.substring(0, from);
    String tail = allSelected ? "" : text.substring(to);
    int room = Math.min(typed.length(), Math.max(0, maxLength - head.length() - tail.length()));
    if (room > 0 && room < typed.length() && Character.isHighSurrogate(typed.charAt(room - 1))) {
      room--;
    }
    text = head + typed.substring(0, room) + tail;
    moveTo(head.length() + room);
    changed.accept(text);
  }

  private void moveTo(int at) {
    caret = at;
    allSelected = false;
  }

  private int caretOffset() {
    return FONT.width(shown(text.substring(0, caret)));
  }

  private int textLeft() {
    return box().x() + 4 - Math.max(0, caretOffset() - (box().width() - 10));
  }

  private String shown(String part) {
    return secret ? "•".repeat(part.length()) : part;
  }
}
