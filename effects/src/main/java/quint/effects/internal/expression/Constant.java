package quint.effects.internal.expression;

import java.util.Arrays;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import quint.engine.CardNumber;
import quint.engine.internal.program.Aura;
import quint.engine.internal.program.Auras;
import quint.engine.internal.program.Catalog;
import quint.engine.internal.program.Formula;
import quint.engine.internal.program.LastKnown;
import quint.engine.internal.program.ReadOnlyTable;
import quint.engine.internal.program.StepContext;

/**
 * A named number of cards: an attribute, or a {@link CardNumber}. It is what is printed on a card,
 * or what that has been changed to, with the bonuses to it.
 */
public final class Constant {
  /** By kind. Lasting effects come after these, and have the usual number. */
  private final int[] printed;

  private final int usual;
  private final int index;
  private final @Nullable CardNumber number;

  /** By the kind of card that gives them. */
  private @Nullable Aura[] bonuses = new Aura[0];

  private @Nullable Aura bonusOfRules;
  private boolean changes;
  private boolean isGained;

  Constant(int[] printed, int usual, int index, @Nullable CardNumber number) {
    this.printed = printed;
    this.usual = usual;
    this.index = index;
    this.number = number;
  }

  /** Its index in the {@link Catalog}. An attribute has none. */
  public int index() {
    return index;
  }

  /** Empty for an attribute. */
  public Optional<CardNumber> number() {
    return Optional.ofNullable(number);
  }

  /** Notes that some step changes it, or some bonus adds to it. */
  public void noteChange(boolean mayRise) {
    changes = true;
    isGained |= mayRise;
  }

  /** Whether it can be above 0 on a card that isn't printed so. */
  public boolean isGained() {
    return isGained;
  }

  /** Adds a bonus that cards of a kind give while they are on a board; or for none, the rules. */
  public void addBonus(int kind, Aura bonus) {
    if (kind == ReadOnlyTable.NONE) {
      bonusOfRules = bonusOfRules == null ? bonus : bonusOfRules.plus(bonus);
      return;
    }
    bonuses = Arrays.copyOf(bonuses, Math.max(bonuses.length, kind + 1));
    Aura earlier = bonuses[kind];
    bonuses[kind] = earlier == null ? bonus : earlier.plus(bonus);
  }

  boolean hasBonuses() {
    return bonuses.length > 0 || bonusOfRules != null;
  }

  /** What a card starts with. */
  public int printedOn(StepContext game, int card) {
    return printed(CardRefs.kind(game, card));
  }

  int printed(int kind) {
    return kind < printed.length ? printed[kind] : usual;
  }

  /** Without bonuses. */
  public int own(StepContext game, int card) {
    int start = printedOn(game, card);
    return changes && card >= 0 && index >= 0 ? game.table().number(card, index, start) : start;
  }

  /** With its bonuses, and as it last was if the card has just left the boards. */
  public int of(StepContext game, int card) {
    if (!changes || card == ReadOnlyTable.NONE) {
      return printedOn(game, card);
    }
    LastKnown was = index < 0 ? null : game.lastKnown(card);
    int own =
        was == null ? own(game, card) : was.numbers().getOrDefault(index, printedOn(game, card));
    long bonus =
        was != null || !hasBonuses()
            ? 0
            : Auras.total(
                game, card, kind -> kind < bonuses.length ? bonuses[kind] : null, bonusOfRules);
    boolean counter = number != null && number.role() == CardNumber.Role.COUNTER;
    // Neither bonuses nor changes take a constant below 0.
    return Formula.bounded(
        Math.max(own + bonus, Math.min(counter ? own : printedOn(game, card), 0)));
  }
}
