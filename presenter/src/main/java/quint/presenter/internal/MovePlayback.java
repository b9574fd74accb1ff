package quint.presenter.internal;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import quint.ai.Level;
import quint.engine.Event;
import quint.engine.Game;
import quint.engine.Horizon;
import quint.engine.Place;
import quint.engine.PlayerId;
import quint.engine.Strategy;
import quint.engine.Transcript;
import quint.engine.internal.program.TurnOptions;
import quint.engine.text.Narrator;
import quint.presenter.internal.view.Beat;
import quint.presenter.internal.view.TableSnapshot;

/**
 * One move from some moment of a game, as its player would see it happen. It is taken a {@link
 * Beat} at a time.
 */
public final class MovePlayback {
  /** These would clear away what there is to look at. */
  private static final Set<Beat.Kind> AFTERMATH =
      EnumSet.of(Beat.Kind.TRICK, Beat.Kind.DEAL, Beat.Kind.END_TURN, Beat.Kind.END_ROUND);

  private final BeatQueue beats;
  private final TableSnapshot before;
  private final CardTracker<AtomicBoolean> touched;

  /** The game must wait for the first of the answers. */
  public MovePlayback(Transcript from, List<Integer> answers, Narrator names) {
    Game game = from.game(Horizon.VERDICT, null);
    PlayerId mover = game.askedPlayer();
    List<Event> events = new ArrayList<>();
    game.recordTo(events::add);
    // A move that was found in an imagined deal may not fit the real one to its end.
    for (int at = 0;
        at < answers.size()
            && game.isWaiting()
            && game.askedPlayer() == mover
            && answers.get(at) < game.answerCount();
        at++) {
      game.answer(answers.get(at));
    }
    if (!answers.isEmpty()) {
      answerForTheOthers(game, mover);
    }
    beats = new BeatQueue(from.rules());
    beats.setNarrator(names);
    beats.setSight(mover, Sight.SIDE);
    beats.jumpTo(from);
    beats.add(events);
    before = beats.snapshot();
    touched = new CardTracker<>(before, place -> new AtomicBoolean());
  }

  public TableSnapshot before() {
    return before;
  }

  /** Don't ask again once it is empty. */
  public Optional<Beat> next() {
    Optional<Beat> next = beats.next().filter(beat -> !AFTERMATH.contains(beat.kind()));
    next.ifPresent(this::follow);
    return next;
  }

  /** Where the cards now are that the move has so far picked or played. */
  public List<Place> touched() {
    List<Place> places = new ArrayList<>();
    touched.forEach(
        (place, marked) -> {
          if (marked.get()) {
            places.add(place);
          }
        });
    return places;
  }

  /**
   * They let any chance to respond go by. At a basic table, where a move includes what it makes
   * them choose, they choose well.
   */
  private static void answerForTheOthers(Game game, PlayerId mover) {
    Strategy other = Level.CLASSIC.strategy(0);
    while (game.isWaiting()) {
      if (OpenQuestion.isResponse(game)) {
        game.answer(game.prompt().answers().indexOf(TurnOptions.PASS));
      } else if (game.askedPlayer() != mover && game.rules().components().isBasic()) {
        game.answer(other.choose(game.view(game.askedPlayer())));
      } else {
        return;
      }
    }
  }

  private void follow(Beat beat) {
    if (beat.picked() != null && beat.kind() == Beat.Kind.CHOOSE) {
      touched.at(beat.picked()).set(true);
    }
    for (Beat.CardMove move : beat.moves()) {
      AtomicBoolean card = touched.move(move.from(), move.to(), AtomicBoolean::new);
      card.set(beat.kind() != Beat.Kind.SHUFFLE && (card.get() || beat.kind() == Beat.Kind.PLAY));
    }
  }
}
