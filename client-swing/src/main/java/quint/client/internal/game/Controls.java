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
import quint.client.internal.table.TableListener;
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
final class Controls implements TableListener {
  private final Shell shell;
  private final TableView table;
  private final Band band;
  private final Sidebar sidebar;
  private final MatchMirror mirror;
  private final PileBrowser browser;
  private final Deque<Answer> advice = new ArrayDeque<>();
  private Runnable adviceOver = () -> {};
  private Map<Player, String> aid = Map.of();
  private @Nullable Question question;

  Controls(Shell shell, TableView table, Band band, Sidebar sidebar, MatchMirror mirror) {
    this.shell = shell;
    this.table = table;
    this.band = band;
    this.sidebar = sidebar;
    this.mirror = mirror;
    this.browser = new PileBrowser(table, sidebar);
    sidebar
        .sideList
        .list()
        .onSelect(this::describe)
        .onChoose(
            item -> {
              if (item.answer() >= 0) {
                give(item.answer());
              }
            });
  }

  Optional<Question> question() {
    return Optional.ofNullable(question);
  }

  void ask(View view, Narrator narrator, Optional<Coach.Step> step) {
    Question next = new Question(table, band, sidebar, view, narrator, this::give);
    question = next;
    browser.close();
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
    if (question != null) {
      question = null;
      sidebar.hideList();
    }
    browser.refresh();
    mark();
  }

  /** Points out some answers one after another, for as long as the player follows them. */
  void advise(List<Answer> answers, Runnable whenOver) {
    dropAdvice();
    advice.addAll(answers);
    adviceOver = whenOver;
    if (question != null && !answers.isEmpty()) {
      question.advise(question.prompt().answers().indexOf(answers.get(0)));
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
        question == null
            ? Marks.NONE.withNotes(notes)
            : question.marks(shell.settings().get(Setting.HIGHLIGHT), notes));
  }

  void give(int index) {
    if (question == null
        || index >= question.prompt().answers().size()
        || !question.accepts(index)) {
      shell.play(Effect.REFUSED);
      return;
    }
    if (!question.prompt().answers().get(index).equals(advice.poll()) || advice.isEmpty()) {
      dropAdvice();
    }
    mirror.answer(index);
    table.startNow();
  }

  @Override
  public void pointed(@Nullable Spot spot) {
    Optional.ofNullable(spot).flatMap(table::card).ifPresent(sidebar::explain);
  }

  @Override
  public void clicked(Spot spot) {
    Optional<Integer> answer = question().flatMap(open -> open.answerAt(spot));
    if (spot instanceof Spot.Pile pile) {
      browse(pile);
    } else if (answer.isPresent()) {
      shell.play(Effect.SELECT);
      give(answer.get());
    } else if (spot instanceof Spot.At at && isSelected(at.place()) && mirror.takeBack()) {
      shell.play(Effect.BACK);
    } else if (spot instanceof Spot.At at && !reselect(at.place()) && question != null) {
      shell.play(Effect.REFUSED);
    }
  }

  /** A card comes along if picking it only leads on to the choice of where it goes. */
  @Override
  public boolean grabbed(Place place) {
    if (question == null) {
      return false;
    } else if (isSelected(place)) {
      return true;
    }
    Optional<Integer> answer = question.answerAt(new Spot.At(place)).filter(question::accepts);
    if (answer.isPresent() && onlySelects(mirror.asking().orElseThrow(), answer.get())) {
      give(answer.get());
      return true;
    }
    return answer.isEmpty() && reselect(place);
  }

  @Override
  public void dropped(Place place, @Nullable Spot onto) {
    Optional.ofNullable(onto)
        .flatMap(spot -> question().flatMap(open -> open.answerAt(spot)))
        .ifPresent(this::give);
  }

  /** Opens a pile, or closes it if it is open. */
  void browse(Spot.Pile pile) {
    shell.play(Effect.SELECT);
    if (browser.isOpen(pile) || (question != null && question.lists(pile))) {
      closePile();
    } else {
      browser.open(pile);
    }
    focusList();
  }

  /** Opens the supply, or closes it if it is open. */
  void browseSupply() {
    if (browser.isSupplyOpen()) {
      closePile();
    } else if (!PileBrowser.supply(table.seen().components()).isEmpty()) {
      browser.openSupply();
      focusList();
    }
  }

  private void focusList() {
    if (sidebar.sideList.isVisible()
        && sidebar.sideList.list().isFocusable()
        && shell.stage().usesKeyboard()) {
      sidebar.sideList.list().focus();
    }
  }

  /** Returns whether a pile was open. */
  boolean closePile() {
    boolean was = browser.close();
    if (was) {
      question().ifPresentOrElse(Question::showList, sidebar::hideList);
      focusFirst();
    }
    return was;
  }

  private boolean isSelected(Place place) {
    List<Place> picked = question().map(open -> open.prompt().picked()).orElse(List.of());
    return !picked.isEmpty() && picked.get(picked.size() - 1).equals(place);
  }

  /** Swaps the selected card for another that could have been picked instead. */
  private boolean reselect(Place place) {
    Game before = mirror.beforeLastAnswer().orElse(null);
    if (question == null
        || before == null
        || question.prompt().picked().isEmpty()
        || !question.isFree()) {
      return false;
    }
    Integer answer = AnswerPlaces.of(before.prompt()).spots().get(new Spot.At(place));
    if (answer == null || !before.table().equals(table.table()) || !mirror.takeBack()) {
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
    return MatchMirror.isReversible(game, after)
        && (after.table().equals(game.table())
            || after.table().row(game.chooser()).size() > game.table().row(game.chooser()).size());
  }

  private void describe(SideList.Item item) {
    if (item.card() == null) {
      sidebar.detail.show("Option", item.label());
    } else {
      sidebar.detail.show(item.card());
    }
  }

  private void focusFirst() {
    mark();
    if (shell.stage().usesKeyboard()) {
      question().flatMap(Question::firstWidget).ifPresent(Widget::focus);
    } else {
      shell.stage().pointAgain();
    }
    mark();
  }
}
