package quint.client.internal.game;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.IntConsumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import quint.client.internal.table.Hotspot;
import quint.client.internal.table.Marks;
import quint.client.internal.table.TableView;
import quint.client.internal.ui.Button;
import quint.client.internal.ui.Rect;
import quint.client.internal.ui.ScrollList;
import quint.client.internal.ui.Slider;
import quint.client.internal.ui.Widget;
import quint.engine.Card;
import quint.engine.Place;
import quint.engine.Zone;
import quint.presenter.internal.view.Question;

/**
 * Lays a question's choices out: on the table, as buttons at a card, as buttons or a slider in the
 * prompt bar, as cards in the tray, or in a list.
 */
final class QuestionWidgets {
  private static final int MOST_NUMBER_BUTTONS = 10;

  private final Question question;
  private final List<Question.Choice> choices;
  private final TableView table;
  private final Sidebar sidebar;
  private final CardTray tray;
  private final List<Card> supply;
  private final ChoiceSpots spots;
  private final Map<Integer, Button> buttons = new LinkedHashMap<>();
  private final List<Integer> listed = new ArrayList<>();
  private final List<Integer> inTray = new ArrayList<>();
  private @Nullable Slider slider;
  private int slid;
  private int advised = -1;

  QuestionWidgets(
      Question question,
      TableView table,
      PromptBar promptBar,
      CardMenu menu,
      Sidebar sidebar,
      CardTray tray,
      List<Card> supply,
      IntConsumer give) {
    this.question = question;
    this.choices = question.choices();
    this.table = table;
    this.sidebar = sidebar;
    this.tray = tray;
    this.supply = supply;
    this.spots = new ChoiceSpots(question, table);
    List<Integer> words = new ArrayList<>();
    for (int index = 0; index < choices.size(); index++) {
      Question.Kind kind = choices.get(index).kind();
      // In a lesson, the instruction needs the room of the actions that it does not accept.
      if (index == question.ending()
          || (question.ending() >= 0 && kind == Question.Kind.OPTION && !question.accepts(index))) {
        continue;
      }
      if (kind == Question.Kind.NUMBER || kind == Question.Kind.OPTION) {
        words.add(index);
      } else if (isShownInPrivate(choices.get(index))
          || isInAnotherHand(choices.get(index))
          || spots.of(index).stream()
              .allMatch(
                  spot ->
                      spot instanceof Hotspot.Gap
                          ? !table.isDrawn(spot.pile())
                          : table.widget(spot).isEmpty())) {
        (choices.get(index).card() == null ? listed : inTray).add(index);
      }
    }
    promptBar.ask("", question.text());
    if (question.ending() >= 0 && (words.isEmpty() || question.accepts(question.ending()))) {
      promptBar.setMain(button(question.ending(), give).prominent());
    }
    Optional<Rect> menuAt = cardForMenu();
    boolean fits = promptBar.fits(words.stream().map(index -> choices.get(index).label()).toList());
    if (menuAt.isPresent()) {
      menu.open(
          words.stream().map(index -> button(index, give)).toList(), menuAt.get(), table.box());
    } else if (words.size() > MOST_NUMBER_BUTTONS && isRange() && (table.isBasic() || !fits)) {
      int least = choices.get(0).amount();
      Runnable confirm = () -> give.accept(slid);
      int most = least + words.size() - 1;
      slider = new Slider("", least, most, () -> least + slid, to -> slid = to - least, confirm);
      promptBar.setSlider(slider);
      promptBar.addButton(new Button("OK", confirm));
    } else if (fits) {
      // A lesson's instruction needs the room of the buttons that it doesn't allow.
      words.stream()
          .filter(question::accepts)
          .forEach(index -> promptBar.addButton(button(index, give)));
    } else {
      listed.addAll(words);
    }
    Optional.ofNullable(question.about())
        .ifPresent(table.painter().isAllPlain() ? card -> {} : sidebar.detail::show);
  }

  private Button button(int index, IntConsumer give) {
    Button button = new Button(choices.get(index).label(), () -> give.accept(index));
    table
        .painter()
        .signNamed(choices.get(index).label())
        .ifPresent(sign -> button.badge(sign.small()));
    buttons.put(index, button);
    return button.enabledWhen(() -> question.accepts(index));
  }

  /** Where the card is, if the question is what to do with one. */
  private Optional<Rect> cardForMenu() {
    boolean forACard =
        question.picked().size() == 1
            && choices.size() <= CardMenu.MOST
            && choices.stream().allMatch(choice -> choice.kind() == Question.Kind.OPTION);
    return forACard ? table.box(question.picked().get(0)) : Optional.empty();
  }

  Question question() {
    return question;
  }

  /** Shows the choices that are neither on the table nor in the prompt bar, if there are any. */
  void showList() {
    if (listed.isEmpty()) {
      sidebar.hideList();
    } else {
      sidebar.showList(
          listed.stream()
              .map(
                  index ->
                      new SideList.Item(
                          choices.get(index).label(), index, index == advised ? "◀" : ""))
              .toList());
    }
    if (inTray.isEmpty()) {
      tray.hide();
    } else {
      tray.offer(
          inTray.stream().map(this::source).distinct().collect(Collectors.joining(" • ")),
          trayItems(),
          inTray.contains(advised) ? advised : -1);
    }
  }

  /** Points out one choice, or none for -1. */
  void advise(int index) {
    advised = index;
    slid = Math.max(0, index);
    buttons.forEach((choice, button) -> button.setAdvised(choice == index));
    showList();
    if (listed.contains(index)) {
      sidebar.sideList.list().select(listed.indexOf(index));
    }
  }

