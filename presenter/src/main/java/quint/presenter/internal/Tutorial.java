package quint.presenter.internal;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import quint.ai.Level;
import quint.effects.BadInput;
import quint.effects.Pack;
import quint.effects.Packs;
import quint.engine.Seat;
import quint.engine.Table;
import quint.presenter.internal.view.Command;
import quint.presenter.internal.view.GameResult;
import quint.presenter.internal.view.GameView;

/** Teaches a pack by playing the lessons of its {@code tutorial.yaml}. */
public final class Tutorial {
  private final Pack pack;
  private final List<Lesson> lessons;

  /**
   * Reads the lessons, on any thread.
   *
   * @throws BadInput if there are none, or one is broken
   */
  public Tutorial(Packs packs, Pack pack) {
    this.pack = pack;
    this.lessons = Lesson.readAll(packs, pack);
  }

  /** Whether a pack has lessons of its own, and not just those of a pack that it extends. */
  public static boolean teaches(Pack pack) {
    return pack.files().own().files().containsKey(Lesson.FILE);
  }

  /**
   * The tables that a pack's lessons start from. None if it has no lessons, or they are broken,
   * which the tutorial itself reports.
   */
  public static List<Table> tables(Packs packs, Pack pack) {
    try {
      return Lesson.readAll(packs, pack).stream().map(lesson -> lesson.script().start()).toList();
    } catch (BadInput none) {
      return List.of();
    }
  }

  public void start(FrontEnd frontEnd) {
    new Attempt(frontEnd, 0).start();
  }

  /** One try at one lesson. */
  private final class Attempt implements GameMode {
    private final FrontEnd frontEnd;
    private final int index;
    private final Lesson lesson;
    private final GamePresenter game;

    Attempt(FrontEnd frontEnd, int index) {
      this.frontEnd = frontEnd;
      this.index = index;
      lesson = lessons.get(index);
      game =
          new GamePresenter(
              frontEnd,
              lesson.pack(),
              Seating.against(
                  Lesson.LEARNER, "Tutor", GameView.Role.TUTOR, lesson.pack().setup().players()));
    }

    void start() {
      if (lesson.prompts().isEmpty()) {
        StandardCommands.allowHints(game);
      }
      game.setBanner(
          (index + 1) + "/" + lessons.size() + " " + lesson.title() + "\n" + lesson.intro());
      game.play(
          lesson.script().upTo(0),
          lesson.script().rules().components().players().stream()
              .<Seat>map(
                  player -> player == Lesson.LEARNER ? game.mirror.seat() : view -> tutorsAnswer())
              .toList(),
          this);
    }

    @Override
    public Optional<OpenQuestion.Guidance> guidance() {
      return lesson.guide(game.transcript());
    }

    @Override
    public void ended(GameResult result) {
      if (result.outcome() != GameResult.Outcome.WIN) {
        offerRetry();
        return;
      }
      game.setBanner(lesson.outro());
      if (index + 1 < lessons.size()) {
        game.offer("Well done!", "", List.of(goTo(index + 1, Command.NEXT, "Next lesson")));
      } else {
        Runnable play = () -> LocalGame.against(pack, Level.EASY).start(frontEnd);
        game.offer(
            "You are ready",
            "",
            List.of(
                CommandHandler.of(Command.NEXT, play).labelled("Play a game"),
                game.commands.get(Command.LEAVE)));
      }
    }

    /** The tutor knows only the script, so the lesson is over once play has left it. */
    private CompletableFuture<Integer> tutorsAnswer() {
      CompletableFuture<Integer> answer = new CompletableFuture<>();
      lesson
          .next(game.match().transcript())
          .ifPresentOrElse(
              decision -> answer.complete(decision.answer()),
              () -> game.whenShown(this::offerRetry));
      return answer;
    }

    private void offerRetry() {
      game.offer(
          "Not quite",
          "Ask for a hint next time",
          List.of(goTo(index, Command.RESTART, "Try again")));
    }

    private CommandHandler goTo(int next, Command command, String label) {
      return CommandHandler.of(command, () -> new Attempt(frontEnd, next).start()).labelled(label);
    }
  }
}
