package quint.client.internal.table;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import quint.client.internal.ui.Box;
import quint.client.internal.ui.Pointer;
import quint.client.internal.ui.Widget;

/**
 * Keeps a widget on each spot of a table, so that spots have the focus, names, clicks and drags
 * like anything else.
 */
final class SpotWidgets {
  private static final double DRAG_DISTANCE = 5;

  private final TableView view;
  private final Tableau tableau;
  private final Map<Spot, SpotWidget> widgets = new HashMap<>();
  private TableListener listener = new TableListener() {};

  SpotWidgets(TableView view, Tableau tableau) {
    this.view = view;
    this.tableau = tableau;
  }

  void setListener(TableListener told) {
    listener = told;
  }

  Optional<Widget> at(Spot spot) {
    return Optional.ofNullable(widgets.get(spot));
  }

  /** A spot that is still there keeps its widget, and so the focus. Tab follows the map's order. */
  void cover(Map<Spot, Box> spots, Viewport viewport) {
    widgets.values().forEach(view::remove);
    widgets.keySet().retainAll(spots.keySet());
    spots.forEach(
        (spot, where) ->
            view.add(widgets.computeIfAbsent(spot, SpotWidget::new))
                .place(viewport.onStage(where)));
    followFocus();
  }

  private void followFocus() {
    Spot now =
        widgets.values().stream()
            .filter(Widget::hasFocus)
            .map(widget -> widget.spot)
            .findAny()
            .orElse(null);
    if (!Objects.equals(now, tableau.pointed())) {
      tableau.point(now);
      view.arrangePieces();
      listener.pointed(now);
    }
  }

  private boolean grab(Spot.At at) {
    Piece piece = tableau.top(at).orElse(null);
    boolean taken = piece != null && !piece.card.kind().isMarker() && listener.grabbed(at.place());
    tableau.hold(taken ? piece : null);
    return taken;
  }

  private void carry(Pointer pointer) {
    Piece held = tableau.held();
    if (held != null) {
      Pointer hand = view.local(pointer);
      held.jumpTo(hand.x() - CardPainter.WIDTH / 2.0, hand.y() - 8);
      view.stage()
          .ifPresent(
              stage -> stage.top().setFocus(view.spotAt(pointer).flatMap(this::at).orElse(null)));
    }
  }

  private void drop(Spot.At at, Pointer pointer) {
    Optional<Spot> onto = view.spotAt(pointer);
    if (tableau.held() != null) {
      tableau.hold(null);
      listener.dropped(at.place(), onto.orElse(null));
      view.arrangePieces();
    }
  }

  private final class SpotWidget extends Widget {
    private final Spot spot;
    private @Nullable Pointer pressedAt;
    private boolean dragging;

    SpotWidget(Spot spot) {
      this.spot = spot;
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
      listener.clicked(spot);
    }

    @Override
    protected boolean keepsFocus() {
      return false;
    }

    @Override
    protected boolean isTabStop() {
      Set<Spot> targets = tableau.marks().targets();
      return targets.isEmpty() ? !view.bandAsks() : targets.contains(spot);
    }

    @Override
    protected void focusChanged(boolean gained) {
      followFocus();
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
        dragging = grab(at);
      }
      if (dragging) {
        carry(pointer);
      }
    }

    @Override
    protected void release(Pointer pointer) {
      if (dragging && spot instanceof Spot.At at) {
        dragging = false;
        drop(at, pointer);
      } else if (view.spotAt(pointer).equals(Optional.of(spot))) {
        activate();
      }
    }
  }
}
