package quint.net.internal;

import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Function;
import quint.effects.BadInput;
import quint.effects.Deck;
import quint.effects.Pack;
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
 * @param deck finds the deck that a guest has named beforehand, once it has the pack. It may throw
 *     {@link BadInput}
 */
public record LocalSide(
    SavedSeat seat,
    Packs packs,
    Optional<Autosaves> autosaves,
    Optional<Path> saveAs,
    Network network,
    Timing timing,
    Optional<Function<Pack, Deck>> deck) {
  public LocalSide {
    seat = new SavedSeat(seat.kind(), seat.seed(), seat.effort(), PlainText.name(seat.name()));
  }

  /** A side that is asked for its deck. */
  public LocalSide(
      SavedSeat seat,
      Packs packs,
      Optional<Autosaves> autosaves,
      Optional<Path> saveAs,
      Network network,
      Timing timing) {
    this(seat, packs, autosaves, saveAs, network, timing, Optional.empty());
  }

  /** This side with a deck that has been named. */
  public LocalSide bringing(Function<Pack, Deck> named) {
    return new LocalSide(seat, packs, autosaves, saveAs, network, timing, Optional.of(named));
  }

  public String name() {
    return seat.name();
  }

  /** This side under another name. */
  public LocalSide named(String other) {
    SavedSeat renamed = new SavedSeat(seat.kind(), seat.seed(), seat.effort(), other);
    return new LocalSide(renamed, packs, autosaves, saveAs, network, timing, deck);
  }

  /** This side as a booth, which has autosaves of its own. */
  LocalSide atBooth() {
    return new LocalSide(
        seat, packs, autosaves.map(Autosaves::ofBooth), saveAs, network, timing, deck);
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
