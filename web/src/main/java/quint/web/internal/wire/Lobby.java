package quint.web.internal.wire;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import quint.effects.GameOption;

/**
 * How a table stands for one guest, apart from the game itself.
 *
 * @param you that guest's id
 * @param look the address of the pack's description, relative to the page
 * @param games how many have been finished
 * @param clock the seconds for a turn, or 0
 * @param learning while the computer players are learning the game, how much of that is done, in
 *     percent
 */
public record Lobby(
    Stage stage,
    int you,
    String title,
    String look,
    Invitation invitation,
    List<Person> guests,
    List<Seat> seats,
    int games,
    boolean canStart,
    int clock,
    @Nullable Integer learning,
    List<Integer> playerCounts,
    List<Option> options,
    List<Named> decks,
    List<Named> computers)
    implements Update {
  public enum Stage {
    LOBBY,
    PLAYING,
    OVER
  }

  public record Person(int id, String name, boolean host, boolean present) {}

  /**
   * One seat.
   *
   * @param name its guest's or its computer's, or empty while it waits for a person
   * @param team from 1, or 0 in a game without teams
   * @param computer who plays if no guest sits there, or null if it waits for a person
   * @param open whether a guest may take it while it is free
   * @param ready whether its guest has voted for a rematch
   */
  public record Seat(
      String name,
      int team,
      @Nullable Integer guest,
      @Nullable String computer,
      boolean open,
      @Nullable String deck,
      int wins,
      boolean ready) {}

  /** A {@link GameOption} with the value that it has. */
  public record Option(
      String name, String about, String value, List<String> choices, int min, int max) {}

  /** A deck or a computer that can be chosen. */
  public record Named(String id, String name, String about) {}

  /** The index of a guest's seat, or -1. */
  public int seatOf(int guest) {
    return seats.stream().map(Seat::guest).toList().indexOf(guest);
  }

  public Optional<Person> guestIn(int seat) {
    return guests.stream().filter(guest -> seatOf(guest.id()) == seat).findAny();
  }

  /** The guests who are present and have no seat. */
  public List<Person> spectators() {
    return guests.stream().filter(guest -> guest.present() && seatOf(guest.id()) < 0).toList();
  }
}
