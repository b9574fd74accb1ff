package quint.presenter.internal;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import quint.engine.Answer;
import quint.engine.Game;
import quint.engine.Place;
import quint.engine.PlayerId;
import quint.engine.internal.program.TurnOptions;
import quint.engine.text.Narrator;
import quint.presenter.internal.view.Command;
import quint.presenter.internal.view.Intent;

/** Puts a game's prompts to the people at one screen, in turn, and passes their answers on. */
final class Questions {
  private final GamePresenter game;
  private final GameLog log;
  private final Narrator narrator;
  private final PrivateNews news;
  private final boolean attended;
  private @Nullable OpenQuestion open;
  private @Nullable PlayerId viewer;
  private int asked;

  Questions(GamePresenter game, GameLog log, Narrator narrator, boolean attended) {
    this.game = game;
    this.log = log;
    this.narrator = narrator;
    this.attended = attended;
    Set<PlayerId> here = game.seating.here();
    news = new PrivateNews(here, narrator);
    game.mirror.listen(news);
    turnTo(here.stream().sorted().findFirst().orElse(PlayerId.PLAYER1), here.size() < 2);
  }

  Optional<OpenQuestion> open() {
    return Optional.ofNullable(open);
  }

  /** The player whose hand is shown as their own, if anyone's is. */
  @Nullable PlayerId viewer() {
    return viewer;
  }

  /** What the player who is asked has been shown in private since their last answer. */
  String news() {
    return open == null ? "" : news.of(open.question().player());
  }

  void withdraw() {
    open = null;
  }

  /** Asks a game's chooser, or first has them take the screen. */
  void ask(Game waiting, GameMode mode) {
    PlayerId chooser = waiting.askedPlayer();
    log.briefBeforeAsking(chooser);
    if (chooser != viewer && attended) {
      handOver(waiting);
      return;
    } else if (chooser != viewer) {
      turnTo(chooser, true);
    }
    Optional<Place> asking = game.beats.askingCard(waiting);
    open =
        new OpenQuestion(
            ++asked,
            waiting,
            game.mirror.beforeLastAnswer(),
            asking,
            game.beats.snapshot(),
            narrator,
            mode.guidance());
  }

  /** Handles an intent that is about the open question. Returns whether it could. */
  boolean handle(Intent intent, GameMode mode) {
    OpenQuestion now = open;
    if (now == null) {
      return false;
    } else if (intent instanceof Intent.Point point) {
      now.pointAt(point.choice());
      game.update();
      return true;
    } else if (intent instanceof Intent.Reselect other) {
      return now.answersToAgreeWith(other.card())
          .map(more -> give(now.answers().indexOf(Answer.Option.YES), more, mode))
          .or(
              () ->
                  now.alternative(other.card())
                      .filter(any -> game.mirror.takeBack())
                      .map(this::give))
          .orElse(false);
    } else if (intent instanceof Intent.Aim aim) {
      return aim.question() == now.question().id()
          && now.answersToAim(aim.choice(), aim.target())
              .map(more -> give(aim.choice(), more, mode))
              .orElse(false);
    }
    Intent.Choose choose = (Intent.Choose) intent;
    return choose.question() == now.question().id() && give(choose.choice());
  }

  /**
   * Hides the hands until the next player has the screen. A response can be declined without that.
   */
  private void handOver(Game waiting) {
    PlayerId chooser = waiting.askedPlayer();
    PlayerId before = game.beats.side();
    turnTo(chooser, false);
    CommandHandler show =
        CommandHandler.of(
            Command.SHOW_HAND,
            () -> {
              turnTo(chooser, true);
              game.withdrawOffer();
            });
    if (!OpenQuestion.isResponse(waiting)) {
      game.commands.offer(narrator.name(chooser), "It is your move", List.of(show));
      return;
    }
    CommandHandler pass =
        CommandHandler.of(
            Command.PASS,
            () -> {
              turnTo(before, false);
              game.commands.withdrawOffer();
              game.mirror.answer(waiting.prompt().answers().indexOf(TurnOptions.PASS));
            });
    game.commands.offer(
        narrator.name(chooser),
        narrator.question(game.beats.table(), waiting.prompt()),
        List.of(show, pass));
  }

  private void turnTo(PlayerId player, boolean showHand) {
    viewer = showHand && game.seating.here().contains(player) ? player : null;
    game.beats.setSight(player, showHand ? game.seating.sight() : Sight.PUBLIC);
  }

  private boolean give(int choice) {
    if (open == null || !open.question().accepts(choice)) {
      return false;
    }
    news.read(open.question().player());
    game.hints.given(open.answers().get(choice));
    game.mirror.answer(choice);
    return true;
  }

  /** Gives a choice, and then further answers for as long as they are on offer. */
  private boolean give(int choice, List<Answer> more, GameMode mode) {
    boolean given = give(choice);
    for (Answer answer : more) {
      int index =
          game.mirror.asking().map(next -> next.prompt().answers().indexOf(answer)).orElse(-1);
      if (!given
          || index < 0
          || mode.guidance().filter(lesson -> lesson.answer() != index).isPresent()) {
        break;
      }
      game.hints.given(answer);
      game.mirror.answer(index);
    }
    return given;
  }
}
