package quint.client.internal.editor;

import java.util.List;
import java.util.function.IntConsumer;
import quint.art.internal.pixel.PixelFont;
import quint.art.internal.pixel.Shade;
import quint.client.internal.app.App;
import quint.client.internal.ui.Dialog;
import quint.client.internal.ui.Key;
import quint.client.internal.ui.Pen;
import quint.client.internal.ui.Rect;
import quint.client.internal.ui.ScrollList;
import quint.client.internal.ui.TextField;
import quint.engine.Card;
import quint.engine.CardKind;
import quint.engine.Place;

/**
 * Every counter of the edited table, the phase and the silent ones too. Choosing one changes it.
 */
final class CounterList extends Dialog {
  private static final int ROW = 13;
  private static final int MOST_ROWS = 12;
  private static final int NUMBER_LENGTH = 8;

  private final App app;
  private final EditorModel editor;
  private final ScrollList<Place> list =
      new ScrollList<>("Counter", at -> title(at) + ": " + value(at));

  CounterList(App app, EditorModel editor) {
    super("Counters", "Choose one to change it, or press + or −.");
    this.app = app;
    this.editor = editor;
    List<Place> counters = editor.draft().counters();
    list.paintedBy(
            ROW, (pen, place, box, ink) -> paintRow(pen, title(place), value(place), box, ink))
        .onChoose(this::edit)
        .setItems(counters);
    content(list, Math.min(counters.size(), MOST_ROWS) * ROW).button("Done", () -> {});
  }

  @Override
  protected boolean key(Key key) {
    int by = EditorScreen.step(key);
    if (by != 0) {
      list.selected().ifPresent(place -> editor.stepValue(place, by));
    }
    return by != 0;
  }

  private Card counter(Place place) {
    return editor.draft().table().card(place);
  }

  private String title(Place place) {
    return PileNames.holder(place.pile()) + " · " + counter(place).kind().name();
  }

  private String value(Place place) {
    return editor.draft().valueText(place, counter(place).value());
  }

  static void paintRow(Pen pen, String title, String value, Rect box, Shade ink) {
    Rect line = box.inset(3, 0);
    pen.left(PixelFont.TEXT, title, line.dropRight(line.width() / 3), ink);
    pen.right(PixelFont.BOLD, value, line.takeRight(line.width() / 3), ink);
  }

  private void edit(Place place) {
    if (!editor.draft().namedValues(place).isEmpty()) {
      editor.stepValue(place, 1);
      return;
    }
    askNumber(
        app,
        title(place),
        counter(place).kind().range(),
        counter(place).value(),
        number -> editor.setValue(place, number));
  }

  static void askNumber(App app, String title, CardKind.Range range, int now, IntConsumer set) {
    TextField field = new TextField("Number", NUMBER_LENGTH);
    field.setText(String.valueOf(now));
    field.selectAll();
    app.push(
        new Dialog(title, "From %s to %s.".formatted(range.min(), range.max()))
            .input(
                field,
                "Set",
                typed -> {
                  if (typed.strip().matches("-?[0-9]+")) {
                    set.accept(Integer.parseInt(typed.strip()));
                  } else {
                    app.notice("This counter holds a whole number.");
                  }
                }));
  }
}
