package quint.net.internal;

import java.util.function.Function;
import quint.effects.Pack;
import quint.engine.Match;
import quint.engine.Player;
import quint.engine.Seat;
import quint.saves.SaveHeader;
import quint.saves.SavedSeat;

/** One game of a session. */
public final class NetworkRound {
  private final ResumeTicket ticket;
  private final Pack pack;
  private final Deal deal;
  private final SavedSeat seat;
  private final Function<Seat, Match> matches;

  /** Where a round's cards come from. */
  public enum Deal {
    /** Both sides gave half of the seed. */
    SHARED,
    /** The host named a seed, or loaded a file. */
    CHOSEN,
    /** The game goes on from this side's save. */
    RESUMED
  }

  NetworkRound(
      ResumeTicket ticket, Pack pack, Deal deal, SavedSeat seat, Function<Seat, Match> matches) {
    this.ticket = ticket;
    this.pack = pack;
    this.deal = deal;
    this.seat = seat;
    this.matches = matches;
  }

  /** Counts from 1. */
  public int number() {
    return ticket.round();
  }

  public Pack pack() {
    return pack;
  }

  public Deal deal() {
    return deal;
  }

  /** The side of the table that is played here. */
  public Player local() {
    return ticket.seat();
  }

  /** Who plays here, with the seed for a computer player. */
  public SavedSeat seat() {
    return seat;
  }

  public String name(Player player) {
    return player == local() ? seat.name() : ticket.opponent();
  }

  public String opponent() {
    return ticket.opponent();
  }

  /** The pack and the seats, to review the game with once it is over. */
  public SaveHeader players() {
    SavedSeat other = SavedSeat.remote(opponent());
    return local() == Player.PLAYER1
        ? new SaveHeader(pack, seat, other)
        : new SaveHeader(pack, other, seat);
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
    return matches.apply(here);
  }
}
