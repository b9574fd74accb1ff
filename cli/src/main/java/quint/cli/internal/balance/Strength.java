package quint.cli.internal.balance;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalDouble;
import quint.ai.Agent;
import quint.ai.Entrant;
import quint.ai.Level;
import quint.ai.Series;
import quint.ai.Tally;
import quint.ai.internal.Judgements;
import quint.ai.internal.SeriesInternals;
import quint.ai.internal.Strategies;
import quint.ai.internal.judgement.Learned;
import quint.bots.internal.Sides;
import quint.cli.internal.Columns;
import quint.cli.internal.Style;
import quint.cli.internal.TextLine;
import quint.engine.PlayerId;
import quint.engine.Rules;
import quint.studio.internal.balance.Figure;

/** How well what has been learned plays by itself, with no search. */
final class Strength {
  /** Apart from any that a training uses. */
  private static final long SEED = -1;

  private final Rules rules;
  private final int games;
  private final int threads;
  private final List<Bout> bouts = new ArrayList<>();

  /** Some games of one player against others, or alone if there is nobody {@code against} it. */
  private record Bout(String who, String against, Tally tally) {
    Figure wins() {
      return Figure.ofWins(tally.aWins(), tally.games());
    }

    OptionalDouble meanScore() {
      return tally.entrants().get(0).meanScore();
    }
  }

  private Strength(Rules rules, int games, int threads) {
    this.rules = rules;
    this.games = games;
    this.threads = threads;
  }

  /** The yardstick is {@code classic} where it goes by a distance, and otherwise {@code random}. */
  static Strength measure(
      Rules rules, Optional<Learned> before, Learned after, int games, int threads) {
    Strength strength = new Strength(rules, games, threads);
    Level yardstick = Judgements.areUsedBy(Level.CLASSIC, rules) ? Level.RANDOM : Level.CLASSIC;
    Agent now = Strategies.judging(rules, after);
    Optional<Agent> earlier = before.map(learned -> Strategies.judging(rules, learned));
    boolean alone = rules.components().team(PlayerId.PLAYER1).equals(rules.components().everyone());
    String against = alone ? "" : yardstick.id();
    if (games == 0) {
      return strength;
    } else if (alone) {
      strength.play(
          earlier.isPresent() ? "before" : yardstick.id(),
          earlier.orElse(yardstick),
          "",
          yardstick);
    }
    strength.play("now", now, against, yardstick);
    earlier.filter(old -> !alone).ifPresent(old -> strength.play("now", now, "before", old));
    return strength;
  }

  private void play(String who, Agent agent, String against, Agent others) {
    List<Entrant> entrants = SeriesInternals.against(rules, Entrant.of(agent), Entrant.of(others));
    bouts.add(
        new Bout(who, against, Series.of(rules, entrants, SEED).threads(threads).play(0, games)));
  }

  List<TextLine> lines(int columns) {
    List<List<TextLine>> rows = new ArrayList<>();
    for (Bout bout : bouts) {
      String score =
          bout.meanScore().isEmpty()
              ? ""
              : String.format(Locale.ROOT, "scores %.1f", bout.meanScore().getAsDouble());
      rows.add(
          List.of(
              TextLine.of(
                  "  "
                      + bout.who()
                      + (bout.against().isEmpty() ? "" : ", against " + bout.against())),
              TextLine.of("wins " + bout.wins().valueText(), Style.STRONG),
              TextLine.of(bout.wins().intervalText(), Style.FAINT),
              TextLine.of(score)));
    }
    List<TextLine> lines = new ArrayList<>(Columns.table(rows, column -> false));
    int sides = Sides.of(rules.components()).size();
    String note =
        String.format(
            Locale.ROOT,
            "In %,d games each, by its judgement alone. hard and expert also search.",
            games);
    if (!bouts.isEmpty()) {
      lines.addAll(
          TextLine.indent(2)
              .thenWrapped(
                  note + (sides > 2 ? " An even share is 1 in " + sides + "." : ""),
                  Style.FAINT,
                  columns));
    }
    return lines;
  }

  ObjectNode json() {
    ObjectNode json = JsonNodeFactory.instance.objectNode();
    ArrayNode list = json.putArray("strength");
    for (Bout bout : bouts) {
      list.addObject()
          .put("who", bout.who())
          .put("against", bout.against().isEmpty() ? null : bout.against())
          .put("games", bout.tally().games())
          .put("wins", bout.tally().aWins())
          .put(
              "mean_score",
              bout.meanScore().isPresent() ? Double.valueOf(bout.meanScore().getAsDouble()) : null);
    }
    return json;
  }
}
