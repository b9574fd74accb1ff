package quint.engine.internal;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import quint.engine.Zone;
import quint.engine.internal.program.CardLink;
import quint.engine.internal.program.LastKnown;
import quint.engine.internal.program.Program;
import quint.engine.internal.program.ReadOnlyTable;

/**
 * The part of the interpreter that keeps the {@link TurnMemory}, and reads cards as they last were.
 */
public abstract sealed class TurnRecall extends CallStack permits EventEmitter {
  final TableState table;

  TurnRecall(Program program, TableState table) {
    super(program);
    this.table = table;
  }

  TurnRecall(TurnRecall other, TableState table) {
    super(other);
    this.table = table;
  }

  @Override
  public final void notePlay(int card) {
    memory = memory.with(new TurnMemory.Use(TurnMemory.PLAY, card, me()));
  }

  @Override
  public final void pushPlays(int player) {
    for (TurnMemory.Use use : memory.uses()) {
      if (use.ability() == TurnMemory.PLAY && use.player() == player) {
        pushCard(use.card());
      }
    }
  }

  @Override
  public final void noteUse(int ability) {
    memory = memory.with(new TurnMemory.Use(ability, self(), me()));
  }

  @Override
  public final boolean isUsed(int ability) {
    return memory.uses().contains(new TurnMemory.Use(ability, self(), me()));
  }

  @Override
  public final void noteAim(int card) {
    memory = memory.with(new TurnMemory.Use(-frame(), card, me()));
  }

  @Override
  public final boolean isStillAimedAt(int card) {
    return memory.uses().contains(new TurnMemory.Use(-frame(), card, me()));
  }

  /** By index, a card's numbers with their bonuses. */
  public final List<Integer> numbers(int card) {
    int outer = subject();
    setSubject(card);
    List<Integer> numbers =
        program.code().numbers().stream().map(number -> number.of(this)).toList();
    setSubject(outer);
    return numbers;
  }

  @Override
  public final void noteDeparture(int card) {
    if (isOnABoard(card)) {
      int pile = table.pile(card);
      int slot = table.index(card);
      LastKnown was =
          new LastKnown(
              value(card),
              slot,
              slot == 0 ? ReadOnlyTable.NONE : table.card(pile, slot - 1),
              slot + 1 == table.size(pile) ? ReadOnlyTable.NONE : table.card(pile, slot + 1),
              changedNumbers(card));
      memory =
          memory.with(new TurnMemory.Departure(card, frame(), was, table.states.linksOf(card)));
    }
  }

  private Map<Integer, Integer> changedNumbers(int card) {
    Map<Integer, Integer> numbers = table.states.numbers(card);
    int outer = subject();
    setSubject(card);
    for (int index : program.code().numbersWithBonuses()) {
      numbers.put(index, program.code().numbers().get(index).of(this));
    }
    setSubject(outer);
    return numbers;
  }

  @Override
  public final void forgetDepartures() {
    memory = memory.leaving(frame());
  }

  @Override
  public final @Nullable LastKnown lastKnown(int card) {
    List<TurnMemory.Departure> departures = memory.departures();
    for (int at = 0; at < departures.size(); at++) {
      if (departures.get(at).card() == card && counts(departures.get(at))) {
        return departures.get(at).was();
      }
    }
    return null;
  }

  @Override
  public final void pushLinked(int card, CardLink link, boolean backwards) {
    if (card < 0) {
      return;
    }
    int[] others = backwards ? table.states.linking(card, link) : table.linked(card, link);
    if (others.length == 1 && memory.departures().isEmpty()) {
      pushCard(others[0]);
    } else if (others.length > 1 || !memory.departures().isEmpty()) {
      IntStream former =
          memory.departures().stream()
              .filter(this::counts)
              .flatMapToInt(
                  one ->
                      Arrays.stream(
                          backwards
                              ? one.links().linking(card, link)
                              : one.links().linked(card, link)));
      boolean reattached = link == CardLink.ATTACHED && !backwards && others.length > 0;
      table
          .inOrder(
              IntStream.concat(Arrays.stream(others), reattached ? IntStream.empty() : former)
                  .distinct())
          .forEach(this::pushCard);
    }
  }

  /** A card is read as it was by the ability that moved it, and by any trigger. */
  private boolean counts(TurnMemory.Departure departure) {
    return (departure.frame() == frame() || isMissing(IS_TRIGGER)) && !isOnABoard(departure.card());
  }

  private boolean isOnABoard(int card) {
    return card >= 0 && table.catalog.isLike(table.pile(card), Zone.BOARD);
  }
}
