package quint.engine;

import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import quint.engine.internal.EventLog;
import quint.engine.internal.Interpreter;
import quint.engine.internal.TranscriptBuilder;

/** Runs the rules with a transcript's answers, and holds what they produce against its events. */
final class Replay implements Recorder {
  private final Transcript transcript;
  private BiConsumer<Game, Transcript.Decision> visitor = (game, decision) -> {};
  private Horizon horizon = Horizon.GAME_END;
  private @Nullable Recorder recorder;

  /** What the rules have produced since the last answer, and how many of those have been met. */
  private EventLog latest = new EventLog();

  private int met;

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

  /** What the game has produced beyond the transcript's events. */
  List<Event> beyond() {
    return latest.snapshot().subList(met, latest.size());
  }

  Game run() {
    Rules rules = transcript.rules();
    Interpreter interpreter =
        new Interpreter(rules.program(), transcript.start().state().copy(), transcript.seed());
    if (horizon != Horizon.GAME_END) {
      interpreter.stopAt(horizon, transcript.table().turn());
    }
    interpreter.recordTo(this);
    interpreter.begin();
    Game game = new Game(rules, interpreter);
    List<Event> events = transcript.events();
    for (int at = 0; at < events.size(); at++) {
      if (met == latest.size() && !game.isWaiting() && game.result() == null) {
        break; // The horizon lies before the last events of this turn.
      }
      follow(game, events.get(at), at);
    }
    return game;
  }

  /** Runs the transcript, and then takes further events. */
  TranscriptBuilder extended() {
    Game game = run();
    EventLog log = new EventLog(transcript.events());
    return new TranscriptBuilder() {
      @Override
      public void add(Event event) {
        log.add(follow(game, event, log.size()));
      }

      @Override
      public Transcript build() {
        return transcript.with(log.snapshot());
      }
    };
  }

  /** Takes the log's next event, and returns the equal one that the rules have produced. */
  private Event follow(Game game, Event event, int at) {
    if (met == latest.size()) {
      latest = new EventLog();
      met = 0;
      act(game, event, at);
    }
    Event produced = latest.get(met++);
    if (!produced.equals(event)) {
      throw new ImpossibleEvent(
          at, "here the rules " + inWords(produced) + ", but the log would " + inWords(event));
    }
    return produced;
  }

  private void act(Game game, Event event, int at) {
    if (game.result() != null) {
      throw new ImpossibleEvent(at, "the game is already over");
    }
    if (event instanceof Event.EndGame end && end.ending() == Event.Ending.RESIGNED) {
      game.resign(
          game.rules().components().players().stream()
              .filter(player -> !end.result().isWonBy(player))
              .findFirst()
              .orElse(PlayerId.PLAYER1));
      return;
    }
    int index =
        event instanceof Event.Choose choice ? game.interpreter().indexOf(choice.answer()) : -1;
    if (index < 0) {
      Prompt prompt = game.prompt();
      throw new ImpossibleEvent(
          at,
          "here the rules ask "
              + prompt.chooser().id()
              + " \""
              + prompt.question()
              + "\", and to "
              + inWords(event)
              + " is not an answer");
    }
    visitor.accept(game, new Transcript.Decision(at, game.turn(), game.askedPlayer(), index));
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
          + (change.number() == null ? "" : change.number() + " of ")
          + change.card()
          + " in "
          + change.at()
          + " from "
          + change.from()
          + " to "
          + change.to();
    } else if (event instanceof Event.Choose choice) {
      return "have " + choice.by().id() + " choose " + inWords(choice.answer());
    } else if (event instanceof Event.EndGame end) {
      return "end the game with the winner "
          + end.result().winnerId()
          + (end.result().scores().isEmpty() ? "" : " and the scores " + end.result().scores());
    }
    return "end turn " + ((Event.EndTurn) event).turn();
  }

  private static String inWords(Answer answer) {
    if (answer instanceof Answer.Pick pick) {
      return (pick.card().equals(CardKind.HIDDEN.id()) ? "an unseen card" : pick.card())
          + " in "
          + pick.place();
    } else if (answer instanceof Answer.Slot slot) {
      return "the gap at " + slot.place();
    } else if (answer instanceof Answer.Supply supply) {
      return supply.card() + " from the supply";
    }
    return answer instanceof Answer.Amount amount
        ? Integer.toString(amount.amount())
        : '"' + ((Answer.Option) answer).label() + '"';
  }

  @Override
  public void event(Event event) {
    latest.add(event);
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
