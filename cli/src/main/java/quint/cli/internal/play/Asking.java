package quint.cli.internal.play;

import java.util.ArrayList;
import java.util.List;
import quint.engine.Answer;
import quint.engine.Card;
import quint.engine.Prompt;
import quint.engine.Table;
import quint.engine.View;
import quint.engine.Zone;
import quint.engine.text.Narrator;

/** Puts a seat's prompt as a menu, with the rules text of each card that is not on a board. */
final class Asking {
  private final Table table;
  private final Prompt prompt;

  Asking(View view) {
    this.table = view.table();
    this.prompt = view.prompt();
  }

  /** Whether the menu has every card of the hand in it, so that the table need not list them. */
  boolean listsTheHand() {
    return prompt.answers().stream().filter(this::isInHand).count()
        == table.cards(prompt.player(), Zone.HAND).size();
  }

  Menu menu(Narrator narrator, CardFaces faces) {
    List<String> labels = narrator.labels(table, prompt);
    // Saying where each card is would only push its text aside, if all are in the hand.
    boolean handOnly =
        prompt.answers().stream()
            .allMatch(answer -> isInHand(answer) || answer instanceof Answer.Option);
    List<Menu.Item> items = new ArrayList<>();
    for (Answer answer : prompt.answers()) {
      String label = labels.get(items.size());
      if (answer instanceof Answer.Pick pick && pick.place().zone() != Zone.BOARD) {
        Card card = table.card(pick.place());
        items.add(
            new Menu.Item(
                handOnly && !card.isHidden() ? CardFaces.title(card) : label,
                faces.text(pick.card())));
      } else if (answer instanceof Answer.Supply supply) {
        items.add(new Menu.Item(label, faces.text(supply.card())));
      } else {
        items.add(new Menu.Item(label, ""));
      }
    }
    return new Menu(narrator.question(table, prompt), items);
  }

  private boolean isInHand(Answer answer) {
    return answer instanceof Answer.Pick pick
        && pick.place().zone() == Zone.HAND
        && pick.place().player() == prompt.player();
  }
}
