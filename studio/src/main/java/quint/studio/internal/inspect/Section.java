package quint.studio.internal.inspect;

import java.util.List;
import java.util.stream.Stream;
import quint.ai.Move;
import quint.ai.internal.reasons.Belief;
import quint.ai.internal.reasons.Factor;
import quint.ai.internal.reasons.MoveComparison;
import quint.ai.internal.reasons.Reasons;
import quint.engine.text.Narrator;

/**
 * A part of the reasons for a move, as the terminal and the window both word it. All is plain text.
 */
public record Section(String heading, List<String> lines) {
  /** The threats, the replies and the factors, as far as there are any. */
  public static List<Section> of(Reasons reasons, Narrator names) {
    return Stream.of(
            new Section("Threats", reasons.threats()),
            new Section(
                "Likeliest next, in " + reasons.deals() + " imagined deals",
                reasons.replies().stream().map(reply -> reply.text(names)).toList()),
            ofFactors("What moved its judgement", reasons.factors()))
        .filter(section -> !section.lines().isEmpty())
        .toList();
  }

  /** The verdict, and what tells the tables apart. */
  public static List<Section> of(MoveComparison comparison, Move other) {
    return Stream.of(
            new Section(
                "Against “" + other.text() + "”", List.of(comparison.text(), comparison.basis())),
            ofFactors("How its judgement tells them apart", comparison.factors()))
        .filter(section -> !section.lines().isEmpty())
        .toList();
  }

  public static Section ofBeliefs(List<Belief> beliefs) {
    return new Section(
        "What it believes of the hidden cards",
        beliefs.isEmpty()
            ? List.of("No card that matters is hidden from it.")
            : beliefs.stream().map(Belief::text).toList());
  }

  private static Section ofFactors(String heading, List<Factor> factors) {
    return new Section(
        heading,
        factors.stream().map(factor -> factor.effectText() + " " + factor.text()).toList());
  }
}
