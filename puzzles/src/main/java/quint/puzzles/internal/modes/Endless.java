package quint.puzzles.internal.modes;

import java.util.concurrent.CompletableFuture;
import quint.puzzles.internal.Puzzle;
import quint.puzzles.internal.Tier;

/** New puzzles of one tier, for as long as the player likes. */
public final class Endless implements PuzzleMode {
  private final PuzzleSupply supply;
  private final Tier tier;
  private int given;
  private int solved;

  public Endless(PuzzleSupply supply, Tier tier) {
    this.supply = supply;
    this.tier = tier;
  }

  @Override
  public String name() {
    return "Endless";
  }

  @Override
  public CompletableFuture<Puzzle> next() {
    given++;
    return supply.take(tier.number());
  }

  @Override
  public void solved() {
    solved++;
  }

  @Override
  public boolean isOver() {
    return false;
  }

  @Override
  public String status() {
    return solved + " solved";
  }

  @Override
  public String summary() {
    return "You solved " + solved + ".";
  }

  @Override
  public String lesson() {
    return given == 1 ? tier.lesson() : "";
  }
}
