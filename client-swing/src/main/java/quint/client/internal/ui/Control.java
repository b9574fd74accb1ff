package quint.client.internal.ui;

import java.util.function.BooleanSupplier;
import javax.accessibility.AccessibleRole;
import quint.client.internal.sound.Sfx;

/** A widget with a label that does one thing, and may be disabled: a button, a menu's row. */
public abstract class Control extends Widget {
  private final Runnable action;
  private String label;
  private BooleanSupplier enabled = () -> true;

  protected Control(String label, Runnable action) {
    this.label = label;
    this.action = action;
  }

  /** The condition is asked afresh for every frame and every input. */
  public Control enabledWhen(BooleanSupplier condition) {
    enabled = condition;
    return this;
  }

  public final void setLabel(String text) {
    label = text;
    repaint();
  }

  protected final String label() {
    return label;
  }

  @Override
  public String name() {
    return label;
  }

  @Override
  public AccessibleRole role() {
    return AccessibleRole.PUSH_BUTTON;
  }

  @Override
  public final boolean isFocusable() {
    return enabled.getAsBoolean();
  }

  @Override
  public void activate() {
    if (isFocusable()) {
      play(Sfx.SELECT);
      action.run();
    }
  }
}
