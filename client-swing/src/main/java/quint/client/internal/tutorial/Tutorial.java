package quint.client.internal.tutorial;

import java.awt.EventQueue;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import quint.ai.Level;
import quint.client.internal.game.Action;
import quint.client.internal.game.GameOptions;
import quint.client.internal.game.GameScreen;
import quint.client.internal.local.LocalGame;
import quint.client.internal.pixel.Icon;
import quint.client.internal.shell.Shell;
import quint.effects.Pack;
import quint.engine.Match;
import quint.engine.Seat;
import quint.engine.Transcript;
import quint.engine.Winner;

/** Teaches a pack by playing the lessons of its {@code tutorial.yaml}. */
public final class Tutorial {
  private final Shell shell;
  private final Pack pack;
  private final List<Lesson> lessons;

  private Tutorial(Shell shell, Pack pack, List<Lesson> lessons) {
    this.shell = shell;
    this.pack = pack;
    this.lessons = lessons;
  }

  /**
   * Reads the lessons, on any thread. Throws {@link BadInput} if there are none or one is broken.
   */
  public static Tutorial of(Shell shell, Pack pack) {
    return new Tutorial(shell, pack, Lesson.readAll(shell.packs(), pack));
  }

  public void start() {
    open(0);
  }

  private void open(int index) {
    Lesson lesson = lessons.get(index);
    GameOptions options =
        new GameOptions()
            .withoutUndo()
            .withoutResigning()
            .coachedBy((sofar, prompt) -> lesson.guide(sofar));
    if (!lesson.prompts().isEmpty()) {
      options.withoutHints();
    }
    GameScreen screen = new GameScreen(shell, pack, options);
    options.onEnd(finished -> conclude(screen, index, finished));
    screen.setPlayer(Lesson.LEARNER, "You", Icon.PERSON);
    screen.setPlayer(Lesson.LEARNER.opponent(), "Tutor", Icon.BOOK);
    screen.setBanner(
        (index + 1) + "/" + lessons.size() + " " + lesson.title() + "\n" + lesson.intro());
    Seat tutor =
        view -> {
          CompletableFuture<Integer> answer = new CompletableFuture<>();
          EventQueue.invokeLater(
              () -> {
                if (screen.stage().isPresent()) {
                  lesson
                      .next(screen.transcript())
                      .ifPresentOrElse(
                          decision -> answer.complete(decision.answer()),
                          () -> retry(screen, index));
                }
              });
          return answer;
        };
    screen.play(
        new Match(lesson.script().upTo(0), screen.seat(Lesson.LEARNER), tutor, shell.workers()));
    shell.switchTo(screen);
  }

  private void retry(GameScreen screen, int index) {
    screen.offer(
        "Not quite", "H gives a hint", List.of(new Action("Try again", () -> open(index))));
  }

  private void conclude(GameScreen screen, int index, Transcript finished) {
    if (finished.table().winner() != Winner.of(Lesson.LEARNER)) {
      retry(screen, index);
      return;
    }
    screen.setBanner(lessons.get(index).outro());
    if (index + 1 < lessons.size()) {
      screen.offer("Well done!", "", List.of(new Action("Next lesson", () -> open(index + 1))));
    } else {

      screen.offer(
          "You are ready",
          "",
          List.of(
              new Action(
                  "Play a game",
                  () -> shell.switchTo(LocalGame.against(shell, pack, Level.EASY).screen())),
              new Action("Leave", screen::close)));
    }
  }
}
