package quint.net.internal;

import java.nio.file.Path;
import java.util.Optional;
import quint.effects.Packs;
import quint.net.internal.discovery.Network;
import quint.net.internal.protocol.PlainText;
import quint.net.internal.transport.TcpTransport;
import quint.net.internal.transport.Timing;
import quint.net.internal.transport.Transport;
import quint.saves.SavedSeat;
import quint.saves.internal.Autosaves;

/**
 * This end of a network game.
 *
 * @param seat who plays here, and what the other side calls them; each round gives it a new seed
 * @param packs checks the host's pack, with the plug-ins that are installed here
 * @param autosaves where every round is saved as it goes, and looked for after a restart
 * @param saveAs another file for the first round; later rounds get new names beside it
 */
public record LocalSide(
    SavedSeat seat,
    Packs packs,
    Optional<Autosaves> autosaves,
    Optional<Path> saveAs,
    Network network,
    Timing timing) {
  public LocalSide {
    seat = new SavedSeat(seat.kind(), seat.seed(), seat.effort(), PlainText.name(seat.name()));
  }

  public String name() {
    return seat.name();
  }

  /** This side under another name. */
  public LocalSide named(String other) {
    SavedSeat renamed = new SavedSeat(seat.kind(), seat.seed(), seat.effort(), other);
    return new LocalSide(renamed, packs, autosaves, saveAs, network, timing);
  }

  /** This side as a booth, which has autosaves of its own. */
  LocalSide atBooth() {
    return new LocalSide(seat, packs, autosaves.map(Autosaves::ofBooth), saveAs, network, timing);
  }

  /** The seat in one round, where a computer player needs a seed. */
  SavedSeat seat(long seed) {
    return seat.isHuman() ? seat : new SavedSeat(seat.kind(), seed, seat.effort(), name());
  }

  Transport transport() {
    return new TcpTransport(network, timing);
  }

  /** What a player is called until they say otherwise. */
  public static String usualName() {
    return PlainText.name(System.getProperty("user.name", ""));
  }
}
