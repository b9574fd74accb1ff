package quint.client.internal.game;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import quint.client.internal.app.App;
import quint.client.internal.app.SettingKey;
import quint.client.internal.sound.Sfx;
import quint.client.internal.table.Hotspot;
import quint.client.internal.table.Marks;
import quint.client.internal.table.TableListener;
import quint.client.internal.table.TableView;
import quint.client.internal.ui.Button;
import quint.client.internal.ui.Widget;
import quint.engine.Place;
import quint.engine.PlayerId;
import quint.engine.Zone;
import quint.presenter.internal.GamePresenter;
import quint.presenter.internal.view.Command;
import quint.presenter.internal.view.GameView;
import quint.presenter.internal.view.Intent;
import quint.presenter.internal.view.Preview;
import quint.presenter.internal.view.Question;
import quint.presenter.internal.view.SeatNote;
import quint.presenter.internal.view.TableSnapshot;

/** Turns what the player does at the table into intents, and keeps the table's marks up to date. */
final class TableControls implements TableListener {
  private final App app;
  private final GameScreen screen;
  private final GamePresenter game;
  private final TableView table;
  private final PromptBar promptBar;
  private final Sidebar sidebar;
  private final PileBrowser browser;
  private final CardMenu menu;
  private final CardTray tray;
  private final DetailChooser details;
  private @Nullable QuestionWidgets asked;
  private int pointed = -1;

  private @Nullable DraggedAim dragged;

  /** What ends the free-order turn that the player is in, or empty. */
  private String ending = "";

  /**
   * The card of the last answer, until the table changes. It is the one that a pile is chosen for.
   */
  private @Nullable Place lastCard;

  private @Nullable TableSnapshot lastTable;

  TableControls(
      App app,
      GameScreen screen,
      PromptBar promptBar,
      CardMenu menu,
      CardTray tray,
      Sidebar sidebar) {
    this.tray = tray;
    this.menu = menu;
    this.app = app;
    this.screen = screen;
    this.game = screen.game();
    this.table = screen.table();
    this.promptBar = promptBar;
    this.sidebar = sidebar;
    this.browser = new PileBrowser(screen, tray, this::closePile);
    this.details = new DetailChooser(table, sidebar);
    sidebar.sideList.list().onSelect(details::item).onChoose(item -> give(item.answer()));
    tray.list.onSelect(details::item).onChoose(this::choose);
  }

  /** Puts a question before the player, or takes it away for null. */
  void ask(@Nullable Question question) {
    pointed = -1;
    dragged = null;
    menu.close();
    if (question != null) {
      asked =
          new QuestionWidgets(
              question, table, promptBar, menu, sidebar, tray, browser.supply(), this::give);
      if (question.ending() >= 0 && !question.responds()) {
        ending = question.choices().get(question.ending()).label();
      } else if (question.aiming() != null
          && question.required() < 0
          && screen.view().allows(Command.TAKE_BACK)) {
        promptBar.setMain(new Button("Cancel", this::cancel));
      }
      if (question.responds()) {
        details.underway();
      }
      advise();
    } else if (asked != null) {
      asked = null;
      sidebar.hideList();
      tray.hide();
      browser.refresh();
    }
  }

  /** Keeps the button that ends the turn in its place while an action of the player's is shown. */
  void keepEnding() {
    if (!ending.isEmpty()
        && screen.view().viewer() == table.table().active()
        && screen.view().status().own()) {
      promptBar.setMain(new Button(ending, () -> {}).prominent().enabledWhen(() -> false));
    }
  }

  /** Takes back all that has been chosen for the action in hand. */
  private void cancel() {
    app.play(Sfx.BACK);
    boolean more = true;
    while (more) {
      more =
          send(new Intent.Run(Command.TAKE_BACK))
              && asked != null
              && asked.question().aiming() != null;
    }
  }

