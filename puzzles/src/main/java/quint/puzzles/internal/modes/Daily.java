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

  private final PuzzleProgress progress;
  private final LocalDate day;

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
    if (!wasSolved(day)) {
      int inARow = streak() + 1;
      progress.update(done -> done.addDaily(day, inARow));
    }
  }

  @Override
  public String status() {
    return day + (wasSolved(day) ? ", solved" : "");
  }

  @Override
  public String summary() {
    return (streak() > 1 ? streak() + " days in a row. " : "") + "There is a new one tomorrow.";
  }

  private int streak() {
    return wasSolved(day) || wasSolved(day.minusDays(1)) ? progress.get(PackProgress::streak) : 0;
  }

  private boolean wasSolved(LocalDate on) {
    return progress.get(PackProgress::lastDaily).equals(Optional.of(on));
  }
}
