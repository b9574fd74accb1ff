package quint.client.internal.game;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntConsumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import quint.client.internal.table.Marks;
import quint.client.internal.table.Spot;
import quint.client.internal.table.TableView;
import quint.client.internal.ui.Button;
import quint.client.internal.ui.ScrollList;
import quint.client.internal.ui.Slider;
import quint.client.internal.ui.Widget;
import quint.engine.Answer;
import quint.engine.Card;
import quint.engine.Player;
import quint.engine.Prompt;
import quint.engine.View;
import quint.engine.text.Narrator;

/**
 * Puts one prompt before the player, wherever its answers belong, and previews what is pointed at.
 */
final class Question {
  private static final int MOST_NUMBER_BUTTONS = 10;

  private final TableView table;
  private final Band band;
  private final Sidebar sidebar;
  private final View view;
  private final Prompt prompt;
  private final List<String> labels;
  private final AnswerPlaces places;
  private final IntConsumer give;
  private final Map<Button, Integer> buttons = new LinkedHashMap<>();
  private final Map<Integer, Preview> previews = new HashMap<>();
  private final List<Integer> listed;
  private @Nullable Slider slider;
  private int slid;
  private int advised = -1;
  private int only = -1;

  Question(
      TableView table, Band band, Sidebar sidebar, View view, Narrator narrator, IntConsumer give) {
    this.table = table;
    this.band = band;
    this.sidebar = sidebar;
    this.view = view;
    this.prompt = view.prompt();
    this.labels = narrator.labels(view.table(), prompt);
    this.places = AnswerPlaces.of(prompt);
    this.listed = new ArrayList<>(places.listed());
    this.give = give;
  }

  Prompt prompt() {
    return prompt;
  }

  View view() {
    return view;
  }

  /** Fills the band and the list. {@code onlyAnswer} is the one that is accepted, or -1 for any. */
  void present(String question, int onlyAnswer) {
    only = onlyAnswer;
    band.ask("", question);
    List<Integer> words = places.words();
    if (words.size() > MOST_NUMBER_BUTTONS && AnswerPlaces.isRange(prompt.answers())) {
      int least = ((Answer.Amount) prompt.answers().get(0)).amount();
      Runnable confirm = () -> give.accept(slid);
      slider =
          band.addSlider(
              new Slider(
                  "",
                  least,
                  least + words.size() - 1,
                  () -> least + slid,
                  number -> slid = number - least,
                  confirm));
      band.addButton(new Button("OK", confirm));
    } else if (band.fits(words.stream().map(labels::get).toList())) {
      for (int index : words) {
        buttons.put(
            band.addButton(
                new Button(labels.get(index), () -> give.accept(index))
                    .enabledWhen(() -> accepts(index))),
            index);
      }
    } else {
      listed.addAll(words);
    }
    Optional.ofNullable(prompt.source())
        .flatMap(view.rules().components()::kind)
        .map(Card::of)
        .or(() -> prompt.picked().stream().map(view.table()::card).reduce((first, last) -> last))
        .ifPresent(sidebar.detail::show);
    showList();
    advise(onlyAnswer);
  }

  boolean accepts(int index) {
    return only < 0 || index == only;
  }

  boolean isFree() {
    return only < 0;
  }

  /** Shows the answers that are neither on the table nor in the band, if there are any. */
  void showList() {
    if (listed.isEmpty()) {
      sidebar.hideList();
    } else {
      sidebar.showList(
          listTitle(), Stream.concat(listed.stream().map(this::item), outOfReach()).toList());
    }
  }

  /** Points out one answer, or none for -1. */
  void advise(int index) {
    advised = index;
    slid = Math.max(0, index);
    buttons.forEach((button, answer) -> button.setAdvised(answer == index));
    showList();
    if (listed.contains(index)) {
      sidebar.sideList.list().select(listed.indexOf(index));
    }
  }

  /** The answer that a spot gives. */
  Optional<Integer> answerAt(Spot spot) {
    return Optional.ofNullable(places.spots().get(spot));
  }

