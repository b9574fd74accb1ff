package quint.saves.internal;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import quint.effects.internal.yaml.Names;
import quint.engine.Answer;
import quint.engine.Event;
import quint.engine.Place;
import quint.engine.PlayerId;
import quint.engine.PlayerSet;
import quint.engine.Result;
import quint.saves.internal.position.Notation;

/** The JSON form of events, in saves and on the wire. A place is text: {@code player1 hand 2}. */
public final class EventJson {
  private enum Type {
    MOVE,
    VALUE,
    CHOOSE,
    END_TURN,
    END_GAME
  }

  private EventJson() {}

  public static ObjectNode write(Event event) {
    if (event instanceof Event.MoveCard move) {
      ObjectNode json = start(Type.MOVE).put("card", move.card());
      putPlace(json, "from", move.from());
      putPlace(json, "to", move.to());
      json.put("reason", Notation.of(move.reason()));
      putPlace(json, "attached-to", move.host());
      if (move.faceDown()) {
        json.put("face-down", true);
      }
      return withCause(json, move.cause(), move.told());
    } else if (event instanceof Event.ChangeValue change) {
      ObjectNode json =
          start(Type.VALUE).put("card", change.card()).put("at", Notation.of(change.at()));
      if (change.number() != null) {
        json.put("number", change.number());
      }
      putPlace(json, "other", change.other());
      return withCause(
          json.put("from", change.from()).put("to", change.to()), change.cause(), change.told());
    } else if (event instanceof Event.Choose choice) {
      ObjectNode json =
          start(Type.CHOOSE)
              .put("player", choice.by().id())
              .put("manner", Notation.of(choice.manner()));
      putAnswer(json, choice.answer());
      return choice.shownTo().isEmpty()
          ? json
          : json.put("audience", Notation.of(choice.shownTo()));
    } else if (event instanceof Event.EndTurn end) {
      return start(Type.END_TURN).put("turn", end.turn()).put("next", end.nextPlayer().id());
    }
    Event.EndGame end = (Event.EndGame) event;
    Result result = end.result();
    ObjectNode json = start(Type.END_GAME).put("winner", result.winnerId());
    if (!result.equals(Result.wonBy(result.winners(), 2))) {
      result.ranks().forEach(json.putArray("ranks")::add);
    }
    if (!result.scores().isEmpty()) {
      result.scores().forEach(json.putArray("scores")::add);
    }
    return json.put("ending", Notation.of(end.ending()));
  }

  /** Ranks are left out where they follow from the winner of a game for two. */
  private static Result result(JsonFields json) {
    String winner = json.text("winner");
    PlayerSet winners =
        Notation.players(Names.normal(winner).equals("draw") ? "nobody" : winner)
            .orElseThrow(
                () ->
                    new BadJson(
                        Names.unknown("winner", winner, List.of("player1", "player2", "draw"))));
    return new Result(
        winners,
        json.has("ranks") ? json.integers("ranks") : Result.wonBy(winners, 2).ranks(),
        json.integers("scores"));
  }

  /**
   * Reads an event. Whether it fits a game is for the game to say.
   *
   * @throws BadJson if a key is missing, unknown or of the wrong sort
   */
  public static Event read(JsonNode json) {
    return read(json, UnaryOperator.identity());
  }

  /** Reads an event, and passes each card's spelling through {@code ids}. */
  static Event read(JsonNode json, UnaryOperator<String> ids) {
    return JsonFields.read("an event", json, fields -> event(fields, ids));
  }

  private static Event event(JsonFields json, UnaryOperator<String> ids) {
    return switch (json.constant("event", Type.class)) {
      case MOVE ->
          new Event.MoveCard(
              ids.apply(json.text("card")),
              json.placeIfAny("from"),
              json.placeIfAny("to"),
              json.constant("reason", Event.Reason.class),
              cause(json, ids),
              json.placeIfAny("attached-to"),
              json.flag("face-down"),
              json.flag("told"));
      case VALUE ->
          new Event.ChangeValue(
              ids.apply(json.text("card")),
              json.place("at"),
              json.integer("from"),
              json.integer("to"),
              cause(json, ids),
              json.has("number") ? Names.normal(json.text("number")) : null,
              json.placeIfAny("other"),
              json.flag("told"));
      case CHOOSE ->
          new Event.Choose(
              json.constant("player", PlayerId.class),
              json.constant("manner", Event.Manner.class),
              answer(json, ids),
              json.audience("audience"));
      case END_TURN ->
          new Event.EndTurn(json.integer("turn"), json.constant("next", PlayerId.class));
      case END_GAME -> new Event.EndGame(result(json), json.constant("ending", Event.Ending.class));
    };
  }

  private static Answer answer(JsonFields json, UnaryOperator<String> ids) {
    if (json.has("card")) {
      return new Answer.Pick(json.place("at"), ids.apply(json.text("card")));
    } else if (json.has("slot")) {
      return new Answer.Slot(json.place("slot"));
    } else if (json.has("supply")) {
      return new Answer.Supply(ids.apply(json.text("supply")));
    } else if (json.has("amount")) {
      return new Answer.Amount(json.integer("amount"));
    } else if (json.has("option")) {
      return new Answer.Option(json.text("option"));
    }
    throw new BadJson(
        "a choice lacks its answer: \"card\", \"slot\", \"supply\", \"amount\" or \"option\"");
  }

  /** Adds the keys that a {@code choose} event has for its answer. */
  public static void putAnswer(ObjectNode json, Answer answer) {
    if (answer instanceof Answer.Pick pick) {
      putPlace(json.put("card", pick.card()), "at", pick.place());
    } else if (answer instanceof Answer.Slot slot) {
      putPlace(json, "slot", slot.place());
    } else if (answer instanceof Answer.Supply supply) {
      json.put("supply", supply.card());
    } else if (answer instanceof Answer.Amount amount) {
      json.put("amount", amount.amount());
    } else {
      json.put("option", ((Answer.Option) answer).label());
    }
  }

  private static @Nullable String cause(JsonFields json, UnaryOperator<String> ids) {
    return json.has("cause") ? ids.apply(json.text("cause")) : null;
  }

  private static ObjectNode start(Type type) {
    return JsonNodeFactory.instance.objectNode().put("event", Notation.of(type));
  }

  private static ObjectNode withCause(ObjectNode json, @Nullable String cause, boolean told) {
    if (cause != null) {
      json.put("cause", cause);
    }
    return told ? json.put("told", true) : json;
  }

  private static void putPlace(ObjectNode json, String key, @Nullable Place place) {
    if (place != null) {
      json.put(key, Notation.of(place));
    }
  }
}
