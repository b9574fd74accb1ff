package quint.effects.internal.script;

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
import quint.engine.PlayerId;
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
    return IntStream.range(0, scores.size())
        .map(game.table().catalog()::team)
        .mapToObj(
            team ->
                new PlayerSet(team)
                    .players().stream().mapToInt(player -> scores.get(player.ordinal())).sum())
        .map(total -> lowestWins ? -total : total)
        .toList();
  }

  /** Ranks the players by a number each, the highest first. */
  public static Result ranked(List<Integer> merits, List<Integer> scores) {
    List<Integer> ranks =
        merits.stream()
            .map(own -> 1 + (int) merits.stream().filter(other -> other > own).count())
            .toList();
    List<PlayerId> best =
        PlayerId.first(ranks.size()).stream()
            .filter(player -> ranks.get(player.ordinal()) == 1)
            .toList();
    return new Result(
        best.size() == ranks.size() ? PlayerSet.NOBODY : PlayerSet.of(best), ranks, scores);
  }
}
