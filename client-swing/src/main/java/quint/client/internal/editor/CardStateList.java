package quint.client.internal.editor;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.function.IntSupplier;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import quint.client.internal.app.App;
import quint.client.internal.ui.Dialog;
import quint.client.internal.ui.Key;
import quint.client.internal.ui.ScrollList;
import quint.engine.Card;
import quint.engine.CardNumber;
import quint.engine.Place;

/**
 * One card's counters, keywords, constants and links in the edited table. Choosing one changes it.
 */
final class CardStateList extends Dialog {
  private static final int ROW = 13;
  private static final int MOST_ROWS = 12;

  /** A line of the list. Its step is what + and − do. */
  private record Item(String title, Supplier<String> value, Runnable choose, IntConsumer step) {}

  private final App app;
  private final EditorModel editor;
  private final Place place;
  private final ScrollList<Item> list =
      new ScrollList<>("State", item -> item.title() + ": " + item.value().get());

  CardStateList(App app, EditorModel editor, Place place) {
    super(
        editor.draft().table().card(place).kind().name(),
        "Choose one to change it, or press + or −. Bonuses come on top.");
    this.app = app;
    this.editor = editor;
    this.place = place;
    List<Item> items =
        new ArrayList<>(List.of(link("Attached to", false), link("Remembers", true)));
    edited().numbers().forEach(number -> items.add(number(number)));
    list.paintedBy(
            ROW,
            (pen, item, box, ink) ->
                CounterList.paintRow(pen, item.title(), item.value().get(), box, ink))
        .onChoose(item -> item.choose().run())
        .setItems(items);
    content(list, Math.min(items.size(), MOST_ROWS) * ROW).button("Done", () -> {});
  }

  @Override
  protected boolean key(Key key) {
    int by = EditorScreen.step(key);
    if (by != 0) {
      list.selected().ifPresent(item -> item.step().accept(by));
    }
    return by != 0;
  }

  private DraftCard edited() {
    return new DraftCard(editor.draft(), place);
  }

  private Item number(CardNumber number) {
    IntSupplier now = () -> edited().value(number);
    IntConsumer set =
        value -> editor.editInPlace(draft -> new DraftCard(draft, place).with(number, value));
    return new Item(
        number.name(),
        () -> number.rule().text(now.getAsInt()),
        () -> {
          if (number.isYesOrNo()) {
            set.accept(1 - now.getAsInt());
          } else {
            CounterList.askNumber(app, number.name(), number.range(), now.getAsInt(), set);
          }
        },
        by -> set.accept(now.getAsInt() + by));
  }

  private Item link(String title, boolean remembering) {
    return new Item(
        title,
        () ->
            linked(remembering).isEmpty()
                ? "–"
                : linked(remembering).stream().map(this::name).collect(Collectors.joining(", ")),
        () -> offerCards(title, remembering),
        by -> {});
  }

  private List<Place> linked(boolean remembering) {
    Card card = edited().card();
    return remembering ? card.remembered() : Stream.ofNullable(card.host()).toList();
  }

  private String name(Place other) {
    return editor.draft().table().card(other).kind().name();
  }

  private void offerCards(String title, boolean remembering) {
    List<Place> others = edited().linkable(remembering);
    Dialog dialog =
        new Dialog(
            title,
            others.isEmpty()
                ? "There is no other card for that."
                : "Choose a card again to undo it.");
    ScrollList<Place> cards =
        new ScrollList<>(
            "Cards",
            other ->
                (linked(remembering).contains(other) ? "▶ " : "")
                    + name(other)
                    + ", "
                    + PileNames.of(editor.draft().table().components(), other.pile())
                    + " "
                    + (other.index() + 1));
    cards.onChoose(
        other ->
            dialog.closeAndRun(
                () ->
                    editor.editInPlace(
                        draft ->
                            remembering
                                ? new DraftCard(draft, place).remembering(other)
                                : draft.attach(place, other))));
    cards.setItems(others);
    app.push(
        dialog
            .content(cards, Math.min(others.size(), MOST_ROWS) * (ROW - 1))
            .button("Cancel", () -> {}));
  }
}
