package quint.client.internal.table;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import quint.client.internal.ui.Pointer;
import quint.client.internal.ui.Rect;
import quint.client.internal.ui.Widget;

/**
 * Keeps a widget on each spot of a table, so that spots have the focus, names, clicks and drags
 * like anything else.
 */
final class HotspotWidgets {
  private static final double DRAG_DISTANCE = 5;

  private final TableView view;
  private final TableSprites sprites;
  private final Map<Hotspot, SpotWidget> widgets = new HashMap<>();
  private TableListener listener = new TableListener() {};

  HotspotWidgets(TableView view, TableSprites sprites) {
    this.view = view;
    this.sprites = sprites;
  }

  void setListener(TableListener told) {
    listener = told;
  }

  Optional<Widget> at(Hotspot spot) {
    return Optional.ofNullable(widgets.get(spot));
  }

  /** A spot that is still there keeps its widget, and so the focus. Tab follows the map's order. */
  void cover(Map<Hotspot, Rect> spots, Viewport viewport) {
    widgets.values().forEach(view::remove);
    widgets.keySet().retainAll(spots.keySet());
    spots.forEach(
        (spot, where) ->
            view.add(widgets.computeIfAbsent(spot, SpotWidget::new))
                .place(viewport.onStage(where)));
    followFocus();
  }

  private void followFocus() {
    Hotspot now =
        widgets.values().stream()
            .filter(Widget::hasFocus)
            .map(widget -> widget.spot)
            .findAny()
            .orElse(null);
    if (!Objects.equals(now, sprites.pointed)) {
      sprites.pointed = now;
      view.arrangePieces();
      listener.pointed(now);
    }
  }

  private boolean grab(Hotspot.At at) {
    CardSprite piece = sprites.top(at).orElse(null);
    boolean taken = piece != null && !piece.card.kind().isMarker() && listener.grabbed(at.place());
    sprites.held = taken && sprites.marks.aiming() == null ? piece : null;
    return taken;
  }

  private void carry(Pointer pointer) {
    CardSprite held = sprites.held;
    Pointer hand = view.local(pointer);
    if (held != null) {
      held.jumpTo(hand.x() - CardPainter.WIDTH / 2.0, hand.y() - 8);
    } else if (sprites.marks.aiming() != null) {
      sprites.aim = hand;
    } else {
      return;
    }
    view.stage()
        .ifPresent(
            stage -> stage.top().setFocus(view.spotAt(pointer).flatMap(this::at).orElse(null)));
  }

  private void drop(Hotspot.At at, Pointer pointer) {
    // Off the table, it goes back where it came from.
    Optional<Hotspot> onto = pointer.isIn(view.box()) ? view.spotAt(pointer) : Optional.of(at);
    if (sprites.held != null || sprites.aim != null) {
      sprites.held = null;
      sprites.aim = null;
      listener.dropped(at.place(), onto.orElse(null));
      view.arrangePieces();
    }
  }

  private final class SpotWidget extends Widget {
    private final Hotspot spot;
    private @Nullable Pointer pressedAt;
    private boolean dragging;

    SpotWidget(Hotspot spot) {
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
      Set<Hotspot> targets = sprites.marks.targets();
      return targets.isEmpty() ? !view.promptSlot().hasChoices() : targets.contains(spot);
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
          && spot instanceof Hotspot.At at) {
        pressedAt = null;
        dragging = grab(at);
      }
      if (dragging) {
        carry(pointer);
      }
    }

    @Override
    protected void release(Pointer pointer) {
      if (dragging && spot instanceof Hotspot.At at) {
        dragging = false;
        drop(at, pointer);
      } else if (view.spotAt(pointer).equals(Optional.of(spot))) {
        activate();
      }
    }
  }
}
