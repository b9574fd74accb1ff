package quint.ai.internal;

import java.util.Arrays;
import java.util.Comparator;
import java.util.Optional;
import java.util.stream.Collectors;
import quint.ai.Move;
import quint.ai.internal.reasons.Factor;
import quint.ai.internal.reasons.MoveComparison;
import quint.ai.internal.reasons.Phrasing;
import quint.ai.internal.reasons.Reasons;
import quint.ai.internal.reasons.Threat;
import quint.engine.Pile;
import quint.engine.PlayerId;
import quint.engine.Rules;
import quint.engine.View;
import quint.engine.Zone;
import quint.engine.text.Narrator;

/**
 * Says in one sentence why a move was worse than another. It takes the plainest reason that holds.
 */
final class MomentReason {
  /** A smaller difference in how often the game is won or lost at once is not the reason. */
  private static final double TELLING = 0.1;

  private static final String EMPTY = "an empty board";

  private final Rules rules;
  private final PlayerId player;
  private final Phrasing words;
  private final Move played;
  private final Move better;

  MomentReason(View view, Narrator narrator, Move played, Move better) {
    this.rules = view.rules();
    this.player = view.viewer();
    this.words = new Phrasing(rules.components(), narrator);
    this.played = played;
    this.better = better;
  }

  /** The comparison is of the better move with the one that was played. */
  String sentence(Analyst analyst, MoveComparison comparison) {
    if (better.score() == Move.WIN && !better.guessed()) {
      return "The better move wins the game on the spot.";
    }
    Reasons worse = analyst.reasons(played);
    Reasons best = analyst.reasons(better);
    return loss(worse, best)
        .or(() -> win(worse, best))
        .or(
            () ->
                analyst
                    .avoidedSetback(better, played)
                    .map(threat -> theMove() + threat.text() + "."))
        .or(this::rows)
        .or(() -> points(comparison))
        .or(() -> factor(comparison))
        .orElse(
            "The difference shows only later: played on from the same deals, the better move won more often.");
  }

  private Optional<String> loss(Reasons worse, Reasons best) {
    double left = lossChance(best);
    String rest =
        left == 0
            ? "; the better move is safe from that."
            : "; the better move cuts the risk to " + Phrasing.percent(left) + ".";
    return Optional.ofNullable(worse.allows())
        .filter(any -> lossChance(worse) >= left + TELLING)
        .map(threat -> theMove() + threat.text() + rest);
  }

  private Optional<String> win(Reasons worse, Reasons best) {
    return best.winsSoon() < worse.winsSoon() + TELLING
        ? Optional.empty()
        : Optional.of(
            "The better move sets up a win by "
                + words.whose(player)
                + " next turn "
                + Phrasing.percent(best.winsSoon())
                + " of the time, and the other "
                + (worse.winsSoon() == 0
                    ? "never does"
                    : "only " + Phrasing.percent(worse.winsSoon()))
                + ".");
  }

  /** The board on which the two moves differ most in the better one's favour. */
  private Optional<String> rows() {
    if (rules.goalRows().isEmpty() || played.guessed() || better.guessed()) {
      return Optional.empty();
    }
    return rules.components().players().stream()
        .filter(holder -> gain(holder) > 0 && !row(better, holder).equals(row(played, holder)))
        .max(Comparator.comparingInt(this::gain))
        .map(
            holder ->
                "The better move leaves "
                    + words.name(holder)
                    + (row(better, holder).equals(EMPTY) ? " with " : " with the row ")
                    + row(better, holder)
                    + ", which is "
                    + (isOnOwnSide(holder) ? "nearer to" : "further from")
                    + " a win than "
                    + row(played, holder)
                    + ".");
  }

  private Optional<String> points(MoveComparison comparison) {
    long points = comparison.lead() == null ? 0 : Math.round(comparison.lead().size());
    return points < 2
        ? Optional.empty()
        : Optional.of(
            "The better move "
                + visible(comparison).map(factor -> "leaves " + factor + ", and ").orElse("")
                + "ends the deal about "
                + points
                + " points better off.");
  }

  private static Optional<String> factor(MoveComparison comparison) {
    return visible(comparison).map(factor -> "The better move leaves " + factor + ".");
  }

  /** What is there says more than what is not, as in "Ace not in your deck". */
  private static Optional<String> visible(MoveComparison comparison) {
    return comparison.factors().stream()
        .filter(factor -> factor.effect() > 0 && factor.isVisible())
        .map(Factor::text)
        .min(Comparator.comparing(text -> text.matches("[^,]* not .*")));
  }

  private static double lossChance(Reasons reasons) {
    Threat threat = reasons.allows();
    return threat != null && threat.losesGame() ? threat.chance() : 0;
  }

  private int gain(PlayerId holder) {
    int nearer = played.distances().of(holder) - better.distances().of(holder);
    return isOnOwnSide(holder) ? nearer : -nearer;
  }

  private boolean isOnOwnSide(PlayerId holder) {
    return rules.components().team(player).includes(holder);
  }

  private String row(Move move, PlayerId holder) {
    int[] values = rules.values(move.table(), Pile.of(holder, Zone.BOARD));
    return values.length == 0
        ? EMPTY
        : Arrays.stream(values).mapToObj(String::valueOf).collect(Collectors.joining(" "));
  }

  private String theMove() {
    return words.narrator().addresses(player) ? "Your move " : "The move played ";
  }
}
