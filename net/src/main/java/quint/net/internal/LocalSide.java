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
 * @param name what the other side calls this player
 * @param kind who plays here, as in {@link SavedSeat#kind}
 * @param packs checks the host's pack, with the plug-ins that are installed here
 * @param autosaves where every round is saved as it goes, and looked for after a restart
 * @param saveAs another file for the first round; later rounds get new names beside it
 */
public record LocalSide(
    String name,
    String kind,
    Packs packs,
    Optional<Autosaves> autosaves,
    Optional<Path> saveAs,
    Network network,
    Timing timing) {
  public LocalSide {
    name = PlainText.name(name);
  }

  /** This side under another name. */
  public LocalSide named(String other) {
    return new LocalSide(other, kind, packs, autosaves, saveAs, network, timing);
  }

  /** This side as a booth, which has autosaves of its own. */
  LocalSide atBooth() {
    return new LocalSide(
        name, kind, packs, autosaves.map(Autosaves::ofBooth), saveAs, network, timing);
  }

  Transport transport() {
    return new TcpTransport(network, timing);
  }

  /** What a player is called until they say otherwise. */
  public static String usualName() {
    return PlainText.name(System.getProperty("user.name", ""));
  }
}
