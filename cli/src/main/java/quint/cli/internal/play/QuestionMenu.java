package quint.cli.internal.play;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import quint.cli.internal.drawing.CardLabels;
import quint.cli.internal.drawing.NumberedMenu;
import quint.effects.Pack;
import quint.engine.Card;
import quint.engine.Components;
import quint.engine.Pile;
import quint.engine.Place;
import quint.engine.Zone;
import quint.presenter.internal.view.Question;
import quint.presenter.internal.view.TableSnapshot;

/** Puts a question as a menu, with the rules text of each card that is not on a board. */
final class QuestionMenu {
  private final Question question;
  private final TableSnapshot table;
  private final CardLabels faces;
  private final boolean basic;
  private final Components box;
  private final boolean typedAsItself;

  /** The index of the choice that each item stands for. A hand's cards come as they are drawn. */
  private final List<Integer> order;

  /** What is typed for each item. */
  private final List<Integer> numbers;

  QuestionMenu(Question question, TableSnapshot table, Pack pack, int columns) {
    this.question = question;
    this.table = table;
    this.faces = new CardLabels(pack, columns);
    this.box = pack.rules().components();
    this.basic = pack.rules().components().isBasic();
    List<Question.Choice> choices = question.choices();
    List<Integer> indexes = IntStream.range(0, choices.size()).boxed().toList();
    Iterator<Integer> held =
        indexes.stream()
            .filter(at -> isInHand(choices.get(at)))
            .sorted(Comparator.comparing(at -> basic ? at : position(choices.get(at))))
            .iterator();
    order = indexes.stream().map(at -> isInHand(choices.get(at)) ? held.next() : at).toList();
    typedAsItself = pack.format() > 1 && choices.stream().anyMatch(QuestionMenu::isNumber);
    numbers =
        typedAsItself
            ? byAmount(order.stream().map(choices::get).toList())
            : IntStream.rangeClosed(1, choices.size()).boxed().toList();
  }

  /** Whether the menu says all that there is to say of the hand, so that the table need not. */
  boolean listsTheHand() {
    List<Card> hand = table.cards(question.player(), Zone.HAND);
    return !isBrief()
        && question.choices().stream().filter(this::isInHand).count() == hand.size()
        && (basic || hand.stream().anyMatch(card -> !faces.text(card.kind()).isEmpty()));
  }

  /** Whether the question comes again and again, under a table that has the hand's rules text. */
  private boolean isBrief() {
    return question.ending() >= 0;
  }

  /** {@code person} is who is asked, if several share the terminal, and else empty. */
  NumberedMenu menu(String person) {
    // Saying where each card is would only push its text aside, if all are in the hand.
    boolean handOnly =
        question.choices().stream()
            .allMatch(choice -> isInHand(choice) || choice.kind() == Question.Kind.OPTION);
    List<NumberedMenu.Item> items =
        order.stream().map(question.choices()::get).map(choice -> item(choice, handOnly)).toList();
    return basic
        ? new NumberedMenu(question.text(), items, numbers, typedAsItself)
        : new NumberedMenu(
            (person.isEmpty() ? "" : person + ": ") + question.text() + picked(),
            items,
            numbers,
            true);
  }

  /** The choice that the item at an index stands for. */
  int choice(int item) {
    return order.get(item);
  }

  /** What to type for a choice. */
  int number(int choice) {
    return numbers.get(order.indexOf(choice));
  }

  private NumberedMenu.Item item(Question.Choice choice, boolean handOnly) {
    Card card = choice.card();
    Place place = choice.place();
    if (card == null || card.isHidden()) {
      return new NumberedMenu.Item(
          choice.label(), "", card == null && !basic ? List.of(choice.label()) : List.of());
    } else if (place != null && box.playerCounter().filter(card.id()::equals).isPresent()) {
      return new NumberedMenu.Item(
          choice.label(), "", List.of(place.holder() == question.player() ? "me" : "opponent"));
    }
    boolean onBoard = place != null && table.pile(place.pile()).like() == Zone.BOARD;
    String label = onBoard || !handOnly || isBrief() ? choice.label() : faces.title(card);
    return new NumberedMenu.Item(
        faces.needsABox(card) ? label : label.replaceFirst(", slot \\d+$", ""),
        onBoard || (isBrief() && isInHand(choice)) ? "" : faces.text(card),
        basic ? List.of() : faces.spellings(card.kind()));
  }

  /** A question about a slot names its card already. */
  private String picked() {
    return question.picked().isEmpty() || question.choices().get(0).kind() == Question.Kind.SLOT
        ? ""
        : question.picked().stream()
            .map(place -> faces.brief(table.card(place)).toString())
            .collect(Collectors.joining(", ", " (picked: ", ")"));
  }

  /** A number is typed as itself, and any other answers count on from the highest. */
  private static List<Integer> byAmount(List<Question.Choice> choices) {
    int last =
        choices.stream()
            .filter(QuestionMenu::isNumber)
            .mapToInt(Question.Choice::amount)
            .max()
            .orElse(0);
    List<Integer> numbers = new ArrayList<>();
    for (Question.Choice choice : choices) {
      numbers.add(isNumber(choice) ? choice.amount() : ++last);
    }
    return numbers;
  }

  private static boolean isNumber(Question.Choice choice) {
    return choice.kind() == Question.Kind.NUMBER;
  }

  private int position(Question.Choice choice) {
    Place place = Objects.requireNonNull(choice.place());
    return table.pile(place.pile()).order().indexOf(place.index());
  }

  private boolean isInHand(Question.Choice choice) {
    Place place = choice.place();
    return choice.kind() == Question.Kind.CARD
        && place != null
        && place.pile().equals(Pile.of(question.player(), Zone.HAND));
  }
}
