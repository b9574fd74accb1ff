package quint.client.internal.game;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.event.KeyEvent;
import java.awt.event.MouseEvent;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import quint.client.internal.WindowDriver;
import quint.client.internal.ui.Button;
import quint.client.internal.ui.ScrollList;
import quint.client.internal.ui.Slider;
import quint.client.internal.ui.Widget;
import quint.engine.Game;
import quint.engine.Strategy;
import quint.engine.Transcript;
import quint.presenter.internal.view.Question;

/** Gives a chosen answer to the prompt on the screen, the way that a person would. */
public record AnswerDriver(WindowDriver at) {
  /** Plays to the end with a computer's choices, and returns the game. */
  public Transcript playOut(Strategy mind, IntConsumer hands) {
    GameScreen game = at.game();
    at.settle();
    while (WindowDriver.get(game::view).question() != null) {
      Game now = at.transcript().game();
      int before = at.transcript().events().size();
      hands.accept(mind.choose(now.view(now.askedPlayer())));
      at.until("the answer is taken", () -> at.transcript().events().size() > before);
      at.settle();
    }
    return at.transcript();
  }

  public void byMouse(int index) {
    Widget widget = WindowDriver.get(() -> widgetFor(index));
    if (widget instanceof ScrollList<?> list) {
      int row = rowOf(list, index);
      WindowDriver.run(() -> list.select(row));
      at.click(
          WindowDriver.get(
              () ->
                  at.app()
                      .stage()
                      .toComponent(list.boxOf(row).centerX(), list.boxOf(row).centerY())),
          MouseEvent.BUTTON1);
    } else if (widget instanceof Slider) {
      at.point(widget);
      slideTo(index);
      at.click("OK");
    } else {
      at.click(widget);
    }
  }

  void byKeyboard(int index) {
    Widget widget = WindowDriver.get(() -> widgetFor(index));
    for (int presses = 0; !WindowDriver.get(widget::hasFocus); presses++) {
      assertThat(presses).as("presses of Tab to reach %s", widget.name()).isLessThan(60);
      at.press(KeyEvent.VK_TAB);
    }
    if (widget instanceof ScrollList<?> list) {
      at.press(KeyEvent.VK_HOME);
      IntStream.range(0, rowOf(list, index))
          .forEach(
              step ->
                  at.press(
                      list.items().get(0) instanceof CardTray.Item
                          ? KeyEvent.VK_RIGHT
                          : KeyEvent.VK_DOWN));
    } else if (widget instanceof Slider) {
      slideTo(index);
    }
    at.press(KeyEvent.VK_ENTER);
  }

  private void slideTo(int index) {
    at.press(KeyEvent.VK_HOME);
    IntStream.range(0, index / 10).forEach(step -> at.press(KeyEvent.VK_PAGE_UP));
    IntStream.range(0, index % 10).forEach(step -> at.press(KeyEvent.VK_RIGHT));
  }

  private static int rowOf(ScrollList<?> list, int answer) {
    return list.items().stream()
        .map(
            item ->
                item instanceof CardTray.Item card
                    ? card.answer()
                    : ((SideList.Item) item).answer())
        .toList()
        .indexOf(answer);
  }

  private Widget widgetFor(int index) {
    GameScreen game = at.game();
    Question.Choice choice = game.view().question().choices().get(index);
    return game.descendants()
        .filter(widget -> widget instanceof ScrollList<?> list && rowOf(list, index) >= 0)
        .findFirst()
        .or(
            () ->
                new ChoiceSpots(game.view().question(), game.table())
                    .of(index).stream().findFirst().flatMap(game.table()::widget))
        .or(
            () ->
                game.descendants()
                    .filter(
                        widget ->
                            widget instanceof Slider
                                || (widget instanceof Button
                                    && widget.name().equals(choice.label())))
                    .findFirst())
        .orElseThrow();
  }
}
