package quint.client.internal.editor;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntConsumer;
import quint.art.internal.pixel.PixelFont;
import quint.art.internal.pixel.Shade;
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
import quint.engine.internal.CardStateText;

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
  private final Button turnOver = new Button("", this::turnHeldOver);
  private final List<Integer> namedValues = new ArrayList<>();
  private final List<Optional<PlayerId>> possiblePlayers = new ArrayList<>();
  private final Row namedValue =
      new ChoiceRow<>("Is", namedValues, this::valueText, this::heldValue, this::setHeldValue);
  private final Row owner =
      new ChoiceRow<>(
          "From",
          possiblePlayers,
          player -> player.map(EditorPanel::shortName).orElse("–"),
          this::heldPlayer,
          this::setHeldPlayer);
  private final List<Widget> heldRows;
  private final Button state;
  private final Button pileName;
  private final Label advice;
  private final ScrollList<Place> pile;

  /**
   * {@code offerPiles} runs when the listed pile's name is clicked, and {@code offerState} for the
   * held card's counters.
   */
  EditorPanel(EditorModel editor, CardPainter painter, Runnable offerPiles, Runnable offerState) {
    state = new Button("Counters, host (E)", offerState);
    heldRows = List.of(value, namedValue, owner, state, turnOver, remove);
    this.editor = editor;
    this.painter = painter;
    active =
        add(
            new ChoiceRow<>(
                "Active",
                table().components().players(),
                EditorPanel::shortName,
                () -> table().activePlayer(),
                player -> editor.edit(draft -> draft.withActive(player))));
    int turnLimit = editor.draft().pack().rules().turnLimit();
    IntConsumer setTurn = number -> editor.edit(draft -> draft.withTurn(number));
    turn = add(new Slider("Turn", 1, turnLimit, () -> table().turn(), setTurn));
    heldRows.forEach(this::add);
    pileName = add(new Button("", offerPiles));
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
    DraftPosition draft = editor.draft();
    pileName.setLabel(PileNames.of(table().components(), editor.pile()) + " ▼");
    namedValues.clear();
    possiblePlayers.clear();
    held.map(draft::namedValues).ifPresent(namedValues::addAll);
    held.map(draft::possiblePlayers).ifPresent(possiblePlayers::addAll);
    namedValue.setVisible(!namedValues.isEmpty());
    owner.setVisible(!possiblePlayers.isEmpty());
    state.setVisible(
        held.filter(place -> !new DraftCard(draft, place).numbers().isEmpty()).isPresent());
    turnOver.setVisible(held.filter(draft::canTurnOver).isPresent());
    value.setVisible(namedValues.isEmpty() && held.filter(draft::canChangeValue).isPresent());
    remove.setVisible(held.filter(editor.draft()::canRemove).isPresent());
    if (held.isPresent()) {
      Card card = table().card(held.get());
      turnOver.setLabel(card.faceDown() ? "Turn face up (F)" : "Turn face down (F)");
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
    for (Widget row : heldRows) {
      int height = !row.isVisible() ? 0 : row instanceof Button ? Button.HEIGHT : ROW;
      row.place(rest.takeTop(height).inset(row instanceof Button ? 2 : 0, 0));
      rest = rest.dropTop(height);
    }
    advice.place(rest.dropTop(1).inset(2, 0));
    pileName.place(hand.moved(0, hand.height()).takeTop(Button.HEIGHT));
    pile.place(room.dropTop(pileName.box().bottom() - room.y() + 1));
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
  }

  private Rect handBox() {
    return box()
        .inset(2)
        .dropTop(2 * ROW + 4)
        .takeTop(
            (box().width() < 140 ? 86 : 76)
                + (CardStateText.isUsedBy(table().components()) ? 2 * Button.HEIGHT : 0));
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

  private String valueText(int number) {
    return editor.held().map(place -> editor.draft().valueText(place, number)).orElse("");
  }

  private Optional<PlayerId> heldPlayer() {
    return editor.held().map(place -> table().card(place).owner());
  }

  private void setHeldPlayer(Optional<PlayerId> player) {
    editor.held().ifPresent(place -> editor.editInPlace(draft -> draft.owner(place, player)));
  }

  private void turnHeldOver() {
    editor.held().ifPresent(place -> editor.editInPlace(draft -> draft.turnedOver(place)));
  }

  private static String shortName(PlayerId player) {
    return "P" + player.number();
  }

  private void removeHeld() {
    editor.held().ifPresent(place -> editor.edit(draft -> draft.remove(place)));
  }
}