  Optional<Integer> choiceAt(Hotspot spot) {
    return spots.choiceAt(spot);
  }

  /** Whether it asks where a card goes without saying which card that is. */
  boolean asksForAPile() {
    return !table.isBasic()
        && question.picked().isEmpty()
        && choices.get(0).kind() == Question.Kind.SLOT;
  }

  /** Whether some choices are cards of this pile. */
  boolean lists(Hotspot pile) {
    return inTray.stream().anyMatch(index -> spotOf(index).equals(Optional.of(pile)));
  }

  /** Where the keyboard's focus should start. */
  Optional<Widget> firstWidget() {
    int wanted = advised < 0 ? leftmost() : advised;
    if (slider != null) {
      return Optional.of(slider);
    } else if (listed.contains(wanted)) {
      return Optional.of(sidebar.sideList.list());
    } else if (inTray.contains(wanted)) {
      return Optional.of(tray.list);
    }
    return spotOf(wanted).flatMap(table::widget).or(() -> Optional.ofNullable(buttons.get(wanted)));
  }

  /** Marks what can be chosen, what has been, and what is advised. */
  Marks marks(boolean highlight) {
    List<Hotspot> targets =
        IntStream.range(0, choices.size())
            .filter(
                index -> question.accepts(index) || choices.get(index).kind() == Question.Kind.SLOT)
            .boxed()
            .flatMap(
                index ->
                    (listed.contains(index) || inTray.contains(index)
                        ? spotOf(index).stream()
                        : spots.of(index).stream()))
            .toList();
    return Marks.NONE
        .withTargets(
            Stream.concat(targets.stream(), question.afterYes().stream().map(table::spot)).toList(),
            highlight)
        .withSelected(question.picked())
        .withAiming(question.aiming())
        .withPointers(advised < 0 ? List.of() : spotOf(advised).stream().toList());
  }

  /** The choice that has the focus, or -1. */
  int focusedChoice() {
    ScrollList<SideList.Item> list = sidebar.sideList.list();
    if (slider != null) {
      return slid;
    } else if (list.hasFocus()) {
      return list.selected().map(SideList.Item::answer).orElse(-1);
    } else if (tray.list.hasFocus()) {
      return tray.list.selected().map(CardTray.Item::answer).orElse(-1);
    }
    for (Map.Entry<Integer, Button> button : buttons.entrySet()) {
      if (button.getValue().hasFocus()) {
        return button.getKey();
      }
    }
    return table.pointed().flatMap(this::choiceAt).orElse(-1);
  }

  /** Whether a card lies face down on the table, but its chooser may look at it. */
  private boolean isShownInPrivate(Question.Choice choice) {
    Place place = choice.place();
    Card card = choice.card();
    return !table.isBasic()
        && choice.kind() == Question.Kind.CARD
        && place != null
        && card != null
        && !card.isHidden()
        && table.table().card(place).isHidden();
  }

  /** Only the edge of another player's hand is on the table, or only small cards. */
  private boolean isInAnotherHand(Question.Choice choice) {
    Place place = choice.place();
    return choice.kind() == Question.Kind.CARD
        && place != null
        && place.holder() != null
        && place.holder() != table.side()
        && table.table().pile(place.pile()).like() == Zone.HAND;
  }

  /** Whether the choices are the whole numbers from one to another, in order. */
  private boolean isRange() {
    return IntStream.range(0, choices.size())
        .allMatch(
            at ->
                choices.get(at).kind() == Question.Kind.NUMBER
                    && choices.get(at).amount() == choices.get(0).amount() + at);
  }

  private Optional<Hotspot> spotOf(int index) {
    return spots.of(index).stream().findFirst().or(() -> Hotspot.of(choices.get(index)));
  }

  /** The first choice or, if that is in a sorted fan, the one that is drawn first there. */
  private int leftmost() {
    Place first = choices.get(0).place();
    if (first == null || choices.get(0).kind() != Question.Kind.CARD) {
      return 0;
    }
    return table.table().pile(first.pile()).order().stream()
        .flatMap(at -> choiceAt(new Hotspot.At(first.pile().at(at))).stream())
        .findFirst()
        .orElse(0);
  }

  /**
   * The supply is shown whole and always in one order, so that a player can see what to save up
   * for.
   */
  private List<CardTray.Item> trayItems() {
    boolean mixed = inTray.stream().map(this::source).distinct().count() > 1;
    List<CardTray.Item> items = new ArrayList<>();
    Map<Card, CardTray.Item> wares = new LinkedHashMap<>();
    for (int index : inTray) {
      Question.Choice choice = choices.get(index);
      Card card = Objects.requireNonNull(choice.card());
      Place place = choice.place();
      boolean theirs =
          mixed && place != null && place.holder() != null && place.holder() != question.player();
      CardTray.Item item =
          new CardTray.Item(
              card, choice.label(), question.accepts(index) ? index : -1, theirs ? "theirs" : "");
      if (choice.kind() == Question.Kind.SUPPLY) {
        supply.forEach(
            ware -> wares.computeIfAbsent(ware, same -> tray.item(ware, ", not on offer", "")));
        wares.put(card, item);
      } else {
        items.add(item);
      }
    }
    items.addAll(wares.values());
    return items;
  }

  private String source(int index) {
    Place place = choices.get(index).place();
    return place == null ? PileBrowser.SUPPLY : table.names().title(place.pile());
  }
}
