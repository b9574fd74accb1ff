package quint.effects.internal.script;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import quint.effects.internal.expression.Expressions;
import quint.effects.internal.expression.Scope;
import quint.effects.internal.expression.SymbolTable;
import quint.effects.internal.expression.Term;
import quint.effects.internal.words.English;
import quint.effects.internal.yaml.Fields;
import quint.engine.PlayerSet;
import quint.engine.Result;
import quint.engine.internal.program.Formula;
import quint.engine.internal.program.StepContext;

/**
 * How a game's players are scored.
 *
 * @param score that of the player called "my"
 * @param text the same in words
 * @param counter the id of the counter that is the score, if it is just that
 */
public record Scoring(Formula score, boolean lowestWins, String text, @Nullable String counter) {
  public static final Setting HIGHEST =
      Setting.optional(
              "highest", Setting.Type.NUMBER, "A player's score, such as points. The highest wins.")
          .inFormat2();
  public static final Setting LOWEST =
      Setting.optional("lowest", Setting.Type.NUMBER, "The same, where the lowest wins.")
          .inFormat2();

  /** Reads "highest" or "lowest", if either is there. */
  public static Optional<Scoring> read(Fields fields, SymbolTable symbols) {
    if (fields.has("highest") && fields.has("lowest")) {
      throw fields.spot().error("give either \"highest\" or \"lowest\"");
    }
    return fields
        .get("highest")
        .or(() -> fields.get("lowest"))
        .map(
            node -> {
              symbols.plan().noteNotBasic();
              Term.Num number =
                  new Expressions(Scope.open(symbols, Scope.Kind.MEASURE, null))
                      .forEachPlayer()
                      .number(node);
              String named = node.name().replaceFirst("^my\\.", "");
              return new Scoring(
                  game -> number.valueFor(game, game.me()),
                  fields.has("lowest"),
                  number
                      .text()
                      .replace("that player's ", "")
                      .replace(" of that player", "")
                      .replace(English.MY + " ", "")
                      .replaceFirst("^the ", ""),
                  symbols.plan().counters().containsKey(named) ? named : null);
            });
  }

  /** The scores now, in seat order. */
  public List<Integer> scores(StepContext game) {
    return IntStream.range(0, game.table().catalog().players())
        .mapToObj(player -> game.evaluateAs(player, score))
        .toList();
  }

  /** The result if the game ends now. If all tie, or there is only one player, nobody wins. */
  public Result result(StepContext game) {
    List<Integer> scores = scores(game);
    return ranked(merits(game, scores), scores);
  }

  /**
   * What each player is ranked by: the scores of their team together, turned so that more is
   * better.
   */
  public List<Integer> merits(StepContext game, List<Integer> scores) {
    List<Integer> merits = new ArrayList<>();
    for (int player = 0; player < scores.size(); player++) {
      int total = 0;
      for (int team = game.table().catalog().team(player); team != 0; team &= team - 1) {
        total += scores.get(Integer.numberOfTrailingZeros(team));
      }
      merits.add(lowestWins ? -total : total);
    }
    return merits;
  }

  /** Ranks the players by a number each, the highest first. */
  public static Result ranked(List<Integer> merits, List<Integer> scores) {
    List<Integer> ranks = new ArrayList<>();
    int best = 0;
    for (int own : merits) {
      int rank = 1;
      for (int other : merits) {
        rank += other > own ? 1 : 0;
      }
      best |= rank == 1 ? 1 << ranks.size() : 0;
      ranks.add(rank);
    }
    return new Result(
        new PlayerSet(Integer.bitCount(best) == ranks.size() ? 0 : best), ranks, scores);
  }
}
