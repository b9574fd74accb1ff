package quint.client.internal.ui;

import java.awt.event.KeyEvent;
import java.awt.event.KeyListener;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.event.MouseWheelEvent;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import quint.client.internal.sound.Sfx;

/** Hands the mouse and the keyboard to the widgets of a stage's top screen. */
final class Input extends MouseAdapter implements KeyListener {
  /** Where a drag ends that the other button has called off. */
  private static final Pointer NOWHERE = new Pointer(-1, -1);

  private final Stage stage;

  private @Nullable Pointer pointer;
  private @Nullable Widget pressed;
  private @Nullable Widget typingIn;
  private @Nullable Screen clickedOn;
  private boolean keyboard;
  private double wheel;

  Input(Stage stage) {
    this.stage = stage;
    stage.addMouseListener(this);
    stage.addMouseMotionListener(this);
    stage.addMouseWheelListener(this);
    stage.addKeyListener(this);
  }

  boolean usesKeyboard() {
    return keyboard;
  }

  /** Looks again at what is under a mouse that has not moved. */
  void pointAgain() {
    if (!keyboard && pointer != null && pressed == null) {
      point(pointer);
    }
  }

  @Override
  public void mouseDragged(MouseEvent event) {
    mouseMoved(event);
  }

  @Override
  public void mouseMoved(MouseEvent event) {
    Pointer to = stage.pointerOf(event);
    if (to.equals(pointer)) {
      return;
    }
    pointer = to;
    keyboard = false;
    if (pressed != null) {
      pressed.drag(to);
      stage.wake();
    } else if (point(to)) {
      stage.theme().play(Sfx.CURSOR);
    }
  }

  /** Returns whether a widget has newly come under the mouse. */
  private boolean point(Pointer at) {
    Screen screen = stage.top();
    Widget under = screen.widgetAt(at);
    Widget focused = screen.focused();
    under.hover(at);
    if (focused != null && focused.takesText()) {
      return false;
    } else if (under.isFocusable() && !under.takesText()) {
      under.focus();
      return !under.equals(focused);
    } else if (focused != null && !focused.keepsFocus()) {
      screen.setFocus(null);
    }
    return false;
  }

  @Override
  public void mousePressed(MouseEvent event) {
    stage.requestFocusInWindow();
    if (event.getButton() == MouseEvent.BUTTON1 && !event.isPopupTrigger()) {
      // The second half of a double click must not choose on a screen that the first has opened.
      boolean isLate = event.getClickCount() == 2 && !stage.top().equals(clickedOn);
      clickedOn = stage.top();
      if (!isLate) {
        press(stage.pointerOf(event));
      }
    } else if (event.getButton() != MouseEvent.BUTTON2) {
      Widget held = pressed;
      pressed = null;
      if (held == null) {
        stage.top().back();
      } else {
        held.release(NOWHERE);
      }
    }
    stage.wake();
  }

  private void press(Pointer at) {
    pointer = at;
    keyboard = false;
    pressed = null;
    if (!stage.top().interrupt()) {
      Widget under = stage.top().widgetAt(at);
      if (under.isFocusable()) {
        under.focus();
      }
      pressed = under;
      under.press(at);
    }
  }

  @Override
  public void mouseReleased(MouseEvent event) {
    Widget widget = pressed;
    pressed = null;
    if (widget != null && stage.top().equals(widget.screen())) {
      widget.release(stage.pointerOf(event));
    }
    pointAgain();
    stage.wake();
  }

  @Override
  public void mouseWheelMoved(MouseWheelEvent event) {
    wheel += event.getPreciseWheelRotation();
    int notches = (int) wheel;
    wheel -= notches;
    Widget widget = stage.top().widgetAt(stage.pointerOf(event));
    while (notches != 0 && widget != null && !widget.scroll(notches)) {
      widget = widget.parent();
    }
    pointAgain();
    stage.wake();
  }

  @Override
  public void keyPressed(KeyEvent event) {
    if (event.getKeyCode() == KeyEvent.VK_ENTER && event.isAltDown()) {
      key(Key.of(KeyEvent.VK_F11));
    } else if (!isModifier(event.getKeyCode())) {
      key(KeyboardLayouts.keyOf(event));
    }
  }

  @Override
  public void keyReleased(KeyEvent event) {}

  private void key(Key key) {
    keyboard = true;
    Screen screen = stage.top();
    Widget focused = screen.focused();
    // The key that opens a text field must not also be typed into it.
    typingIn = focused;
    stage.wake();
    for (Widget widget = focused == null ? screen : focused;
        widget != null;
        widget = widget.parent()) {
      if (widget.key(key)) {
        return;
      }
    }
    if (stage.theme().shortcut(key)) {
      return;
    } else if (key.is(KeyEvent.VK_ESCAPE)) {
      screen.back();
    } else if (key.confirms()) {
      if (!screen.interrupt()) {
        Optional.ofNullable(focused).or(screen::defaultWidget).ifPresent(Widget::activate);
      }
    } else {
      Optional<Widget> next = FocusTraversal.next(screen, key);
      if (next.isPresent()) {
        stage.theme().play(Sfx.CURSOR);
        next.get().focus();
      }
    }
  }

  @Override
  public void keyTyped(KeyEvent event) {
    char character = event.getKeyChar();
    Widget focused = stage.top().focused();
    boolean sameField = typingIn == null ? !keyboard : typingIn.equals(focused);
    boolean printable = !event.isMetaDown() && !Character.isISOControl(character);
    if (focused != null && (sameField || !keyboard) && printable) {
      focused.type(character);
      stage.wake();
    }
  }

  private static boolean isModifier(int code) {
    return code == KeyEvent.VK_SHIFT
        || code == KeyEvent.VK_CONTROL
        || code == KeyEvent.VK_ALT
        || code == KeyEvent.VK_META
        || code == KeyEvent.VK_WINDOWS;
  }
}
