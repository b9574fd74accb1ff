package quint.client.internal.editor;

import java.util.Optional;
import java.util.function.IntConsumer;
import quint.client.internal.pixel.PixelFont;
import quint.client.internal.pixel.Shade;
import quint.client.internal.table.CardPainter;
import quint.client.internal.ui.Button;
import quint.client.internal.ui.ChoiceRow;
import quint.client.internal.ui.Label;
import quint.client.internal.ui.Pen;
import quint.client.internal.ui.Rect;
import quint.client.internal.ui.Row;
import quint.client.internal.ui.ScrollList;
import quint.client.internal.ui.Slider;
import quint.client.internal.ui.Widget;
import quint.engine.Card;
import quint.engine.CardKind;
import quint.engine.Place;
import quint.engine.PlayerId;
import quint.engine.Table;
import quint.presenter.internal.Lineup;

/** Beside the edited table: whose turn it is, the held card's value, and the inside of a pile. */
final class EditorPanel extends Widget {
  private static final int ROW = 14;

  /** A slider over more values than this could not be set with a mouse. */
  private static final int MOST_VALUES = 99;

  private final EditorModel editor;
  private final CardPainter painter;
  private final Row active;
  private final Row turn;
  private final Slider value = new Slider("", 0, 1, this::heldValue, this::setHeldValue);
  private final Button remove = new Button("Remove (Del)", this::removeHeld);
  private final Label advice;
  private final ScrollList<Place> pile;

  EditorPanel(EditorModel editor, CardPainter painter) {
    this.editor = editor;
    this.painter = painter;
    active =
        add(
            new ChoiceRow<>(
                "Active",
                PlayerId.first(2),
                player -> "P" + (player.ordinal() + 1),
                () -> table().activePlayer(),
                player -> editor.edit(draft -> draft.withActive(player))));
    int turnLimit = editor.draft().pack().rules().turnLimit();
    IntConsumer setTurn = number -> editor.edit(draft -> draft.withTurn(number));
    turn = add(new Slider("Turn", 1, turnLimit, () -> table().turn(), setTurn));
    add(value);
    add(remove);
    advice = add(new Label(editor::advice).style(PixelFont.TEXT, Shade.DARK));
    pile = add(new ScrollList<Place>("Pile", place -> painter.describe(table().card(place))));
    pile.whenEmpty("Empty")
        .paintedBy(
            CardPainter.STRIP,
            (pen, place, box, ink) -> painter.paintStrip(pen, table().card(place), box, ink))
        .onChoose(place -> editor.hold(editor.held().equals(Optional.of(place)) ? null : place));
  }

  void refresh() {
    pile.setItems(editor.pileCards());
    Optional<Place> held = editor.held();
    value.setVisible(held.filter(editor.draft()::canChangeValue).isPresent());
    remove.setVisible(held.filter(editor.draft()::canRemove).isPresent());
    if (held.isPresent()) {
      Card card = table().card(held.get());
      CardKind.Range range = card.kind().range();
      value.setRange(
          Math.max(range.min(), Math.min(card.value(), -MOST_VALUES)),
          Math.min(range.max(), Math.max(card.value(), MOST_VALUES)));
    }
    layout();
  }

  void focusPile() {
    if (pile.isFocusable()) {
      pile.focus();
    }
  }

  @Override
  protected void layout() {
    Rect room = box().inset(2);
    active.place(room.takeTop(ROW));
    turn.place(room.dropTop(ROW).takeTop(ROW));
    Rect hand = handBox();
    Rect rest = hand.dropTop(editor.held().isPresent() ? CardPainter.STRIP : 1);
    value.place(rest.takeTop(value.isVisible() ? ROW : 0));
    rest = rest.dropTop(value.box().height());
    remove.place(rest.takeTop(remove.isVisible() ? Button.HEIGHT : 0).inset(2, 0));
    advice.place(rest.dropTop(remove.box().height() + 1).inset(2, 0));
    pile.place(room.dropTop(hand.bottom() - room.y() + 13));
  }

  @Override
  protected void paint(Pen pen) {
    pen.plate(box(), Shade.PAPER, Shade.INK);
    Rect hand = handBox();
    pen.fill(hand.moved(0, -2).takeTop(1), Shade.DARK);
    if (editor.held().isPresent()) {
      Rect strip = hand.takeTop(CardPainter.STRIP);
      pen.round(strip, Shade.LIGHT);
      painter.paintStrip(pen, table().card(editor.held().get()), strip, Shade.INK);
    }
    Rect title = hand.moved(0, hand.height()).takeTop(12);
    pen.fill(title, Shade.DARK);
    String name = Lineup.NOBODY.name(editor.pile().player()) + "'s " + editor.pile().zone().id();
    pen.centered(PixelFont.TEXT, name, title, Shade.PAPER);
  }

  private Rect handBox() {
    return box().inset(2).dropTop(2 * ROW + 4).takeTop(box().width() < 140 ? 86 : 76);
  }

  private Table table() {
    return editor.draft().table();
  }

  private int heldValue() {
    return editor.held().map(place -> table().card(place).value()).orElse(0);
  }

  private void setHeldValue(int number) {
    editor.held().ifPresent(place -> editor.setValue(place, number));
  }

  private void removeHeld() {
    editor.held().ifPresent(place -> editor.edit(draft -> draft.remove(place)));
  }
}
