package quint.net.internal;

import java.util.function.Function;
import quint.effects.Pack;
import quint.engine.Match;
import quint.engine.PlayerId;
import quint.engine.Seat;
import quint.saves.SaveHeader;
import quint.saves.SavedSeat;

/**
 * One game of a session.
 *
 * @param seat who plays here, with the seed for a computer player
 * @param matchFactory see {@link #match}
 */
public record NetworkRound(
    ResumeTicket ticket, Pack pack, Deal deal, SavedSeat seat, Function<Seat, Match> matchFactory) {
  /** Where a round's cards come from. */
  public enum Deal {
    /** Both sides gave half of the seed. */
    SHARED,
    /** The host named a seed, or loaded a file. */
    CHOSEN,
    /** The game goes on from this side's save. */
    RESUMED
  }

  /** Counts from 1. */
  public int number() {
    return ticket.round();
  }

  /** The side of the table that is played here. */
  public PlayerId local() {
    return ticket.seat();
  }

  public String opponent() {
    return ticket.opponent();
  }

  /** How the earlier rounds have come out. */
  public MatchScore score() {
    return ticket.score();
  }

  /** The pack and the seats, to review the game with once it is over. */
  public SaveHeader players() {
    return ticket.header(pack, seat, null);
  }

  /** What the player should know as the round begins, in a sentence or two. */
  public String introduction() {
    String against = "against " + opponent() + ".";
    return switch (deal) {
      case RESUMED -> "Going on with your saved game " + against;
      case SHARED ->
          number() == 1 ? "Playing " + against : "Rematch " + against + " Seats are swapped.";
      case CHOSEN ->
          "Playing "
              + against
              + (ticket.hosting()
                  ? " They have been told that you chose the deal."
                  : " The host chose the deal, from a seed, a file or a start that broke off,"
                      + " and may know the cards.");
    };
  }

  /**
   * The match between a seat here and the other side. It is saved as it goes. Add listeners to it,
   * but leave starting, rewinding and closing it to the session.
   */
  public Match match(Seat here) {
    return matchFactory.apply(here);
  }
}
