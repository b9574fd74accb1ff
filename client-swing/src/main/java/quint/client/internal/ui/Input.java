package quint.client.internal.ui;

import java.awt.event.KeyAdapter;
import java.awt.event.KeyEvent;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.event.MouseWheelEvent;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import quint.client.internal.sound.Sfx;

/** Hands the mouse and the keyboard to the widgets of a stage's top screen. */
final class Input {
  private final Stage stage;
  private Predicate<Key> shortcuts = key -> false;
  private @Nullable Pointer pointer;
  private @Nullable Widget pressed;
  private @Nullable Widget typingIn;
  private boolean keyboard;
  private double wheel;

  Input(Stage stage) {
    this.stage = stage;
  }

  void listen() {
    MouseAdapter mouse =
        new MouseAdapter() {
          @Override
          public void mouseMoved(MouseEvent event) {
            move(stage.pointerOf(event));
          }

          @Override
          public void mouseDragged(MouseEvent event) {
            move(stage.pointerOf(event));
          }

          @Override
          public void mousePressed(MouseEvent event) {
            stage.requestFocusInWindow();
            if (event.getButton() == MouseEvent.BUTTON1 && !event.isPopupTrigger()) {
              press(stage.pointerOf(event));
            } else if (event.getButton() != MouseEvent.BUTTON2) {
              pressed = null;
              stage.top().back();
            }
            stage.wake();
          }

          @Override
          public void mouseReleased(MouseEvent event) {
            release(stage.pointerOf(event));
          }

          @Override
          public void mouseWheelMoved(MouseWheelEvent event) {
            scroll(stage.pointerOf(event), event.getPreciseWheelRotation());
          }
        };
    stage.addMouseListener(mouse);
    stage.addMouseMotionListener(mouse);
    stage.addMouseWheelListener(mouse);
    stage.addKeyListener(
        new KeyAdapter() {
          @Override
          public void keyPressed(KeyEvent event) {
            if (event.getKeyCode() == KeyEvent.VK_ENTER && event.isAltDown()) {
              key(Key.of(KeyEvent.VK_F11));
            } else if (!isModifier(event.getKeyCode())) {
              key(KeyboardLayouts.keyOf(event));
            }
          }

          @Override
          public void keyTyped(KeyEvent event) {
            if (!event.isMetaDown()) {
              type(event.getKeyChar());
            }
          }
        });
  }

  void setShortcuts(Predicate<Key> global) {
    shortcuts = global;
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

  private void move(Pointer to) {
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

  private void release(Pointer at) {
    Widget widget = pressed;
    pressed = null;
    if (widget != null && stage.top().equals(widget.screen())) {
      widget.release(at);
    }
    pointAgain();
    stage.wake();
  }

  private void scroll(Pointer at, double turned) {
    wheel += turned;
    int notches = (int) wheel;
    wheel -= notches;
    Widget widget = stage.top().widgetAt(at);
    while (notches != 0 && widget != null && !widget.scroll(notches)) {
      widget = widget.parent();
    }
    pointAgain();
    stage.wake();
  }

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
    if (shortcuts.test(key)) {
      return;
    } else if (key.is(KeyEvent.VK_ESCAPE)) {
      screen.back();
    } else if (key.confirms()) {
      if (!screen.interrupt() && focused != null) {
        focused.activate();
      }
    } else {
      FocusTraversal.next(screen, key)
          .ifPresent(
              next -> {
                stage.theme().play(Sfx.CURSOR);
                next.focus();
              });
    }
  }

  private void type(char character) {
    Widget focused = stage.top().focused();
    boolean sameField = typingIn == null ? !keyboard : typingIn.equals(focused);
    if (focused != null && (sameField || !keyboard) && !Character.isISOControl(character)) {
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