  /** Points out the choice that a lesson requires or a hint names, if there is one. */
  void advise() {
    GameView.Advice advice = screen.view().advice();
    if (asked != null) {
      browser.close();
      asked.advise(advice == null ? asked.question().required() : advice.answer());
      focusFirst();
    }
  }

  /** Follows a change of the view. */
  void refresh() {
    browser.refresh();
    table
        .pointed()
        .filter(
            spot ->
                !table.isBasic()
                    && (spot instanceof Hotspot.Stack
                        || (!screen.view().animating() && !table.painter().isAllPlain())))
        .ifPresent(this::pointed);
    mark();
  }

  /** Where the keyboard's focus should start. */
  Optional<Widget> firstWidget() {
    return Optional.ofNullable(asked).flatMap(QuestionWidgets::firstWidget);
  }

  /** Draws the marks afresh, as the focus or the settings may have changed. */
  void mark() {
    if (asked != null) {
      point(dragged == null ? asked.focusedChoice() : -1);
    }
    Preview preview = screen.view().preview();
    promptBar.foretell(asked != null && asked.question().required() < 0 ? preview.line() : "");
    Map<PlayerId, SeatNote> notes = new HashMap<>();
    if (app.settings().get(SettingKey.AID)) {
      notes.putAll(screen.view().aid().notes());
    }
    notes.putAll(preview.notes());
    Marks marks =
        asked == null ? Marks.NONE : asked.marks(app.settings().get(SettingKey.HIGHLIGHT));
    if (asked != null
        && asked.asksForAPile()
        && lastCard != null
        && table.table().equals(lastTable)) {
      marks = marks.withSelected(List.of(lastCard));
    }
    if (dragged != null) {
      marks = dragged.on(marks, table);
    }
    Map<Place, String> tags = new HashMap<>();
    preview.tags().forEach(tag -> tags.put(tag.place(), tag.text()));
    table.setMarks(marks.withGhost(preview.placed()).withTags(tags).withNotes(notes));
  }

  void give(int choice) {
    if (asked != null && asked.question().accepts(choice)) {
      Question.Choice given = asked.question().choices().get(choice);
      lastCard = given.kind() == Question.Kind.CARD ? given.place() : null;
      lastTable = table.table();
    }
    if (asked == null || !send(new Intent.Choose(asked.question().id(), choice))) {
      app.play(Sfx.REFUSED);
    }
  }

  @Override
  public void pointed(@Nullable Hotspot spot) {
    if ((spot == null || !details.spot(spot))
        && table.painter().isAllPlain()
        && screen.view().offer() == null) {
      sidebar.showGoal();
    }
  }

  @Override
  public void clicked(Hotspot spot) {
    Optional<Integer> choice = choiceAt(spot);
    if (choice.isPresent()) {
      app.play(Sfx.SELECT);
      give(choice.get());
    } else if (spot instanceof Hotspot.Stack pile) {
      browse(pile);
    } else if (spot instanceof Hotspot.At at
        && asked != null
        && at.place().equals(asked.question().aiming())
        && screen.view().allows(Command.TAKE_BACK)) {
      cancel();
    } else if (spot instanceof Hotspot.At at && putBack(at.place())) {
      app.play(Sfx.BACK);
    } else if (spot instanceof Hotspot.At at && !reselect(at.place()) && asked != null) {
      app.play(Sfx.REFUSED);
    }
  }

  /**
   * A card can be dragged at a target, or if choosing it only asks where it goes, or out of its
   * pile.
   */
  @Override
  public boolean grabbed(Place place) {
    if (asked == null || isSelected(place)) {
      return asked != null;
    }
    Integer choice = choiceAt(new Hotspot.At(place)).filter(asked.question()::accepts).orElse(null);
    if (choice == null) {
      return reselect(place);
    }
    point(choice);
    List<Place> targets = game.view().preview().targets();
    if (!targets.isEmpty()) {
      dragged = new DraggedAim(place, targets);
      mark();
      return true;
    }
    boolean comesAlong = game.view().preview().onlySelects();
    if (comesAlong) {
      give(choice);
    }
    return comesAlong || !table.isFacing() || (!table.isBasic() && place.pile().is(Zone.HAND));
  }

