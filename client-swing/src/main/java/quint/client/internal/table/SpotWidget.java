package quint.client.internal.table;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import quint.client.internal.ui.Pointer;
import quint.client.internal.ui.Widget;

/** Stands for a spot among the widgets, so that it has the focus, a name and clicks like any. */
final class SpotWidget extends Widget {
  private static final double DRAG_DISTANCE = 5;

  private final TableView view;
  private final Spot spot;
  private @Nullable Pointer pressedAt;
  private boolean dragging;

  SpotWidget(TableView view, Spot spot) {
    this.view = view;
    this.spot = spot;
  }

  Spot spot() {
    return spot;
  }

  @Override
  public String name() {
    return view.describe(spot);
  }

  @Override
  public boolean isFocusable() {
    return true;
  }

  @Override
  public void activate() {
    view.listener().clicked(spot);
  }

  @Override
  protected boolean keepsFocus() {
    return false;
  }

  @Override
  protected boolean isTabStop() {
    return view.marks().targets().isEmpty() || view.marks().targets().contains(spot);
  }

  @Override
  protected void focusChanged(boolean gained) {
    view.followFocus();
  }

  @Override
  protected void press(Pointer pointer) {
    pressedAt = pointer;
    dragging = false;
  }

  @Override
  protected void drag(Pointer pointer) {
    if (pressedAt != null
        && pointer.distanceTo(pressedAt) > DRAG_DISTANCE
        && spot instanceof Spot.At at) {
      pressedAt = null;
      dragging = view.grab(at.place());
    }
    if (dragging) {
      view.carry(pointer);
    }
  }

  @Override
  protected void release(Pointer pointer) {
    if (dragging && spot instanceof Spot.At at) {
      dragging = false;
      view.drop(at.place(), pointer);
    } else if (view.spotAt(pointer).equals(Optional.of(spot))) {
      activate();
    }
  }
}
