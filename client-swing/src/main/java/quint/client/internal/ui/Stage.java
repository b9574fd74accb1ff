package quint.client.internal.ui;

import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.event.MouseEvent;
import java.awt.geom.AffineTransform;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import javax.accessibility.Accessible;
import javax.accessibility.AccessibleContext;
import javax.accessibility.AccessibleRole;
import javax.swing.JComponent;
import org.jspecify.annotations.Nullable;
import quint.art.internal.pixel.Shade;

/**
 * The Swing component that shows a stack of screens, scaled by a whole number of the screen's real
 * pixels. It runs a timer only while something moves.
 */
@SuppressWarnings("serial") // Never serialized.
public final class Stage extends JComponent implements Accessible {
  /** The least room that a screen of the window is given, in logical pixels. */
  public static final Rect LEAST = new Rect(0, 0, 400, 270);

  private final Theme theme;
  private final Rect least;
  private final List<Screen> screens = new CopyOnWriteArrayList<>();
  private final Screen nothing = new Screen() {};
  private final Input input = new Input(this);
  private final Notices notices = new Notices(this);
  private final ScreenWipe curtain = new ScreenWipe();
  private final Ticker ticker = new Ticker(this::frame);
  private Scaling scaling;

  /** A stage whose scale leaves its screens at least this much room. */
  public Stage(Theme theme, Rect least) {
    this.theme = theme;
    this.least = least;
    this.scaling = new Scaling(1, 1, least);
    setOpaque(true);
    setFocusable(true);
    setFocusTraversalKeysEnabled(false);
  }

  /** A stage that one widget fills, to put in a Swing panel. */
  public static Stage of(Theme theme, Rect least, Widget widget) {
    Screen screen =
        new Screen() {
          @Override
          protected void layout() {
            widget.place(box());
          }

          @Override
          protected void back() {}
        };
    screen.add(widget);
    Stage stage = new Stage(theme, least);
    stage.setPreferredSize(new Dimension(2 * least.width(), 2 * least.height()));
    stage.push(screen);
    return stage;
  }

  public Theme theme() {
    return theme;
  }

  /** Real pixels of the screen to one logical pixel. */
  public int scale() {
    return scaling.scale();
  }

  /** The screen that takes input. */
  public Screen top() {
    return screens.isEmpty() ? nothing : screens.get(screens.size() - 1);
  }

  /** The stack, bottom first. */
  public List<Screen> screens() {
    return List.copyOf(screens);
  }

  /** Opens a screen over the others. */
  public void push(Screen screen) {
    if (!screen.isOverlay() && !screens.isEmpty()) {
      curtain.drop();
    }
    screens.add(screen);
    screen.enter(this);
    screen.place(scaling.area());
    if (screen.focused() == null) {
      screen.firstFocus().ifPresent(Widget::focus);
    }
    screen.shown();
    wake();
  }

  /** Closes every screen over the first {@code keep}, without showing those in between. */
  public void closeDownTo(int keep) {
    while (screens.size() > keep) {
      discard(top());
    }
    top().shown();
    wake();
  }

  /** Opens a screen in the place of another, and of whatever lies over that one. */
  public void replace(Screen old, Screen next) {
    while (screens.contains(old)) {
      discard(top());
    }
    push(next);
  }

  /** Shows a toast for some seconds, without taking the focus. */
  public void notice(String text) {
    notices.show(text);
    announce(text);
  }

  /** The notice that is showing, or an empty text. */
  public String notice() {
    return notices.text();
  }

  /** Makes a screen reader say something. */
  public void announce(String text) {
    getAccessibleContext().setAccessibleDescription(text);
  }

  /** Whether the keyboard was used since the mouse last was. */
  public boolean usesKeyboard() {
    return input.usesKeyboard();
  }

  /** Gives the focus to whatever has come under the mouse, unless the keyboard is in use. */
  public void pointAgain() {
    input.pointAgain();
  }

  /** A logical point in Swing's coordinates for this component. */
  public Point toComponent(double x, double y) {
    return scaling.toComponent(x, y);
  }

  /** Moves every animation on by some seconds, and returns whether any still runs. */
  public boolean advance(double seconds) {
    boolean moving = curtain.advance(seconds);
    for (Screen screen : visibleScreens()) {
      moving |= screen.advanceAll(seconds);
    }
    return moving;
  }

  /** Paints the stage as it is now, with or without a display. */
  public BufferedImage snapshot() {
    BufferedImage image = new BufferedImage(getWidth(), getHeight(), BufferedImage.TYPE_INT_RGB);
    Graphics2D graphics = image.createGraphics();
    paintComponent(graphics);
    graphics.dispose();
    return image;
  }

  @Override
  public void setBounds(int x, int y, int width, int height) {
    super.setBounds(x, y, width, height);
    fit(scaling.density());
  }

  /** Undoes the desktop's scaling, since at 125% it would make pixels of uneven size. */
  @Override
  protected void paintComponent(Graphics g) {
    Graphics2D graphics = (Graphics2D) g.create();
    AffineTransform scaled = graphics.getTransform();
    fit(scaled.getScaleX());
    graphics.setTransform(
        AffineTransform.getTranslateInstance(
            Math.rint(scaled.getTranslateX()), Math.rint(scaled.getTranslateY())));
    Pen pen = new Pen(graphics, theme.palette(), scale());
    Rect area = scaling.area();
    if (screens.isEmpty()) {
      pen.fill(area, Shade.INK);
    }
    visibleScreens().forEach(screen -> screen.paintAll(pen));
    curtain.paint(pen, area);
    notices.paint(pen, area);
    graphics.dispose();
  }

  @Override
  public AccessibleContext getAccessibleContext() {
    if (accessibleContext == null) {
      accessibleContext =
          new AccessibleJComponent() {
            @Override
            public AccessibleRole getAccessibleRole() {
              return AccessibleRole.PANEL;
            }

            @Override
            public String getAccessibleName() {
              return top().name();
            }

            @Override
            public int getAccessibleChildrenCount() {
              return AccessibleWidget.on(Stage.this).size();
            }

            @Override
            public @Nullable Accessible getAccessibleChild(int index) {
              List<AccessibleWidget> all = AccessibleWidget.on(Stage.this);
              return index >= 0 && index < all.size() ? all.get(index) : null;
            }
          };
    }
    return accessibleContext;
  }

  void remove(Screen screen) {
    boolean wasOnTop = screen.equals(top());
    discard(screen);
    if (wasOnTop) {
      top().shown();
    }
    wake();
  }

  void wake() {
    ticker.wake();
  }

  Pointer pointerOf(MouseEvent event) {
    return scaling.toLogical(event.getPoint());
  }

  private void discard(Screen screen) {
    screens.remove(screen);
    screen.closed();
    screen.enter(null);
  }

  private boolean frame(double seconds) {
    boolean moving = advance(seconds * theme.pace());
    if (isShowing()) {
      paintImmediately(0, 0, getWidth(), getHeight());
      // X11 holds drawing back until the next input, which makes animation stutter.
      getToolkit().sync();
      AccessibleWidget.followFocus(this);
    }
    return moving;
  }

  private void fit(double density) {
    Scaling fitting = Scaling.fitting(getSize(), density, least);
    if (!fitting.equals(scaling)) {
      scaling = fitting;
      screens.forEach(screen -> screen.place(fitting.area()));
    }
  }

  private List<Screen> visibleScreens() {
    List<Screen> all = screens();
    int first = all.size() - 1;
    while (first > 0 && all.get(first).isOverlay()) {
      first--;
    }
    return all.subList(Math.max(0, first), all.size());
  }
}
