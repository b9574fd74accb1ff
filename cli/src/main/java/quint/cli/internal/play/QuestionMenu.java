package quint.cli.internal.play;

import java.util.ArrayList;
import java.util.List;
import quint.cli.internal.drawing.CardFaces;
import quint.cli.internal.drawing.NumberedMenu;
import quint.engine.Card;
import quint.engine.Place;
import quint.engine.Zone;
import quint.presenter.internal.view.Question;
import quint.presenter.internal.view.TableSnapshot;

/** Puts a question as a menu, with the rules text of each card that is not on a board. */
final class QuestionMenu {
  private QuestionMenu() {}

  /** Whether the menu has every card of the hand in it, so that the table need not list them. */
  static boolean listsTheHand(Question question, TableSnapshot table) {
    return question.choices().stream().filter(choice -> isInHand(choice, question)).count()
        == table.cards(question.player(), Zone.HAND).size();
  }

  static NumberedMenu of(Question question, CardFaces faces) {
    // Saying where each card is would only push its text aside, if all are in the hand.
    boolean handOnly =
        question.choices().stream()
            .allMatch(
                choice -> isInHand(choice, question) || choice.kind() == Question.Kind.OPTION);
    List<NumberedMenu.Item> items = new ArrayList<>();
    for (Question.Choice choice : question.choices()) {
      Card card = choice.card();
      Place place = choice.place();
      items.add(
          card == null || card.isHidden() || (place != null && place.zone() == Zone.BOARD)
              ? new NumberedMenu.Item(choice.label(), "")
              : new NumberedMenu.Item(
                  handOnly ? CardFaces.title(card) : choice.label(), faces.text(card.kind())));
    }
    return new NumberedMenu(question.text(), items);
  }

  private static boolean isInHand(Question.Choice choice, Question question) {
    Place place = choice.place();
    return choice.kind() == Question.Kind.CARD
        && place != null
        && place.zone() == Zone.HAND
        && place.holder() == question.player();
  }
}
