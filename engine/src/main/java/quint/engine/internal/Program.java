package quint.engine.internal;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import quint.engine.GoalRows;
import quint.engine.Origin;
import quint.engine.Player;

/** All of a pack's compiled sequences, indexed so that a game never looks at cards not in it. */
public final class Program {
  /**
   * What one kind of card does.
   *
   * @param play null if playing it does nothing
   */
  public record Script(@Nullable Ability play, List<Trigger> triggers, @Nullable Aura aura) {
    public static final Script NONE = new Script(null, List.of(), null);
  }

  /** How far a player is from winning: by edits towards rows, unless there is a formula. */
  public record Goal(@Nullable GoalRows rows, @Nullable Formula distance) {}

  final Step[] steps;
  final Ability setup;
  final Ability turn;
  final Script[] scripts;
  final boolean hasAuras;
  final boolean awaitsMoves;

  /** Whether triggers must learn that their cards have moved: see {@link Frames#noteMove}. */
  final boolean tracksMoves;

  /** By kind, a bit for each moment that one of its triggers waits for. */
  final int[] moments;

  /** For each moment, the parts of the table in which some trigger waits for it. */
  final int[] watched;

  /** The only player who takes turns, if there is one. */
  final @Nullable Player soloist;

  private final Goal goal;
  private final int turnLimit;
  private final boolean movesEventCards;
  private final Revision revision;

  /**
   * Numbers the steps, so that a paused game can name them.
   *
   * @param scripts by kind, starting with {@link Catalog#HIDDEN}
   * @param movesEventCards whether some trigger moves a card that it has known since its event
   */
  public Program(
      List<Step> steps,
      Ability setup,
      Ability turn,
      List<Script> scripts,
      Goal goal,
      int turnLimit,
      boolean movesEventCards,
      Revision revision) {
    this.steps = Stream.concat(Stream.of(Step.RETURN), steps.stream()).toArray(Step[]::new);
    for (int id = 1; id < this.steps.length; id++) {
      this.steps[id].id = id;
    }
    this.setup = setup;
    this.turn = turn;
    this.scripts = scripts.toArray(Script[]::new);
    this.hasAuras = scripts.stream().anyMatch(script -> script.aura() != null);
    this.watched = new int[Moment.values().length];
    this.soloist = null;
    for (Script script : scripts) {
      script.triggers().forEach(trigger -> watched[trigger.moment().ordinal()] |= trigger.parts());
    }
    this.awaitsMoves = watched[Moment.MOVED.ordinal()] != 0;
    this.moments =
        scripts.stream()
            .mapToInt(
                script ->
                    script.triggers().stream()
                        .mapToInt(trigger -> 1 << trigger.moment().ordinal())
                        .reduce(0, (a, b) -> a | b))
            .toArray();
    this.goal = goal;
    this.turnLimit = turnLimit;
    this.movesEventCards = movesEventCards;
    this.revision = revision;
    this.tracksMoves = movesEventCards && revision.isCorrected();
  }

  /** The same program, with every further turn given to one player. */
  public Program(Program other, Player soloist, int turnLimit) {
    this(other, soloist, turnLimit, other.revision);
  }

  private Program(Program other, @Nullable Player soloist, int turnLimit, Revision revision) {
    this.steps = other.steps;
    this.setup = other.setup;
    this.turn = other.turn;
    this.scripts = other.scripts;
    this.hasAuras = other.hasAuras;
    this.watched = other.watched;
    this.awaitsMoves = other.awaitsMoves;
    this.moments = other.moments;
    this.goal = other.goal;
    this.soloist = soloist;
    this.turnLimit = turnLimit;
    this.movesEventCards = other.movesEventCards;
    this.revision = revision;
    this.tracksMoves = movesEventCards && revision.isCorrected();
  }

  public Revision revision() {
    return revision;
  }

  public Program underRevision(int number) {
    return new Program(this, soloist, turnLimit, new Revision(number, revision.latest()));
  }

  /** How many turns go by for a lasting effect when one ends: a turn that is left out counts. */
  public int turnsPerEnd() {
    return soloist == null ? 1 : 2;
  }

  public Goal goal() {
    return goal;
  }

  public int turnLimit() {
    return turnLimit;
  }

  public @Nullable Ability play(int kind) {
    return scripts[kind].play();
  }

  /** Where each step is written, once for every place that it runs from. */
  public List<Origin> origins() {
    return Arrays.stream(steps).map(step -> step.origin).filter(Objects::nonNull).toList();
  }
}
