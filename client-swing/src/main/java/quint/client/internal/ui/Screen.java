package quint.client.internal.ui;

import java.util.Objects;
import java.util.Optional;
import javax.accessibility.AccessibleRole;
import org.jspecify.annotations.Nullable;
import quint.client.internal.sound.Sfx;

/** A widget that fills the stage and has a focus. Only the top screen of the stack takes input. */
public abstract class Screen extends Widget {
  private @Nullable Stage stage;
  private @Nullable Widget focused;

  @Override
  public final Optional<Stage> stage() {
    return Optional.ofNullable(stage);
  }

  public final @Nullable Widget focused() {
    return focused != null && equals(focused.screen()) ? focused : null;
  }

  /** Gives the focus to a widget, or to none. */
  public final void setFocus(@Nullable Widget widget) {
    Widget before = focused;
    if (Objects.equals(before, widget)) {
      return;
    }
    focused = widget;
    if (before != null) {
      before.focusChanged(false);
    }
    if (widget != null) {
      widget.focusChanged(true);
    }
    repaint();
  }

  /** Takes this screen off the stage, wherever it is in the stack. */
  public final void close() {
    stage().ifPresent(on -> on.remove(this));
  }

  /** Whether it is on the stage and under no other screen. */
  public final boolean isOnTop() {
    return stage != null && equals(stage.top());
  }

  /** Whether the screen under this one shows through. */
  protected boolean isOverlay() {
    return false;
  }

  /** It has come to the top of the stack, for the first time or again. */
  protected void shown() {}

  /** It has left the stage for good, or the window is closing: stop whatever it started. */
  protected void closed() {}

  /** Escape or a right click. */
  protected void back() {
    play(Sfx.BACK);
    close();
  }

  /** Sees every key and click first. Returning true swallows it, as when it skips an animation. */
  protected boolean interrupt() {
    return false;
  }

  /** What Enter does after the mouse has moved off and left nothing with the focus. */
  protected Optional<Widget> defaultWidget() {
    return Optional.empty();
  }

  /** The widget that has the focus when the screen opens. */
  protected Optional<Widget> firstFocus() {
    return descendants().filter(Widget::isFocusable).findFirst();
  }

  @Override
  public AccessibleRole role() {
    return AccessibleRole.PANEL;
  }

  final void enter(@Nullable Stage on) {
    stage = on;
  }
}
