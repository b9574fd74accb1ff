package quint.engine.internal.program;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import quint.engine.GoalRows;
import quint.engine.Origin;
import quint.engine.PlayerId;

/** All of a pack's compiled sequences, indexed so that a game never looks at cards not in it. */
public final class Program {
  /**
   * What one kind of card does.
   *
   * @param play null if playing it does nothing
   */
  public record Script(
      @Nullable Ability play,
      List<Trigger> triggers,
      @Nullable Aura aura,
      List<Activated> abilities) {
    public static final Script NONE = new Script(null, List.of(), null, List.of());
  }

  /**
   * How the player called "my" is doing.
   *
   * @param distance how far from winning. Without it, that is the edits towards the rows
   * @param score null unless the game has scores
   * @param counter the id of the players' counter that is the score, if it is just that
   * @param lowestWins whether a lower score is the better
   * @param hasDistance whether the pack gives rows or a distance. If not, the score stands in
   */
  public record Goal(
      @Nullable GoalRows rows,
      @Nullable Formula distance,
      @Nullable Formula score,
      @Nullable String counter,
      boolean lowestWins,
      boolean hasDistance) {}

  /**
   * What a pack compiles to.
   *
   * @param phasesWithTurns the values that the phase's counter can have as a turn begins, or none
   *     in a pack without phases
   * @param scripts by kind, starting with {@link Catalog#HIDDEN}
   * @param rules what belongs to no card. Its play is that of a card that has none of its own, but
   *     has to wait
   * @param numbers by index, what gives each of a card's numbers for the subject, with its bonuses
   * @param numbersWithBonuses the indexes of those that can have any
   * @param movesEventCards whether some trigger moves a card that it has known since its event
   * @param readsKnowledge whether what the players know can change how a game goes
   */
  public record Code(
      List<Step> steps,
      Ability setup,
      Ability turn,
      List<Integer> phasesWithTurns,
      List<Script> scripts,
      Script rules,
      List<Formula> numbers,
      List<Integer> numbersWithBonuses,
      Goal goal,
      boolean movesEventCards,
      boolean readsKnowledge,
      Schooling schooling) {}

  private final Code code;
  private final int turnLimit;
  private final Revision revision;
  private final @Nullable PlayerId soloist;
  private final Step[] steps;
  private final Script[] scripts;
  private final boolean hasAuras;
  private final boolean awaitsMoves;
  private final boolean tracksMoves;
  private final boolean hearsMoves;
  private final int abilityParts;
  private final int[] timesByKind;
  private final int[] partsByTime = new int[TriggerTime.values().length];

  /**
   * Numbers the steps, so that a paused game can name them.
   *
   * @param soloist the only player who takes turns, if there is one
   */
  public Program(Code code, int turnLimit, Revision revision, @Nullable PlayerId soloist) {
    this.code = code;
    this.turnLimit = turnLimit;
    this.revision = revision;
    this.soloist = soloist;
    steps = Stream.concat(Stream.of(Step.RETURN), code.steps().stream()).toArray(Step[]::new);
    for (int id = 1; id < steps.length; id++) {
      steps[id].id = id;
    }
    scripts = code.scripts().toArray(Script[]::new);
    timesByKind = new int[scripts.length];
    for (int kind = 0; kind < scripts.length; kind++) {
      for (Trigger trigger : scripts[kind].triggers()) {
        timesByKind[kind] |= 1 << trigger.time().ordinal();
        partsByTime[trigger.time().ordinal()] |= trigger.parts();
      }
    }
    for (Trigger trigger : code.rules().triggers()) {
      partsByTime[trigger.time().ordinal()] |= trigger.parts();
    }
    hasAuras =
        code.rules().aura() != null
            || code.scripts().stream().anyMatch(script -> script.aura() != null);
    abilityParts =
        code.scripts().stream()
            .flatMap(script -> script.abilities().stream())
            .mapToInt(Activated::parts)
            .reduce(0, (a, b) -> a | b);
    awaitsMoves = watchedParts(TriggerTime.MOVED) != 0;
    tracksMoves = code.movesEventCards() && revision.isCorrected();
    hearsMoves = awaitsMoves || tracksMoves;
  }

  public Program underRevision(int number) {
    return new Program(
        code, turnLimit, new Revision(number, revision.earliest(), revision.latest()), soloist);
  }

  public Code code() {
    return code;
  }

  public Revision revision() {
    return revision;
  }

  public int turnLimit() {
    return turnLimit;
  }

  public @Nullable PlayerId soloist() {
    return soloist;
  }

  /** How many turns go by for a lasting effect when one ends: a turn that is left out counts. */
  public int turnsPerEnd() {
    return soloist == null ? 1 : 2;
  }

  public Step step(int id) {
    return steps[id];
  }

  public Script script(int kind) {
    return scripts[kind];
  }

  /** A bit for each part of the table in which a card can have an activated ability. */
  public int abilityParts() {
    return abilityParts;
  }

  public boolean hasAuras() {
    return hasAuras;
  }

  /**
   * Where triggers listen for moves, or bonuses must be added up, a step takes several times as
   * long.
   */
  public int weightOfAStep() {
    return 1
        + (awaitsMoves ? 2 : 0)
        + (hasAuras ? 1 : 0)
        + (code.numbersWithBonuses().isEmpty() ? 0 : 4);
  }

  public boolean awaitsMoves() {
    return awaitsMoves;
  }

  /** Whether triggers must learn that their cards have moved since their event. */
  public boolean tracksMoves() {
    return tracksMoves;
  }

  /** Whether either of those holds, so that every move must be spelt out. */
  public boolean hearsMoves() {
    return hearsMoves;
  }

  /** Whether a kind of card has a trigger for a time. */
  public boolean listens(int kind, TriggerTime time) {
    return (timesByKind[kind] >> time.ordinal() & 1) != 0;
  }

  /** A bit for each part of the table in which some trigger waits for a time. */
  public int watchedParts(TriggerTime time) {
    return partsByTime[time.ordinal()];
  }

  /** Where each step is written, once for every place that it runs from. */
  public List<Origin> origins() {
    return code.steps().stream().map(Step::origin).filter(Objects::nonNull).toList();
  }
}
