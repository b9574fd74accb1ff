package quint.web.internal.room;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import org.jspecify.annotations.Nullable;
import quint.ai.Level;
import quint.saves.SavedSeat;

/**
 * One seat of a table, from game to game.
 *
 * @param guest the id of the guest who sits there, or 0
 * @param computer who plays if no guest sits there, or null if it waits for a person
 * @param open whether a guest may take it while it is free
 * @param wins its computer's. A guest keeps their own
 */
public record Chair(
    int guest,
    @JsonSetter(nulls = Nulls.SET) @Nullable SavedSeat computer,
    boolean open,
    int wins) {
  /** Waits for a person. */
  public static final Chair FOR_A_PERSON = new Chair(0, null, true, 0);

  private static final SavedSeat USUAL = SavedSeat.computer(Level.CLASSIC.id(), 0, 1);

  /** The usual computer plays there if nobody comes. */
  public static final Chair FOR_ANYBODY = new Chair(0, USUAL, true, 0);

  /** For a person or for this very computer. */
  public static Chair of(SavedSeat seat) {
    return seat.isComputer() ? new Chair(0, seat, false, 0) : FOR_A_PERSON;
  }

  /** The same, but a guest may take it from its computer. */
  public Chair opened() {
    return new Chair(guest, computer, true, wins);
  }

  boolean isFree() {
    return guest == 0 && open;
  }

  boolean waitsForAPerson() {
    return guest == 0 && computer == null;
  }

  /** Who plays if its guest doesn't. */
  SavedSeat standIn() {
    return computer == null ? USUAL : computer;
  }

  Chair withGuest(int id) {
    return new Chair(id, computer, open || id != 0, wins);
  }

  /** As it is in a game, where it can't wait. */
  Chair filled() {
    return waitsForAPerson() ? FOR_ANYBODY : this;
  }

  Chair withAWin() {
    return new Chair(guest, computer, open, wins + 1);
  }
}
