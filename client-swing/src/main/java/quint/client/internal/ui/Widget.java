package quint.client.internal.ui;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import javax.accessibility.AccessibleRole;
import org.jspecify.annotations.Nullable;
import quint.client.internal.sound.Sfx;

/**
 * A rectangle of a screen that draws itself, may hold other widgets, and may take input. A subclass
 * overrides only what it needs. Pointing at a widget gives it the focus, so one highlight serves
 * the mouse and the keyboard.
 */
public abstract class Widget {
  private final List<Widget> children = new CopyOnWriteArrayList<>();
  private @Nullable Widget parent;
  private Rect box = Rect.EMPTY;
  private boolean visible = true;
  @Nullable AccessibleWidget accessible;

  /** Where it is on the stage. */
  public final Rect box() {
    return box;
  }

  /** Moves it, and lays it out again. */
  public final void place(Rect where) {
    box = where;
    layout();
  }

  /** Adds a widget over those already there, and returns it. */
  public final <W extends Widget> W add(W child) {
    Widget added = child;
    added.parent = this;
    children.add(added);
    return child;
  }

  public final void remove(Widget child) {
    if (children.remove(child)) {
      child.parent = null;
    }
  }

  public final List<Widget> children() {
    return Collections.unmodifiableList(children);
  }

  public final boolean isVisible() {
    return visible;
  }

  public final void setVisible(boolean shown) {
    visible = shown;
    repaint();
  }

  public final boolean hasFocus() {
    Screen screen = screen();
    return screen != null && equals(screen.focused());
  }

  /** Takes the focus of its screen. */
  public final void focus() {
    Screen screen = screen();
    if (screen != null) {
      screen.setFocus(this);
    }
  }

  /** Asks for a new frame, and for {@link #advance} to be called until it returns false. */
  public final void repaint() {
    stage().ifPresent(Stage::wake);
  }

  /** The stage that it is on, if any. */
  public Optional<Stage> stage() {
    return parent == null ? Optional.empty() : parent.stage();
  }

  /** What a screen reader calls it. A widget with no name is passed over. */
  public String name() {
    return "";
  }

  public AccessibleRole role() {
    return isFocusable() ? AccessibleRole.PUSH_BUTTON : AccessibleRole.LABEL;
  }

  public boolean isFocusable() {
    return false;
  }

  /** Does what a click, Enter or Space asks for. */
  public void activate() {}

  /** Places the children, after {@link #box} has changed. */
  protected void layout() {}

  /** Draws under the children. */
  protected void paint(Pen pen) {}

  /** Draws over the children. */
  protected void paintOver(Pen pen) {}

  /**
   * Moves its animation on.
   *
   * @param seconds already scaled by the speed setting; infinite to jump to the end
   * @return whether it is still moving
   */
  protected boolean advance(double seconds) {
    return false;
  }

  /** A key that the focused widget inside this one did not use. Returns whether this one did. */
  protected boolean key(Key key) {
    return false;
  }

  /** A character is typed while it has the focus. */
  protected void type(char character) {}

  /** Whether letters are text to it, so that they must not act as shortcuts. */
  protected boolean takesText() {
    return false;
  }

  /** Whether it keeps the focus when the mouse moves off to nothing in particular. */
  protected boolean keepsFocus() {
    return true;
  }

  /** Whether Tab stops at it. The arrow keys reach everything that is focusable. */
  protected boolean isTabStop() {
    return true;
  }

  protected void focusChanged(boolean gained) {}

  /** The mouse moves over it. */
  protected void hover(Pointer pointer) {}

  /** The left button goes down on it. */
  protected void press(Pointer pointer) {}

  /** The mouse moves, anywhere, after a {@link #press}. */
  protected void drag(Pointer pointer) {}

  /** The button comes up, anywhere, after a {@link #press}. */
  protected void release(Pointer pointer) {
    if (isFocusable() && pointer.isIn(box)) {
      activate();
    }
  }

  /** The wheel turns over it, downwards if positive. Returns whether it was used. */
  protected boolean scroll(int notches) {
    return false;
  }

  /** The innermost widget at a point of this one. */
  protected Widget widgetAt(Pointer pointer) {
    for (int i = children.size() - 1; i >= 0; i--) {
      Widget child = children.get(i);
      if (child.visible && pointer.isIn(child.box)) {
        return child.widgetAt(pointer);
      }
    }
    return this;
  }

  protected final void play(Sfx effect) {
    stage().ifPresent(stage -> stage.theme().play(effect));
  }

  /** This widget and all that are visible inside it, in the order that they are drawn. */
  public final Stream<Widget> descendants() {
    return visible
        ? Stream.concat(Stream.of(this), children.stream().flatMap(Widget::descendants))
        : Stream.empty();
  }

  final @Nullable Widget parent() {
    return parent;
  }

  /** Null unless it is visible on a screen. */
  final @Nullable Screen screen() {
    if (this instanceof Screen screen) {
      return screen;
    }
    return parent == null || !visible ? null : parent.screen();
  }

  final void paintAll(Pen pen) {
    if (visible) {
      paint(pen);
      children.forEach(child -> child.paintAll(pen));
      paintOver(pen);
    }
  }

  final boolean advanceAll(double seconds) {
    boolean moving = advance(seconds);
    for (Widget child : children) {
      moving |= child.advanceAll(seconds);
    }
    return moving;
  }
}
