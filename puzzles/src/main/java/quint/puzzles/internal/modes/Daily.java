package quint.puzzles.internal.modes;

import java.time.DayOfWeek;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import quint.effects.Pack;
import quint.engine.Dice;
import quint.puzzles.internal.Generator;
import quint.puzzles.internal.Puzzle;
import quint.puzzles.internal.Tier;

/** The day's puzzle, which is the same for everyone. It climbs the tiers from Monday to Sunday. */
public final class Daily extends SinglePuzzle {

  private static final String TOMORROW = "There is a new one tomorrow.";

  private final PuzzleProgress progress;
  private final LocalDate day;

  /** Whether the latest solve was the first of the day. */
  private boolean fresh;

  /** Starts making the puzzle at once. */
  public Daily(PuzzleSupply supply, PuzzleProgress progress, LocalDate day) {
    super("Daily puzzle", supply.soon(() -> puzzleOf(supply.pack(), day)));
    this.progress = progress;
    this.day = day;
  }

  private static Puzzle puzzleOf(Pack pack, LocalDate day) {
    Generator generator = new Generator(pack, Dice.key("daily".hashCode(), day.toEpochDay()));
    List<Tier> tiers = generator.tiers();
    double throughTheWeek = day.getDayOfWeek().ordinal() / (double) DayOfWeek.SUNDAY.ordinal();
    return generator.next(tiers.get((int) Math.round(throughTheWeek * (tiers.size() - 1))));
  }

  public LocalDate day() {
    return day;
  }

  @Override
  public void solved() {
    super.solved();
    fresh = !wasSolved(day);
    if (fresh) {
      int inARow = streak() + 1;
      progress.update(done -> done.addDaily(day, inARow));
    }
  }

  @Override
  public String status() {
    return day + (wasSolved(day) ? ", solved" : "");
  }

  @Override
  public String lesson() {
    return wasSolved(day) || streak() == 0
        ? ""
        : "Solve it to make it " + (streak() + 1) + " days in a row.";
  }

  @Override
  public Optional<Reward> reward(PuzzleRound round) {
    String streak = streak() > 1 ? streak() + " days in a row!" : "";
    String tries = round.tries() == 1 ? " at the first try" : " in " + round.tries() + " tries";
    // Whoever has solved it before knows the answer, so there is nothing in how they did this time.
    String how = fresh ? tries + (round.hadHints() ? ", with hints" : ", no hints") : "";
    Puzzle puzzle = round.puzzle();
    String share =
        "Quint daily %s (%s): solved%s. %sCode %s"
            .formatted(
                day,
                puzzle.pack().presentation().title(),
                how,
                streak.isEmpty() ? "" : streak + " ",
                puzzle.info().code());
    return Optional.of(
        new Reward(List.of(streak.isEmpty() ? "Your streak has begun!" : streak, TOMORROW), share));
  }

  @Override
  public String summary() {
    return wasSolved(day) ? "" : TOMORROW;
  }

  /** The days in a row that end today, or yesterday while today can still be added. */
  public int streak() {
    return wasSolved(day) || wasSolved(day.minusDays(1)) ? progress.get(PackProgress::streak) : 0;
  }

  private boolean wasSolved(LocalDate on) {
    return progress.get(PackProgress::lastDaily).equals(Optional.of(on));
  }
}
