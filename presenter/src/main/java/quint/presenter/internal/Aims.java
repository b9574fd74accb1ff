package quint.presenter.internal;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import quint.engine.Answer;
import quint.engine.Event;
import quint.engine.Game;
import quint.engine.Horizon;
import quint.engine.Pile;
import quint.engine.Place;
import quint.engine.PlayerId;
import quint.engine.Prompt;
import quint.engine.View;
import quint.engine.Zone;
import quint.engine.internal.program.ChoiceStep;

/** Looks ahead from the choice of a card to the targets that its chooser would be offered next. */
final class Aims {
  private Aims() {}

  /**
   * By target, the answers that lead to it after this one. They stop short where the card can be
   * aimed at it in several ways, and there are none if it is the only target.
   */
  static Map<Place, List<Answer>> of(View view, int answer) {
    Map<Place, List<Answer>> aims = new LinkedHashMap<>();
    if (!view.rules().components().isBasic()
        && view.prompt().answers().get(answer) instanceof Answer.Pick) {
      Game game = view.deal(0);
      if (OpenQuestion.purpose(game) != ChoiceStep.Purpose.CHOICE) {
        search(game, answer, List.of(), aims);
      }
    }
    aims.keySet()
        .removeIf(target -> view.rules().components().rule(target.pile()).like() != Zone.BOARD);
    return aims;
  }

  /** The same for a yes, and the cards on the boards or in the chooser's hand that it leads to. */
  static Map<Place, List<Answer>> afterAgreeing(View view, int yes) {
    Map<Place, List<Answer>> aims = new LinkedHashMap<>();
    search(view.deal(0), yes, List.of(), aims);
    aims.keySet()
        .removeIf(
            card ->
                !card.pile().is(Zone.BOARD)
                    && !card.pile().equals(Pile.of(view.viewer(), Zone.HAND)));
    return aims;
  }

  private static void search(
      Game before, int answer, List<Answer> given, Map<Place, List<Answer>> aims) {
    Game game = before.copy();
    PlayerId player = game.askedPlayer();
    List<Event> events = new ArrayList<>();
    game.stopAt(Horizon.TURN_END);
    game.recordTo(events::add);
    game.answer(answer);
    for (Event event : events.subList(Math.min(1, events.size()), events.size())) {
      if (event instanceof Event.Choose choice
          && choice.manner() == Event.Manner.FORCED
          && choice.by() == player
          && choice.answer() instanceof Answer.Pick pick) {
        note(pick.place(), given, aims);
        return;
      } else if (hasAnEffect(event)) {
        return;
      }
    }
    if (!game.isWaiting()
        || game.askedPlayer() != player
        || OpenQuestion.purpose(game) != ChoiceStep.Purpose.CHOICE) {
      return;
    }
    Prompt prompt = game.prompt();
    for (int at = 0; at < prompt.answers().size(); at++) {
      Answer next = prompt.answers().get(at);
      List<Answer> longer = Stream.concat(given.stream(), Stream.of(next)).toList();
      if (next instanceof Answer.Pick pick) {
        note(pick.place(), longer, aims);
      } else if (next instanceof Answer.Option && given.isEmpty() && !prompt.picked().isEmpty()) {
        search(game, at, longer, aims);
      }
    }
  }

  /** Paying and setting the card aside leave every target where it lies. */
  private static boolean hasAnEffect(Event event) {
    return event instanceof Event.MoveCard move
        ? !UnderwayTracker.isPlaying(move.to())
        : event instanceof Event.ChangeValue change
            ? change.told()
            : !(event instanceof Event.Choose);
  }

  private static void note(Place target, List<Answer> answers, Map<Place, List<Answer>> aims) {
    aims.merge(target, answers, (one, other) -> List.of());
  }
}