  /** Whether some answers are cards of this pile. */
  boolean lists(Spot pile) {
    return listed.stream().anyMatch(index -> spotOf(index).equals(Optional.of(pile)));
  }

  /** Where the keyboard's focus should start. */
  Optional<Widget> firstWidget() {
    int wanted = advised >= 0 ? advised : 0;
    if (slider != null) {
      return Optional.of(slider);
    } else if (listed.contains(wanted)) {
      return Optional.of(sidebar.sideList.list());
    }
    return spotOf(wanted)
        .flatMap(table::widget)
        .or(
            () ->
                buttons.keySet().stream()
                    .filter(button -> Objects.equals(buttons.get(button), wanted))
                    .findAny());
  }

  /** The table's marks, with a preview of the answer that has the focus. */
  Marks marks(boolean highlight, Map<Player, String> aid) {
    Preview preview =
        focusedAnswer()
            .map(index -> previews.computeIfAbsent(index, key -> Preview.of(view, key)))
            .orElse(Preview.NOTHING);
    Map<Player, String> notes = new HashMap<>(aid);
    notes.putAll(preview.notes());
    List<Spot> targets =
        IntStream.range(0, labels.size())
            .filter(index -> accepts(index) || prompt.answers().get(index) instanceof Answer.Slot)
            .mapToObj(this::spotOf)
            .flatMap(Optional::stream)
            .toList();
    return Marks.NONE
        .withTargets(targets, highlight)
        .withSelected(prompt.picked())
        .withPointers(advised < 0 ? List.of() : spotOf(advised).stream().toList())
        .withGhost(preview.placed().orElse(null))
        .withTags(preview.tags())
        .withNotes(notes);
  }

  private Optional<Integer> focusedAnswer() {
    ScrollList<SideList.Item> list = sidebar.sideList.list();
    if (slider != null) {
      return Optional.of(slid);
    } else if (list.hasFocus()) {
      return list.selected().map(SideList.Item::answer).filter(index -> index >= 0);
    }
    return table
        .pointed()
        .flatMap(this::answerAt)
        .or(() -> buttons.keySet().stream().filter(Widget::hasFocus).findAny().map(buttons::get));
  }

  private Optional<Spot> spotOf(int index) {
    return AnswerPlaces.spotOf(prompt.answers().get(index));
  }

  private SideList.Item item(int index) {
    Answer answer = prompt.answers().get(index);
    Card card = null;
    if (answer instanceof Answer.Pick pick) {
      card =
          view.rules()
              .components()
              .kind(pick.card())
              .filter(kind -> view.table().card(pick.place()).isHidden())
              .map(Card::of)
              .orElseGet(() -> view.table().card(pick.place()));
    } else if (answer instanceof Answer.Supply supply) {
      card = Card.of(view.rules().components().kind(supply.card()).orElseThrow());
    }
    boolean theirs = answer instanceof Answer.Pick pick && pick.place().player() != prompt.player();
    return new SideList.Item(
        card,
        labels.get(index),
        index,
        index == advised ? "◀" : theirs && sources().size() > 1 ? "↑" : "");
  }

  /** The rest of the supply, so that a player can see what to save up for. */
  private Stream<SideList.Item> outOfReach() {
    return PileBrowser.supply(view.rules().components()).stream()
        .filter(
            card ->
                !prompt.answers().contains(new Answer.Supply(card.id()))
                    && prompt.answers().stream().anyMatch(Answer.Supply.class::isInstance))
        .map(
            card ->
                new SideList.Item(
                    card,
                    table.painter().describe(card) + ", not on offer",
                    -1,
                    SideList.UNAVAILABLE));
  }

  private Set<String> sources() {
    return listed.stream()
        .map(
            index -> {
              Answer answer = prompt.answers().get(index);
              if (answer instanceof Answer.Pick pick) {
                return PileBrowser.title(
                    pick.place().player() == prompt.player(), pick.place().zone());
              }
              return answer instanceof Answer.Supply ? PileBrowser.SUPPLY : "Choose";
            })
        .collect(Collectors.toSet());
  }

  private String listTitle() {
    return sources().size() == 1 ? sources().iterator().next() : "Choose";
  }
}
