package quint.client.internal.app;

import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import quint.art.internal.pixel.PixelFont;
import quint.art.internal.pixel.Shade;
import quint.client.internal.ui.Dialog;
import quint.client.internal.ui.Pen;
import quint.client.internal.ui.Rect;
import quint.client.internal.ui.ScrollList;
import quint.client.internal.ui.TextField;
import quint.effects.GameOption;
import quint.effects.GameSetup;
import quint.effects.Pack;
import quint.effects.internal.words.English;

/** Lists a pack's options with what each does. Choosing one changes it. */
public final class OptionsDialog extends Dialog {
  private static final int WIDTH = 300;
  private static final int MOST_HEIGHT = 170;
  private static final int MOST_LINES = 4;
  private static final int HEAD = 13;
  private static final int NUMBER_LENGTH = 9;

  private final App app;
  private final Supplier<Pack> pack;
  private final Consumer<GameSetup> change;

  /** {@code change} is told each change, after which {@code pack} gives the pack with it. */
  public OptionsDialog(App app, Supplier<Pack> pack, Consumer<GameSetup> change) {
    super("Options", "Choose an option to change it.");
    this.app = app;
    this.pack = pack;
    this.change = change;
    List<GameOption> options = pack.get().options();
    int lines = options.stream().mapToInt(OptionsDialog::linesOfAbout).max().orElse(0);
    int row = HEAD + Math.min(lines, MOST_LINES) * PixelFont.TEXT.lineHeight() + 3;
    ScrollList<GameOption> list =
        new ScrollList<>("Option", option -> inForce(pack.get(), option) + ". " + option.about());
    list.paintedBy(row, this::paintOption).onChoose(this::edit).setItems(options);
    width(WIDTH).content(list, Math.min(options.size(), MOST_HEIGHT / row) * row);
    button("Done", () -> {});
  }

  /** An option with its present value, such as "Target: 100". */
  public static String inForce(Pack pack, GameOption option) {
    return title(option) + ": " + value(pack, option);
  }

  private static String title(GameOption option) {
    return English.capital(English.spaced(option.name()));
  }

  private static String value(Pack pack, GameOption option) {
    return pack.setup().options().getOrDefault(option.name(), option.usual());
  }

  private static int linesOfAbout(GameOption option) {
    return PixelFont.TEXT.wrap(option.about(), WIDTH - 2 * Pen.PADDING - 14).size();
  }

  private void paintOption(Pen pen, GameOption option, Rect box, Shade ink) {
    Rect head = box.inset(4, 1).takeTop(HEAD - 1);
    String value = value(pack.get(), option);
    String usual = value.equals(option.usual()) ? "" : " (usually " + option.usual() + ")";
    pen.left(PixelFont.BOLD, title(option), head.column(0, 2, 4), ink);
    pen.right(PixelFont.BOLD, value + usual + " ▶", head.column(1, 2, 4), ink);
    pen.paragraph(PixelFont.TEXT, option.about(), box.inset(4, 0).dropTop(HEAD), ink);
  }

  private void edit(GameOption option) {
    List<String> choices = option.choices();
    String now = value(pack.get(), option);
    if (!choices.isEmpty()) {
      set(option, choices.get((choices.indexOf(now) + 1) % choices.size()));
      return;
    }
    TextField field = new TextField("Number", NUMBER_LENGTH);
    field.setText(now);
    field.selectAll();
    String range =
        "From %s to %s. Usually %s.".formatted(option.min(), option.max(), option.usual());
    app.push(
        new Dialog(title(option), range)
            .input(field, "Set", typed -> set(option, typed.isBlank() ? option.usual() : typed)));
  }

  private void set(GameOption option, String value) {
    change.accept(new GameSetup(0, Map.of(option.name(), value.strip())));
    repaint();
  }
}
