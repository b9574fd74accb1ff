package quint.bots.internal;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import quint.ai.Distances;
import quint.ai.Level;
import quint.engine.Dice;
import quint.engine.Game;
import quint.engine.Horizon;
import quint.engine.PlayerId;
import quint.engine.Result;
import quint.engine.Strategy;
import quint.engine.Table;
import quint.engine.View;
import quint.saves.internal.BadJson;
import quint.saves.internal.ShownJson;

/** A bot's request to try some answers in imagined deals. Those are dealt from its view alone. */
final class Lookahead {
  static final String KEY = "imagine";

  private static final int MOST_DEALS = 1_000;
  private static final Map<String, Horizon> HORIZONS =
      Map.of("move", Horizon.VERDICT, "turn", Horizon.TURN_END, "game", Horizon.GAME_END);

  private final List<Integer> answers = new ArrayList<>();
  private final int deals;
  private final long firstDeal;
  private final Horizon until;
  private final @Nullable Level then;
  private final boolean tables;

  /** Throws {@link BadJson} if the request makes no sense. */
  Lookahead(ObjectNode request) {
    JsonNode path = request.path(KEY);
    require(
        path.isArray() && path.valueStream().allMatch(each -> each.isInt() && each.intValue() > 0),
        KEY,
        "a list of answers, which count from 1");
    path.forEach(answer -> answers.add(answer.intValue() - 1));

    JsonNode count = request.path("deals");
    deals = count.asInt(1);
    require(
        !request.hasNonNull("deals") || (count.isInt() && deals >= 1 && deals <= MOST_DEALS),
        "deals",
        "a number from 1 to " + MOST_DEALS);

    require(
        !request.hasNonNull("deal") || request.path("deal").isIntegralNumber(),
        "deal",
        "a whole number");
    firstDeal = request.path("deal").asLong(1);

    Horizon horizon =
        request.hasNonNull("until")
            ? HORIZONS.get(request.path("until").asText())
            : Horizon.GAME_END;
    require(horizon != null, "until", "move, turn or game");
    until = Objects.requireNonNull(horizon);

    then = Level.of(request.path("then").asText()).filter(level -> !level.searches()).orElse(null);
    require(then != null || !request.hasNonNull("then"), "then", "random, easy or classic");

    tables = request.path("tables").asBoolean(true);
  }

  /** The reply. At one question, a deal with the same number is always the same. */
  ObjectNode playOut(View view, long seed) throws InterruptedException {
    long key = Dice.key(Dice.key(seed, view.turn()), view.decision());
    ObjectNode reply = BotMessages.message("imagined");
    ArrayNode games = reply.putArray("games");
    for (int at = 0; at < deals; at++) {
      if (Thread.interrupted()) {
        throw new InterruptedException();
      }
      long deal = Dice.key(key, firstDeal + at);
      Game game = view.deal(deal);
      game.stopAt(until);
      int given = 0;
      while (given < answers.size() && answers.get(given) < game.answerCount()) {
        game.answer(answers.get(given++));
      }
      if (then != null && given == answers.size()) {
        finish(game, then, deal);
      }
      describe(games.addObject().put("given", given), game, view.viewer());
    }
    return reply;
  }

  private static void finish(Game game, Level level, long deal) {
    List<Strategy> players =
        game.rules().components().players().stream()
            .map(player -> level.strategy(Dice.key(deal, player.number())))
            .toList();
    while (game.isWaiting()) {
      game.answer(players.get(game.askedPlayer().ordinal()).choose(game.view(game.askedPlayer())));
    }
  }

  private void describe(ObjectNode json, Game game, PlayerId viewer) {
    Table table = game.table();
    Result result = table.result();
    if (result == null) {
      json.putNull("winner");
    } else {
      BotMessages.putResult(json, result, viewer);
    }
    Distances distances = Distances.of(game.rules(), table);
    ObjectNode bySeat = json.putObject("distance");
    table.components().players().forEach(player -> bySeat.put(player.id(), distances.of(player)));
    if (tables && game.isWaiting()) {
      BotMessages.putQuestion(json, game.rules(), table, game.prompt());
    } else if (tables) {
      json.set("table", ShownJson.table(game.rules(), table));
    }
  }

  private static void require(boolean holds, String key, String sort) {
    if (!holds) {
      throw new BadJson('"' + key + "\" must be " + sort);
    }
  }
}
