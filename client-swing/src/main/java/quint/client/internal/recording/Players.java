package quint.client.internal.recording;

import java.util.Optional;
import quint.ai.Computer;
import quint.ai.Level;
import quint.client.internal.local.LocalGame;
import quint.client.internal.pixel.Icon;
import quint.engine.Player;
import quint.engine.text.Narrator;
import quint.saves.SaveHeader;
import quint.saves.SavedSeat;

/** Who played a game, and what to call them. */
public record Players(SavedSeat player1, SavedSeat player2) {
  /** A position has no seats. */
  public static final Players NOBODY = new Players(SavedSeat.remote(""), SavedSeat.remote(""));

  public static Players of(SaveHeader header) {
    return new Players(header.player1(), header.player2());
  }

  public SavedSeat seat(Player player) {
    return player == Player.PLAYER1 ? player1 : player2;
  }

  /** The person at this machine, if there was just one. */
  public Optional<Player> you() {
    return player1.isHuman() == player2.isHuman()
        ? Optional.empty()
        : Optional.of(player1.isHuman() ? Player.PLAYER1 : Player.PLAYER2);
  }

  /** The computer that had a seat, unless it is one that this version does not have. */
  public Optional<Computer> computer(Player player) {
    SavedSeat seat = seat(player);
    double effort = Math.max(Computer.MIN_EFFORT, Math.min(Computer.MAX_EFFORT, seat.effort()));
    return Level.of(seat.kind()).map(level -> new Computer(level, seat.seed(), effort));
  }

  public String name(Player player) {
    String own = plainName(player);
    return own.equals(plainName(player.opponent())) ? own + " " + (player.ordinal() + 1) : own;
  }

  public Icon icon(Player player) {
    return seat(player).isComputer() ? Icon.COMPUTER : Icon.PERSON;
  }

  /** Tells everything, hidden cards included. */
  public Narrator narrator() {
    Narrator names = new Narrator(name(Player.PLAYER1), name(Player.PLAYER2));
    return you().map(names::addressing).orElse(names);
  }

  private String plainName(Player player) {
    if (!seat(player).name().isBlank()) {
      return seat(player).name();
    }
    return you().equals(Optional.of(player))
        ? "You"
        : computer(player)
            .map(computer -> LocalGame.name(computer.level()))
            .orElse("Player " + (player.ordinal() + 1));
  }
}
