package quint.client.internal.game;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import quint.client.internal.shell.Setting;
import quint.client.internal.shell.Shell;
import quint.client.internal.sound.Effect;
import quint.client.internal.table.Marks;
import quint.client.internal.table.Spot;
import quint.client.internal.table.TableView;
import quint.client.internal.ui.Widget;
import quint.engine.Answer;
import quint.engine.BrokenRules;
import quint.engine.Game;
import quint.engine.Place;
import quint.engine.Player;
import quint.engine.View;
import quint.engine.text.Narrator;

/** Turns what the player does at the table into answers, and keeps the table's marks up to date. */
final class Controls {
  private final Shell shell;
  private final TableView table;
  private final Band band;
  private final Sidebar sidebar;
  private final Proceedings proceedings;
  private final Browsing browsing;
  private final Deque<Answer> advice = new ArrayDeque<>();
  private Runnable adviceOver = () -> {};
  private Map<Player, String> aid = Map.of();
  private @Nullable Asking asking;

  Controls(Shell shell, TableView table, Band band, Sidebar sidebar, Proceedings proceedings) {
    this.shell = shell;
    this.table = table;
    this.band = band;
    this.sidebar = sidebar;
    this.proceedings = proceedings;
    this.browsing = new Browsing(table, sidebar);
    sidebar
        .tray
        .list()
        .onSelect(this::describe)
        .onChoose(
            item -> {
              if (item.answer() >= 0) {
                give(item.answer());
              }
            });
  }

  Optional<Asking> asking() {
    return Optional.ofNullable(asking);
  }

  void ask(View view, Narrator narrator, Optional<Coach.Step> step) {
    Asking next = new Asking(table, band, sidebar, view, narrator, this::give);
    asking = next;
    browsing.close();
    next.present(
        step.map(Coach.Step::instruction)
            .orElseGet(() -> narrator.question(view.table(), next.prompt())),
        step.map(Coach.Step::answer).orElse(-1));
    if (!advice.isEmpty()) {
      next.advise(next.prompt().answers().indexOf(advice.element()));
    }
    focusFirst();
  }

  /** Takes the prompt away. */
  void rest() {
    if (asking != null) {
      asking = null;
      sidebar.hideList();
    }
    browsing.refresh();
    mark();
  }

  /** Points out some answers one after another, for as long as the player follows them. */
  void advise(List<Answer> answers, Runnable whenOver) {
    dropAdvice();
    advice.addAll(answers);
    adviceOver = whenOver;
    if (asking != null && !answers.isEmpty()) {
      asking.advise(asking.prompt().answers().indexOf(answers.get(0)));
      focusFirst();
    }
  }

  void dropAdvice() {
    advice.clear();
    adviceOver.run();
    adviceOver = () -> {};
  }

  void setAid(Map<Player, String> notes) {
    aid = notes;
  }

  /** Draws the marks afresh, as the focus or the settings may have changed. */
  void mark() {
    Map<Player, String> notes = shell.settings().get(Setting.AID) ? aid : Map.of();
    table.setMarks(
        asking == null
            ? Marks.NONE.withNotes(notes)
            : asking.marks(shell.settings().get(Setting.HIGHLIGHT), notes));
  }

  void give(int index) {
    if (asking == null || index >= asking.prompt().answers().size() || !asking.accepts(index)) {
      shell.play(Effect.REFUSED);
      return;
    }
    if (!asking.prompt().answers().get(index).equals(advice.poll()) || advice.isEmpty()) {
      dropAdvice();
    }
    proceedings.answer(index);
    table.startNow();
  }

  void click(Spot spot) {
    Optional<Integer> answer = asking().flatMap(open -> open.answerAt(spot));
    if (spot instanceof Spot.Pile pile) {
      browse(pile);
    } else if (answer.isPresent()) {
      shell.play(Effect.SELECT);
      give(answer.get());
    } else if (spot instanceof Spot.At at && isSelected(at.place()) && proceedings.takeBack()) {
      shell.play(Effect.BACK);
    } else if (spot instanceof Spot.At at && !reselect(at.place()) && asking != null) {
      shell.play(Effect.REFUSED);
    }
  }

  /** A card comes along if picking it only leads on to the choice of where it goes. */
  boolean grab(Place place) {
    if (asking == null) {
      return false;
    } else if (isSelected(place)) {
      return true;
    }
    Optional<Integer> answer = asking.answerAt(new Spot.At(place)).filter(asking::accepts);
    if (answer.isPresent() && onlySelects(proceedings.asking().orElseThrow(), answer.get())) {
      give(answer.get());
      return true;
    }
    return answer.isEmpty() && reselect(place);
  }

  void drop(@Nullable Spot onto) {
    Optional.ofNullable(onto)
        .flatMap(spot -> asking().flatMap(open -> open.answerAt(spot)))
        .ifPresent(this::give);
  }

  /** Opens a pile, or closes it if it is open. */
  void browse(Spot.Pile pile) {
    shell.play(Effect.SELECT);
    if (browsing.isOpen(pile) || (asking != null && asking.lists(pile))) {
      closePile();
    } else {
      browsing.open(pile);
    }
    focusList();
  }

  /** Opens the supply, or closes it if it is open. */
  void browseSupply() {
    if (browsing.isSupplyOpen()) {
      closePile();
    } else if (!Browsing.supply(table.seen().components()).isEmpty()) {
      browsing.openSupply();
      focusList();
    }
  }

  private void focusList() {
    if (sidebar.tray.isVisible()
        && sidebar.tray.list().isFocusable()
        && shell.stage().usesKeyboard()) {
      sidebar.tray.list().focus();
    }
  }

  /** Returns whether a pile was open. */
  boolean closePile() {
    boolean was = browsing.close();
    if (was) {
      asking().ifPresentOrElse(Asking::showList, sidebar::hideList);
      focusFirst();
    }
    return was;
  }

  private boolean isSelected(Place place) {
    List<Place> picked = asking().map(open -> open.prompt().picked()).orElse(List.of());
    return !picked.isEmpty() && picked.get(picked.size() - 1).equals(place);
  }

  /** Swaps the selected card for another that could have been picked instead. */
  private boolean reselect(Place place) {
    Game before = proceedings.beforeLastAnswer().orElse(null);
    if (asking == null
        || before == null
        || asking.prompt().picked().isEmpty()
        || !asking.isFree()) {
      return false;
    }
    Integer answer = Offering.of(before.prompt()).spots().get(new Spot.At(place));
    if (answer == null || !before.table().equals(table.table()) || !proceedings.takeBack()) {
      return false;
    }
    shell.play(Effect.SELECT);
    give(answer);
    return true;
  }

  private static boolean onlySelects(Game game, int answer) {
    Game after = game.copy();
    try {
      after.answer(answer);
    } catch (BrokenRules broken) {
      return false;
    }
    return Proceedings.isReversible(game, after)
        && (after.table().equals(game.table())
            || after.table().row(game.chooser()).size() > game.table().row(game.chooser()).size());
  }

  private void describe(Tray.Item item) {
    if (item.card() == null) {
      sidebar.detail.show("Option", item.label());
    } else {
      sidebar.detail.show(item.card());
    }
  }

  private void focusFirst() {
    mark();
    if (shell.stage().usesKeyboard()) {
      asking().flatMap(Asking::firstWidget).ifPresent(Widget::focus);
    } else {
      shell.stage().pointAgain();
    }
    mark();
  }
}
