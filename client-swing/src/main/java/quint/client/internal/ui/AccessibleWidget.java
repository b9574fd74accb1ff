package quint.client.internal.ui;

import java.util.List;
import java.util.Locale;
import java.util.Objects;
import javax.accessibility.Accessible;
import javax.accessibility.AccessibleAction;
import javax.accessibility.AccessibleContext;
import javax.accessibility.AccessibleRole;
import javax.accessibility.AccessibleState;
import javax.accessibility.AccessibleStateSet;
import org.jspecify.annotations.Nullable;

/** Presents a widget to screen readers, as a direct child of the stage. */
final class AccessibleWidget extends AccessibleContext implements Accessible, AccessibleAction {
  private static final String LAST_FOCUS = "quint.focus";

  private final Stage stage;
  private final Widget widget;
  private String lastName = "";

  private AccessibleWidget(Stage stage, Widget widget) {
    this.stage = stage;
    this.widget = widget;
    setAccessibleParent(stage);
  }

  static List<AccessibleWidget> on(Stage stage) {
    return stage
        .top()
        .descendants()
        .skip(1)
        .filter(widget -> !widget.name().isEmpty())
        .map(widget -> of(stage, widget))
        .toList();
  }

  /** Tells listeners if the focus has moved, or if what has it reads differently now. */
  static void followFocus(Stage stage) {
    Widget focused = stage.top().focused();
    AccessibleWidget now = focused == null ? null : of(stage, focused);
    Object before = stage.getClientProperty(LAST_FOCUS);
    if (!Objects.equals(before, now)) {
      stage.putClientProperty(LAST_FOCUS, now);
      stage
          .getAccessibleContext()
          .firePropertyChange(ACCESSIBLE_ACTIVE_DESCENDANT_PROPERTY, before, now);
    }
    if (now != null) {
      String name = now.getAccessibleName();
      now.firePropertyChange(ACCESSIBLE_NAME_PROPERTY, now.lastName, name);
      now.lastName = name;
    }
  }

  private static AccessibleWidget of(Stage stage, Widget widget) {
    if (widget.accessible == null) {
      widget.accessible = new AccessibleWidget(stage, widget);
    }
    return widget.accessible;
  }

  @Override
  public AccessibleContext getAccessibleContext() {
    return this;
  }

  @Override
  public String getAccessibleName() {
    return widget.name();
  }

  @Override
  public AccessibleRole getAccessibleRole() {
    return widget.role();
  }

  @Override
  public AccessibleStateSet getAccessibleStateSet() {
    AccessibleStateSet states =
        new AccessibleStateSet(
            new AccessibleState[] {AccessibleState.VISIBLE, AccessibleState.SHOWING});
    if (widget.isFocusable()) {
      states.add(AccessibleState.ENABLED);
      states.add(AccessibleState.FOCUSABLE);
    }
    if (widget.hasFocus()) {
      states.add(AccessibleState.FOCUSED);
    }
    return states;
  }

  @Override
  public int getAccessibleIndexInParent() {
    return on(stage).indexOf(this);
  }

  @Override
  public int getAccessibleChildrenCount() {
    return 0;
  }

  @Override
  public @Nullable Accessible getAccessibleChild(int index) {
    return null;
  }

  @Override
  public Locale getLocale() {
    return Locale.ENGLISH;
  }

  @Override
  public AccessibleAction getAccessibleAction() {
    return this;
  }

  @Override
  public int getAccessibleActionCount() {
    return widget.isFocusable() ? 1 : 0;
  }

  @Override
  public String getAccessibleActionDescription(int index) {
    return AccessibleAction.CLICK;
  }

  @Override
  public boolean doAccessibleAction(int index) {
    boolean possible = widget.isFocusable() && stage.top().equals(widget.screen());
    if (possible) {
      widget.focus();
      widget.activate();
    }
    return possible;
  }
}
