package quint.presenter.internal;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import quint.engine.Answer;
import quint.presenter.internal.view.GameView;

/** Works out a hint in the background, and points out its answers while the player follows it. */
final class Hints {
  /** A hint's words, the answers that carry it out, and its rank among ever plainer hints. */
  record Tip(String text, List<Answer> answers, int step, int steps) {}

  private final FrontEnd frontEnd;
  private final Runnable changed;
  private final BackgroundTask thinking;
  private final Deque<Answer> answers = new ArrayDeque<>();
  private @Nullable Tip tip;

  private int id;

  Hints(FrontEnd frontEnd, Runnable changed) {
    this.frontEnd = frontEnd;
    this.changed = changed;
    thinking = new BackgroundTask(frontEnd);
  }

  /** The hint that stands, pointing into the answers that are on offer now. */
  GameView.@Nullable Advice advice(List<Answer> offered) {
    int next = answers.isEmpty() ? -1 : offered.indexOf(answers.element());
    return tip == null ? null : new GameView.Advice(id, tip.text(), next, tip.step(), tip.steps());
  }

  /** Does the slow work on another thread, unless some is under way, and then words its result. */
  <T> void request(Supplier<T> work, Function<T, Tip> wording) {
    if (thinking.isRunning()) {
      return;
    }
    show(new Tip("Thinking of a hint…", List.of(), 0, 0));
    thinking.start(
        work,
        found -> show(wording.apply(found)),
        failure -> {
          show(null);
          frontEnd.fail("No hint", failure);
        });
  }

  /** A hint goes when the player strays from it, or has carried it out. */
  void given(Answer answer) {
    if (!answer.equals(answers.poll()) || answers.isEmpty()) {
      drop();
    }
  }

  void drop() {
    thinking.cancel();
    tip = null;
    answers.clear();
    id++;
  }

  private void show(@Nullable Tip next) {
    drop();
    tip = next;
    answers.addAll(next == null ? List.of() : next.answers());
    changed.run();
  }
}
