package quint.studio.internal.balance;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import quint.ai.Entrant;
import quint.ai.Level;
import quint.ai.internal.Judgements;
import quint.effects.BadInput;
import quint.effects.Deck;
import quint.effects.GameSetup;
import quint.effects.Pack;
import quint.effects.Packs;
import quint.effects.Problem;
import quint.effects.internal.PackInternals;
import quint.engine.Refusal;
import quint.saves.internal.Overlay;

/**
 * A pack at several settings of one number. They are all compared in one {@link Balance} run.
 *
 * <pre>{@code
 * PackNumber cost = new PackNumbers(pack).find("gull.cost");
 * Sweep sweep = new Sweep(packs, pack, cost, cost.settings("1..5"), false);
 * SweepReport report = sweep.report(sweep.balance(entrants, List.of(), 0).play(0, 1000));
 * }</pre>
 */
public final class Sweep {
  /** Each setting is a whole pack in memory. */
  private static final int MOST_KINDS_IN_ALL = 50_000;

  private final Pack pack;
  private final PackNumber number;
  private final boolean relearns;
  private final List<String> settings;
  private final List<Pack> variants;

  /**
   * The index of the setting that the others are compared with: the present one, or else the first.
   */
  private final int reference;

  /**
   * Compiles the pack at each setting.
   *
   * @param relearns whether the computer players learn each setting. If not, they all go by what
   *     has been learned of the pack as it is, so that nothing but the number differs
   * @throws Refusal if a setting breaks the pack, or it is too large for so many
   */
  public Sweep(Packs packs, Pack pack, PackNumber number, List<String> settings, boolean relearns) {
    int kinds = pack.rules().components().kinds().size();
    if (kinds * settings.size() > MOST_KINDS_IN_ALL) {
      throw new Refusal(
          String.format(
              Locale.ROOT,
              "with %,d kinds of card, a sweep has at most %d settings",
              kinds,
              MOST_KINDS_IN_ALL / kinds));
    }
    this.pack = pack;
    this.number = number;
    this.relearns = relearns;
    this.settings = List.copyOf(settings);
    this.variants = settings.stream().map(setting -> variant(packs, setting)).toList();
    this.reference = Math.max(0, settings.indexOf(number.now()));
  }

  private Pack variant(Packs packs, String setting) {
    String change = number.name() + "=" + setting;
    boolean isOption = number.owner() == null;
    try {
      Pack changed =
          new Overlay(packs, pack)
              .with(
                  pack.name() + " with " + change,
                  isOption || setting.equals(number.now())
                      ? List.of()
                      : number.keys().apply(Integer.parseInt(setting)),
                  PackNumbers.NOWHERE)
              .compile()
              .with(pack.setup())
              .with(new GameSetup(0, isOption ? Map.of(number.id(), setting) : Map.of()));
      return relearns ? changed : PackInternals.PACK_INTERNALS.judgedAs(changed, pack);
    } catch (BadInput bad) {
      Problem first = bad.problems().get(0);
      throw new Refusal(
          change + " breaks the pack: " + (first.line() > 0 ? first.headline() : first.message()));
    } catch (Refusal refused) {
      throw new Refusal(change + " breaks the pack: " + refused.getMessage());
    }
  }

  /** The packs that the computer players must have learned. */
  public List<Pack> toLearn() {
    return relearns ? variants : List.of(pack);
  }

  /** A run that plays each game at every setting. */
  public Balance balance(List<Entrant> entrants, List<Deck> decks, long seed) {
    Balance balance = new Balance(variants.get(reference), entrants, decks, seed);
    variants.stream()
        .filter(variant -> !variant.equals(variants.get(reference)))
        .forEach(balance::comparedWith);
    return balance;
  }

  /** What that run found. */
  public SweepReport report(BalanceReport played) {
    List<BalanceReport.Comparison> all = new ArrayList<>(played.comparisons());
    all.add(reference, new BalanceReport.Comparison(played, List.of()));
    return new SweepReport(number, settings, all, settings.get(reference), players(played));
  }

  private String players(BalanceReport played) {
    boolean learned =
        played.run().entrants().stream()
            .anyMatch(
                entrant ->
                    entrant.agent() instanceof Level level
                        && Judgements.areUsedBy(level, pack.rules()));
    if (!learned) {
      return played.players();
    }
    return relearns
        ? "The players have learned each setting by itself, which adds some chance that the intervals leave out."
        : "At every setting the players go by what they have learned of the pack as it is, with "
            + number.title()
            + " at "
            + number.now()
            + ". They see what a move does at once, but may miss a plan that only another setting rewards: to confirm a large change, have them learn each setting (--relearn).";
  }
}
