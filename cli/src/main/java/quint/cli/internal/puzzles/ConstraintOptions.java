package quint.cli.internal.puzzles;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import quint.cli.internal.Failure;
import quint.effects.Pack;
import quint.effects.internal.yaml.Names;
import quint.engine.CardKind;
import quint.puzzles.internal.Constraints;
import quint.puzzles.internal.Tier;

/** The options with which a designer narrows down the generator's puzzles. */
final class ConstraintOptions {
  @Option(
      names = "--require",
      paramLabel = "CARD",
      description = "The solution must play this card. May be repeated.")
  private List<String> required = new ArrayList<>();

  @Option(names = "--turns", paramLabel = "N", description = "The solution must take N turns.")
  private @Nullable Integer turns;

  @Option(
      names = "--where",
      paramLabel = "EXPRESSION",
      description = "This must be true at the start, with \"my\" for the solver. May be repeated.")
  private List<String> conditions = new ArrayList<>();

  boolean areGiven() {
    return !required.isEmpty() || turns != null || !conditions.isEmpty();
  }

  @Nullable Integer turns() {
    return turns;
  }

  Constraints on(Pack pack) {
    Constraints constraints = turns == null ? Constraints.NONE : Constraints.NONE.inTurns(turns);
    for (String card : required) {
      constraints = constraints.requiring(card(pack, card));
    }
    for (String condition : conditions) {
      constraints = constraints.where(pack, condition);
    }
    return constraints;
  }

  /** The tiers that usually have the turns that are asked for, or else the nearest one. */
  List<Tier> suiting(List<Tier> tiers) {
    Integer wanted = turns;
    if (wanted == null) {
      return tiers;
    }
    ToIntFunction<Tier> gap =
        tier -> tier.turns().stream().mapToInt(usual -> Math.abs(usual - wanted)).min().orElse(0);
    int least = tiers.stream().mapToInt(gap).min().orElse(0);
    return tiers.stream().filter(tier -> gap.applyAsInt(tier) == least).toList();
  }

  private static CardKind card(Pack pack, String typed) {
    List<CardKind> kinds =
        pack.rules().components().kinds().stream().filter(kind -> !kind.isMarker()).toList();
    String name = Names.normal(typed);
    List<String> ids = kinds.stream().map(CardKind::id).toList();
    return kinds.stream()
        .filter(kind -> kind.id().equals(name) || Names.normal(kind.name()).equals(name))
        .findFirst()
        .orElseThrow(() -> new Failure("--require: " + Names.unknown("card", typed, ids)));
  }
}
