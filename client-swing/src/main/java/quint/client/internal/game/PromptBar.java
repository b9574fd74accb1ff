package quint.client.internal.game;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import quint.art.internal.pixel.PixelFont;
import quint.art.internal.pixel.Shade;
import quint.client.internal.ui.Button;
import quint.client.internal.ui.Pen;
import quint.client.internal.ui.Rect;
import quint.client.internal.ui.Slider;
import quint.client.internal.ui.Widget;

/** The strip between the boards: what is being asked or what is happening, and its buttons. */
final class PromptBar extends Widget {
  static final int HEIGHT = 30;

  private final List<Button> buttons = new ArrayList<>();
  private String text = "";
  private String headline = "";
  private String outcome = "";
  private boolean urgent;
  private boolean dark;
  private @Nullable Slider slider;
  private @Nullable Button main;
  private Rect words = Rect.EMPTY;

  /** Shows a status that needs no answer. The bar is dark while the other side plays. */
  void say(String news, boolean own) {
    set("", news, false);
    dark = !own;
  }

  /** Asks for something. The headline may be empty. */
  void ask(String large, String question) {
    set(large, question, true);
  }

  /**
   * Shows what the choice that is pointed at would do, in place of the question; or stops, for an
   * empty line.
   */
  void foretell(String line) {
    if (!line.equals(outcome)) {
      outcome = line;
      repaint();
    }
  }

  Button addButton(Button button) {
    buttons.add(add(button));
    layout();
    return button;
  }

  /** Sets the button that has the right end to itself, whatever else is there. */
  Button setMain(Button button) {
    main = add(button);
    layout();
    return button;
  }

  void setSlider(Slider numbers) {
    slider = add(numbers);
    layout();
  }

  /** Whether buttons with these labels fit side by side. */
  boolean fits(List<String> labels) {
    return labels.stream().mapToInt(label -> Math.max(18, PixelFont.TEXT.width(label) + 12)).sum()
        <= box().width() - 2 - (main == null ? 0 : main.width() + 6);
  }

  @Override
  public String name() {
    return (headline + " " + text).strip();
  }

  @Override
  protected void layout() {
    Rect inside = box().inset(4, 1);
    if (main != null) {
      main.place(box().inset(4).takeRight(main.width()));
      inside = inside.dropRight(main.width() + 3);
    }
    int wanted = buttons.stream().mapToInt(button -> button.width() + 4).sum();
    if (slider != null) {
      words = inside.takeTop(12);
      Rect line = inside.takeBottom(Button.HEIGHT + 1).centered(220, Button.HEIGHT);
      slider.place(line.dropRight(wanted).inset(0, 1));
      Button.row(buttons, line.takeRight(wanted));
    } else if (buttons.isEmpty()) {
      words = inside;
    } else if (fitsBeside(inside.width() - wanted - 4)) {
      words = inside.dropRight(wanted + 2);
      Button.row(buttons, inside.takeRight(wanted).moved(0, 1));
    } else {
      words = inside.takeTop(12);
      Button.row(buttons, inside.takeBottom(Button.HEIGHT + 1).inset(-1, 0));
    }
  }

  @Override
  protected void paint(Pen pen) {
    pen.plate(box(), dark ? Shade.INK : Shade.PAPER, Shade.INK);
    if (urgent && buttons.isEmpty() && main == null) {
      pen.outline(box().inset(2), Shade.LIGHT);
    }
    Shade ink = dark ? Shade.PAPER : Shade.INK;
    if (!headline.isEmpty() && words.height() > 20) {
      pen.centered(
          PixelFont.DISPLAY, headline, text.isEmpty() ? words : words.dropTop(1).takeTop(14), ink);
      pen.centered(PixelFont.TEXT, text, words.takeBottom(13), Shade.DARK);
      return;
    }
    String shown = outcome.isEmpty() ? name() : "▶ " + outcome;
    PixelFont font =
        urgent && outcome.isEmpty() && PixelFont.BOLD.width(shown) <= words.width() - 4
            ? PixelFont.BOLD
            : PixelFont.TEXT;
    List<String> lines = font.wrap(shown, words.width());
    if (lines.size() == 1 || words.height() < 20) {
      pen.centered(font, shown, words, ink);
    } else {
      int count = Math.min(3, lines.size());
      int pitch = count == 2 ? 11 : 9;
      Rect line = words.centered(words.width(), count * pitch).takeTop(pitch);
      for (int at = 0; at < count; at++) {
        String part = String.join(" ", lines.subList(at, at == count - 1 ? lines.size() : at + 1));
        pen.centered(font, part, line.moved(0, at * pitch), ink);
      }
    }
  }

  private boolean fitsBeside(int room) {
    if (!headline.isEmpty()) {
      return PixelFont.DISPLAY.width(headline) <= room && PixelFont.TEXT.width(text) <= room;
    }
    return room > (main == null ? box().width() / 2 : 60)
        && PixelFont.TEXT.wrap(text, room).size() <= (main == null ? 2 : 3);
  }

  private void set(String large, String small, boolean asking) {
    headline = large;
    text = small;
    urgent = asking;
    dark = false;
    children().forEach(this::remove);
    buttons.clear();
    slider = null;
    main = null;
    layout();
    stage().ifPresent(stage -> stage.announce(name()));
    repaint();
  }
}
