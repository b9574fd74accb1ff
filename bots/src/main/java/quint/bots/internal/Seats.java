package quint.bots.internal;

import quint.ai.Agent;
import quint.ai.Computer;
import quint.ai.Entrant;
import quint.ai.Level;
import quint.ai.Pairing;
import quint.bots.Roster;
import quint.effects.Pack;
import quint.effects.internal.yaml.Names;
import quint.engine.Refusal;
import quint.saves.SaveHeader;
import quint.saves.SavedSeat;

/** Entrants as saves describe them, and back. */
public final class Seats {
  /** What comes before a command, where a seat is named. */
  public static final String PROGRAM = "bot:";

  /** How long a player of one's own may take over an answer, unless another limit is set. */
  public static final int USUAL_SECONDS = 20;

  private Seats() {}

  /** A program is saved by its name alone. Its command never is. */
  public static SavedSeat saved(Entrant entrant, long seed) {
    Agent agent = entrant.agent();
    return SavedSeat.computer(
        agent instanceof Level ? agent.id() : SavedSeat.BOT + agent.id(), seed, entrant.effort());
  }

  public static SaveHeader header(Pack pack, Pairing pairing) {
    return new SaveHeader(
        pack,
        pairing.seats().stream().map(seat -> saved(seat.entrant(), seat.seed())).toList(),
        null);
  }

  /** The id of the agent that a saved computer's seat names. */
  public static String idIn(SavedSeat seat) {
    return seat.kind().substring(seat.isBot() ? SavedSeat.BOT.length() : 0);
  }

  /**
   * Who plays a saved computer's seat.
   *
   * @throws Refusal unless it is a level, or a player that the user has given this roster
   */
  public static Entrant entrantIn(SavedSeat seat, Roster roster) {
    double effort = seat.effort() == 0 ? 1 : seat.effort();
    if (effort < Computer.MIN_EFFORT || effort > Computer.MAX_EFFORT) {
      throw new Refusal("a saved seat's effort must be from 0.01 to 1000, not " + seat.effort());
    }
    return roster.agents().stream()
        .filter(
            agent ->
                agent.id().equalsIgnoreCase(idIn(seat)) && seat.isBot() != (agent instanceof Level))
        .findAny()
        .map(agent -> new Entrant(agent.id(), agent, effort))
        .orElseThrow(
            () ->
                new Refusal(
                    "this game was played by "
                        + (seat.isBot()
                            ? "the bot "
                                + Names.quote(idIn(seat))
                                + ", and a save never starts one. Name it again, or another player,"
                            : Names.quote(seat.kind())
                                + ", which this version of Quint does not have. Name another player")
                        + " for that seat."));
  }

  /**
   * Reads an effort.
   *
   * @throws Refusal if it is none
   */
  public static double effort(String typed) {
    String number = typed.strip().replace(',', '.');
    double effort =
        number.matches("[0-9]*\\.?[0-9]+") && !typed.matches(".*[1-9],[0-9]{3}")
            ? Double.parseDouble(number)
            : -1;
    if (effort < Computer.MIN_EFFORT || effort > Computer.MAX_EFFORT) {
      throw new Refusal("the effort " + Names.quote(typed) + " is not a number from 0.01 to 1000");
    }
    return effort;
  }
}
