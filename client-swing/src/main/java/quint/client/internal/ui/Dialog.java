package quint.client.internal.ui;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javax.accessibility.AccessibleRole;
import org.jspecify.annotations.Nullable;
import quint.art.internal.pixel.PixelFont;
import quint.art.internal.pixel.Shade;

/** A panel over the screen below, with a title, a message, perhaps one widget, and buttons. */
public class Dialog extends Screen {
  private static final int TITLE = 19;

  private final String title;
  private final TextPane message = new TextPane("Message");
  private final List<Button> buttons = new ArrayList<>();
  private Runnable cancelled = () -> {};
  private @Nullable Widget content;
  private int contentHeight;
  private int width = 250;
  private Rect panel = Rect.EMPTY;

  public Dialog(String title, String text) {
    this.title = title;
    message.setText(text);
    add(message);
  }

  /** A dialog that only needs to be read. */
  public static Dialog message(String title, String text) {
    return new Dialog(title, text).button("OK", () -> {});
  }

  /** Adds a button that closes the dialog and then acts. The first one has the focus. */
  public final Dialog button(String label, Runnable action) {
    buttons.add(add(new Button(label, () -> closeAndRun(action))));
    return this;
  }

  /** Adds a text field, a button that submits it as Enter does, and Cancel. */
  public final Dialog input(TextField field, String label, Consumer<String> submit) {
    field.onEnter(typed -> closeAndRun(() -> submit.accept(typed)));
    return content(field, TextField.HEIGHT)
        .button(label, () -> submit.accept(field.text()))
        .button("Cancel", () -> {});
  }

  public final void closeAndRun(Runnable action) {
    close();
    action.run();
  }

  /** Puts a widget between the message and the buttons. Call this before adding those. */
  public final Dialog content(Widget widget, int height) {
    content = add(widget);
    contentHeight = height;
    return this;
  }

  /** The part of the stage that it dims, and stands in the middle of. */
  protected Rect room() {
    return box();
  }

  final void setContentHeight(int height) {
    contentHeight = height;
  }

  public final Dialog width(int pixels) {
    width = pixels;
    return this;
  }

  /** Sets what follows when Escape or a right click closes it. */
  public final Dialog onCancel(Runnable action) {
    cancelled = action;
    return this;
  }

  @Override
  public String name() {
    return title;
  }

  @Override
  public AccessibleRole role() {
    return AccessibleRole.DIALOG;
  }

  @Override
  protected boolean isOverlay() {
    return true;
  }

  @Override
  protected Optional<Widget> defaultWidget() {
    return firstFocus();
  }

  @Override
  protected void back() {
    super.back();
    cancelled.run();
  }

  @Override
  protected void layout() {
    int buttonsWidth = buttons.stream().mapToInt(button -> button.width() + 4).sum();
    int wide = Math.min(box().width() - 8, Math.max(width, buttonsWidth + 2 * Pen.PADDING));
    int text = message.height(wide - 2 * Pen.PADDING);
    int foot = buttons.isEmpty() ? 0 : Button.HEIGHT + 5;
    int height = TITLE + text + (text > 0 ? 4 : 0) + contentHeight + foot + 2 * Pen.PADDING - 2;
    panel = room().inset(4).centered(wide, height);
    Rect inside = panel.inset(Pen.PADDING).dropTop(TITLE - 2);
    Button.row(buttons, inside.takeBottom(Button.HEIGHT));
    inside = inside.dropBottom(foot);
    int tall = Math.min(contentHeight, inside.height());
    message.place(inside.dropBottom(tall));
    if (content != null) {
      content.place(inside.takeBottom(tall));
    }
  }

  @Override
  protected void paint(Pen pen) {
    pen.dither(room(), Shade.INK);
    pen.round(panel.inset(-1).dropBottom(-2), Shade.PAPER);
    pen.panel(panel);
    pen.round(panel.takeTop(TITLE), Shade.INK);
    pen.centered(PixelFont.DISPLAY, title, panel.takeTop(TITLE).inset(4, 0), Shade.PAPER);
  }
}
