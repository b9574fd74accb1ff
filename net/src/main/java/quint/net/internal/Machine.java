package quint.net.internal;

import java.nio.file.Path;
import java.util.Optional;
import quint.effects.Packs;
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
public record Machine(
    String name,
    String kind,
    Packs packs,
    Optional<Autosaves> autosaves,
    Optional<Path> saveAs,
    Network network,
    Timing timing) {
  public Machine {
    name = Words.name(name);
  }

  /** This machine under another name. */
  public Machine named(String other) {
    return new Machine(other, kind, packs, autosaves, saveAs, network, timing);
  }

  /** This machine as a booth, which has autosaves of its own. */
  Machine atBooth() {
    return new Machine(
        name, kind, packs, autosaves.map(Autosaves::ofBooth), saveAs, network, timing);
  }

  /** What a player is called until they say otherwise. */
  public static String usualName() {
    return Words.name(System.getProperty("user.name", ""));
  }
}