  @Override
  public void dropped(Place place, @Nullable Hotspot onto) {
    Optional<Integer> own =
        choiceAt(new Hotspot.At(place)).filter(choice -> !table.isBasic() && !isSelected(place));
    DraggedAim aim = dragged;
    dragged = null;
    Optional<Place> target =
        aim == null || onto == null ? Optional.empty() : aim.targetAt(onto, table);
    if (own.isPresent() && target.isPresent() && asked != null) {
      send(new Intent.Aim(asked.question().id(), own.get(), target.get()));
    } else if (aim != null && (onto != null || !place.pile().is(Zone.HAND))) {
      mark();
    } else if (own.isEmpty()) {
      Optional.ofNullable(onto).flatMap(this::choiceAt).ifPresent(this::give);
    } else if (onto == null || !onto.pile().equals(place.pile())) {
      give(own.get());
    }
  }

  /** Opens a pile, or closes it if it is open. */
  void browse(Hotspot.Stack pile) {
    app.play(Sfx.SELECT);
    if (browser.isOpen(pile) || (asked != null && asked.lists(pile))) {
      closePile();
    } else {
      browser.open(pile);
    }
    focusList();
  }

  boolean hasSupply() {
    return !browser.supply().isEmpty();
  }

  /** Opens the supply, or closes it if it is open. */
  void browseSupply() {
    if (browser.isSupplyOpen()) {
      closePile();
    } else if (hasSupply()) {
      browser.openSupply();
      focusList();
    }
  }

  /** Returns whether a pile was open. */
  boolean closePile() {
    boolean was = browser.close();
    if (was) {
      Optional.ofNullable(asked).ifPresent(QuestionWidgets::showList);
      focusFirst();
    }
    return was;
  }

  private boolean send(Intent intent) {
    boolean done = game.handle(intent);
    table.animator().startNow();
    return done;
  }

  private void point(int choice) {
    if (choice != pointed) {
      pointed = choice;
      game.handle(new Intent.Point(choice));
    }
  }

  private Optional<Integer> choiceAt(Hotspot spot) {
    return Optional.ofNullable(asked).flatMap(widgets -> widgets.choiceAt(spot));
  }

  private boolean isSelected(Place place) {
    List<Place> picked = asked == null ? List.of() : asked.question().picked();
    return !picked.isEmpty() && picked.get(picked.size() - 1).equals(place);
  }

  /**
   * Unpicks one of several picked cards: takes back to before it, and picks the later ones again.
   */
  private boolean putBack(Place place) {
    List<Place> picked = asked == null ? List.of() : asked.question().picked();
    int at = picked.indexOf(place);
    if (at < 0 || (table.isBasic() && !isSelected(place))) {
      return false;
    }
    int kept = picked.size();
    while (kept > at && send(new Intent.Run(Command.TAKE_BACK))) {
      kept--;
    }
    for (Place later : picked.subList(kept == at ? at + 1 : kept, picked.size())) {
      choiceAt(new Hotspot.At(later)).ifPresent(this::give);
    }
    return kept == at;
  }

  private boolean reselect(Place place) {
    boolean done = send(new Intent.Reselect(place));
    if (done) {
      app.play(Sfx.SELECT);
    }
    return done;
  }

  private void choose(CardTray.Item item) {
    if (item.answer() >= 0) {
      give(item.answer());
    }
  }

  private void focusList() {
    if (tray.isVisible() && tray.list.isFocusable() && app.stage().usesKeyboard()) {
      tray.list.focus();
    }
  }

  private void focusFirst() {
    mark();
    if (app.stage().usesKeyboard()) {
      firstWidget().ifPresent(Widget::focus);
    } else {
      app.stage().pointAgain();
    }
    mark();
  }
}
