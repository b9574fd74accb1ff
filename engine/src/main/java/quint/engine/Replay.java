package quint.engine;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import quint.engine.internal.Run;

/** Runs the rules with a transcript's answers, and holds what they produce against its events. */
final class Replay implements Recorder {
  private final Transcript transcript;
  private final List<Event> produced = new ArrayList<>();
  private BiConsumer<Game, Transcript.Decision> visitor = (game, decision) -> {};
  private Horizon horizon = Horizon.GAME_END;
  private @Nullable Recorder recorder;

  Replay(Transcript transcript) {
    this.transcript = transcript;
  }

  /** Calls a visitor at each prompt, before it is answered. */
  Replay visiting(BiConsumer<Game, Transcript.Decision> atEachPrompt) {
    visitor = atEachPrompt;
    return this;
  }

  Replay stoppingAt(Horizon inTheLastTurn) {
    horizon = inTheLastTurn;
    return this;
  }

  Replay telling(@Nullable Recorder other) {
    recorder = other;
    return this;
  }

  /** The transcript's events and whatever the game has produced since. */
  List<Event> produced() {
    return produced;
  }

  Game run() {
    Rules rules = transcript.rules();
    Run run = new Run(rules.program(), transcript.start().piles().copy(), transcript.seed());
    if (horizon != Horizon.GAME_END) {
      run.stopAt(horizon, transcript.table().turn());
    }
    run.recordTo(this);
    run.begin();
    Game game = new Game(rules, run);
    List<Event> events = transcript.events();
    for (int at = 0; at < events.size(); at++) {
      Event event = events.get(at);
      if (at == produced.size()) {
        if (!game.isWaiting() && game.winner() == null) {
          break; // The horizon lies before the last events of this turn.
        }
        act(game, event, at);
      }
      if (!produced.get(at).equals(event)) {
        throw new ImpossibleEvent(
            at,
            "here the rules "
                + inWords(produced.get(at))
                + ", but the log would "
                + inWords(event));
      }
    }
    return game;
  }

  private void act(Game game, Event event, int at) {
    if (game.winner() != null) {
      throw new ImpossibleEvent(at, "the game is already over");
    }
    if (event instanceof Event.EndGame end && end.ending() == Event.Ending.RESIGNED) {
      game.resign(end.winner().is(Player.PLAYER1) ? Player.PLAYER2 : Player.PLAYER1);
      return;
    }
    Prompt prompt = game.prompt();
    int index =
        event instanceof Event.Choose choice ? prompt.answers().indexOf(choice.answer()) : -1;
    if (index < 0) {
      throw new ImpossibleEvent(
          at,
          "here the rules ask "
              + prompt.player().id()
              + " \""
              + prompt.question()
              + "\", and to "
              + inWords(event)
              + " is not an answer");
    }
    visitor.accept(game, new Transcript.Decision(at, game.turn(), prompt.player(), index));
    game.answer(index);
  }

  private static String inWords(Event event) {
    if (event instanceof Event.MoveCard move) {
      return "move "
          + move.card()
          + " from "
          + Objects.toString(move.from(), "outside the game")
          + " to "
          + Objects.toString(move.to(), "outside the game")
          + " ("
          + move.reason().name().toLowerCase(Locale.ROOT)
          + ")";
    } else if (event instanceof Event.ChangeValue change) {
      return "change "
          + change.card()
          + " in "
          + change.at()
          + " from "
          + change.from()
          + " to "
          + change.to();
    } else if (event instanceof Event.Choose choice) {
      return "have " + choice.player().id() + " choose " + choice.answer();
    } else if (event instanceof Event.EndGame end) {
      return "end the game with the winner " + end.winner().id();
    }
    return "end turn " + ((Event.EndTurn) event).turn();
  }

  @Override
  public void event(Event event) {
    produced.add(event);
    if (recorder != null) {
      recorder.event(event);
    }
  }

  @Override
  public void step(Origin origin) {
    if (recorder != null) {
      recorder.step(origin);
    }
  }
}
